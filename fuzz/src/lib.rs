//! What the fuzz targets share.

mod host;
#[path = "../../snake-core/tests/engine/model.rs"]
mod model;
mod positions;

pub use host::Host;
pub use positions::{duel, moves, solo};
use snake_core::{Direction, Game, Position};

/// Plays `moves` on the engine and on the slow model, and panics where they differ.
pub fn check_against_model<const N: usize>(
    start: Position<N>,
    seed: u64,
    moves: impl IntoIterator<Item = [Direction; N]>,
) -> Game<N> {
    model::assert_invariants(&start);
    let mut model = model::Model::new(&start, seed);
    let mut game = Game::new(start, seed);
    for moves in moves {
        let mut position = game.position().clone();
        _ = position.look_ahead().play(moves, |next, _| model::assert_invariants(next));
        assert_eq!(&position, game.position());
        model.step_beside(&mut game, moves);
    }
    game
}

/// Checks that a position that got past a reader is sound, and reads back as itself.
pub fn check_position<const N: usize>(position: &Position<N>) {
    assert_eq!(position.to_string().parse().as_ref(), Ok(position));
    let json = serde_json::to_string(position).unwrap();
    assert_eq!(&serde_json::from_str::<Position<N>>(&json).unwrap(), position);
    check_against_model(position.clone(), 0, Direction::ALL.map(|way| [way; N]));
}
