//! The batch against single games, and its observations against plain versions.

mod observations;
mod rounds;

use snake_ai::{BotRng, batch::Config};
use snake_core::{AnyPosition, Board, Direction, Maze, Mode, Rules};

/// Every mode, boards at each end of each way of storing them, mazes, several fruit, a duel and melees.
fn configs() -> Vec<Config> {
    let (lawn, pond) =
        (|size: &str| Maze::from(size.parse::<Board>().unwrap()), Maze::built_in("pond").unwrap());
    let versus = Rules::versus(3).with_fruit_count(9);
    let rounds = [
        (Mode::Classic.into(), 1, lawn("14")),
        (Mode::Classic.into(), 1, lawn("64")),
        (Mode::Wrap.into(), 1, lawn("4x5")),
        (Mode::Wrap.into(), 1, lawn("64x13")),
        (
            Rules::from(Mode::Calm).with_fruit_count(16),
            1,
            "#.....\n......\n......\n...##.".parse().unwrap(),
        ),
        (versus, 2, lawn("9x6")),
        (versus.with_wrap(true), 4, pond),
        (versus, 8, lawn("12")),
        (Mode::Classic.into(), 1, lawn("5x4")),
        (Mode::Wrap.into(), 1, lawn("16")),
        (Mode::Classic.into(), 1, lawn("16x17")),
        (Rules::from(Mode::Wrap).with_fruit_count(16), 1, lawn("32x9")),
        (Mode::Calm.into(), 1, lawn("6x33")),
    ];
    let config = |(rules, snakes, maze): (Rules, _, _)| {
        Config::new(&AnyPosition::start(rules, snakes, &maze).unwrap())
    };
    rounds.map(config).into()
}

fn random_moves(dice: &mut BotRng, count: usize) -> Vec<Direction> {
    (0..count).map(|_| Direction::ALL[dice.below(4) as usize]).collect()
}
