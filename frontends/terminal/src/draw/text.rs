//! Lines of text, and where they go.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub(super) fn holds(area: Rect, size: Size) -> bool {
    size.width <= area.width && size.height <= area.height
}

pub(super) fn row(area: Rect, y: u16) -> Rect {
    Rect { y, height: 1, ..area }
}

/// The parts side by side in a centred line, with as wide a gap as fits. `None` if they do not.
pub(super) fn spaced<'a>(parts: &[Line<'a>], width: u16) -> Option<Line<'a>> {
    let join = |gap: &'static str| {
        let spans = parts.iter().flat_map(|part| [&[Span::raw(gap)], &part.spans[..]].concat());
        Line::from_iter(spans.skip(1)).centered()
    };
    ["    ", "   ", "  "].into_iter().map(join).find(|line| line.width() <= width.into())
}

pub(super) fn wrap(text: &str, width: u16, style: Style) -> impl Iterator<Item = Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width));
    lines.into_iter().map(move |line| Line::styled(line.into_owned(), style))
}
