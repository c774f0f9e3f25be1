//! Draws a board. A cell is twice as many columns as rows, which looks square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use snake_app::{BoardView, Cell, Colour, Direction, Edges, PlayKind, SnakeView};

use super::theme::{self, Theme};

/// The rows that one cell takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Single = 1,
    Double = 2,
}

/// The room that a board takes, with its edging.
pub(super) fn size(board: &BoardView, scale: Scale) -> Size {
    let rows = scale as u16;
    Size::new(u16::from(board.width) * 2 * rows + 2, u16::from(board.height) * rows + 2)
}

/// Draws the board in `area`, which must be its [`size`].
pub(super) fn draw(board: &BoardView, scale: Scale, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let edging = edging(board.edges, theme);
    let origin = edging.inner(area).as_position();
    edging.render(area, buffer);
    let mut garden = Garden { origin, scale, theme, buffer };
    for y in 0..board.height {
        for x in 0..board.width {
            garden.grass(Cell { x, y });
        }
    }
    for wall in &board.walls {
        let leaves = if theme == Theme::Plain { "##" } else { "▚▚" };
        garden.fill(wall, leaves, theme.on(theme::HEDGE[0], theme::HEDGE[1]));
    }
    for fruit in &board.fruit {
        garden.fruit(fruit, board.kind);
    }
    for snake in &board.snakes {
        garden.body(snake);
        garden.head(snake);
    }
    for &(cell, direction) in &board.route {
        garden.route(cell, direction);
    }
    // Many fonts have a block that is shorter than a row, and would show stripes of what lies behind.
    for at in area.positions() {
        if buffer[at].symbol() == "█" {
            buffer[at].bg = buffer[at].fg;
        }
    }
}

fn edging(edges: Edges, theme: Theme) -> Block<'static> {
    let solid = border::Set {
        top_left: "▄",
        top_right: "▄",
        bottom_left: "▀",
        bottom_right: "▀",
        horizontal_top: "▄",
        horizontal_bottom: "▀",
        ..border::FULL
    };
    let open = border::Set {
        horizontal_top: "╌",
        horizontal_bottom: "╌",
        vertical_left: "╎",
        vertical_right: "╎",
        ..border::ROUNDED
    };
    let (set, ink) = match (edges, theme) {
        // Without colours, solid blocks would look like a snake.
        (Edges::Walls, Theme::Plain) => (border::THICK, theme::OAK),
        (Edges::Walls, _) => (solid, theme::OAK),
        (Edges::Wrap, _) => (open, theme::GRAVEL),
    };
    Block::bordered().border_set(set).border_style(theme.ink(ink))
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}

/// The eyes sit at the front of the head.
fn face(snake: &SnakeView, heading: Direction, scale: Scale) -> &'static [&'static str] {
    match (scale, heading) {
        (Scale::Single, _) if snake.crashed.is_some() => &["××"],
        (Scale::Single, Direction::Up) => &["''"],
        (Scale::Single, Direction::Down) => &[".."],
        (Scale::Single, Direction::Left) => &[": "],
        (Scale::Single, Direction::Right) => &[" :"],
        (Scale::Double, _) if snake.crashed.is_some() => &["×  ×", " ── "],
        (Scale::Double, Direction::Up) => &["●  ●", "    "],
        (Scale::Double, Direction::Down) => &["    ", "●  ●"],
        (Scale::Double, Direction::Left) => &["●   ", "●   "],
        (Scale::Double, Direction::Right) => &["   ●", "   ●"],
    }
}

struct Garden<'a> {
    origin: Position,
    scale: Scale,
    theme: Theme,
    buffer: &'a mut Buffer,
}

impl Garden<'_> {
    fn tile(&self, cell: Cell) -> Rect {
        let rows = self.scale as u16;
        let x = self.origin.x + u16::from(cell.x) * 2 * rows;
        Rect::new(x, self.origin.y + u16::from(cell.y) * rows, 2 * rows, rows)
    }

    fn stamp(&mut self, cell: Cell, rows: &[&str], style: Style) {
        let tile = self.tile(cell);
        for (y, row) in (tile.y..).zip(rows) {
            self.buffer.set_string(tile.x, y, row, style);
        }
    }

    /// Repeats a pattern of two columns over the cell.
    fn fill(&mut self, cell: Cell, pattern: &str, style: Style) {
        let rows = self.scale as usize;
        self.stamp(cell, &vec![pattern.repeat(rows).as_str(); rows], style);
    }

    fn route(&mut self, cell: Cell, direction: Direction) {
        let corner = self.tile(cell).as_position();
        let is_taken = !matches!(self.buffer[corner].symbol(), " " | "·");
        let style = if is_taken { Theme::solid } else { Theme::ink }(self.theme, theme::BRASS);
        self.stamp(cell, &[arrow(direction)], style);
    }

    fn grass(&mut self, cell: Cell) {
        let shade = theme::LAWN[usize::from((cell.x + cell.y) % 2)];
        self.buffer.set_style(self.tile(cell), self.theme.on(theme::MUTED, shade));
        // Without a checker to count cells by, dots do.
        if self.theme != Theme::Full && (cell.x + cell.y).is_multiple_of(2) {
            self.stamp(cell, &["·"], Style::new());
        }
    }

    fn fruit(&mut self, cell: Cell, kind: PlayKind) {
        let rows: &[&str] = match (self.theme, self.scale) {
            (Theme::Plain, _) => &["()"],
            (_, Scale::Double) => &["▟██▙", "▜██▛"],
            _ if kind == PlayKind::Solo => &["🍎"],
            _ => &["🔴"],
        };
        self.stamp(cell, rows, self.theme.ink(theme::FRUIT));
    }

    /// A segment made of blocks leaves a sliver of grass above and to its right unless the body goes on there, so
    /// that coils can be told apart.
    fn body(&mut self, snake: &SnakeView) {
        let skin = theme::skin(snake.colour);
        let is_blocks = snake.colour == Colour::Green
            || (snake.colour == Colour::Amber && self.theme != Theme::Plain);
        for (index, pair) in snake.body.windows(2).enumerate() {
            let (leaves, segment) = (pair[0].entered, pair[1]);
            let style = self.theme.pattern(&skin, index);
            if !is_blocks {
                self.fill(segment.cell, skin.pattern, style);
                continue;
            }
            let is_tail = index + 2 == snake.body.len();
            let joins = |side, from| leaves == side || (segment.entered == from && !is_tail);
            let joins_up = joins(Direction::Up, Direction::Down);
            let joins_right = joins(Direction::Right, Direction::Left);
            let tile = self.tile(segment.cell);
            for at in tile.positions() {
                let gap_above = at.y == tile.top() && !joins_up;
                let gap_right = at.x + 1 == tile.right() && !joins_right;
                let symbol = match (gap_above, gap_right) {
                    (false, false) => "█",
                    (true, false) => "▆",
                    (false, true) => "▌",
                    (true, true) => "▖",
                };
                self.buffer[at].set_symbol(symbol).set_style(style);
            }
        }
    }

    fn head(&mut self, snake: &SnakeView) {
        let Some(head) = snake.body.first() else { return };
        let ground = match snake.crashed {
            Some(_) => theme::FRUIT,
            None => theme::skin(snake.colour).head,
        };
        self.stamp(head.cell, face(snake, head.entered, self.scale), self.theme.solid(ground));
        if let Some(turn) = snake.next_turn {
            let tile = self.tile(head.cell);
            // Beside the eyes, not on them.
            let x = tile.x + tile.width / 2 - u16::from(head.entered != Direction::Left);
            self.buffer[(x, tile.y)].set_symbol(arrow(turn));
        }
    }
}
