//! The line that a program reads on each tick, and at the end of a round if it asks.

use serde::Serialize;
use snake_core::{AnyPosition, Cell, Colour, Snake};

#[derive(Serialize)]
pub(crate) struct Message<'a> {
    version: u8,
    mode: &'static str,
    width: u8,
    height: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    bot_seed: u64,
    tick: u64,
    you: usize,
    #[serde(flatten)]
    lawn: Lawn,
    snakes: &'a [Snake],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) end: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<&'a str>,
}

/// A bot that was written for version 1 gets it for every round that it can describe.
#[derive(Serialize)]
#[serde(untagged)]
enum Lawn {
    Version1 { fruit: Option<Cell> },
    Version2 { wrap: bool, fruit_count: u8, fruits: Vec<Cell>, walls: Vec<String> },
}

/// One string for each row, with `#` for a wall and `.` for lawn.
fn wall_rows(position: &AnyPosition) -> Vec<String> {
    let (board, walls) = (position.board(), position.walls());
    let mark = |x, y| if walls.contains(Cell::new(x, y)) { '#' } else { '.' };
    (0..board.height()).map(|y| (0..board.width()).map(|x| mark(x, y)).collect()).collect()
}

impl<'a> Message<'a> {
    pub(crate) fn new(position: &'a AnyPosition, me: Colour, bot_seed: u64, tick: u64) -> Self {
        let (rules, board) = (position.rules(), position.board());
        let (version, lawn) = if position.is_plain() {
            (1, Lawn::Version1 { fruit: position.fruit() })
        } else {
            let (wrap, fruit_count) = (rules.wraps(), rules.fruit_count());
            let (fruits, walls) = (position.fruits().collect(), wall_rows(position));
            (2, Lawn::Version2 { wrap, fruit_count, fruits, walls })
        };
        Self {
            version,
            mode: position.mode_name(),
            width: board.width(),
            height: board.height(),
            target: rules.target(),
            bot_seed,
            tick,
            you: me.index(),
            lawn,
            snakes: position.snakes(),
            end: None,
            cause: None,
        }
    }

    pub(crate) fn append_to(&self, lines: &mut Vec<u8>) {
        serde_json::to_writer(&mut *lines, self).expect("a Vec takes any bytes");
        lines.push(b'\n');
    }
}

#[cfg(test)]
mod tests {
    use snake_core::{Board, Duel};

    use super::*;

    #[test]
    fn a_plain_duel_is_written_as_version_1() {
        let mut position = Duel::new(Board::LARGE, 15).unwrap();
        position.place_fruit(Cell::new(5, 2)).unwrap();
        let mut line = Vec::new();
        Message::new(&position, Colour::Amber, 81, 3).append_to(&mut line);
        let expected = concat!(
            r#"{"version":1,"mode":"duel","width":20,"height":20,"target":15,"bot_seed":81,"#,
            r#""tick":3,"you":1,"fruit":[5,2],"snakes":[{"body":[[3,10],[2,10],[1,10]],"score":0},"#,
            r#"{"body":[[16,10],[17,10],[18,10]],"score":0}]}"#,
            "\n"
        );
        assert_eq!(String::from_utf8(line).unwrap(), expected);
    }

    #[test]
    fn any_other_round_is_written_as_version_2() {
        let position: Box<AnyPosition> = "
            melee target=9 score=0,2,0 fruit=3 edges=wrap
            > > G . . . * .
            . . # # . . . .
            * . . . . . . .
            > > B . . . . .
        "
        .parse()
        .unwrap();
        let mut line = Vec::new();
        Message::new(&position, Colour::Blue, 81, 3).append_to(&mut line);
        let expected = concat!(
            r#"{"version":2,"mode":"melee","width":8,"height":4,"target":9,"bot_seed":81,"tick":3,"#,
            r#""you":2,"wrap":true,"fruit_count":3,"fruits":[[6,0],[0,2]],"#,
            r#""walls":["........","..##....","........","........"],"#,
            r#""snakes":[{"body":[[2,0],[1,0],[0,0]],"score":0},{"body":[],"score":2},"#,
            r#"{"body":[[2,3],[1,3],[0,3]],"score":0}]}"#,
            "\n"
        );
        assert_eq!(String::from_utf8(line).unwrap(), expected);
    }
}
