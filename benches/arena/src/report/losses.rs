//! Losses counted by cause, with a round to look at for each.

use std::{cmp::Reverse, collections::BTreeMap};

use snake_ai::Cutoff;

use super::Grid;
use crate::{Cause, Loss, Round, play::Format};

#[derive(Clone, Debug, Default)]
pub(super) struct Losses {
    rows: BTreeMap<Row, Count>,
    first_stall: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    bot: usize,
    cause: Cause,
    /// The last rivals went out on the same tick.
    drew: bool,
}

#[derive(Clone, Debug)]
struct Count {
    rounds: u64,
    trapped: u64,
    first: Example,
}

#[derive(Clone, Debug)]
struct Example {
    seed: u64,
    loss: Loss,
    /// In a duel, the other bot.
    rival: usize,
}

impl Losses {
    pub(super) fn add(&mut self, round: &Round) {
        if round.end == Cutoff::Stalled.into() {
            self.first_stall.get_or_insert(round.seed);
        }
        for &loss in &round.losses {
            let (mine, seat) = (round.finish(loss.snake), loss.snake.index());
            let drew =
                round.snakes > 1 && round.sides().all(|(side, _)| round.finish(side) <= mine);
            let first = Example { seed: round.seed, loss, rival: round.seats[seat ^ 1] };
            let entry = self.rows.entry(Row { bot: round.seats[seat], cause: loss.cause, drew });
            let count = entry.or_insert(Count { rounds: 0, trapped: 0, first });
            count.rounds += 1;
            count.trapped += u64::from(loss.trapped);
        }
    }

    pub(super) fn count(&self, bot: usize, cause: Cause) -> u64 {
        self.rows.get(&Row { bot, cause, drew: false }).map_or(0, |count| count.rounds)
    }

    /// The bots come in the `order` given, and each one's commonest cause first.
    pub(super) fn grid(&self, format: Format, labels: &[String], order: &[usize]) -> Option<Grid> {
        let header = ["Bot", "Lost by", "Rounds", "Trapped", "First"];
        let mut grid = Grid::with_header(header, 2).ending_in_remark();
        for &bot in order {
            let mut causes: Vec<_> = self.rows.iter().filter(|(key, _)| key.bot == bot).collect();
            causes.sort_by_key(|(row, count)| (row.drew, Reverse(count.rounds)));
            for (place, (&Row { cause, drew, .. }, count)) in causes.into_iter().enumerate() {
                let Example { seed, loss, rival } = &count.first;
                let is_crash = !matches!(cause, Cause::OutEaten | Cause::Forfeit);
                let side = match format {
                    Format::Solo | Format::Duel => String::new(),
                    Format::Tournament if labels.len() > 2 => {
                        format!(", as {} against {}", loss.snake, labels[*rival])
                    }
                    Format::Tournament | Format::Melee => format!(", as {}", loss.snake),
                };
                grid.row([
                    if place == 0 { labels[bot].clone() } else { String::new() },
                    format!("{cause}{}", if drew { "*" } else { "" }),
                    count.rounds.to_string(),
                    if is_crash { count.trapped.to_string() } else { String::new() },
                    format!("seed {seed}, tick {}{side}", loss.tick),
                ]);
            }
        }
        grid.has_rows().then_some(grid)
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let table = "A trapped snake had no safe move left. Each cause of loss names its first \
                     round: to see it, play that seed with --replays and use verify --tick.";
        let table = (!self.rows.is_empty()).then(|| table.into());
        let drew = self.rows.keys().any(|row| row.drew).then(|| "* marks draws.".into());
        let stall = self.first_stall.map(|seed| format!("The first stall is on seed {seed}."));
        table.into_iter().chain(drew).chain(stall).collect()
    }
}
