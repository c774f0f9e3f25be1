//! The window's icon: a very small garden.

use snake_app::art::{self, Garden, Rgba};
use snake_app::{BoardView, Cell, Colour, Direction, Edges, Rect, Segment, SnakeView};
use tiny_skia::Pixmap;

use crate::paint::{Backdrop, Layer, Painter, Scene};

const SIDE: u32 = 96;

pub(crate) fn paint() -> Pixmap {
    use Direction::{Right, Up};
    let body = [(1, 0, Right), (0, 0, Up), (0, 1, Up), (0, 2, Up)]
        .map(|(x, y, entered)| Segment { cell: Cell { x, y }, entered })
        .into();
    let mut board = BoardView::new(3, 3, Edges::Walls);
    board.snakes.push(SnakeView::new(Colour::Green, body));
    board.fruit = [Cell { x: 2, y: 2 }].into_iter().collect();
    let (garden, clip) = (Garden::of(&board), Rect::new(0.0, 0.0, SIDE as f32, SIDE as f32));
    let placement = garden.fit(clip);
    let backdrop = Backdrop { colour: Rgba::WHITE.opacity(0.0), garden: Some((garden, placement)) };
    let layers = vec![Layer::shapes(art::moving(&board), placement, clip)];
    let mut painter = Painter::default();
    painter.paint(&Scene { backdrop, layers }, SIDE, SIDE);
    painter.pixels().clone()
}
