use core::fmt;

use super::Picture;
use crate::{AnyPosition, PositionOf, Size, Snakes};

/// The [diagram](PositionOf#diagrams).
impl<T: Snakes<S> + ?Sized, S: Size> fmt::Display for PositionOf<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_header(self.as_any(), f)?;
        Picture::of(self.as_any()).fmt(f)
    }
}

fn write_header<S: Size>(position: &AnyPosition<S>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let rules = position.rules();
    f.write_str(position.mode_name())?;
    for (i, score) in position.scores().enumerate() {
        write!(f, "{}{score}", if i == 0 { " score=" } else { "," })?;
    }
    if let Some(target) = rules.target() {
        write!(f, " target={target}{}", if rules.wraps() { " edges=wrap" } else { "" })?;
    }
    if rules.fruit_count() > 1 {
        write!(f, " fruit={}", rules.fruit_count())?;
    }
    if let Some(end) = position.end() {
        write!(f, " end={end}")?;
    }
    writeln!(f)
}
