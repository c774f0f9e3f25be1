//! The bit-parallel count against one that goes cell by cell.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use snake_ai::{Bodies, FruitRace, Normal, Territory, distance};
use snake_core::{Board, Cell, Colour, Direction, Duel, DuelGame};

use crate::{common::seeded, duels, rounds::play};

type Count = ([usize; 2], Option<FruitRace>);

fn plain(duel: &Duel, tails_move: bool) -> Count {
    let free_from: HashMap<Cell, u32> =
        duel.snakes().iter().flat_map(|snake| snake.cells().rev().zip(1..)).collect();
    let mut fronts = duel.snakes().each_ref().map(|snake| HashSet::from([snake.head()]));
    let (mut closed, mut cells, mut race) = (HashSet::new(), [0; 2], None);
    for ticks in 1.. {
        fronts = fronts.map(|front| {
            let around = |cell| Direction::ALL.map(|way| duel.neighbour(cell, way));
            (front.into_iter().flat_map(around).flatten())
                .filter(|cell| !closed.contains(cell))
                .filter(|cell| free_from.get(cell).is_none_or(|&from| tails_move && from <= ticks))
                .collect()
        });
        if fronts.iter().all(HashSet::is_empty) {
            break;
        }
        for &cell in fronts[0].union(&fronts[1]) {
            let winner =
                Colour::ALL.into_iter().find(|side| !fronts[side.rival().index()].contains(&cell));
            if let Some(winner) = winner {
                cells[winner.index()] += 1;
            }
            if duel.fruit() == Some(cell) {
                race = Some(FruitRace { winner, ticks });
            }
            closed.insert(cell);
        }
    }
    (cells, race)
}

fn read(territory: Territory) -> Count {
    (Colour::ALL.map(|colour| territory.cells(colour)), territory.fruit_race())
}

fn assert_agrees(duel: &Duel) {
    assert_eq!(read(Territory::of(duel)), plain(duel, false), "{duel:?}");
    assert_eq!(read(Territory::with_moving_tails(duel)), plain(duel, true), "{duel:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_the_plain_count_in_tangles((duel, _) in duels()) {
        assert_agrees(&duel);
    }

    #[test]
    fn the_race_goes_to_the_shorter_path((duel, _) in duels()) {
        let way = |colour| distance(&duel, duel.snake(colour).head(), duel.fruit()?, Bodies::Fixed);
        let expected = Colour::ALL.into_iter().filter_map(way).min().map(|shortest| FruitRace {
            winner: Colour::ALL.into_iter().find(|colour| way(colour.rival()) != Some(shortest)),
            ticks: shortest as u32,
        });
        prop_assert_eq!(Territory::of(&duel).fruit_race(), expected);
    }
}

#[test]
fn agrees_on_each_side_of_each_change_of_packing() {
    let limits = [(15, 16), (23, 20), (31, 32), (63, 63)];
    for (width, height) in limits {
        for (wider, taller) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let board = Board::new(width + wider, height + taller).unwrap();
            let mut game = DuelGame::duel(board, 2, 5).unwrap();
            let mut seen = Vec::new();
            play([&mut Normal::new(), &mut Normal::new()], &mut game, |duel| {
                seen.push(duel.clone());
            });
            // Two ticks in a row put green on each shade.
            seen.iter().rev().take(2).for_each(assert_agrees);
        }
    }
}

#[test]
fn a_dead_heat_goes_to_nobody() {
    let duel: Duel = "
        . . . . * . . . .
        > > G . . . A < <
        . . . . . . . . .
        . . . . . . . . .
    "
    .parse()
    .unwrap();
    let race = Some(FruitRace { winner: None, ticks: 3 });
    assert_eq!(read(Territory::of(&duel)), ([13, 13], race));
    assert_eq!(read(Territory::with_moving_tails(&duel)), ([16, 16], race));
}
