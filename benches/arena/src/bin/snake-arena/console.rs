//! What is shown while a run goes on: JSON lines, forfeits and a progress bar.

use std::{
    cell::Cell,
    fmt::Display,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use snake_arena::{Arena, Batch, Progress, RoundInPlay};

/// A run shorter than this shows no bar, and a round shorter than this shows no detail.
const DELAY: Duration = Duration::from_millis(500);

pub(crate) struct Console {
    json: bool,
    began: Instant,
    last_batch: Cell<Instant>,
    /// It draws only if standard error is a terminal.
    bar: ProgressBar,
    forfeited: Cell<u64>,
}

impl Console {
    pub(crate) fn new(json: bool) -> Self {
        let (bar, began) =
            (ProgressBar::no_length().with_finish(ProgressFinish::AndClear), Instant::now());
        Self { json, began, last_batch: began.into(), bar, forfeited: 0.into() }
    }

    pub(crate) fn attach<'a>(&'a self, arena: Arena<'a>) -> Arena<'a> {
        let mut lines = Vec::new();
        let arena = arena.observe(move |batch| self.show_batch(batch, &mut lines));
        arena.on_progress(|progress| self.show_progress(progress))
    }

    fn show_batch(&self, batch: &Batch<'_>, lines: &mut Vec<u8>) -> io::Result<()> {
        self.last_batch.set(Instant::now());
        for round in batch.rounds.iter().filter(|round| !round.forfeits.is_empty()) {
            self.forfeited.update(|count| count + 1);
            self.beside_bar(|| round.forfeits.iter().for_each(warn));
        }
        if !self.json {
            return Ok(());
        }
        lines.clear();
        batch.write_json(&mut *lines)?;
        let print = || io::stdout().write_all(lines);
        if io::stdout().is_terminal() { self.beside_bar(print) } else { print() }
    }

    fn beside_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.bar.length().is_some() { self.bar.suspend(write) } else { write() }
    }

    fn show_progress(&self, progress: &Progress) {
        if self.began.elapsed() < DELAY {
            return;
        }
        let template = match progress {
            Progress { sprt: Some(_), .. } => "{spinner} {human_pos} rounds{msg} ",
            Progress { done: 0, .. } => "{wide_bar} {human_pos}/{human_len} rounds{msg} ",
            _ => "{wide_bar} {human_pos}/{human_len} rounds, {eta} left{msg} ",
        };
        let slow = progress.waiting_for.filter(|_| self.last_batch.get().elapsed() > DELAY);
        let round = slow.map(|RoundInPlay { ticks, score, .. }| {
            format!(", now at tick {} with {score} fruit", HumanCount(ticks))
        });
        let test = progress.sprt.map(|test| format!(", {test}"));
        self.bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.bar.update(|state| {
            state.set_len(progress.total);
            state.set_pos(progress.done);
        });
        self.bar.set_message(test.into_iter().chain(round).collect::<String>());
    }

    /// Clears the bar, and gives the number of rounds forfeited.
    pub(crate) fn finish(self) -> u64 {
        self.forfeited.get()
    }
}

/// A run is worth finishing even if nobody reads its warnings.
pub(crate) fn warn(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
