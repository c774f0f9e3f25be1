//! The line that a program prints on each tick.

use snake_core::Direction;

use crate::Fault;

/// More than this without a line break is a flood, and no more of it is read.
pub(crate) const LONGEST_ANSWER: usize = 256;

/// After a move, this word asks to be told how each round ends.
const TELL_END: &[u8] = b"+end";

pub(crate) struct Answer {
    pub(crate) direction: Direction,
    pub(crate) wants_end: bool,
}

impl Answer {
    /// Reads all that a program has written since its last answer. `None` means that it is not
    /// yet a whole line.
    pub(crate) fn read(text: &[u8]) -> Result<Option<Self>, Fault> {
        let Some(length) = text.iter().position(|&byte| byte == b'\n') else {
            return if text.len() < LONGEST_ANSWER { Ok(None) } else { Err(Fault::flood(text)) };
        };
        let line = text[..length].trim_ascii();
        let (word, last) = line.split_at(line.len().saturating_sub(TELL_END.len()));
        let wants_end = last.eq_ignore_ascii_case(TELL_END);
        let word = if wants_end { word.trim_ascii() } else { line };
        let named = |direction: &Direction| word.eq_ignore_ascii_case(direction.name().as_bytes());
        let direction = Direction::ALL.into_iter().find(named);
        let direction = direction.ok_or_else(|| Fault::nonsense(line))?;
        if text.len() > length + 1 {
            return Err(Fault::flood(text));
        }
        Ok(Some(Self { direction, wants_end }))
    }
}
