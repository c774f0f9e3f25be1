use std::{fmt, io::Read};

use serde::{Deserialize, Serialize, Serializer};
use snake_core::{AnyGame, AnyPosition, AnyReplay, Cell, Colour, End, Outcome, Snake};

use super::{ReadError, read::with_text};
use crate::{Ending, Loss, loss::LossLog};

/// A replay that has been checked, stopped at one tick. It prints as `snake-arena verify` does,
/// and serializes as `verify --json` does.
///
/// ```
/// use snake_arena::{Cause, Inspection};
///
/// let file = r#"{"version":1,"mode":"classic","width":8,"height":8,"seed":7,"moves":["UUUUU"]}"#;
/// let loss = Inspection::read(file.as_bytes(), None)?.losses()[0];
/// assert_eq!((loss.cause, loss.tick, loss.trapped), (Cause::Wall, 4, false));
/// # Ok::<(), snake_arena::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Inspection {
    replay: AnyReplay,
    outcome: Outcome,
    game: AnyGame,
    losses: Vec<Loss>,
    is_version_1: bool,
    notes: Notes,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// What the arena adds to its own replays, since the moves cannot show it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct Notes {
    arena_end: Option<Ending>,
    forfeited: Vec<Colour>,
}

impl Inspection {
    /// Reads as [`read_replay`](crate::read_replay) does, verifies all of the replay, and stops
    /// after `ticks` ticks or else at its end.
    ///
    /// # Errors
    /// If it is not a replay, does not play out as it says, or has fewer ticks.
    pub fn read(input: impl Read, ticks: Option<u64>) -> Result<Self, ReadError> {
        let (replay, is_version_1, notes): (_, _, Notes) = with_text(input, |text| {
            let replay = AnyReplay::from_json(text)?;
            let is_version_1 = matches!(serde_json::from_str(text), Ok(Versioned { version: 1 }));
            // Other programs are free to use these keys for something else.
            Ok((replay, is_version_1, serde_json::from_str(text).unwrap_or_default()))
        })?;
        let (mut game, last) = (replay.verify()?, replay.ticks());
        let (outcome, asked) = (Outcome::of(game.position()), ticks.unwrap_or(last));
        if asked > last {
            return Err(ReadError::NoSuchTick { asked, last });
        }
        let mut log = LossLog::default();
        // The longest replays fill the board, and need not be played twice to show that none lost.
        if asked < last || outcome.end != Some(End::Filled) {
            game = replay.game();
            for (tick, moves) in (0..asked).zip(replay.moves()) {
                log.before_tick(game.position());
                let step = game.step(moves).expect("the replay has been verified");
                log.after_tick(game.position(), &step, tick);
            }
        }
        // A snake that has forfeited a melee goes straight on, so its crash is not why it lost.
        log.losses.retain(|loss| !notes.forfeited.contains(&loss.snake));
        Ok(Self { replay, outcome, game, losses: log.losses, is_version_1, notes })
    }

    /// The position at that tick.
    pub fn position(&self) -> &AnyPosition {
        self.game.position()
    }

    /// Who had lost by then, and why.
    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }
}

impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, tick) = (self.position(), self.game.ticks());
        writeln!(f, "{position}")?;
        self.losses.iter().try_for_each(|loss| writeln!(f, "{loss}."))?;
        let mut forfeited = Colour::ALL.into_iter().filter(|it| self.notes.forfeited.contains(it));
        forfeited.try_for_each(|snake| writeln!(f, "The arena notes that {snake} forfeited."))?;
        if let Some(Ending::Cutoff(cutoff)) = self.notes.arena_end {
            writeln!(f, "The arena stopped it as {cutoff}.")?;
        }
        if let Some(moves) = self.replay.moves_at(tick) {
            let next =
                position.living().map(|(snake, _)| format!("{snake} {}", moves[snake.index()]));
            writeln!(f, "This is tick {tick}. Next: {}.", next.collect::<Vec<_>>().join(", "))?;
        }
        let verdict = match self.replay.result {
            Some(_) => "as its result says",
            None => "and it states no result",
        };
        write!(f, "Valid: at tick {} it is {}, {verdict}.", self.replay.ticks(), self.outcome)
    }
}

#[derive(Serialize)]
struct State<'a> {
    end: Option<End>,
    ticks: u64,
    scores: Vec<u32>,
    snakes: &'a [Snake],
    #[serde(flatten)]
    fruit: Fruit,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    losses: &'a [Loss],
}

#[derive(Serialize)]
enum Fruit {
    #[serde(rename = "fruit")]
    Version1(Option<Cell>),
    #[serde(rename = "fruits")]
    Version2(Vec<Cell>),
}

impl Serialize for Inspection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position = self.position();
        let fruit = if self.is_version_1 {
            Fruit::Version1(position.fruit())
        } else {
            Fruit::Version2(position.fruits().collect())
        };
        let (Outcome { end, scores }, ticks) = (Outcome::of(position), self.game.ticks());
        State { end, ticks, scores, snakes: position.snakes(), fruit, losses: &self.losses }
            .serialize(serializer)
    }
}
