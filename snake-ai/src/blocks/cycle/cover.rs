//! A cycle cover: small one-way loops that between them hold every cell once.
//!
//! Where two loops pass each other in opposite directions there is a *switch*: a square in which
//! either cell that leads in may take either cell that leads out. Crossing over at a switch joins
//! the two loops. A [`Cycle`](crate::Cycle) does that once and for all, and `champion` as it goes.

use core::cmp::Reverse;

use snake_core::{
    Cell,
    Direction::{self, Down, Left, Right, Up},
    Snake,
};

use super::{
    Layout,
    error::{NoCycle, Reason},
    grid::{DisjointSets, Grid},
};

#[derive(Clone)]
pub(crate) struct Cover {
    pub(crate) layout: Layout,
    /// The way along each cell's own loop.
    ways: Grid<Option<Direction>>,
    is_clockwise: bool,
    pub(crate) twins: Option<Twins>,
}

/// A cell that no loop holds, and the one diagonally next to it, for which it can stand in: a loop
/// passes through either, between the same two neighbours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Twins {
    pub(crate) spare: Cell,
    pub(crate) covered: Cell,
}

/// The other way out of a cell that leads into a switch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub(crate) way: Direction,
    pub(crate) exit: Cell,
    /// The cell that leads to `exit` on its own loop.
    pub(crate) other_entry: Cell,
}

impl Cover {
    /// Anticlockwise loops that switches join into one network, with at most one cell to spare.
    ///
    /// The 2x2 blocks can start on odd or even rows and columns. The fit with the most blocks is
    /// tried first, and an error is about that one, which is the one that a person would see.
    pub(crate) fn new(layout: &Layout) -> Result<Self, NoCycle> {
        let offsets = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
        let fit = |&offset: &(u8, u8)| Reverse(Self::of_blocks(layout, offset).steps().count());
        let best = offsets.clone().min_by_key(fit).unwrap_or_default();
        let attempt = |offset| Self::of_blocks(layout, offset).completed();
        attempt(best).or_else(|error| {
            offsets.filter(|&it| it != best).find_map(|it| attempt(it).ok()).ok_or(error)
        })
    }

    /// The same loops, run the other way.
    pub(crate) fn reversed(&self) -> Self {
        let mut reversed = Self { is_clockwise: !self.is_clockwise, ..self.clone() };
        for (cell, way) in self.steps() {
            reversed.ways[self.ahead(cell, way)] = Some(way.opposite());
        }
        reversed
    }

    /// Each cell on a loop, in reading order, and the way along that loop.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Cell, Direction)> + Clone {
        self.layout.board.cells().filter_map(|cell| Some((cell, self.ways[cell]?)))
    }

    /// These loops or their reverse, whichever `snake` lies along.
    pub(crate) fn turned_under(self, snake: &Snake) -> Result<Self, NoCycle> {
        let cover = if self.holds(snake) { self } else { self.reversed() };
        if cover.holds(snake) { Ok(cover) } else { Err(Reason::StartAcross(snake.head()).into()) }
    }

    /// Whether each step of `snake` is along a loop or across a switch.
    fn holds(&self, snake: &Snake) -> bool {
        snake.cells().rev().zip(snake.moves().rev()).all(|(cell, way)| {
            self.ways[cell] == Some(way) || self.crossing(cell).is_some_and(|it| it.way == way)
        })
    }

    pub(crate) fn ahead(&self, cell: Cell, way: Direction) -> Cell {
        self.layout.board.wrapping_neighbour(cell, way)
    }

    pub(crate) fn crossing(&self, cell: Cell) -> Option<Crossing> {
        let along = self.ways[cell]?;
        let way = if self.is_clockwise { along.turn_left() } else { along.turn_right() };
        let exit = self.layout.neighbour(cell, way)?;
        let other_entry = self.layout.neighbour(exit, along)?;
        (self.ways[other_entry] == Some(along.opposite())).then_some(Crossing {
            way,
            exit,
            other_entry,
        })
    }

    /// Every whole 2x2 block whose top left is an even distance from `offset`.
    fn of_blocks(layout: &Layout, offset: (u8, u8)) -> Self {
        let (ways, is_clockwise) = (Grid::filled(None), false);
        let mut cover = Self { layout: layout.clone(), ways, is_clockwise, twins: None };
        for cell in layout.cells().filter(|cell| (cell.x % 2, cell.y % 2) == offset) {
            if cover.is_left_over(cell) {
                cover.lay(cell, [Down, Right, Up], Left);
            }
        }
        cover
    }

    /// Takes in the cells that the blocks left over.
    fn completed(mut self) -> Result<Self, NoCycle> {
        let Layout { board, wraps, .. } = self.layout;
        // With two odd sides, a lap through the wrapped edge saves having a spare cell.
        let last_row = (0..board.width()).map(|x| Cell::new(x, board.height() - 1));
        if wraps && board.area() % 2 == 1 && last_row.clone().all(|cell| self.is_left_over(cell)) {
            last_row.for_each(|cell| self.ways[cell] = Some(Left));
        }
        // A loop takes in two cells beside it by a detour, so an odd side gets blocks of 2x3.
        while board.cells().fold(false, |has_grown, cell| self.detour(cell) | has_grown) {}

        for spare in board.cells() {
            if self.is_left_over(spare) {
                let twins = self.twins_for(spare).filter(|_| self.twins.is_none());
                self.twins = Some(twins.ok_or(Reason::LeftOver(spare))?);
            }
        }
        let mut networks = DisjointSets::new();
        for (cell, way) in self.steps() {
            networks.join(cell, self.ahead(cell, way));
            if let Some(crossing) = self.crossing(cell) {
                networks.join(cell, crossing.exit);
            }
        }
        match networks.first_apart(self.steps().map(|(cell, _)| cell)) {
            Some(cell) => Err(Reason::Apart(cell).into()),
            None => Ok(self),
        }
    }

    fn is_left_over(&self, cell: Cell) -> bool {
        self.layout.is_open(cell) && self.ways[cell].is_none()
    }

    /// It never crosses an edge, so that the loops are the same whether or not the edges wrap.
    fn detour(&mut self, cell: Cell) -> bool {
        self.ways[cell].is_some_and(|way| {
            self.layout.board.neighbour(cell, way.turn_right()).is_some()
                && self.lay(cell, [way.turn_right(), way], way.turn_left())
        })
    }

    /// Leads from `start` by `ways` and then `last`, if each cell in between is left over.
    fn lay<const N: usize>(&mut self, start: Cell, ways: [Direction; N], last: Direction) -> bool {
        let mut cell = start;
        let is_clear = ways.iter().all(|&way| {
            let next = self.layout.neighbour(cell, way).filter(|&next| self.is_left_over(next));
            next.inspect(|&next| cell = next).is_some()
        });
        if is_clear {
            let mut cell = start;
            for way in ways.into_iter().chain([last]) {
                self.ways[cell] = Some(way);
                cell = self.ahead(cell, way);
            }
        }
        is_clear
    }

    /// Finds a loop that bends round `spare`. Neither step of that bend is part of a switch, since
    /// `spare` lies where the other loop would.
    fn twins_for(&self, spare: Cell) -> Option<Twins> {
        Direction::ALL.into_iter().find_map(|way| {
            let before = self.layout.neighbour(spare, way.turn_left())?;
            let covered = self.layout.neighbour(before, way)?;
            (self.ways[before] == Some(way) && self.ways[covered] == Some(way.turn_right()))
                .then_some(Twins { spare, covered })
        })
    }
}
