//! The garden as vector shapes, for any frontend that can fill and stroke a path.
//!
//! Shapes are measured in cells from the top left of the lawn, and are painted in order. Paint
//! [`Garden::backdrop`] once and keep it. In each frame paint [`moving`] over it, clipped to [`Garden::clip`].
//!
//! ```
//! use snake_app::art::Garden;
//! use snake_app::{BoardView, Edges, Rect};
//!
//! let garden = Garden::of(&BoardView::new(20, 20, Edges::Walls));
//! let placement = garden.fit(Rect::new(0.0, 0.0, 1920.0, 1080.0));
//! assert_eq!(placement.cell, 50.0);
//! ```

mod border;
mod effects;
mod fruit;
mod garden;
mod head;
mod hedge;
mod markings;
mod maths;
mod shape;
mod skin;
mod snake;
mod spine;
mod synth;

pub use garden::{Garden, Placement};
pub use shape::{PathStep, Rgba, Shape, Style};
pub use skin::tint;

use crate::{BoardView, Cell, Colour, Direction, Edges, Point, Segment, SnakeView};
use shape::{Frame, Sketch};
use snake::Figure;

/// Everything that is not the backdrop: the fruit, the snakes and the effects.
///
/// Only the ends of a snake differ from one frame to the next, so a host may repaint just what has changed.
pub fn moving(board: &BoardView) -> Vec<Shape> {
    let garden = Garden::of(board);
    let figures: Vec<_> = board.snakes.iter().map(|snake| Figure::new(board, snake)).collect();
    let mut sketch = Sketch::default();
    figures.iter().for_each(|figure| figure.draw_shadow(&mut sketch));
    fruit::draw(&mut sketch, board);
    figures.iter().for_each(|figure| figure.draw_body(&mut sketch));
    figures.iter().for_each(|figure| figure.draw_face(&mut sketch));
    route(&mut sketch, board);
    if board.edges == Edges::Wrap {
        border::hoops_over(&mut sketch, garden.lawn(), &board.snakes);
    }
    board.effects.iter().for_each(|effect| effects::draw(&mut sketch, garden, effect));
    sketch.shapes
}

/// A short snake that faces right, to show whose score is whose. It lies in a box 3 cells wide and 1 high.
pub fn swatch(colour: Colour) -> Vec<Shape> {
    let body = [2, 1, 0].map(|x| Segment { cell: Cell { x, y: 0 }, entered: Direction::Right });
    let figure =
        Figure::new(&BoardView::new(4, 4, Edges::Walls), &SnakeView::new(colour, body.into()));
    let mut sketch = Sketch::default();
    figure.draw_body(&mut sketch);
    figure.draw_face(&mut sketch);
    sketch.shapes
}

fn centre(cell: Cell) -> Point {
    Point::new(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

/// The arrows of a help picture, or of advice.
fn route(sketch: &mut Sketch, board: &BoardView) {
    let arrows = board.route.iter().flat_map(|&(cell, direction)| {
        let frame = Frame::new(centre(cell), direction.into());
        let barbs = frame.polyline(&[(0.04, -0.19), (0.24, 0.0), (0.04, 0.19)]);
        [barbs, frame.polyline(&[(-0.24, 0.0), (0.22, 0.0)])].concat()
    });
    let arrows: Vec<_> = arrows.collect();
    sketch.stroke(Rgba::hex(0x5f9a35), 0.19, arrows.clone());
    sketch.stroke(Rgba::WHITE, 0.1, arrows);
}
