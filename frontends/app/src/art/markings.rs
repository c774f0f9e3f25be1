//! The marks that repeat down a snake's back. Each is drawn in a frame whose x points to the head.

use super::shape::{Frame, Rgba, Sketch};
use super::skin::{Pattern, Skin};
use crate::Point;

/// From the spine to the edge of the paint.
const SIDE: f32 = 0.345;
const CREAM: Rgba = Rgba::hex(0xffedc2);

/// The distance from one mark to the next, in cells. A stripe has no marks.
pub(super) fn spacing(pattern: Pattern) -> Option<f32> {
    match pattern {
        Pattern::Stripe => None,
        Pattern::Bars | Pattern::Dots | Pattern::Zigzag => Some(0.56),
        Pattern::Diamonds => Some(0.62),
        Pattern::Rings | Pattern::Crosses => Some(0.68),
        Pattern::Bands => Some(0.9),
    }
}

pub(super) fn draw(sketch: &mut Sketch, skin: Skin, frame: Frame) {
    let (ink, size) = (skin.marking, frame.axis.length());
    let on_ridge = frame.shifted(Point::new(-0.01, -0.03));
    match skin.pattern {
        Pattern::Stripe => {}
        Pattern::Diamonds => {
            let (long, wide) = (0.2, 0.14);
            let half = [(long, 0.0), (0.05, wide), (0.0, wide), (-0.05, wide), (-long, 0.0)];
            let other_half = [(-0.05, -wide), (0.0, -wide), (0.05, -wide), (long, 0.0)];
            sketch.fill(ink, on_ridge.curves(&[&half[..], &other_half].concat()));
        }
        Pattern::Bars => {
            let front = [(0.06, -SIDE), (-0.06, 0.0), (0.06, SIDE), (0.0, SIDE), (-0.03, SIDE)];
            let back = [(-0.32, 0.0), (-0.03, -SIDE)];
            sketch.fill(ink, frame.curves(&[&front[..], &back].concat()));
        }
        Pattern::Dots => {
            let dot = |centre| on_ridge.ellipse(centre, 0.092, 0.092);
            sketch.fill(ink, [dot((0.1, -0.14)), dot((-0.18, 0.14))].concat());
        }
        Pattern::Zigzag => {
            let line =
                on_ridge.polyline(&[(0.28, 0.0), (0.14, 0.17), (-0.14, -0.17), (-0.28, 0.0)]);
            sketch.stroke(ink, 0.11 * size, line);
        }
        Pattern::Bands => {
            for (colour, half) in [(CREAM, 0.19), (ink, 0.11)] {
                let (front, back) = (half - 0.08, -half - 0.08);
                let left = [(front, -SIDE), (front - 0.08, 0.0), (front, SIDE), (back, SIDE)];
                let right = [(back, SIDE), (back - 0.08, 0.0), (back, -SIDE)];
                sketch.fill(colour, frame.curves(&[&left[..], &right].concat()));
            }
        }
        Pattern::Rings => {
            sketch.stroke(ink, 0.085 * size, on_ridge.ellipse((0.0, 0.0), 0.17, 0.15));
        }
        Pattern::Crosses => {
            let arm = |y: f32| on_ridge.polyline(&[(-0.14, y), (0.14, -y)]);
            sketch.stroke(ink, 0.095 * size, [arm(0.14), arm(-0.14)].concat());
        }
    }
}
