//! What Expert makes of a duel. A search takes about a millisecond, and a frame has at most three.

use snake_ai::{Expert, Verdict};
use snake_core::{AnyGame, AnyReplay, Colour, Direction, End, Playback};

use crate::view::grid;

/// A snake that was shut in for longer than this before the end has no losing move.
const FARTHEST_BACK: u64 = 400;

/// The search for the move that lost the round.
enum Inquest {
    /// The round has yet to end.
    Waiting,
    /// The loser had no way out after `tick`. Had it one before?
    Searching {
        playback: Box<Playback>,
        loser: Colour,
        tick: u64,
    },
    Done(Option<LosingMove>),
}

#[derive(Clone, Copy)]
pub(super) struct LosingMove {
    /// The ticks played before it.
    pub(super) tick: u64,
    loser: Colour,
    played: Direction,
    better: Direction,
}

pub(super) struct Advice {
    expert: Expert,
    /// A tick, and green's and amber's best moves after it.
    moves: Option<(u64, [Direction; 2])>,
    inquest: Inquest,
}

impl Advice {
    pub(super) fn new() -> Self {
        Self { expert: Expert::new(), moves: None, inquest: Inquest::Waiting }
    }

    /// Starts looking for the losing move, once.
    pub(super) fn round_is_complete(&mut self, replay: impl FnOnce() -> AnyReplay) {
        if matches!(self.inquest, Inquest::Waiting) {
            let search = Playback::new(replay()).ok().and_then(|mut playback| {
                let tick = playback.replay().ticks();
                playback.seek(tick);
                let End::Won(winner) = playback.game().position().end()? else { return None };
                Some(Inquest::Searching {
                    playback: Box::new(playback),
                    loser: winner.rival(),
                    tick,
                })
            });
            self.inquest = search.unwrap_or(Inquest::Done(None));
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        matches!(self.inquest, Inquest::Searching { .. })
    }

    pub(super) fn losing_move(&self) -> Option<LosingMove> {
        match self.inquest {
            Inquest::Done(found) => found,
            _ => None,
        }
    }

    fn moves_for(&self, game: &AnyGame) -> &[Direction] {
        self.moves
            .as_ref()
            .filter(|(tick, _)| *tick == game.ticks())
            .map_or(&[], |(_, moves)| moves)
    }

    pub(super) fn look_at(&mut self, game: &AnyGame) {
        if !game.is_over() && self.moves_for(game).is_empty() {
            let moves =
                Colour::DUEL.map(|colour| self.expert.analyse(game.position(), colour).direction);
            self.moves = Some((game.ticks(), moves));
        }
    }

    /// Takes the search for the losing move one tick further back.
    pub(super) fn look_back(&mut self) {
        let Inquest::Searching { playback, loser, tick } = &mut self.inquest else { return };
        let Some(before) = tick
            .checked_sub(1)
            .filter(|before| playback.replay().ticks() - before <= FARTHEST_BACK)
        else {
            self.inquest = Inquest::Done(None);
            return;
        };
        playback.seek(before);
        let position = playback.game().position();
        let report = self.expert.analyse(position, *loser);
        if report.is_lost() {
            *tick = before;
            return;
        }
        let played = playback.replay().moves_at(before).map(|moves| moves[loser.index()]);
        let played = played.map(|played| position.snakes()[loser.index()].steer(played));
        // A round can also be lost to where a fruit fell, or beyond Expert's sight.
        let loses = |&played: &Direction| {
            report
                .value_of(played)
                .is_none_or(|value| matches!(value.verdict, Verdict::Lost { .. }))
        };
        let found =
            |played| LosingMove { tick: before, loser: *loser, played, better: report.direction };
        self.inquest = Inquest::Done(played.filter(loses).map(found));
    }

    /// An arrow on the cell that each snake should enter.
    pub(super) fn arrows(&self, game: &AnyGame) -> Vec<(crate::Cell, crate::Direction)> {
        let position = game.position();
        let arrows =
            position.snakes().iter().zip(self.moves_for(game)).filter_map(|(snake, &way)| {
                Some((grid::cell(position.neighbour(snake.head(), way)?), grid::direction(way)))
            });
        arrows.collect()
    }

    pub(super) fn caption(&self, game: &AnyGame) -> String {
        let (side, way) =
            (|colour: Colour| crate::Colour::ALL[colour.index()].label(), grid::direction);
        match (self.losing_move(), self.moves_for(game)) {
            (Some(LosingMove { tick, loser, played, better }), _) if tick == game.ticks() => {
                format!(
                    "{} loses by going {}. Expert goes {}.",
                    side(loser),
                    way(played),
                    way(better)
                )
            }
            (_, &[green, amber]) => format!("Expert: green {}, amber {}", way(green), way(amber)),
            (Some(found), _) if game.is_over() => {
                format!("{} threw it away on move {}", side(found.loser), found.tick + 1)
            }
            _ if game.is_over() && !self.is_searching() => "Expert finds no one losing move".into(),
            _ => "Expert is thinking".into(),
        }
    }
}
