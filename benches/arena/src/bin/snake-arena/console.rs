//! What is shown while a run goes on: JSON lines, forfeits and a progress bar.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use snake_arena::Batch;

/// A run shorter than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

pub(crate) struct Console {
    json: bool,
    lines: Vec<u8>,
    began: Instant,
    /// It draws only if standard error is a terminal.
    bar: Option<ProgressBar>,
    bar_is_shown: bool,
    forfeited: u64,
}

impl Console {
    pub(crate) fn new(json: bool) -> Self {
        // Lines that scroll by show progress well enough.
        let bar = (!(json && io::stdout().is_terminal())).then(|| {
            let template = "{wide_bar} {human_pos}/{human_len} rounds, {eta} left ";
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
        });
        let began = Instant::now();
        Self { json, lines: Vec::new(), began, bar, bar_is_shown: false, forfeited: 0 }
    }

    pub(crate) fn show(&mut self, batch: &Batch<'_>) -> io::Result<()> {
        for round in batch.rounds.iter().filter(|round| !round.forfeits.is_empty()) {
            self.forfeited += 1;
            // The run is worth finishing even if nobody reads its warnings.
            let warn = || round.forfeits.iter().try_for_each(|it| writeln!(io::stderr(), "{it}"));
            let _ = match &self.bar {
                Some(bar) if self.bar_is_shown => bar.suspend(warn),
                _ => warn(),
            };
        }
        if self.json {
            self.lines.clear();
            batch.write_json(&mut self.lines)?;
            io::stdout().write_all(&self.lines)?;
        }
        if let Some(bar) = self.bar.as_ref().filter(|_| self.began.elapsed() > BAR_DELAY) {
            self.bar_is_shown = true;
            bar.update(|state| {
                state.set_len(batch.total);
                state.set_pos(batch.done);
            });
        }
        Ok(())
    }

    /// Clears the bar, and gives the number of rounds forfeited.
    pub(crate) fn finish(self) -> u64 {
        self.forfeited
    }
}
