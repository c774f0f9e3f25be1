use std::collections::HashSet;

use proptest::prelude::*;
use snake_ai::{Bodies, Cycle, Pathfinder, distance, flood_fill, safe_moves, tail_distance};
use snake_core::{Board, Cell, Direction, Duel, Event, Mode, Position, Rules, Solo};

use crate::{
    common::{boards, seeded, solos, tangle},
    plain,
};

fn duels() -> impl Strategy<Value = Duel> {
    (boards(), any::<u64>())
        .prop_filter_map("no duel", |(board, seed)| tangle(Rules::versus(15), board, seed))
}

/// Searches between heads, tails and two arbitrary cells.
fn agrees_with_a_queue<const N: usize>(position: &Position<N>, picks: [usize; 2]) {
    let board = position.board();
    let mut cells = picks.map(|pick| board.cells().nth(pick % board.area()).unwrap()).to_vec();
    cells.extend(position.snakes().iter().flat_map(|snake| [snake.head(), snake.tail()]));
    let mut finder = Pathfinder::new();
    for wall in cells.extract_if(.., |cell| position.walls().contains(*cell)) {
        let head = position.snakes()[0].head();
        assert_eq!(distance(position, head, wall, Bodies::Fixed), None);
        assert_eq!(finder.find(position, wall, head, Bodies::Moving), None);
    }
    for &from in &cells {
        for &to in &cells {
            for bodies in [Bodies::Fixed, Bodies::Moving] {
                let expected = plain::path(position, from, to, bodies);
                let trip = (from, to, bodies);
                assert_eq!(
                    finder.find(position, from, to, bodies),
                    expected.as_deref(),
                    "{trip:?}"
                );
                assert_eq!(distance(position, from, to, bodies), expected.map(|path| path.len()));
            }
        }
        let distances = plain::distances(position, from, None, Bodies::Fixed);
        let expected: Vec<_> = (board.cells().zip(distances))
            .filter(|&(cell, steps)| steps.is_some() && !position.occupied().contains(cell))
            .map(|(cell, _)| cell)
            .collect();
        let region = flood_fill(position, from);
        assert_eq!(region.iter().collect::<Vec<_>>(), expected);
        assert_eq!(board.cells().filter(|&c| region.contains(c)).collect::<Vec<_>>(), expected);
        assert_eq!((region.len(), region.is_empty()), (expected.len(), expected.is_empty()));
    }
    for snake in position.snakes() {
        let way = plain::path(position, snake.head(), snake.tail(), Bodies::Fixed);
        assert_eq!(tail_distance(position, snake), way.map(|path| path.len()));
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn solo_searches_agree_with_a_queue(position in solos(), picks: [usize; 2]) {
        agrees_with_a_queue(&position, picks);
    }

    #[test]
    fn duel_searches_agree_with_a_queue(position in duels(), picks: [usize; 2]) {
        agrees_with_a_queue(&position, picks);
    }

    #[test]
    fn a_path_to_the_fruit_can_be_played(position in solos()) {
        prop_assume!(position.fruit().is_some());
        let (head, fruits) = (position.snake().head(), position.fruits().collect::<Vec<_>>());
        for bodies in [Bodies::Fixed, Bodies::Moving] {
            if let Some((_, path)) = Pathfinder::new().find_nearest(&position, head, &fruits, bodies) {
                let mut played = position.clone();
                let mut events = path.iter().map(|&way| played.step(way).unwrap().event());
                assert!(events.by_ref().take(path.len() - 1).all(|event| event == Event::Moved));
                assert_eq!(events.next(), Some(Event::Ate));
            }
        }
    }

    #[test]
    fn the_safe_moves_are_those_that_the_rules_allow(position in solos()) {
        prop_assume!(position.end().is_none());
        let heading = position.snake().heading();
        let allowed = [heading, heading.turn_left(), heading.turn_right()].map(|way| {
            let mut next = position.clone();
            let event = next.step(way).unwrap().event();
            matches!(event, Event::Moved | Event::Ate).then(|| (way, next.snake().head()))
        });
        let safe = safe_moves(&position, position.snake()).map(|step| (step.direction, step.cell));
        assert!(safe.eq(allowed.into_iter().flatten()));
    }
}

#[test]
fn searches_reach_every_corner_of_every_board() {
    for board in every_board() {
        let (right, bottom) = (board.width() - 1, board.height() - 1);
        let (from, to) = (Cell::new(0, 0), Cell::new(right, bottom));
        for (mode, steps) in [(Mode::Classic, usize::from(right + bottom)), (Mode::Wrap, 2)] {
            let position = Solo::new(mode, board);
            assert_eq!(distance(&position, from, to, Bodies::Fixed), Some(steps), "{board}");
            assert_eq!(distance(&position, to, from, Bodies::Fixed), Some(steps), "{board}");
            assert_eq!(flood_fill(&position, to).len(), board.area() - 3, "{board}");
        }
    }
}

#[test]
fn nothing_is_reached_off_the_board() {
    let position = Solo::new(Mode::Wrap, Board::SMALL);
    let inside = Cell::new(0, 0);
    for outside in [[10, 0], [0, 10], [64, 0], [0, 64], [255, 255]].map(Cell::from) {
        assert_eq!(distance(&position, inside, outside, Bodies::Fixed), None);
        assert_eq!(Pathfinder::new().find(&position, outside, inside, Bodies::Moving), None);
        assert!(flood_fill(&position, outside).is_empty());
        assert!(!flood_fill(&position, inside).contains(outside));
        let cycle = Cycle::new(Mode::Wrap, Board::SMALL).unwrap();
        assert_eq!((cycle.direction(outside), cycle.distance(inside, outside)), (None, None));
    }
}

fn every_board() -> impl Iterator<Item = Board> {
    (4..=64).flat_map(|width| (4..=64).map(move |height| Board::new(width, height).unwrap()))
}

#[test]
fn every_board_has_a_cycle_under_the_starting_snake_unless_walled_and_odd() {
    for board in every_board() {
        let is_odd = board.area() % 2 == 1;
        assert_eq!(Cycle::new(Mode::Classic, board).is_err(), is_odd);
        let mode = if is_odd { Mode::Wrap } else { Mode::Classic };
        let (cycle, start) = (Cycle::new(mode, board).unwrap(), Solo::new(mode, board));
        let mut cell = Cell::new(0, 0);
        for steps in 0..board.area() {
            // Distinct distances mean distinct cells.
            assert_eq!(cycle.distance(Cell::new(0, 0), cell), Some(steps), "{board}");
            cell = start.neighbour(cell, cycle.direction(cell).unwrap()).unwrap();
        }
        assert_eq!(cell, Cell::new(0, 0), "{board}");
        assert!(Cycle::new(Mode::Wrap, board).unwrap().cells().eq(cycle.cells()), "{board}");
        for cell in start.snake().cells().skip(1) {
            assert_eq!(cycle.direction(cell), Some(Direction::Right), "{board}");
        }
    }
}

#[test]
fn a_cycle_lists_each_cell_once() {
    let board = Board::new(7, 5).unwrap();
    let cycle = Cycle::new(Mode::Calm, board).unwrap();
    assert_eq!(cycle.cells().collect::<HashSet<_>>(), board.cells().collect());
    assert!(cycle.cells().map(|cell| cycle.distance(Cell::new(0, 0), cell).unwrap()).eq(0..35));
}
