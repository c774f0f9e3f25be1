use std::{fmt, ops::ControlFlow, time::Duration};

use super::{
    Grid, Overview, Record, Tally,
    record::Columns,
    text::{counted, paragraph},
};
use crate::{Cause, Estimate, MoveTimes, Round, Sprt, play::Format, stats::Ratings};

/// The result of a [`tournament`](crate::Arena::tournament), a [sequential test](crate::Arena::sprt)
/// or a run of melees. It prints as the readable report.
///
/// A bot is given by its place in the list that was entered. In a melee, it beats each rival that
/// goes out before it.
#[derive(Clone, Debug)]
pub struct TournamentReport {
    pub(super) overview: Overview,
    bots: Vec<Bot>,
    ratings: Ratings,
    sprt: Option<Sprt>,
}

#[derive(Clone, Debug)]
struct Bot {
    overall: Record,
    against: Vec<Record>,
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
    /// The mean real time of its moves.
    pub time_per_move: Duration,
}

impl TournamentReport {
    /// A sequential test is of the first bot against the second.
    pub(crate) fn new(overview: Overview, sprt: Option<Sprt>) -> Self {
        let count = overview.names.len();
        let bot = Bot { overall: Record::default(), against: vec![Record::default(); count] };
        let (bots, ratings) = (vec![bot; count], Ratings::new(count));
        Self { overview, bots, ratings, sprt: sprt.map(Sprt::restarted) }
    }

    /// Every bot, highest rated first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<_> = (self.bots.iter().zip(self.ratings.estimates()).enumerate())
            .map(|(entry, (bot, elo))| Standing {
                name: self.overview.names[entry].clone(),
                entry,
                elo,
                record: bot.overall,
                time_per_move: self.overview.move_times[entry].mean(),
            })
            .collect();
        standings.sort_by(|a, b| b.elo.value.total_cmp(&a.elo.value));
        standings
    }

    /// The results of `bot` against `rival`.
    pub fn record(&self, bot: usize, rival: usize) -> Option<Record> {
        self.bots.get(bot)?.against.get(rival).copied().filter(|_| bot != rival)
    }

    /// The number of rounds that `bot` lost in this way.
    pub fn losses(&self, bot: usize, cause: Cause) -> u64 {
        self.overview.losses.count(bot, cause)
    }

    /// The real time of the moves of `bot`.
    pub fn move_times(&self, bot: usize) -> Option<&MoveTimes> {
        self.overview.move_times.get(bot)
    }

    /// The sequential test, if the run was one.
    pub const fn sprt(&self) -> Option<&Sprt> {
        self.sprt.as_ref()
    }

    /// The report's last lines if the run was a sequential test: its verdict, in words.
    pub fn conclusion(&self) -> Option<String> {
        let (test, labels) = (self.sprt?, &self.overview.labels);
        let verdict = test.describe(&labels[0], &labels[1]);
        let lead = self.ratings.estimates()[0].times(2.0);
        let seeds = counted(self.overview.seeds, "seed");
        let lead = paragraph(&format!("Its lead is {lead:.0} Elo after {seeds}, with {test}."));
        Some(format!("{}.\n{lead}", paragraph(&verdict)))
    }
}

impl Tally for TournamentReport {
    fn add_seed(&mut self, rounds: &[Round]) -> ControlFlow<()> {
        self.overview.add_seed(rounds);
        for round in rounds {
            for (me, bot) in round.sides() {
                let (bot, rivals) =
                    (&mut self.bots[bot], round.sides().filter(|side| side.0 != me));
                bot.overall.add(round, me, rivals.clone().map(|(colour, _)| colour));
                for (colour, rival) in rivals {
                    bot.against[rival].add(round, me, [colour].into_iter());
                }
            }
        }
        self.ratings.add_seed(|a, b| self.bots[a].against[b].open_points());
        if let Some(test) = &mut self.sprt {
            test.add_seed(self.bots[0].overall.open_points());
        }
        for bot in &mut self.bots {
            bot.against.iter_mut().chain([&mut bot.overall]).for_each(Record::close_seed);
        }
        let is_settled = self.sprt.is_some_and(|test| test.verdict().is_some());
        if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn overview_mut(&mut self) -> &mut Overview {
        &mut self.overview
    }

    fn sprt(&self) -> Option<Sprt> {
        self.sprt
    }
}

impl fmt::Display for TournamentReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (standings, labels) = (self.standings(), &self.overview.labels);
        let columns = Columns::for_all(standings.iter().map(|bot| bot.record));
        let mut table = Grid::with_header(columns.header(["Bot", "Elo"]), 1);
        let mut pairs = Grid::with_header(columns.header(["Bot", "Against"]), 2);
        for (place, bot) in standings.iter().enumerate() {
            let Estimate { value, high, .. } = bot.elo;
            let elo = format!("{:+} ± {:.0}", value.round() as i64, high - value);
            table.row(columns.row([labels[bot.entry].clone(), elo], &bot.record));
            for rival in &standings[place + 1..] {
                let names = [bot, rival].map(|side| labels[side.entry].clone());
                pairs.row(columns.row(names, &self.bots[bot.entry].against[rival.entry]));
            }
        }
        let is_melee = self.overview.format == Format::Melee;
        self.overview.write_heading(f, if is_melee { "Melee" } else { "Tournament" })?;
        writeln!(f, "{table}\n")?;
        if standings.len() > 2 && !is_melee {
            writeln!(f, "{pairs}\n")?;
        }
        let mut notes = vec!["So does ±, around the field's mean of 0.", Columns::NOTE];
        notes.extend(is_melee.then_some("Elo counts outlasting a rival as beating it."));
        let order: Vec<_> = standings.iter().map(|bot| bot.entry).collect();
        self.overview.write_closing(f, &order, &notes)?;
        self.conclusion().map_or(Ok(()), |text| write!(f, "\n\n{text}"))
    }
}
