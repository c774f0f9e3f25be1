//! The line that a program reads on each tick, and at the end of a round if it asks.

use serde::Serialize;
use snake_core::{Cell, Colour, Position, Snake};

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
    fruit: Option<Cell>,
    snakes: &'a [Snake],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) end: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<&'a str>,
}

impl<'a> Message<'a> {
    pub(crate) fn new<const N: usize>(
        position: &'a Position<N>,
        me: Colour,
        bot_seed: u64,
        tick: u64,
    ) -> Self {
        let (rules, board) = (position.rules(), position.board());
        Self {
            version: 1,
            mode: rules.name(),
            width: board.width(),
            height: board.height(),
            target: rules.target(),
            bot_seed,
            tick,
            you: me.index(),
            fruit: position.fruit(),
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
}
