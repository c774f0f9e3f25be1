use std::{collections::HashMap, convert::Infallible};

use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;
use snake_core::{
    Board, Cell, Date, Direction, FruitError, FruitRng, Game, Mode, Solo,
    rand_core::{Rng, SeedableRng, TryRng},
};

use crate::strategies::{choose, config};

#[test]
fn the_generator_is_pinned() {
    let mut rng = FruitRng::new(20270102);
    assert_eq!([rng.next_u32(), rng.next_u32()], [2979792608, 2723516182]);
    let mut bytes = [0; 4];
    rng.clone().fill_bytes(&mut bytes);
    assert_eq!(u32::from_le_bytes(bytes), 4161919959);
    assert_eq!(rng.next_u64(), 1256857943 << 32 | 4161919959);
    assert_eq!(format!("{rng:?}"), "FruitRng { seed: 20270102, words: 4 }");
}

#[test]
fn the_generator_is_chacha8_at_any_place_in_its_stream() {
    for (seed, block) in [(0, 0), (u64::MAX, 0), (1 << 32, u64::from(u32::MAX)), (7, u64::MAX)] {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&u64::to_le_bytes(seed));
        let mut expected = ChaCha8Rng::from_seed(key);
        expected.set_word_pos(u128::from(block) * 16 + 3);
        let stored = format!(r#"{{"seed":{seed},"block":{block},"word":3}}"#);
        let mut rng: FruitRng = serde_json::from_str(&stored).unwrap();
        for length in 0..20 {
            assert_eq!(
                (rng.next_u32(), rng.next_u64()),
                (expected.next_u32(), expected.next_u64())
            );
            let (mut ours, mut theirs) = ([0; 20], [0; 20]);
            rng.fill_bytes(&mut ours[..length]);
            expected.fill_bytes(&mut theirs[..length]);
            assert_eq!(ours, theirs);
        }
    }
}

#[test]
fn the_daily_is_classic_on_the_medium_lawn_with_the_date_as_seed() {
    let daily = Game::daily(Date::new(2027, 1, 2).unwrap());
    assert_eq!(daily, Game::solo(Mode::Classic, Board::new(14, 14).unwrap(), 20270102));
    assert_eq!(daily.seed(), 20270102);
}

#[test]
fn fruit_is_uniform_on_a_crowded_board() {
    let crowded: Solo = "
        > > > > v .
        . v < < < .
        . > > > > v
        v < < < < <
        > > G . . .
    "
    .parse()
    .unwrap();
    const DRAWS: u64 = 14_000;
    let mut counts = HashMap::<Cell, f64>::new();
    for seed in 0..DRAWS {
        *counts.entry(Game::new(crowded.clone(), seed).position().fruit().unwrap()).or_default() +=
            1.0;
    }
    assert_eq!(counts.len(), 7);
    assert!(counts.keys().all(|&cell| !crowded.occupied().contains(cell)));
    let expected = DRAWS as f64 / 7.0;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    // The 99.9th percentile with 6 degrees of freedom.
    assert!(chi_squared < 22.46, "{counts:?}");
}

/// Each fruit that a player meets, with the position in which it was placed.
fn fruit_met(seed: u64, whims: &[u8]) -> Vec<(Cell, Solo)> {
    let mut game = Game::solo(Mode::Calm, Board::SMALL, seed);
    let mut met = vec![game.position().clone()];
    for &whim in whims {
        if game.step(choose(game.position(), 0, whim)).is_ok_and(|step| step.ate()) {
            met.push(game.position().clone());
        }
    }
    met.into_iter().map(|position| (position.fruit().unwrap(), position)).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_nth_fruit_is_the_same_by_any_route_unless_a_snake_lies_on_it(
        seed: u64,
        routes in prop::array::uniform2(prop::collection::vec(any::<u8>(), 200)),
    ) {
        for route in routes {
            let mut rng = FruitRng::new(seed);
            for (fruit, position) in fruit_met(seed, &route) {
                let number = ((u64::from(rng.next_u32()) * 100) >> 32) as u8;
                let spot = Cell::new(number % 10, number / 10);
                rng.next_u32();
                prop_assert_eq!(fruit == spot, !position.occupied().contains(spot));
            }
        }
    }
}

struct Always(u32);

impl TryRng for Always {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        panic!("fruit takes 32-bit words")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("fruit takes 32-bit words")
    }
}

#[test]
fn another_generator_reaches_the_first_and_last_free_cells() {
    let corners: Solo = "v . . .\nv . . .\n> > > v\n. . . G".parse().unwrap();
    let fruit = |word| Game::with_rng(corners.clone(), Always(word)).position().fruit();
    assert_eq!(fruit(0), Some(Cell::new(1, 0)));
    assert_eq!(fruit(u32::MAX), Some(Cell::new(2, 3)));
}

#[test]
fn fruit_whose_spot_is_the_new_head_goes_elsewhere() {
    let position: Solo = "* G < <\n. . . .\n. . . .\n. . . .".parse().unwrap();
    let mut game = Game::with_rng(position, Always(0));
    assert!(game.step(Direction::Left).unwrap().ate());
    assert_eq!(game.position().fruit(), Some(Cell::new(0, 1)));
}

#[test]
fn fruit_can_be_placed_by_hand_on_a_free_cell_only() {
    let mut game = Game::solo(Mode::Classic, Board::SMALL, 1);
    game.place_fruit(Cell::new(6, 5)).unwrap();
    let (on_snake, off_board) = (Cell::new(3, 5), Cell::new(10, 0));
    assert_eq!(game.place_fruit(on_snake), Err(FruitError::OnSnake(on_snake)));
    assert_eq!(game.place_fruit(off_board), Err(FruitError::OffBoard(off_board)));
    assert!(game.step(Direction::Right).unwrap().ate());
}
