//! The art's shapes, as tiny-skia's paths.

use snake_app::art::{PathStep, Placement, Rgba, Shape, Style};
use snake_app::{Point, Rect};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

/// A line or a curve of a path, in pixels. A line's `bend` is its end.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) from: Point,
    pub(super) bend: Point,
    pub(super) to: Point,
}

pub(super) fn stretches(shape: &Shape, placement: Placement) -> impl Iterator<Item = Stretch> {
    let mut pen = Point::default();
    shape.path.iter().filter_map(move |&step| {
        let (bend, to) = match step {
            PathStep::Move(to) => {
                pen = placement.point(to);
                return None;
            }
            PathStep::Line(to) => (to, to),
            PathStep::Quad(bend, to) => (bend, to),
        };
        let stretch = Stretch { from: pen, bend: placement.point(bend), to: placement.point(to) };
        pen = stretch.to;
        Some(stretch)
    })
}

/// A rectangle around every pixel that these stretches of the shape can touch.
pub(super) fn reach(
    shape: &Shape,
    placement: Placement,
    stretches: impl IntoIterator<Item = Stretch>,
) -> Rect {
    let (mut low, mut high) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
    for Stretch { from, bend, to } in stretches {
        for Point { x, y } in [from, bend, to] {
            low = Point::new(low.x.min(x), low.y.min(y));
            high = Point::new(high.x.max(x), high.y.max(y));
        }
    }
    let pen = match shape.style {
        Style::Fill => 0.0,
        Style::Stroke(width) => width * placement.cell / 2.0,
    };
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y).grown(pen + 1.0)
}

/// Paints shapes on pixels whose top left is at `corner` of the frame.
pub(super) fn paint<'a>(
    pixels: &mut Pixmap,
    corner: Point,
    shapes: impl IntoIterator<Item = &'a Shape>,
    placement: Placement,
) {
    let placement = Placement { origin: placement.origin - corner, ..placement };
    let area = Rect::new(0.0, 0.0, pixels.width() as f32, pixels.height() as f32);
    for shape in shapes {
        let mut paint = Paint::default();
        let Rgba { r, g, b, a } = shape.colour;
        paint.set_color_rgba8(r, g, b, a);
        let all = || stretches(shape, placement);
        match shape.style {
            Style::Fill => {
                let Some(path) = join(all()) else { continue };
                pixels.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
            }
            Style::Stroke(width) => {
                // With round caps and joins a line is the sum of its stretches, so the far ones can be left out.
                let near =
                    all().filter(|&stretch| reach(shape, placement, [stretch]).overlaps(area));
                let Some(path) = join(near) else { continue };
                let stroke = Stroke {
                    width: width * placement.cell,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                pixels.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
            }
        }
    }
}

fn join(stretches: impl Iterator<Item = Stretch>) -> Option<tiny_skia::Path> {
    let (mut path, mut pen) = (PathBuilder::new(), None);
    for Stretch { from, bend, to } in stretches {
        if pen.replace(to) != Some(from) {
            path.move_to(from.x, from.y);
        }
        if bend == to {
            path.line_to(to.x, to.y);
        } else {
            path.quad_to(bend.x, bend.y, to.x, to.y);
        }
    }
    path.finish()
}
