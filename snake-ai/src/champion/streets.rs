//! The one-way streets that the champion keeps to.
//!
//! The board is cut into small loops, 2x2 where it can be. Wherever two loops run past each other
//! in opposite directions, a *switch* lets either cell that enters it take either cell that leaves
//! it. So every cell has one or two exits, and shares both with one rival cell or with none.

use core::ops::Index;

use snake_core::{
    Board, Cell,
    Direction::{self, Down, Left, Right, Up},
    Solo,
};

use super::table::{Spot, Table};

/// The exit that stays on a cell's own loop.
pub(super) const AROUND: usize = 0;
/// The exit that crosses to the next loop.
pub(super) const ACROSS: usize = 1;

/// One cell of the streets. Away from any switch, its two exits or entries are the same.
#[derive(Clone, Copy, Debug)]
pub(super) struct Junction {
    pub(super) exits: [Spot; 2],
    pub(super) entries: [Spot; 2],
    /// The other cell with the same exits, or this cell if there is none.
    pub(super) rival: Spot,
    /// The faces on either side: a move by exit `i` comes alongside face `i` of the cell that it
    /// enters. The whole wall is one face.
    pub(super) faces: [Spot; 2],
    pub(super) ways: [Direction; 2],
}

#[derive(Clone, Debug)]
pub(super) struct Streets {
    board: Board,
    wraps: bool,
    clockwise: bool,
    junctions: Table<Junction>,
    face_count: usize,
}

impl Streets {
    /// The board must wrap, or have an even side.
    pub(super) fn new(board: Board, wraps: bool, clockwise: bool) -> Self {
        let junctions = Table::default();
        let mut streets = Self { board, wraps, clockwise, junctions, face_count: 0 };
        streets.lay_exits();
        streets.number_faces();
        streets
    }

    pub(super) fn are_for(&self, position: &Solo) -> bool {
        (self.board, self.wraps) == (position.board(), position.mode().wraps())
    }

    /// Whether the whole snake lies along these streets.
    pub(super) fn carry(&self, position: &Solo) -> bool {
        let snake = position.snake();
        let mut spot = self.spot(snake.tail());
        snake.moves().rev().all(|way| {
            let junction = &self[spot];
            let exit = usize::from(junction.ways[ACROSS] == way);
            spot = junction.exits[exit];
            junction.ways[exit] == way
        })
    }

    pub(super) fn area(&self) -> usize {
        self.junctions.len()
    }

    pub(super) fn face_count(&self) -> usize {
        self.face_count
    }

    #[inline]
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot::from(cell.y) * Spot::from(self.board.width()) + Spot::from(cell.x)
    }

    /// The way from `from` to `to`, which is one of its exits.
    #[inline]
    pub(super) fn way(&self, from: Spot, to: Spot) -> Direction {
        let junction = &self[from];
        junction.ways[usize::from(junction.exits[ACROSS] == to)]
    }

    fn lay_exits(&mut self) {
        let blank =
            Junction { exits: [0; 2], entries: [0; 2], rival: 0, faces: [0; 2], ways: [Up; 2] };
        self.junctions.reset(self.board.area(), blank);
        for cell in self.board.cells() {
            let way = self.way_around(cell);
            let outward = if self.clockwise { way.turn_left() } else { way.turn_right() };
            let ahead = self.board.wrapping_neighbour(cell, way);
            let switch = self.neighbour(cell, outward).and_then(|across| {
                let rival = self.board.wrapping_neighbour(across, way);
                (self.way_around(rival) == way.opposite()).then_some((outward, across, rival))
            });
            let (other_way, across, rival) = switch.unwrap_or((way, ahead, cell));
            let [spot, ahead, across, rival] = [cell, ahead, across, rival].map(|c| self.spot(c));
            let junction = &mut self.junctions[spot];
            (junction.exits, junction.ways) = ([ahead, across], [way, other_way]);
            junction.rival = rival;
            self.junctions[ahead].entries = [spot, rival];
        }
    }

    fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        if self.wraps {
            Some(self.board.wrapping_neighbour(cell, way))
        } else {
            self.board.neighbour(cell, way)
        }
    }

    /// The way along `cell`'s own loop. An odd side makes the last loops on that side 3 long. With
    /// two odd sides, the last column is one loop through the wrapped edge.
    fn way_around(&self, cell: Cell) -> Direction {
        let (mut width, height) = (self.board.width(), self.board.height());
        if width % 2 == 1 && height % 2 == 1 {
            width -= 1;
            if cell.x == width {
                return if self.clockwise { Up } else { Down };
            }
        }
        let ends = |at: u8, side: u8| {
            let is_odd = at % 2 == 1;
            (!is_odd && at + 1 < side, at + 1 == side || (is_odd && at + 2 < side))
        };
        let ((left, right), (top, bottom)) = (ends(cell.x, width), ends(cell.y, height));
        match self.clockwise {
            true if top && !right => Right,
            true if right && !bottom => Down,
            true if bottom && !left => Left,
            true => Up,
            false if left && !bottom => Down,
            false if bottom && !right => Right,
            false if right && !top => Up,
            false => Left,
        }
    }

    /// A face is a circuit that takes the same kind of exit all the way.
    fn number_faces(&mut self) {
        for (side, exit) in [(AROUND, ACROSS), (ACROSS, AROUND)] {
            let spots = 0..self.area() as Spot;
            spots.clone().for_each(|spot| self.junctions[spot].faces[side] = Spot::MAX);
            for mut spot in spots {
                let face = self.face_count as Spot;
                self.face_count += usize::from(self[spot].faces[side] == Spot::MAX);
                while self[spot].faces[side] == Spot::MAX {
                    self.junctions[spot].faces[side] = face;
                    spot = self[spot].exits[exit];
                }
            }
        }
    }
}

impl Index<Spot> for Streets {
    type Output = Junction;

    #[inline]
    fn index(&self, spot: Spot) -> &Junction {
        &self.junctions[spot]
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use snake_core::Mode;

    use super::*;

    /// The safety argument rests on these facts alone.
    #[test]
    fn every_board_has_sound_streets() {
        let sizes = (4..=64).flat_map(|width| (4..=64).map(move |height| (width, height)));
        for board in sizes.map(|(width, height)| Board::new(width, height).unwrap()) {
            for mode in [Mode::Classic, Mode::Wrap] {
                if crate::Cycle::check(mode, board).is_err() {
                    continue;
                }
                let start = Solo::new(mode, board);
                let both = [false, true].map(|turn| Streets::new(board, mode.wraps(), turn));
                assert!(both.iter().any(|streets| streets.carry(&start)), "{mode} {board}");
                for streets in &both {
                    assert_switches_pair_up(streets, &start);
                    assert_eq!(reachable_spots(streets), board.area(), "{mode} {board}");
                }
            }
        }
    }

    fn assert_switches_pair_up(streets: &Streets, position: &Solo) {
        for cell in position.board().cells() {
            let spot = streets.spot(cell);
            let Junction { exits: [around, across], rival, ways, .. } = streets[spot];
            let neighbours = ways.map(|way| streets.spot(position.neighbour(cell, way).unwrap()));
            assert_eq!(neighbours, [around, across]);
            assert_eq!(rival == spot, around == across);
            assert_eq!(streets[rival].exits, [across, around]);
            assert_eq!(streets[around].entries, [spot, rival]);
            assert_eq!(streets[across].entries, [rival, spot]);
        }
    }

    fn reachable_spots(streets: &Streets) -> usize {
        let mut seen = vec![false; streets.area()];
        let mut stack = vec![0];
        while let Some(spot) = stack.pop() {
            if !core::mem::replace(&mut seen[usize::from(spot)], true) {
                stack.extend(streets[spot].exits);
            }
        }
        seen.iter().filter(|&&seen| seen).count()
    }
}
