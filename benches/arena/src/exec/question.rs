//! The line that a program gets on each tick.
//!
//! It is written by hand because a long body is most of it, and a table of ready-made cells is many
//! times faster than a serializer.

use std::io::{self, Write};

use snake_core::{Board, Cell, Colour, Position};

const SIDE: usize = Board::MAX_SIDE as usize;

/// `[x,y],` for every cell, padded to 8 bytes.
static CELL_TEXT: [[[u8; 8]; SIDE]; SIDE] = {
    const fn put_number(text: &mut [u8; 8], mut at: usize, number: usize) -> usize {
        if number > 9 {
            text[at] = b'0' + (number / 10) as u8;
            at += 1;
        }
        text[at] = b'0' + (number % 10) as u8;
        at + 1
    }
    let (mut table, mut i) = ([[*b"[,,,,,,,"; SIDE]; SIDE], 0);
    while i < SIDE * SIDE {
        let text = &mut table[i / SIDE][i % SIDE];
        let comma = put_number(text, 1, i % SIDE);
        let close = put_number(text, comma + 1, i / SIDE);
        text[close] = b']';
        i += 1;
    }
    table
};

/// Replaces `line` with the question, its line break included.
pub(super) fn write<const N: usize>(
    line: &mut Vec<u8>,
    position: &Position<N>,
    me: Colour,
    bot_seed: u32,
    tick: u64,
) {
    line.clear();
    append(line, position, me, bot_seed, tick).expect("a Vec takes any bytes");
}

fn append<const N: usize>(
    line: &mut Vec<u8>,
    position: &Position<N>,
    me: Colour,
    bot_seed: u32,
    tick: u64,
) -> io::Result<()> {
    let (rules, board) = (position.rules(), position.board());
    let (mode, width, height) = (rules.name(), board.width(), board.height());
    write!(line, r#"{{"version":1,"mode":"{mode}","width":{width},"height":{height},"#)?;
    if let Some(target) = rules.target() {
        write!(line, r#""target":{target},"#)?;
    }
    write!(line, r#""bot_seed":{bot_seed},"tick":{tick},"you":{},"fruit":"#, me.index())?;
    serde_json::to_writer(&mut *line, &position.fruit())?;
    line.extend(br#","snakes":["#);
    for snake in position.snakes() {
        line.extend(br#"{"body":["#);
        append_cells(line, snake.cells());
        write!(line, r#"],"score":{}}},"#, snake.score())?;
    }
    line.pop();
    line.write_all(b"]}\n")
}

/// There is at least one cell.
fn append_cells(line: &mut Vec<u8>, cells: impl ExactSizeIterator<Item = Cell>) {
    let mut end = line.len();
    line.resize(end + 8 * cells.len(), 0);
    for Cell { x, y } in cells {
        line[end..end + 8].copy_from_slice(&CELL_TEXT[usize::from(y)][usize::from(x)]);
        end += 6 + usize::from(x > 9) + usize::from(y > 9);
    }
    line.truncate(end - 1);
}

#[cfg(test)]
mod tests {
    use snake_core::Duel;

    use super::*;

    #[test]
    fn a_duel_is_written_as_documented() {
        let mut position = Duel::new(Board::LARGE, 15).unwrap();
        position.place_fruit(Cell::new(5, 2)).unwrap();
        let mut line = b"stale".to_vec();
        write(&mut line, &position, Colour::Amber, 81, 3);
        let expected = concat!(
            r#"{"version":1,"mode":"duel","width":20,"height":20,"target":15,"bot_seed":81,"#,
            r#""tick":3,"you":1,"fruit":[5,2],"snakes":[{"body":[[3,10],[2,10],[1,10]],"score":0},"#,
            r#"{"body":[[16,10],[17,10],[18,10]],"score":0}]}"#,
            "\n"
        );
        assert_eq!(String::from_utf8(line).unwrap(), expected);
    }

    #[test]
    fn every_cell_is_written_as_serde_would() {
        let cells: Vec<_> = Board::new(64, 64).unwrap().cells().collect();
        let mut line = b"[".to_vec();
        append_cells(&mut line, cells.iter().copied());
        line.push(b']');
        assert_eq!(line, serde_json::to_vec(&cells).unwrap());
    }
}
