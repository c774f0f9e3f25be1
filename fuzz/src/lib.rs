//! What the fuzz targets share.

mod host;
#[path = "../../snake-core/tests/engine/model.rs"]
mod model;
mod positions;

pub use host::Host;
pub use positions::{any_position, duel, moves, solo};
use snake_core::{AnyGame, AnyPosition, Direction};

/// Plays `ticks` on the engine and on the slow model, and panics where they differ. A tick is its
/// moves, and the bytes of an edit to make before it.
pub fn check_against_model<'a>(
    start: &AnyPosition,
    seed: u64,
    ticks: impl IntoIterator<Item = (&'a [Direction], Option<[u8; 3]>)>,
) -> AnyGame {
    model::assert_invariants(start);
    let (mut model, mut game) = (model::Model::new(start, seed), AnyGame::new(start, seed));
    for (moves, edit) in ticks {
        if let Some(edit) = edit.map(|bytes| model::Edit::from_bytes(bytes, game.position())) {
            model.edit_beside(&mut game, &[edit]);
        }
        let mut position = game.position().to_owned();
        _ = position.look_ahead().play(moves, |next, _| model::assert_invariants(next));
        assert_eq!(&*position, game.position());
        model.step_beside(&mut game, moves);
    }
    game
}

/// Checks that a position that got past a reader is sound, and reads back as itself.
pub fn check_position(position: &AnyPosition) {
    assert_eq!(position.to_string().parse::<Box<AnyPosition>>().as_deref(), Ok(position));
    let json = serde_json::to_string(position).unwrap();
    assert_eq!(&*serde_json::from_str::<Box<AnyPosition>>(&json).unwrap(), position);
    let ticks = Direction::ALL.map(|way| vec![way; position.snake_count()]);
    check_against_model(position, 0, ticks.iter().map(|moves| (&moves[..], None)));
}
