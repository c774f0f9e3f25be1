//! The lawn, and where it goes on a screen.

use super::border::{self, BORDER, HOOP_BAR};
use super::hedge::{self, Walls};
use super::maths::Scatter;
use super::shape::{Frame, Rgba, Shape, Sketch};
use crate::{BoardView, Edges, Point, Rect};

const LIGHT_GRASS: Rgba = Rgba::hex(0xb5dc68);
const DARK_GRASS: Rgba = Rgba::hex(0xaad45c);
const TUFT: Rgba = Rgba::hex(0x9ac74d);

/// All that the backdrop depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Garden {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// Oak edging for walls, or gravel and hoops.
    pub edges: Edges,
    walls: Walls,
}

/// Where a garden is on a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The top left of the lawn, in pixels.
    pub origin: Point,
    /// The side of a cell, in pixels.
    pub cell: f32,
}

impl Placement {
    /// A point of the art, in pixels.
    pub fn point(self, point: Point) -> Point {
        self.origin + point * self.cell
    }

    /// A rectangle of the art, in pixels.
    pub fn rect(self, rect: Rect) -> Rect {
        let corner = self.point(Point::new(rect.x, rect.y));
        Rect::new(corner.x, corner.y, rect.width * self.cell, rect.height * self.cell)
    }
}

impl Garden {
    /// The garden in which this board lies.
    pub fn of(board: &BoardView) -> Self {
        Self {
            width: board.width,
            height: board.height,
            edges: board.edges,
            walls: Walls::new(&board.walls),
        }
    }

    /// The lawn with its border, in cells. Nothing is drawn outside it.
    pub fn bounds(self) -> Rect {
        self.lawn().grown(BORDER)
    }

    /// Where [`moving`](super::moving) must be cut off, in cells. A snake that wraps vanishes at this line.
    pub fn clip(self) -> Rect {
        match self.edges {
            Edges::Walls => self.bounds(),
            Edges::Wrap => self.lawn().grown(HOOP_BAR),
        }
    }

    /// As large as fits in the middle of `area`, with cells on whole pixels so that the checks are sharp.
    pub fn fit(self, area: Rect) -> Placement {
        let bounds = self.bounds();
        let cell = (area.width / bounds.width).min(area.height / bounds.height).floor().max(1.0);
        let origin = area.centre() - self.lawn().centre() * cell;
        Placement { origin: Point::new(origin.x.round(), origin.y.round()), cell }
    }

    /// The lawn, its hedges and its border. The four rounded corners let the page show through.
    pub fn backdrop(self) -> Vec<Shape> {
        let mut sketch = Sketch::default();
        match self.edges {
            Edges::Walls => {
                border::oak(&mut sketch, self.lawn());
                self.grass(&mut sketch);
                border::oak_shadow(&mut sketch, self.lawn());
            }
            Edges::Wrap => {
                border::gravel(&mut sketch, self.lawn());
                self.grass(&mut sketch);
                border::hoops(&mut sketch, self.lawn());
            }
        }
        hedge::draw(&mut sketch, &self.walls);
        sketch.shapes
    }

    pub(super) fn lawn(self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }

    fn grass(self, sketch: &mut Sketch) {
        let (mut checks, mut tufts) = (Vec::new(), Vec::new());
        let mut scatter = Scatter(7);
        for row in 0..self.height {
            for column in 0..self.width {
                let (x, y) = (f32::from(column), f32::from(row));
                if column % 2 != row % 2 {
                    checks.extend(Frame::LAWN.rect(Rect::new(x, y, 1.0, 1.0)));
                }
                if scatter.between(0.0, 1.0) < 0.13 {
                    let root = Point::new(scatter.between(0.25, 0.75), scatter.between(0.4, 0.85));
                    let tuft = Frame::upright(Point::new(x, y) + root, scatter.between(0.8, 1.1));
                    tufts.extend(tuft.curves(&[(-0.07, 0.0), (-0.08, -0.07), (-0.13, -0.11)]));
                    tufts.extend(tuft.curves(&[(0.0, 0.0), (-0.01, -0.1), (0.01, -0.18)]));
                    tufts.extend(tuft.curves(&[(0.07, 0.0), (0.08, -0.07), (0.14, -0.1)]));
                }
            }
        }
        sketch.fill(LIGHT_GRASS, Frame::LAWN.rect(self.lawn()));
        sketch.fill(DARK_GRASS, checks);
        sketch.stroke(TUFT, 0.04, tufts);
    }
}
