//! Lays a view out on the terminal's grid.

mod garden;
mod page;
mod round;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};
use snake_app::{Hint, View};

use self::garden::Scale;
use self::text::{holds, row, spaced, wrap};
pub(crate) use self::theme::Theme;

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
    let for_play = view.play.as_ref().map(|play| round::room_for(play, Scale::Single));
    let needed = for_play.or_else(|| view.page.as_ref().map(page::least_size)).unwrap_or_default();
    let notice: Vec<_> =
        view.notice.iter().flat_map(|notice| wrap(notice, screen.width, Style::new())).collect();
    let notice_rows = body.height.min(notice.len() as u16);
    let above_notice = Rect { height: body.height - notice_rows, ..body };
    match (&view.play, &view.page) {
        (Some(play), page) if holds(screen, needed) => {
            let place = round::draw(play, theme, body, buffer);
            page.iter().for_each(|page| page::draw_panel(page, theme, place, buffer));
        }
        (_, Some(page)) if holds(screen, page::least_size(page)) => {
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
    hints(&view.hints, theme, screen.width).render(row(screen, body.bottom()), buffer);
    Fit::Fits
}

/// In too narrow a terminal, those before the last give way.
fn hints(hints: &[Hint], theme: Theme, width: u16) -> Line<'static> {
    let hint = |hint: &Hint| {
        let ink = hint.colour.map_or(theme::TEXT, |colour| theme::skin(colour).bands[0]);
        Line::from_iter([
            Span::styled(hint.keys, theme.ink(ink).bold()),
            Span::styled(format!(" {}", hint.label), theme.ink(theme::MUTED)),
        ])
    };
    let mut parts: Vec<_> = hints.iter().map(hint).collect();
    while parts.len() > 1 && spaced(&parts, width).is_none() {
        parts.remove(parts.len() - 2);
    }
    spaced(&parts, width).unwrap_or_default()
}
