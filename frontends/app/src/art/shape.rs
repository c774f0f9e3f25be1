//! The one kind of thing that the art is made of, and the tools that make it.

use crate::{Point, Rect};

/// The opaque colour of grass in shade, so that shadows which overlap stay even.
pub(super) const SHADE: Rgba = Rgba::hex(0x8bb848);

/// A path in one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Starts with a [`PathStep::Move`], and may have more of them.
    pub path: Vec<PathStep>,
    /// Whether to paint the inside or the line.
    pub style: Style,
    /// Painted over what is there.
    pub colour: Rgba,
}

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathStep {
    /// Lifts the pen and puts it here.
    Move(Point),
    /// A straight line to here.
    Line(Point),
    /// A quadratic Bézier curve: the control point, then the end.
    Quad(Point, Point),
}

/// How a path is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// The inside, by the non-zero rule. Each part of the path closes itself.
    Fill,
    /// A line of this width, with round caps and round joins.
    Stroke(f32),
}

/// An sRGB colour. The channels are not multiplied by the opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

impl Rgba {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// The same colour with an opacity from 0 to 1.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { a: (opacity * 255.0) as u8, ..self }
    }
}

impl Shape {
    /// A filled rectangle with corners of this radius.
    pub fn rounded(rect: Rect, radius: f32, colour: Rgba) -> Self {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
        let inner = rect.grown(-radius);
        let corners = [
            (inner.right(), inner.bottom(), 1.0, 0.0),
            (inner.x, inner.bottom(), 0.0, 1.0),
            (inner.x, inner.y, -1.0, 0.0),
            (inner.right(), inner.y, 0.0, -1.0),
        ];
        let mut path = vec![PathStep::Move(Point::new(rect.right(), inner.y))];
        for (x, y, out_x, out_y) in corners {
            let (centre, out) = (Point::new(x, y), Point::new(out_x, out_y) * radius);
            path.push(PathStep::Line(centre + out));
            path.extend(quarter(centre, out, out.across()));
        }
        Self { path, style: Style::Fill, colour }
    }
}

/// The quarter of an ellipse from `centre + from` to `centre + to`.
fn quarter(centre: Point, from: Point, to: Point) -> [PathStep; 2] {
    use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
    const TANGENT: f32 = SQRT_2 - 1.0;
    [
        PathStep::Quad(centre + from + to * TANGENT, centre + (from + to) * FRAC_1_SQRT_2),
        PathStep::Quad(centre + to + from * TANGENT, centre + to),
    ]
}

/// Shapes in the order of painting.
#[derive(Default)]
pub(super) struct Sketch {
    pub(super) shapes: Vec<Shape>,
}

impl Sketch {
    pub(super) fn fill(&mut self, colour: Rgba, path: Vec<PathStep>) {
        self.add(Shape { path, style: Style::Fill, colour });
    }

    pub(super) fn stroke(&mut self, colour: Rgba, width: f32, path: Vec<PathStep>) {
        // A canvas ignores a width of zero, and would use the one before it.
        if width > 0.0 {
            self.add(Shape { path, style: Style::Stroke(width), colour });
        }
    }

    pub(super) fn add(&mut self, shape: Shape) {
        if shape.path.len() > 1 && shape.colour.a > 0 {
            self.shapes.push(shape);
        }
    }
}

/// Local coordinates, so that a thing is drawn once and then placed, turned and scaled.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) origin: Point,
    /// Where the local `(1, 0)` points. Its length is the scale.
    pub(super) axis: Point,
}

impl Frame {
    pub(super) const LAWN: Self = Self::upright(Point::new(0.0, 0.0), 1.0);

    pub(super) const fn new(origin: Point, axis: Point) -> Self {
        Self { origin, axis }
    }

    pub(super) const fn upright(origin: Point, scale: f32) -> Self {
        Self::new(origin, Point::new(scale, 0.0))
    }

    /// Moved across the lawn, whichever way it is turned. Light and shadow keep their side like this.
    pub(super) fn shifted(self, by: Point) -> Self {
        Self::new(self.origin + by, self.axis)
    }

    pub(super) fn at(self, (x, y): (f32, f32)) -> Point {
        self.origin + self.axis * x + self.axis.across() * y
    }

    pub(super) fn polyline(self, points: &[(f32, f32)]) -> Vec<PathStep> {
        polyline(points.iter().map(|&point| self.at(point)))
    }

    /// A start, and then a control point and an end for each curve.
    pub(super) fn curves(self, points: &[(f32, f32)]) -> Vec<PathStep> {
        let Some((&start, rest)) = points.split_first() else { return Vec::new() };
        let curves = rest.as_chunks().0.iter();
        let curves = curves.map(|&[bend, end]| PathStep::Quad(self.at(bend), self.at(end)));
        [PathStep::Move(self.at(start))].into_iter().chain(curves).collect()
    }

    pub(super) fn rect(self, rect: Rect) -> Vec<PathStep> {
        let (right, bottom) = (rect.right(), rect.bottom());
        self.polyline(&[(rect.x, rect.y), (right, rect.y), (right, bottom), (rect.x, bottom)])
    }

    pub(super) fn ellipse(self, centre: (f32, f32), along: f32, across: f32) -> Vec<PathStep> {
        let centre = self.at(centre);
        let (mut from, mut to) = (self.axis * along, self.axis.across() * across);
        let mut path = vec![PathStep::Move(centre + from)];
        for _ in 0..4 {
            path.extend(quarter(centre, from, to));
            (from, to) = (to, from * -1.0);
        }
        path
    }
}

pub(super) fn circle(centre: Point, radius: f32) -> Vec<PathStep> {
    Frame::upright(centre, radius).ellipse((0.0, 0.0), 1.0, 1.0)
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> Vec<PathStep> {
    let mut points = points.into_iter();
    points.next().map(PathStep::Move).into_iter().chain(points.map(PathStep::Line)).collect()
}
