//! Draws a page: on the whole screen, or as a panel beside a round.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};
use snake_app::{Item, ItemKind, Page, PageKind};
use textwrap::core::display_width;

use super::garden::{self, Scale};
use super::table;
use super::text::wrap;
use super::theme::{self, Theme};

pub(super) const PANEL_WIDTH: u16 = 32;
/// The least room in which a page can be used, by scrolling.
pub(super) const SMALLEST: Size = Size::new(PANEL_WIDTH, 10);
const PAGE_WIDTH: u16 = 78;
const TEXT_WIDTH: u16 = 60;
const MENU_WIDTH: u16 = 38;
const FIELD_COLUMN: usize = 18;
const GUTTER: u16 = 2;
/// Pages start at one height on a tall screen, so that the title does not jump from one to the next.
const PAGE_HEIGHT: u16 = 23;

const LOGO: &str =
    concat!("  █▀▀ █▄ █ ▄▀▄ █ ▄▀ █▀▀\n", "  ▀▀█ █ ▀█ █▀█ █▀▄  █▀▀\n", "  ▀▀▀ ▀  ▀ ▀ ▀ ▀  ▀ ▀▀▀",);

/// The least screen for a page. Scrolling only follows the selection, so figures must fit as they are.
pub(super) fn least_size(page: &Page) -> Size {
    let Some(figures) = page.table.as_ref().filter(|table| table.has_figures) else {
        return SMALLEST;
    };
    // The header and a blank line, and then the first item, its help and the hints.
    let height = u16::try_from(figures.rows.len() + 5).unwrap_or(u16::MAX);
    Size::new(table::width(figures, 0).max(SMALLEST.width), height.max(SMALLEST.height))
}

fn text_width(page: &Page, room: u16) -> u16 {
    let room = room.min(PAGE_WIDTH);
    page.table.as_ref().map_or(0, |it| table::width(it, room)).max(TEXT_WIDTH).min(room)
}

pub(super) fn draw_full(page: &Page, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let area = area.centered(Constraint::Max(PAGE_WIDTH), Constraint::Max(PAGE_HEIGHT));
    let mut column = Rect { height: area.height.saturating_sub(1), ..area };
    let picture = page.picture.as_ref().map(|board| (board, garden::size(board, Scale::Single)));
    let below_title = heading(page).lines().count() as u16 + 1;
    match picture {
        Some((board, size))
            if PANEL_WIDTH + GUTTER + size.width <= area.width && size.height <= column.height =>
        {
            // Text runs up to the picture. A bare menu keeps its width, whichever picture its items bring.
            let widest = if page.text.is_empty() { MENU_WIDTH } else { TEXT_WIDTH };
            let widest = if page.kind == PageKind::Gallery { PANEL_WIDTH } else { widest };
            column.width = widest.min(area.width - size.width - GUTTER);
            let x = (column.right() + GUTTER + area.right() - size.width) / 2;
            let y = area.y + below_title.min(column.height - size.height);
            garden::draw(board, Scale::Single, theme, (Position { x, y }, size).into(), buffer);
        }
        _ => {
            column = column.centered_horizontally(Constraint::Max(text_width(page, area.width)));
        }
    }
    Column::of(page, theme, column.width).render(column, buffer);
    let help = page.items.get(page.selected).map_or("", |item| item.help);
    let foot = Rect::new(area.x, column.bottom(), area.width, 1).intersection(area);
    Line::styled(help, theme.ink(theme::MUTED).italic()).centered().render(foot, buffer);
}

fn heading(page: &Page) -> &str {
    if page.kind == PageKind::Home { LOGO } else { &page.title }
}

/// Draws the page in a box of [`PANEL_WIDTH`], halfway down `area`.
pub(super) fn draw_panel(page: &Page, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.ink(theme::MUTED))
        .style(theme.on(theme::TEXT, theme::PANEL))
        .padding(Padding::horizontal(1));
    let room = frame.inner(area);
    let mut column = Column::of(page, theme, room.width);
    let help =
        |item: &Item| Vec::from_iter(wrap(item.help, room.width, theme.ink(theme::MUTED).italic()));
    // There is room for the longest, so that the box keeps its size as the selection moves.
    if let Some(rows) =
        page.items.iter().filter(|it| !it.help.is_empty()).map(|it| help(it).len()).max()
    {
        let end = column.lines.len() + 1 + rows;
        column.lines.push(Line::default());
        column.lines.extend(page.items.get(page.selected).into_iter().flat_map(help));
        column.lines.resize(end, Line::default());
    }
    let area = area.centered_vertically(Constraint::Max(column.height() + 2));
    let inner = frame.inner(area);
    Clear.render(area, buffer);
    frame.render(area, buffer);
    column.render(inner, buffer);
}

/// A page as lines of text.
struct Column<'a> {
    lines: Vec<Line<'a>>,
    selected_line: usize,
}

impl<'a> Column<'a> {
    fn of(page: &'a Page, theme: Theme, width: u16) -> Self {
        let title = theme.ink(theme::skin(snake_app::Colour::Green).head).bold();
        let mut lines: Vec<_> =
            wrap(heading(page), width, title).chain([Line::default()]).collect();
        if let Some(highlight) = &page.highlight {
            lines.extend(wrap(&format!("★ {highlight}"), width, theme.ink(theme::BRASS).bold()));
        }
        for paragraph in &page.text {
            lines.extend(wrap(paragraph, width, theme.ink(theme::TEXT)));
            lines.push(Line::default());
        }
        if let Some(table) = &page.table {
            lines.extend(table::lines(table, theme, width));
            lines.push(Line::default());
        }
        let menu_width =
            page.items.iter().map(room_for).fold(MENU_WIDTH.into(), usize::max).min(width.into());
        let mut selected_line = 0;
        for (index, item) in page.items.iter().enumerate() {
            if item.starts_group && index > 0 {
                lines.push(Line::default());
            }
            if index == page.selected {
                selected_line = lines.len();
            }
            lines.push(item_line(item, index == page.selected, theme, menu_width));
        }
        Self { lines, selected_line }
    }

    fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    /// Scrolls as far as it takes to show the selected item.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let scroll = (self.selected_line as u16 + 1).saturating_sub(area.height);
        Paragraph::new(self.lines).scroll((scroll, 0)).render(area, buffer);
    }
}

/// The columns that an item takes at its widest, so that a menu keeps its shape as its choices change.
fn room_for(item: &Item) -> usize {
    let widest = match &item.kind {
        ItemKind::Button => display_width(&item.note),
        ItemKind::Choice { options, .. } => {
            options.iter().map(|option| display_width(option) + 4).max().unwrap_or(0)
        }
        ItemKind::Text { .. } => TEXT_WIDTH.into(),
    };
    display_width(&item.label) + widest + 4
}

fn item_line(item: &Item, selected: bool, theme: Theme, width: usize) -> Line<'static> {
    let label = format!("{} {} ", if selected { '▸' } else { ' ' }, item.label);
    let value = match &item.kind {
        ItemKind::Button if item.is_chosen => format!("{} ✓", item.note),
        ItemKind::Button => item.note.clone(),
        ItemKind::Choice { options, chosen } => format!("‹ {} ›", options[*chosen]),
        ItemKind::Text { value } => {
            // Fields line up. The end of a long text is where the typing is.
            let room = width.saturating_sub(display_width(&label).max(FIELD_COLUMN) + 2);
            let mut tails = value.char_indices().map(|(start, _)| &value[start..]);
            let tail = tails.find(|tail| display_width(tail) <= room).unwrap_or_default();
            let cursor = if selected { '_' } else { ' ' };
            format!("{tail}{cursor}{:1$}", "", room - display_width(tail))
        }
    };
    let gap = width.saturating_sub(display_width(&label) + display_width(&value) + 1);
    let value = format!("{:gap$}{value} ", "");
    match item.kind {
        _ if selected => Line::from(Span::styled(label + &value, theme.solid(theme::BRASS))),
        ItemKind::Button => {
            Line::from_iter([label.into(), Span::styled(value, theme.ink(theme::MUTED))])
        }
        _ => Line::from_iter([label.into(), Span::styled(value, theme.ink(theme::BRASS))]),
    }
}
