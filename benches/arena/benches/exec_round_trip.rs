//! The time from question to answer for an `exec:` bot that barely thinks.
//!
//! The bot is this program, started again. It walks a fixed loop until the board is full, so the
//! snake grows to every length. Name square boards to replace the usual ones: `-- 64`.

use std::{
    env,
    error::Error,
    io::{self, BufRead, BufReader, Write},
};

use snake_arena::Arena;
use snake_core::{Board, End, Mode};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [flag, board] = &arguments[..]
        && flag == "--bot"
    {
        return walk_the_loop(board.parse()?);
    }
    let mut boards: Vec<_> = arguments.iter().filter_map(|word| word.parse().ok()).collect();
    if boards.is_empty() {
        boards = vec![Board::SMALL, Board::LARGE, Board::new(30, 30)?, Board::new(40, 40)?];
    }
    let program = env::current_exe()?.display().to_string();
    for board in boards {
        let bot = format!("exec:{} --bot {board}", shlex::try_quote(&program)?).parse()?;
        let games = (1_000_000 / board.area().pow(2)).max(1) as u64;
        let report = Arena::new().games(games).threads(1).board(board).solo(&bot, Mode::Wrap)?;
        assert_eq!(report.count(End::Filled), games, "{report}");
        println!("{board}: {:.1?} a move", report.time_per_move());
    }
    Ok(())
}

/// Goes right along a row and then one step down, which closes up on a wrapped square.
fn walk_the_loop(board: Board) -> Result<(), Box<dyn Error>> {
    const TICK: &str = r#""tick":"#;
    let width = u64::from(board.width());
    let mut input = BufReader::with_capacity(1 << 16, io::stdin());
    let (mut line, mut output) = (String::new(), io::stdout().lock());
    while input.read_line(&mut line)? > 0 {
        let tick = line.split_once(TICK).and_then(|(_, rest)| rest.split_once(','));
        let tick: u64 = tick.ok_or("no tick")?.0.parse()?;
        // The snake starts two steps into its first row.
        output.write_all(if (tick + 3).is_multiple_of(width) { b"down\n" } else { b"right\n" })?;
        line.clear();
    }
    Ok(())
}
