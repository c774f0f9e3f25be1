//! Draws a round: the board, and what there is room for around it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use snake_app::{Play, PlayKind, Stat, Timeline};

use super::garden::{self, Scale};
use super::page;
use super::text::{holds, row, spaced, wrap};
use super::theme::{self, Theme};

/// The figures above a board, and the hints below.
const ROWS_AROUND_BOARD: u16 = 2;
/// The least room beside a board in which to list things.
const MARGIN: u16 = 13;

pub(super) fn room_for(play: &Play, scale: Scale) -> Size {
    let board = garden::size(&play.board, scale);
    let Size { width, height } = page::SMALLEST;
    Size::new(board.width.max(width), (board.height + ROWS_AROUND_BOARD).max(height))
}

/// Returns the place for a panel in front of it.
pub(super) fn draw(play: &Play, theme: Theme, body: Rect, buffer: &mut Buffer) -> Rect {
    let roomy = theme != Theme::Plain && holds(buffer.area, room_for(play, Scale::Double));
    let scale = if roomy { Scale::Double } else { Scale::Single };
    let size = garden::size(&play.board, scale);
    // Rounding up leaves a row for the figures even when there is only one to spare.
    let top = (body.height - size.height).div_ceil(2);
    let board = Rect::new((body.width - size.width) / 2, top, size.width, size.height);
    garden::draw(&play.board, scale, theme, board, buffer);

    let margin = Rect::new(0, top + 1, board.x.saturating_sub(2), size.height - 1);
    let muted = theme.ink(theme::MUTED);
    let mut beside = Vec::new();
    if top > 2 {
        Line::styled(play.title.join(" · "), muted).centered().render(row(body, top - 3), buffer);
    } else if margin.width >= MARGIN {
        beside.extend(play.title.iter().flat_map(|part| wrap(part, margin.width, muted)));
        beside.push(Line::default());
    }
    let stats = |label_width| -> Vec<_> {
        play.stats.iter().map(|it| stat(it, play.kind, label_width, theme)).collect()
    };
    // Names are cut as far as it takes. If little is left of them, the figures are listed at the side instead.
    let fitting = (0..=24).rev().find_map(|cut| Some((cut, spaced(&stats(cut), body.width)?)));
    match fitting {
        Some((cut, line)) if cut >= 8 || margin.width < MARGIN => {
            line.render(row(body, top - 1), buffer);
        }
        _ => {
            let width = usize::from(margin.width.clamp(MARGIN, 24));
            beside.extend(stats(width - 7).into_iter().map(|mut line| {
                let gap = " ".repeat(width.saturating_sub(line.width() + 1));
                line.spans.insert(line.spans.len() - 2, gap.into());
                line
            }));
        }
    }
    Paragraph::new(beside).right_aligned().render(margin, buffer);

    // Each goes below the board, or on its edging when there is no row to spare.
    let mut rows = (board.bottom()..body.bottom()).chain([board.bottom() - 1, board.top()]);
    if let Some((timeline, y)) = play.timeline.as_ref().and_then(|it| Some((it, rows.next()?))) {
        bar(timeline, board.width, theme).render(row(board, y), buffer);
    }
    let caption = play.timeline.iter().flat_map(|timeline| &timeline.caption);
    for (text, y) in caption.chain(&play.prompt).zip(rows) {
        let text = Span::styled(format!(" {text} "), theme.on(theme::BRASS, theme::NIGHT).bold());
        Line::from(text).centered().render(row(body, y), buffer);
    }
    panel_place(play, board, body)
}

/// To the right of the board. If it must cover some of the lawn, it takes the side away from the head, so that the
/// player sees how the round ended.
fn panel_place(play: &Play, board: Rect, body: Rect) -> Rect {
    let rightmost = body.width - page::PANEL_WIDTH;
    let head_on_right = play.board.focus().is_some_and(|head| head.x >= play.board.width / 2);
    let x = match rightmost {
        x if x > board.right() => board.right() + 1,
        _ if head_on_right => 0,
        x => x,
    };
    // Below the figures, if that leaves room for a short menu.
    let y = board.y.min(body.height.saturating_sub(14)).max(1);
    Rect::new(x, y, page::PANEL_WIDTH, body.height - y)
}

fn stat(stat: &Stat, kind: PlayKind, label_width: usize, theme: Theme) -> Line<'static> {
    let skin = stat.colour.map(theme::skin);
    let ink = skin.as_ref().filter(|_| !stat.is_out).map_or(theme::TEXT, |skin| skin.bands[0]);
    let swatch = skin.filter(|_| kind != PlayKind::Solo).map(|skin| match stat.is_out {
        true => Span::styled("××", theme.ink(skin.bands[0])),
        false => {
            Span::styled(skin.pattern, theme.pattern(&skin, 0).bg(theme.colour(skin.bands[1])))
        }
    });
    let label = textwrap::core::Word::from(&stat.label).break_apart(label_width).next();
    let label = label.filter(|_| label_width > 0).map(|label| format!("{} ", label.word));
    let tally = stat.rounds_won.map(|won| format!(" ★{won}"));
    let spans = swatch.into_iter().flat_map(|swatch| [swatch, " ".into()]).chain([
        Span::styled(label.unwrap_or_default(), theme.ink(theme::MUTED)),
        Span::styled(stat.value.to_string(), theme.ink(ink).bold()),
        Span::styled(tally.unwrap_or_default(), theme.ink(theme::BRASS)),
    ]);
    spans.collect()
}

fn bar(timeline: &Timeline, width: u16, theme: Theme) -> Line<'static> {
    let total = format!(" {}", timeline.ticks);
    let last = u64::from(width).saturating_sub(total.len() as u64 + 1);
    let column = |tick: u64| tick.saturating_mul(last) / timeline.ticks.max(1);
    let track = (0..=last).map(|at| match at {
        _ if at == column(timeline.tick) => ("●", theme::BRASS),
        _ if Some(at) == timeline.mark.map(column) => ("×", theme::FRUIT),
        _ if at < column(timeline.tick) => ("━", theme::BRASS),
        _ => ("─", theme::MUTED),
    });
    let spans = track.map(|(symbol, ink)| Span::styled(symbol, theme.on(ink, theme::NIGHT)));
    spans.chain([Span::styled(total, theme.on(theme::MUTED, theme::NIGHT))]).collect()
}
