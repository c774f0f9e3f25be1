//! The boards, positions and settings that the benchmarks share.

use std::time::Duration;

use criterion::Criterion;
use snake_core::{Board, Cell, Direction, Position, Rules, Setup, SnakeSetup};

/// The example in the workspace's README, which no published crate could reach.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

/// Short runs, so that the whole survey takes minutes. Command-line options override them.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .sample_size(20)
        .nresamples(2_000)
        .configure_from_args()
}

/// The boards of the survey: 10x10, 20x20, 30x20 and 64x64.
pub fn boards() -> [Board; 4] {
    ["10", "20", "30x20", "64"].map(|size| size.parse().expect("a valid size"))
}

/// A closed path, for a snake to circle for ever.
#[derive(Clone, Debug)]
pub struct Lap(Vec<Cell>);

impl Lap {
    /// The edge of a square with its top left corner at `[corner, corner]`.
    pub fn square(corner: u8, side: u8) -> Self {
        let (near, far) = (corner, corner + side - 1);
        let top = (near..far).map(|x| Cell::new(x, near));
        let right = (near..far).map(|y| Cell::new(far, y));
        let half: Vec<_> = top.chain(right).collect();
        let turned = half.iter().map(|cell| Cell::new(near + far - cell.x, near + far - cell.y));
        Self(half.iter().copied().chain(turned).collect())
    }

    /// Every cell of the top `rows` rows, of which there must be an even number.
    pub fn sweep(width: u8, rows: u8) -> Self {
        let across = (0..rows).flat_map(|y| {
            (1..width).map(move |x| Cell::new(if y % 2 == 0 { x } else { width - x }, y))
        });
        Self(across.chain((0..rows).rev().map(|y| Cell::new(0, y))).collect())
    }

    /// The path through `cells`, of which the last must be next to the first.
    pub fn through(cells: impl Iterator<Item = Cell>) -> Self {
        Self(cells.collect())
    }

    /// The same path, `rows` further down.
    pub fn lowered(&self, rows: u8) -> Self {
        Self(self.0.iter().map(|cell| Cell::new(cell.x, cell.y + rows)).collect())
    }

    /// The same path, `rows` further up.
    pub fn raised(&self, rows: u8) -> Self {
        Self(self.0.iter().map(|cell| Cell::new(cell.x, cell.y - rows)).collect())
    }

    /// A snake on the path, head first, about to make the first of [`moves`](Self::moves).
    pub fn body(&self, length: usize) -> Vec<Cell> {
        self.0.iter().rev().take(length).copied().collect()
    }

    /// The moves of one time round.
    pub fn moves(&self) -> Vec<Direction> {
        let board = Board::new(64, 64).expect("a valid size");
        let from = self.0.last().into_iter().chain(&self.0);
        from.zip(&self.0)
            .filter_map(|(&from, &to)| {
                Direction::ALL.into_iter().find(|&way| board.neighbour(from, way) == Some(to))
            })
            .collect()
    }
}

/// A position with a snake of `length` on each lap.
pub fn on_laps<const N: usize>(
    rules: Rules,
    board: Board,
    laps: &[Lap; N],
    length: usize,
    fruit: Option<Cell>,
) -> Position<N> {
    let bodies = laps.each_ref().map(|lap| lap.body(length));
    let snakes = bodies.each_ref().map(|body| SnakeSetup { body, score: 0 });
    Position::from_setup(&Setup { rules, board, snakes: &snakes, fruit, end: None })
        .expect("laps that fit the board and do not cross")
}

/// The moves of one time round laps of equal length, tick by tick.
pub fn lap_moves<const N: usize>(laps: &[Lap; N]) -> Vec<[Direction; N]> {
    let moves = laps.each_ref().map(Lap::moves);
    (0..moves[0].len()).map(|tick| moves.each_ref().map(|moves| moves[tick])).collect()
}
