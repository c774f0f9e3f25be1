use pyo3::{prelude::*, types::PyType};
use snake_ai::safe_moves;
use snake_core::{AnyPosition, Board, Cell, Colour, Duel, End, MAX_SNAKES, Mode, Rules};

use crate::convert::{self, named_error, value_error};

type Point = (u8, u8);

fn points(cells: impl Iterator<Item = Cell>) -> Vec<Point> {
    cells.map(|cell| (cell.x, cell.y)).collect()
}

/// All that can be seen of a round. `Position(diagram)` reads what `str(position)` prints.
#[pyclass(module = "snake_engine", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Position(pub(crate) Box<AnyPosition>);

impl Position {
    /// Green, if no seat is given.
    pub(crate) fn colour(&self, seat: Option<&Bound<'_, PyAny>>) -> PyResult<Colour> {
        Ok(Colour::ALL[convert::optional("seat", seat, 0..=self.0.snake_count() - 1)?.unwrap_or(0)])
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(diagram: &str) -> PyResult<Self> {
        diagram.parse().map(Self).map_err(value_error)
    }

    /// The start of a round, with no fruit yet.
    #[staticmethod]
    #[pyo3(signature = (*, snakes = None, mode = "classic", board = None, maze = None, fruit = None, target = None))]
    fn start(
        snakes: Option<&Bound<'_, PyAny>>,
        mode: &str,
        board: Option<&Bound<'_, PyAny>>,
        maze: Option<&Bound<'_, PyAny>>,
        fruit: Option<&Bound<'_, PyAny>>,
        target: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mode: Mode = mode.parse().map_err(named_error(format_args!("mode {mode:?}")))?;
        let snakes = convert::optional("snakes", snakes, 1..=MAX_SNAKES)?.unwrap_or(1);
        let fruit = convert::optional("fruit", fruit, 1..=Rules::MAX_FRUIT)?.unwrap_or(1);
        let rules = match (snakes, convert::optional("target", target, 1..=u32::MAX)?) {
            (1, None) => Rules::from(mode),
            (1, Some(_)) => return Err(value_error("a target is for two snakes or more")),
            _ if mode == Mode::Calm => {
                return Err(value_error("the mode \"calm\" is for one snake"));
            }
            (_, target) => {
                Rules::versus(target.unwrap_or(Duel::DEFAULT_TARGET)).with_wrap(mode.wraps())
            }
        };
        let maze =
            match (maze.map(convert::maze).transpose()?, board.map(convert::board).transpose()?) {
                (Some(maze), Some(board)) if maze.board() != board => {
                    return Err(value_error(format_args!(
                        "the maze is {}, so board cannot be {board}",
                        maze.board()
                    )));
                }
                (Some(maze), _) => maze,
                (None, board) => {
                    board.unwrap_or(if snakes == 1 { Board::MEDIUM } else { Board::LARGE }).into()
                }
            };
        let start = AnyPosition::start(rules.with_fruit_count(fruit), snakes, &maze);
        start.map(Self).map_err(value_error)
    }

    /// "classic", "wrap", "calm", "duel" or "melee".
    #[getter]
    fn mode(&self) -> &'static str {
        self.0.mode_name()
    }

    /// (width, height).
    #[getter]
    fn board(&self) -> Point {
        (self.0.board().width(), self.0.board().height())
    }

    /// Each snake's cells as (x, y), head first. One that is out has none.
    #[getter]
    fn snakes(&self) -> Vec<Vec<Point>> {
        self.0.snakes().iter().map(|snake| points(snake.cells())).collect()
    }

    /// Each snake's score.
    #[getter]
    fn scores(&self) -> Vec<u32> {
        self.0.scores().collect()
    }

    /// The fruit, in reading order.
    #[getter]
    fn fruits(&self) -> Vec<Point> {
        points(self.0.fruits())
    }

    /// The walls, in reading order.
    #[getter]
    fn walls(&self) -> Vec<Point> {
        points(self.0.walls().iter())
    }

    /// None while the round is on, and then "wall", "self", "filled", "draw" or the winner's colour.
    #[getter]
    fn end(&self) -> Option<&'static str> {
        self.0.end().map(End::name)
    }

    /// The actions that take a snake into neither a wall nor a body.
    #[pyo3(signature = (seat = None))]
    fn safe_actions(&self, seat: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<usize>> {
        let snake = &self.0.snakes()[self.colour(seat)?.index()];
        Ok(safe_moves(&self.0, snake).map(|step| step.direction as usize).collect())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('''\n{}''')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}
