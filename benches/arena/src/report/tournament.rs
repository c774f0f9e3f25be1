use std::{fmt, time::Duration};

use snake_core::Colour;

use super::{
    Grid, Heading, Record,
    record::POINTS_NOTE,
    text::{INTERVAL_NOTE, Thinking, rounds, short_time},
};
use crate::{Estimate, Round, elo};

/// The result of [`Arena::tournament`](crate::Arena::tournament). It prints as the readable report.
#[derive(Clone, Debug)]
pub struct TournamentReport {
    heading: Heading,
    bots: Vec<Bot>,
}

#[derive(Clone, Debug, Default)]
struct Bot {
    overall: Record,
    against: Vec<Record>,
    thinking: Thinking,
}

/// One bot's line in a tournament.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub name: String,
    /// Its place in the list that was entered.
    pub entry: usize,
    /// Its rating, where the mean of the field is 0.
    pub elo: Estimate,
    /// Its results against all the others.
    pub record: Record,
    /// The mean real time of its moves, in rounds that nobody forfeited.
    pub time_per_move: Duration,
}

impl TournamentReport {
    pub(crate) fn new(heading: Heading) -> Self {
        let count = heading.names.len();
        let bot = Bot { against: vec![Record::default(); count], ..Bot::default() };
        Self { heading, bots: vec![bot; count] }
    }

    pub(crate) fn add(&mut self, round: &Round) {
        for colour in Colour::ALL {
            let bot = &mut self.bots[round.seats[colour.index()]];
            bot.overall.add(round, colour);
            bot.against[round.seats[colour.rival().index()]].add(round, colour);
            if round.forfeits.is_empty() {
                bot.thinking.add(round.thinking[colour.index()], round.ticks);
            }
        }
    }

    /// Every bot, highest rated first.
    pub fn standings(&self) -> Vec<Standing> {
        let points = |bot: &Bot| bot.against.iter().map(Record::points).collect();
        let ratings = elo::ratings(&self.bots.iter().map(points).collect::<Vec<_>>());
        let mut standings: Vec<_> = (self.bots.iter().zip(ratings).enumerate())
            .map(|(entry, (bot, elo))| Standing {
                name: self.heading.names[entry].clone(),
                entry,
                elo,
                record: bot.overall,
                time_per_move: bot.thinking.per_move(),
            })
            .collect();
        standings.sort_by(|a, b| b.elo.value.total_cmp(&a.elo.value));
        standings
    }

    /// The results of `bot` against `rival`, each given by its place in the list that was entered.
    pub fn record(&self, bot: usize, rival: usize) -> Option<Record> {
        self.bots.get(bot)?.against.get(rival).copied().filter(|_| bot != rival)
    }
}

impl fmt::Display for TournamentReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let standings = self.standings();
        let forfeits = standings.iter().any(|bot| bot.record.forfeits > 0);
        let header = |lead: [&str; 2], forfeits| {
            lead.map(String::from).into_iter().chain(Record::headings(forfeits))
        };
        let mut table =
            Grid::with_header(header(["Bot", "Elo"], forfeits).chain(["Per move".into()]), 1);
        let mut pairs = Grid::with_header(header(["Bot", "Against"], false), 2);
        for (place, bot) in standings.iter().enumerate() {
            let Estimate { value, high, .. } = bot.elo;
            let lead =
                [bot.name.clone(), format!("{:+} ± {:.0}", value.round() as i64, high - value)];
            let cells = lead.into_iter().chain(bot.record.cells(forfeits));
            table.row(cells.chain([short_time(bot.time_per_move)]));
            for rival in &standings[place + 1..] {
                let record = self.bots[bot.entry].against[rival.entry];
                let names = [bot, rival].map(|side| short_name(&side.name, &self.heading.names));
                pairs.row(names.into_iter().chain(record.cells(false)));
            }
        }
        let total = standings.iter().map(|bot| bot.record.rounds()).sum::<u64>() / 2;
        writeln!(f, "Tournament: {}, both colours, {}\n\n{table}\n", self.heading, rounds(total))?;
        if standings.len() > 2 {
            writeln!(f, "{pairs}\n")?;
        }
        write!(f, "{INTERVAL_NOTE} So does ±, around the field's mean of 0.\n{POINTS_NOTE}")
    }
}

/// The end of a long command, which is usually its file, if no other name ends the same way.
fn short_name(name: &str, all: &[String]) -> String {
    const LONGEST: usize = 18;
    let end = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..];
    let is_clear = all.iter().filter(|other| other.ends_with(end)).count() == 1;
    if name.len() > end.len() + 1 && is_clear { format!("…{end}") } else { name.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_is_cut_only_where_that_confuses_nobody() {
        let all = [
            "easy",
            "exec:python3 my/bots/greedy.py",
            "exec:a --depth 3 --quiet --fast",
            "exec:b --depth 3 --quiet --fast",
        ]
        .map(String::from);
        let short = all.each_ref().map(|name| short_name(name, &all));
        assert_eq!(short, ["easy", "… my/bots/greedy.py", &all[2], &all[3]]);
    }
}
