use core::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{
    Board, Cell, CellSet, Colour, Direction, End, Mode, Rules, SetupError, Size, Snake, Snakes,
    UpTo, fruit_list::FruitList, packed_cell::PackedCell, rules::ModeName,
};

/// A position with one snake.
pub type Solo = Position<1>;

/// A position with two snakes, green first.
pub type Duel = Position<2>;

/// A position with `N` snakes, from 1 to 8, on a board that fits `S`. Three or more are a melee.
pub type Position<const N: usize, S = UpTo> = PositionOf<[Snake<S>; N], S>;

/// A position whose number of snakes is known only at run time.
///
/// It is to a [`Position`] what a slice is to an array: a `&Position<N>` coerces to a
/// `&AnyPosition` at no cost, and a `Box<AnyPosition>` owns one.
pub type AnyPosition<S = UpTo> = PositionOf<[Snake<S>], S>;

/// All that can be seen of a round: the board, the walls, the snakes, the fruit and the scores. Use
/// it as [`Solo`], [`Duel`], [`Position`] or [`AnyPosition`].
///
/// A position is a plain value that is always valid. It holds no generator, so fruit that is eaten
/// is not replaced until you [add one](Self::add_fruit); a [`Game`](crate::Game) does that for you.
///
/// # Diagrams
///
/// `Display` prints a diagram, and `parse` reads it back:
///
/// ```
/// use snake_core::{Direction, Event, Solo};
///
/// let mut position: Solo = "
///     wrap score=2
///     . . . . .
///     * . > > G
///     . > ^ . .
///     . . . . .
/// ".parse()?;
/// assert_eq!(position.step(Direction::Right)?.event(), Event::Ate);
/// assert_eq!(position.to_string(), "\
/// wrap score=3
/// . . . . .
/// G . > > >
/// . > ^ . .
/// . . . . .
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `.` is lawn, `#` a wall and `*` a fruit. The heads are `G A B P T R W L`, by their [`Colour`]'s
/// initial. Each body cell is an arrow, `^ > v <`, that points to the next cell on the way to its
/// head. Spaces and blank lines do not count.
///
/// The first line may name the mode (`classic`, `wrap`, `calm`, `duel` or `melee`), followed by any
/// of `score=2,0` (one for each snake), `target=15`, `fruit=3`, `edges=wrap` and `end=wall`.
/// Without it edges are solid, the target is 15, scores are 0, and the round has as many fruit as
/// are drawn, or one.
#[derive(PartialEq, Eq)]
#[repr(C)]
pub struct PositionOf<T: ?Sized, S: Size = UpTo> {
    pub(crate) fruit: FruitList,
    /// The board's last cell while the round is on, with solid edges and one fruit, and otherwise
    /// nowhere. So a tick's test for the edge also tests all that, at no cost.
    pub(crate) simple_corner: PackedCell,
    pub(crate) board: Board,
    pub(crate) end: Option<End>,
    pub(crate) mode: Mode,
    /// Read only where there are rivals.
    pub(crate) target: u32,
    pub(crate) fruit_count: u8,
    /// Walls are the occupied cells that no snake lies on, so they take no room and no time.
    pub(crate) wall_count: u16,
    pub(crate) occupied: CellSet<S>,
    pub(crate) snakes: T,
}

impl Solo {
    /// The start of a solo round, with no fruit yet.
    pub fn new(mode: Mode, board: Board) -> Self {
        let mut position = Self::BLANK;
        position.set_rules(mode.into(), board);
        position.lay_usual_snakes();
        position
    }
}

impl Duel {
    /// The usual target score.
    pub const DEFAULT_TARGET: u32 = 15;
    /// The narrowest board that has room for two snakes or more.
    pub const MIN_WIDTH: u8 = 8;

    /// The start of a duel, with no fruit yet.
    ///
    /// # Errors
    /// If the board is under 8 wide, or the target is 0.
    pub fn new(board: Board, target: u32) -> Result<Self, SetupError> {
        Self::start(Rules::versus(target), board)
    }
}

impl<S: Size> Position<1, S> {
    /// The mode being played.
    #[inline]
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The snake.
    #[inline]
    pub const fn snake(&self) -> &Snake<S> {
        &self.snakes[0]
    }

    /// The number of fruit eaten.
    #[inline]
    pub const fn score(&self) -> u32 {
        self.snake().score()
    }
}

impl<S: Size> Position<2, S> {
    /// The score that wins at once.
    #[inline]
    pub const fn target(&self) -> u32 {
        self.target
    }

    /// The snake of one side. That of any other colour is out.
    #[inline]
    pub fn snake(&self, colour: Colour) -> &Snake<S> {
        self.snakes.get(colour.index()).unwrap_or(S::NO_SNAKE)
    }
}

impl<const N: usize, S: Size> Position<N, S> {
    /// Each snake's score, green first.
    #[inline]
    pub fn scores(&self) -> [u32; N] {
        self.snakes.each_ref().map(Snake::score)
    }
}

impl<S: Size> AnyPosition<S> {
    /// Each snake's score, green first.
    #[inline]
    pub fn scores(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.snakes.iter().map(Snake::score)
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// The same position, with its snakes as a slice.
    #[inline(always)]
    pub fn as_any(&self) -> &AnyPosition<S> {
        T::erase(self)
    }

    /// The rules being played.
    #[inline]
    pub fn rules(&self) -> Rules {
        let target = (self.snake_count() > 1).then_some(self.target);
        Rules { mode: self.mode, target, fruit_count: self.fruit_count }
    }

    /// `classic`, `wrap`, `calm`, `duel` or `melee`.
    pub fn mode_name(&self) -> &'static str {
        ModeName::of(self.mode, self.snake_count()).name()
    }

    /// Whether this is solo play or a duel between solid edges, with one fruit and no wall. Version
    /// 1 of each file format holds just these rounds.
    #[inline]
    pub fn is_plain(&self) -> bool {
        let snakes = self.snake_count();
        (snakes == 1 || snakes == 2 && !self.mode.wraps())
            && self.wall_count == 0
            && self.fruit_count == 1
    }

    /// The size of the grid.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The snakes, green first, as an array or a slice. Those that are out are listed too.
    #[inline]
    pub const fn snakes(&self) -> &T {
        &self.snakes
    }

    /// The number of snakes that began the round.
    #[inline(always)]
    pub fn snake_count(&self) -> usize {
        self.snakes.as_ref().len()
    }

    /// The snake of this colour, unless it is out or the round has none.
    #[inline]
    pub fn living_snake(&self, colour: Colour) -> Option<&Snake<S>> {
        self.snakes.as_ref().get(colour.index()).filter(|snake| !snake.is_out())
    }

    /// The snakes that are not out, green first.
    #[inline]
    pub fn living(&self) -> impl Iterator<Item = (Colour, &Snake<S>)> + Clone {
        let snakes = self.snakes.as_ref().iter().enumerate();
        snakes.filter(|(_, snake)| !snake.is_out()).map(|(i, snake)| (Colour::ALL[i % 8], snake))
    }

    /// The first of the [`fruits`](Self::fruits), if there is any.
    #[inline]
    pub fn fruit(&self) -> Option<Cell> {
        self.fruit.first()
    }

    /// Where each fruit is, in reading order.
    #[inline]
    pub fn fruits(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.fruit.iter()
    }

    /// Whether a fruit lies on `cell`.
    #[inline]
    pub fn has_fruit_at(&self, cell: Cell) -> bool {
        self.board.contains(cell) && self.fruit.contains(PackedCell::of(cell))
    }

    /// How the round ended, or `None` while it is on.
    #[inline]
    pub const fn end(&self) -> Option<End> {
        self.end
    }

    /// The cells that a snake or a wall lies on.
    #[inline]
    pub const fn occupied(&self) -> &CellSet<S> {
        &self.occupied
    }

    /// The number of cells that are walls.
    #[inline]
    pub const fn wall_count(&self) -> usize {
        self.wall_count as usize
    }

    /// The cells that are walls. If there are any, this walks every body: keep the answer.
    pub fn walls(&self) -> CellSet<S> {
        if self.wall_count == 0 {
            return CellSet::EMPTY;
        }
        let mut walls = self.occupied;
        self.snakes.as_ref().iter().flat_map(Snake::cells).for_each(|cell| walls.clear(cell));
        walls
    }

    /// Which snake lies on `cell`. This may walk the bodies.
    pub fn snake_at(&self, cell: Cell) -> Option<Colour> {
        if !self.occupied.contains(cell) {
            return None;
        }
        // With no wall, what is on no other snake is on the longest, which need not be walked.
        let longest = self.living().max_by_key(|(_, snake)| snake.length());
        let last_resort = longest.filter(|_| self.wall_count == 0).map(|(colour, _)| colour);
        let mut others = self.living().filter(|&(colour, _)| Some(colour) != last_resort);
        let owner = others.find(|(_, snake)| snake.cells().any(|part| part == cell));
        owner.map(|(colour, _)| colour).or(last_resort)
    }

    /// The number of cells with no snake and no wall. Those with fruit count as free.
    #[inline]
    pub fn free_cells(&self) -> usize {
        let bodies: usize = self.snakes.as_ref().iter().map(Snake::length).sum();
        self.board.area() - self.wall_count() - bodies
    }

    /// Where a step from `cell` leads, whatever lies there. It is `None` over a solid edge, and from
    /// off the board.
    #[inline]
    pub const fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if !self.board.contains(cell) {
            return None;
        }
        match self.board.neighbour(cell, direction) {
            None if self.mode.wraps() => Some(self.board.far_side(cell, direction)),
            next => next,
        }
    }

    /// The only way to change `end`. Call it too after a change of rules.
    #[inline]
    pub(crate) fn set_end(&mut self, end: Option<End>) {
        let is_simple = end.is_none() && !self.mode.wraps() && self.fruit_count == 1;
        self.simple_corner =
            if is_simple { PackedCell::of(self.board.corner) } else { PackedCell::NOWHERE };
        self.end = end;
    }

    /// Becomes equal to `source`, which has as many snakes. Only what its board and bodies use is copied.
    #[inline]
    pub(crate) fn copy_from<U: Snakes<S> + ?Sized>(&mut self, source: &PositionOf<U, S>) {
        let rows = usize::from(self.board.height().max(source.board.height()));
        let (to, from) = (self.occupied.rows_mut().as_mut(), source.occupied.rows().as_ref());
        to[..rows].copy_from_slice(&from[..rows]);
        (self.fruit, self.board, self.end, self.mode) =
            (source.fruit, source.board, source.end, source.mode);
        (self.target, self.fruit_count, self.wall_count) =
            (source.target, source.fruit_count, source.wall_count);
        self.simple_corner = source.simple_corner;
        for (snake, source) in self.snakes.as_mut().iter_mut().zip(source.snakes.as_ref()) {
            snake.copy_from(source);
        }
    }
}

impl<const N: usize, S: Size> Clone for Position<N, S> {
    #[inline]
    fn clone(&self) -> Self {
        Self { snakes: self.snakes.clone(), ..*self }
    }

    /// Copies only what the board and the bodies use, which is quicker at the default size.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.copy_from(source);
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> Hash for PositionOf<T, S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.rules(), self.board, self.end, self.snakes.as_ref()).hash(hasher);
        self.fruits().for_each(|fruit| fruit.hash(hasher));
        // Without walls it follows from the snakes, and hashing it would cost more than all the rest.
        if self.wall_count > 0 {
            self.occupied.hash(hasher);
        }
    }
}

/// The diagram, on lines of its own, so that a failed assertion shows both boards.
impl<T: Snakes<S> + ?Sized, S: Size> fmt::Debug for PositionOf<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
