//! The bit-parallel count against one that goes cell by cell.

use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::prelude::*;
use snake_ai::{Bodies, FruitRace, Normal, Territory, distance, fruit_distance};
use snake_core::{AnyPosition, Board, Cell, Colour, Direction, Duel, DuelGame, MAX_SNAKES};

use crate::{common::seeded, duels, positions, rounds::play};

/// Each colour's cells and ticks to a fruit, and the first race.
type Count = ([usize; MAX_SNAKES], [Option<u32>; MAX_SNAKES], Option<FruitRace>);

fn plain(position: &AnyPosition, tails_move: bool) -> Count {
    let free_from: HashMap<Cell, u32> =
        position.living().flat_map(|(_, snake)| snake.cells().rev().zip(1..)).collect();
    let mut front: BTreeSet<(Cell, Colour)> =
        position.living().map(|(colour, snake)| (snake.head(), colour)).collect();
    let mut closed: HashSet<Cell> = position.walls().iter().collect();
    let (mut cells, mut to_fruit, mut race) = ([0; _], [None; _], None);
    for ticks in 1.. {
        front = (front.iter())
            .flat_map(|&(cell, colour)| {
                Direction::ALL.map(|way| Some((position.neighbour(cell, way)?, colour)))
            })
            .flatten()
            .filter(|(cell, _)| !closed.contains(cell))
            .filter(|(cell, _)| free_from.get(cell).is_none_or(|&from| tails_move && from <= ticks))
            .collect();
        if front.is_empty() {
            break;
        }
        // `Cell` sorts in reading order.
        for arrivals in Vec::from_iter(&front).chunk_by(|one, other| one.0 == other.0) {
            let &(cell, colour) = arrivals[0];
            let winner = (arrivals.len() == 1).then_some(colour);
            cells[colour.index()] += usize::from(winner.is_some());
            if position.has_fruit_at(cell) {
                race = race.or(Some(FruitRace { winner, ticks }));
                to_fruit[colour.index()] = to_fruit[colour.index()].or(winner.and(Some(ticks)));
            }
            closed.insert(cell);
        }
    }
    (cells, to_fruit, race)
}

fn read(territory: Territory) -> Count {
    let cells = Colour::ALL.map(|colour| territory.cells(colour));
    (cells, Colour::ALL.map(|colour| territory.ticks_to_fruit(colour)), territory.fruit_race())
}

fn assert_agrees(position: &AnyPosition) {
    assert_eq!(read(Territory::of(position)), plain(position, false), "{position:?}");
    assert_eq!(read(Territory::with_moving_tails(position)), plain(position, true), "{position:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_the_plain_count_in_tangles((duel, _) in duels()) {
        assert_agrees(&duel);
    }

    #[test]
    fn agrees_with_the_plain_count_in_any_round(position in positions()) {
        assert_agrees(&position);
    }

    #[test]
    fn the_fruit_distance_is_the_least_distance_to_a_fruit(position in positions()) {
        for (_, snake) in position.living() {
            let to = |fruit| distance(&*position, snake.head(), fruit, Bodies::Fixed);
            prop_assert_eq!(fruit_distance(&*position, snake.head()), position.fruits().filter_map(to).min());
        }
    }

    #[test]
    fn the_race_goes_to_the_shorter_path((duel, _) in duels()) {
        let race = |fruit| {
            let way = |colour| distance(&duel, duel.snake(colour).head(), fruit, Bodies::Fixed);
            let shortest = Colour::DUEL.into_iter().filter_map(way).min()?;
            let winner = Colour::DUEL.into_iter().find(|colour| way(colour.rival()) != Some(shortest));
            Some(FruitRace { winner, ticks: shortest as u32 })
        };
        let expected = duel.fruits().filter_map(race).min_by_key(|race| race.ticks);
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
            seen.iter().rev().take(2).for_each(|duel| assert_agrees(duel));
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
    for (territory, cells) in
        [(Territory::of(&duel), 13), (Territory::with_moving_tails(&duel), 16)]
    {
        assert_eq!(Colour::DUEL.map(|colour| territory.cells(colour)), [cells; 2]);
        assert_eq!(territory.fruit_race(), race);
    }
}
