//! What a run is played on, and its name in reports, lines and file names.

use std::fmt;

use snake_core::{AnyPosition, Maze, Rules, SetupError};

#[derive(Clone)]
pub(crate) struct Conditions {
    pub(crate) start: Box<AnyPosition>,
    /// A built-in maze's name, or any other's checksum. `None` on an open lawn.
    maze: Option<String>,
}

impl Conditions {
    pub(crate) fn new(rules: Rules, snakes: usize, maze: &Maze) -> Result<Self, SetupError> {
        let start = AnyPosition::start(rules, snakes, maze)?;
        let gives_start =
            |maze: &Maze| AnyPosition::start(rules, snakes, maze).is_ok_and(|other| other == start);
        // A maze is known by what is in it, since a file's name differs from machine to machine.
        let name = || {
            let mut names = Maze::NAMES.into_iter();
            let built_in =
                names.find(|name| Maze::built_in(name).as_ref().is_some_and(gives_start));
            built_in.map_or_else(|| checksum(&start.to_string()), String::from)
        };
        let maze = (!gives_start(&start.board().into())).then(name);
        Ok(Self { start, maze })
    }

    /// As `duel-20x20-to15-wrap-fruit3-maze-cross`.
    pub(crate) fn file_stem(&self) -> String {
        let (mode, board) = (self.start.mode_name(), self.start.board());
        let parts = [
            self.start.rules().target().map(|target| format!("-to{target}")),
            self.adds_wrap().then(|| "-wrap".into()),
            self.several_fruit().map(|count| format!("-fruit{count}")),
            self.maze.as_ref().map(|maze| format!("-maze-{maze}")),
        ];
        format!("{mode}-{board}{}", parts.into_iter().flatten().collect::<String>())
    }

    /// In solo play the mode's name says whether edges wrap.
    fn adds_wrap(&self) -> bool {
        self.start.rules().wraps() && self.start.snake_count() > 1
    }

    fn several_fruit(&self) -> Option<u8> {
        Some(self.start.rules().fruit_count()).filter(|&count| count > 1)
    }
}

/// As `duel to 15 on 20x20, wrap, 3 fruit, maze cross`. Saved lines are joined only if this is the
/// same, so it must not be reworded.
impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.start.rules().target().map(|target| format!(" to {target}")),
            Some(format!(" on {}", self.start.board())),
            self.adds_wrap().then(|| ", wrap".into()),
            self.several_fruit().map(|count| format!(", {count} fruit")),
            self.maze.as_ref().map(|maze| format!(", maze {maze}")),
        ];
        f.write_str(self.start.mode_name())?;
        parts.iter().flatten().try_for_each(|part| f.write_str(part))
    }
}

/// Eight hex digits of FNV-1a, since std's hashers may change between releases.
pub(crate) fn checksum(text: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}
