//! Lays a view out on the terminal's grid.

mod garden;
mod page;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};
use snake_app::{Colour, Hint, Page, Play, Stat, View};

use self::garden::Scale;
pub(crate) use self::theme::Theme;

/// The least room in which a page can be used, by scrolling.
const SMALLEST_PAGE: Size = Size::new(page::PANEL_WIDTH, 10);
/// The figures above a board, and the hints below.
const ROWS_AROUND_BOARD: u16 = 2;

/// Whether the terminal had room for the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    Fits,
    TooSmall,
}

pub(crate) fn view(view: &View, theme: Theme, buffer: &mut Buffer) -> Fit {
    let screen = buffer.area;
    buffer.set_style(screen, theme.on(theme::TEXT, theme::NIGHT));
    let body = Rect { height: screen.height.saturating_sub(1), ..screen };
    let needed = view.play.as_ref().map_or(SMALLEST_PAGE, |play| room_for(play, Scale::Single));
    let notice: Vec<_> =
        view.notice.iter().flat_map(|notice| wrap(notice, screen.width, Style::new())).collect();
    let notice_rows = body.height.min(notice.len() as u16);
    let above_notice = Rect { height: body.height - notice_rows, ..body };
    match (&view.play, &view.page) {
        (Some(play), page) if holds(screen, needed) => {
            round(play, page.as_ref(), theme, body, buffer);
        }
        (_, Some(page)) if holds(screen, SMALLEST_PAGE) => {
            page::draw_full(page, theme, above_notice, buffer);
        }
        _ => {
            let text = format!(
                "Too small: needs {}x{}, has {}x{}",
                needed.width, needed.height, screen.width, screen.height
            );
            let lines: Vec<_> = wrap(&text, screen.width, Style::new()).collect();
            Paragraph::new(lines).render(screen, buffer);
            return Fit::TooSmall;
        }
    }
    let place = Rect::new(0, above_notice.bottom(), screen.width, notice_rows);
    Clear.render(place, buffer);
    Paragraph::new(notice).centered().style(theme.solid(theme::BRASS)).render(place, buffer);
    hints(&view.hints, theme).render(row(screen, body.bottom()), buffer);
    Fit::Fits
}

fn holds(area: Rect, size: Size) -> bool {
    size.width <= area.width && size.height <= area.height
}

fn row(area: Rect, y: u16) -> Rect {
    Rect { y, height: 1, ..area }
}

fn room_for(play: &Play, scale: Scale) -> Size {
    let board = garden::size(&play.board, scale);
    Size::new(
        board.width.max(SMALLEST_PAGE.width),
        (board.height + ROWS_AROUND_BOARD).max(SMALLEST_PAGE.height),
    )
}

fn round(play: &Play, page: Option<&Page>, theme: Theme, body: Rect, buffer: &mut Buffer) {
    let roomy = theme != Theme::Plain && holds(buffer.area, room_for(play, Scale::Double));
    let scale = if roomy { Scale::Double } else { Scale::Single };
    let size = garden::size(&play.board, scale);
    // Rounding up leaves a row for the figures even when there is only one to spare.
    let top = (body.height - size.height).div_ceil(2);
    let board = Rect::new((body.width - size.width) / 2, top, size.width, size.height);
    garden::draw(&play.board, scale, theme, board, buffer);
    stats(&play.stats, theme).render(row(body, top - 1), buffer);

    let title = theme.ink(theme::MUTED);
    if top > 2 {
        Line::styled(&play.title, title).centered().render(row(body, top - 3), buffer);
    } else if board.x > 14 {
        let parts: Vec<_> = play.title.split(" · ").map(|part| Line::styled(part, title)).collect();
        let margin = Rect::new(0, top + 1, board.x - 2, size.height - 1);
        Paragraph::new(parts).right_aligned().render(margin, buffer);
    }
    if let Some(prompt) = &play.prompt {
        // Below the board, or on its edging when there is no row to spare.
        let y = board.bottom().min(body.bottom() - 1);
        let prompt = Span::styled(format!(" {prompt} "), theme.ink(theme::BRASS).bold());
        Line::from(prompt).centered().render(row(body, y), buffer);
    }
    if let Some(page) = page {
        page::draw_panel(page, theme, panel_place(play, board, body), buffer);
    }
}

/// To the right of the board. If it must cover some of the lawn, it takes the side away from the head, so that the
/// player sees how the round ended.
fn panel_place(play: &Play, board: Rect, body: Rect) -> Rect {
    let rightmost = body.width - page::PANEL_WIDTH;
    let snake = play.board.snakes.iter().min_by_key(|snake| snake.crashed.is_none());
    let head = snake.and_then(|snake| snake.body.first());
    let head_on_right = head.is_some_and(|head| head.cell.x >= play.board.width / 2);
    let x = match rightmost {
        x if x > board.right() => board.right() + 1,
        _ if head_on_right => 0,
        x => x,
    };
    Rect::new(x, 1, page::PANEL_WIDTH, body.height - 1)
}

fn stats(stats: &[Stat], theme: Theme) -> Line<'_> {
    spaced(stats.iter().map(|stat| {
        let ink = stat.colour.map_or(theme::TEXT, |colour| theme::skin(colour).bands[0]);
        // Without colours, a swatch tells whose score is whose.
        let swatch = match (theme, stat.colour) {
            (Theme::Plain, Some(Colour::Green)) => "█ ",
            (Theme::Plain, Some(Colour::Amber)) => "▒ ",
            _ => "",
        };
        [
            Span::styled(format!("{swatch}{} ", stat.label), theme.ink(theme::MUTED)),
            Span::styled(&stat.value, theme.ink(ink).bold()),
        ]
    }))
}

fn hints(hints: &[Hint], theme: Theme) -> Line<'static> {
    spaced(hints.iter().map(|hint| {
        [
            Span::styled(hint.keys, theme.ink(theme::TEXT).bold()),
            Span::styled(format!(" {}", hint.label), theme.ink(theme::MUTED)),
        ]
    }))
}

/// A centred line of pairs, with a gap between each and the next.
fn spaced<'a>(pairs: impl Iterator<Item = [Span<'a>; 2]>) -> Line<'a> {
    let spans = pairs.flat_map(|[first, second]| [Span::raw("    "), first, second]);
    Line::from_iter(spans.skip(1)).centered()
}

fn wrap(text: &str, width: u16, style: Style) -> impl Iterator<Item = Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width));
    lines.into_iter().map(move |line| Line::styled(line.into_owned(), style))
}
