use snake_ai::{Cutoff, RoundLimits, Shortest};
use snake_core::{Board, Direction, Mode, Solo, SoloGame};

use crate::common::play;

#[test]
fn a_round_stalls_ten_ticks_a_cell_after_its_last_fruit() {
    for (fruit, meal_tick) in [([0, 0], 0), ([8, 5], 3)] {
        let mut position = Solo::new(Mode::Wrap, Board::SMALL);
        position.place_fruit(fruit.into()).unwrap();
        let mut limits = RoundLimits::new(Board::SMALL);
        let cutoff = (1..).find_map(|tick| {
            Some((tick, limits.record(&position.step(Direction::Right).unwrap())?))
        });
        assert_eq!(cutoff, Some((meal_tick + 1000, Cutoff::Stalled)));
    }
}

#[test]
fn a_calm_round_is_capped_only_once_it_has_had_a_bump() {
    let mut game = SoloGame::solo(Mode::Calm, Board::SMALL, 1);
    assert_eq!(play(&mut Shortest::new(), &mut game, |_, _| ()), Some(Cutoff::Capped));
    assert_eq!(game.ticks(), 20_000);

    let mut position: Solo = "calm\n > > G * \n . . . . \n . . . . \n . . . .".parse().unwrap();
    let meal = position.step(Direction::Right).unwrap();
    let mut limits = RoundLimits::new(position.board());
    assert!((0..5_000).all(|_| limits.record(&meal).is_none()));
    assert_eq!(limits.bumps(), 0);
}

#[test]
fn a_crash_on_the_last_tick_is_not_a_stall() {
    let mut position = Solo::new(Mode::Classic, Board::SMALL);
    let mut limits = RoundLimits::new(Board::SMALL);
    let steps = [(); 5].map(|()| position.step(Direction::Right).unwrap());
    assert!((0..999).all(|_| limits.record(&steps[0]).is_none()));
    assert_eq!(limits.clone().record(&steps[0]), Some(Cutoff::Stalled));
    assert_eq!(limits.record(&steps[4]), None);
}
