//! A Rust bot on a thread of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use snake_ai::BoxedBot;
use snake_core::{AnyGame, AnyPosition, Colour, Direction};

use super::AsyncBot;

/// As for a bot that is a program.
const TIME_TO_START: Duration = Duration::from_secs(5);
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);

/// The thread ends when this is dropped and the bot next returns.
pub(super) struct Worker {
    questions: Sender<(Box<AnyPosition>, Colour)>,
    answers: Receiver<Result<Direction, String>>,
    /// The time for the next answer, if it is limited.
    allowed: Option<Duration>,
    asked_at: Instant,
}

impl Worker {
    pub(super) fn start(
        make: impl FnOnce() -> BoxedBot + Send + 'static,
        seed: u64,
        is_timed: bool,
    ) -> Result<Self, String> {
        let (questions, asked) = mpsc::channel::<(Box<AnyPosition>, Colour)>();
        let (answer, answers) = mpsc::channel();
        let play = move || {
            let play = std::panic::AssertUnwindSafe(|| {
                let mut bot = make();
                bot.start_round(seed);
                asked
                    .iter()
                    .try_for_each(|(position, me)| answer.send(Ok(bot.choose(&position, me))))
            });
            if let Err(panic) = std::panic::catch_unwind(play) {
                let words = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref().copied());
                _ = answer.send(Err(format!("it panicked with {:?}", words.unwrap_or_default())));
            }
        };
        thread::Builder::new().name("bot".into()).spawn(play).map_err(|error| error.to_string())?;
        let allowed = is_timed.then_some(TIME_TO_START + TIME_TO_ANSWER);
        Ok(Self { questions, answers, allowed, asked_at: Instant::now() })
    }
}

impl AsyncBot for Worker {
    fn ask(&mut self, game: &AnyGame, me: Colour) {
        // If the thread has gone, `answer` says why.
        _ = self.questions.send((game.position().to_owned(), me));
        self.asked_at = Instant::now();
    }

    fn answer(&mut self, patience: Duration) -> Option<Result<Direction, String>> {
        match self.answers.recv_timeout(patience) {
            Ok(answer) => {
                self.allowed = self.allowed.and(Some(TIME_TO_ANSWER));
                Some(answer)
            }
            Err(RecvTimeoutError::Disconnected) => Some(Err("it stopped".into())),
            Err(RecvTimeoutError::Timeout) => {
                let missed = self.allowed.filter(|&allowed| self.asked_at.elapsed() > allowed)?;
                Some(Err(format!("it timed out after {missed:?}")))
            }
        }
    }
}
