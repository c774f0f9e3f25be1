use snake_ai::{Champion, SoloBot, safe_moves};
use snake_core::{Cell, CellSet, Direction, End, Game, Maze, Mode, Rules, Setup, SnakeSetup, Solo};

pub(crate) const FAST: u16 = Champion::FAST_EFFORT;
pub(crate) const BEST: u16 = Champion::DEFAULT_EFFORT;

pub(crate) fn open(mode: Mode, size: &str) -> Solo {
    Solo::new(mode, size.parse().unwrap())
}

pub(crate) fn in_maze(mode: Mode, fruit_count: u8, maze: &Maze) -> Solo {
    Solo::in_maze(Rules::from(mode).with_fruit_count(fruit_count), maze).unwrap()
}

/// The cells with no snake, wall or fruit.
pub(crate) fn empty_cells(position: &Solo) -> CellSet {
    CellSet::full(position.board()) - *position.occupied() - position.fruits().collect::<CellSet>()
}

/// Plays to the next meal, which must come within a move for each cell, or two if their number is odd.
pub(crate) fn eat(bot: &mut Champion, position: &mut Solo) {
    let start = position.clone();
    let cells = position.board().area() - position.wall_count();
    for _ in 0..cells * (1 + cells % 2) {
        let way = bot.choose(position);
        assert!(
            safe_moves(position, position.snake()).any(|step| step.direction == way),
            "{start}"
        );
        if position.step(way).unwrap().ate() {
            return;
        }
    }
    panic!("no meal from\n{start}");
}

pub(crate) fn moves_to_fill(bot: &mut dyn SoloBot, start: &Solo, seed: u64) -> u64 {
    let mut game = Game::new(start.clone(), seed);
    bot.start_round(seed);
    while !game.is_over() {
        game.step(bot.choose(game.position())).unwrap();
        assert!(game.ticks() <= start.board().area().pow(2) as u64, "{start}");
    }
    assert_eq!(game.position().end(), Some(End::Filled), "{start}");
    game.ticks()
}

/// Shows `visit` every snake among the walls of `start`, but no longer ones after it returns false.
pub(crate) fn every_snake(start: &Solo, mut visit: impl FnMut(&Solo) -> bool) {
    let lawn = CellSet::full(start.board()) - start.walls();
    lawn.iter().for_each(|tail| grow(start, &lawn, &mut vec![tail], &mut visit));
}

fn grow(start: &Solo, lawn: &CellSet, body: &mut Vec<Cell>, visit: &mut impl FnMut(&Solo) -> bool) {
    if body.len() == lawn.len() || (body.len() >= 3 && !visit(&with_body(start, body))) {
        return;
    }
    for way in Direction::ALL {
        let next = start.neighbour(body[0], way);
        if let Some(cell) = next.filter(|cell| lawn.contains(*cell) && !body.contains(cell)) {
            body.insert(0, cell);
            grow(start, lawn, body, visit);
            body.remove(0);
        }
    }
}

fn with_body(start: &Solo, body: &[Cell]) -> Solo {
    let (rules, board, snakes) = (start.rules(), start.board(), &[SnakeSetup { body, score: 0 }]);
    let mut position =
        Solo::from_setup(&Setup { rules, board, snakes, fruit: None, end: None }).unwrap();
    start.walls().iter().for_each(|wall| position.add_wall(wall).unwrap());
    position
}
