//! The short animations: juice, stars and confetti.

use super::maths::{Scatter, bearing, ease_out, ramp, wave};
use super::shape::{Frame, Rgba, Sketch, circle, polyline};
use super::{Garden, centre};
use crate::{Effect, EffectKind, Point, Rect};

const GOLD: Rgba = Rgba::hex(0xffd84a);
const CONFETTI: [u32; 5] = [0xffd84a, 0xf2483c, 0xffffff, 0x4aa8f0, 0xf58ac0];

pub(super) fn draw(sketch: &mut Sketch, garden: Garden, effect: &Effect) {
    let (head, progress) = (centre(effect.cell), effect.progress);
    let impact = head + Point::from(effect.direction) * 0.5;
    let mut scatter = Scatter(u32::from_le_bytes([effect.cell.x, effect.cell.y, 0, 0]));
    match effect.kind {
        EffectKind::Eat => juice(sketch, head, ramp(progress, 0.18, 1.0), &mut scatter),
        EffectKind::Bump => {
            ring(sketch, impact, progress);
            stars(sketch, head, 3, progress, &mut scatter);
        }
        EffectKind::Crash => {
            ring(sketch, impact, progress);
            stars(sketch, head, 7, progress, &mut scatter);
        }
        EffectKind::Win => confetti(sketch, garden.lawn(), progress, &mut scatter),
    }
}

fn ring(sketch: &mut Sketch, middle: Point, progress: f32) {
    let progress = ramp(progress, 0.0, 0.6);
    let outline = circle(middle, 0.2 + 0.48 * ease_out(progress));
    sketch.stroke(Rgba::WHITE.opacity(0.85 * (1.0 - progress)), 0.16 * (1.0 - progress), outline);
}

/// Evenly spread directions, each a little off.
fn burst(index: u8, count: u8, scatter: &mut Scatter) -> Point {
    bearing((f32::from(index) + scatter.between(0.0, 0.6)) / f32::from(count))
}

fn juice(sketch: &mut Sketch, middle: Point, progress: f32, scatter: &mut Scatter) {
    if progress == 0.0 {
        return;
    }
    for index in 0..9 {
        let distance = 0.5 + scatter.between(0.35, 0.8) * ease_out(progress);
        let radius = scatter.between(0.08, 0.14) * ramp(progress, 1.0, 0.4);
        let colour = Rgba::hex(if index % 3 == 0 { 0xfff4cf } else { 0xf2483c });
        sketch.fill(colour, circle(middle + burst(index, 9, scatter) * distance, radius));
    }
}

fn stars(sketch: &mut Sketch, middle: Point, count: u8, progress: f32, scatter: &mut Scatter) {
    for index in 0..count {
        let distance = 0.45 + scatter.between(0.3, 0.55) * ease_out(progress);
        let size = scatter.between(0.16, 0.25) * ramp(progress, 1.0, 0.6);
        let place = middle + burst(index, count, scatter) * distance;
        let spin = scatter.between(-0.6, 0.6) * progress;
        let star = polyline((0..=10_u8).map(|corner| {
            let reach = if corner % 2 == 0 { size } else { size * 0.48 };
            place + bearing(spin + f32::from(corner) / 10.0) * reach
        }));
        sketch.stroke(Rgba::hex(0x9a6410), size * 0.3, star.clone());
        sketch.fill(GOLD, star);
    }
}

/// Thrown up from the bottom corners, to flutter down over the lawn.
fn confetti(sketch: &mut Sketch, lawn: Rect, progress: f32, scatter: &mut Scatter) {
    let size = ramp(progress, 1.0, 0.75) * (0.1 + lawn.width / 150.0);
    for (index, colour) in CONFETTI.into_iter().cycle().take(50).enumerate() {
        let start = Point::new(if index % 2 == 0 { 0.0 } else { lawn.width }, lawn.height);
        let peak = Point::new(
            scatter.between(0.05, 0.95) * lawn.width,
            scatter.between(-0.1, 0.6) * lawn.height,
        );
        let fall = scatter.between(0.2, 0.4) * lawn.height * progress * progress;
        let place =
            start.towards(peak, ease_out(ramp(progress, 0.0, 0.55))) + Point::new(0.0, fall);
        let spin = scatter.between(0.0, 1.0) + scatter.between(-2.0, 2.0) * progress;
        let half = 0.2 + 0.4 * wave(spin * 1.7).abs();
        let paper =
            Frame::new(place, bearing(spin) * size).rect(Rect::new(-1.0, -half, 2.0, 2.0 * half));
        sketch.fill(Rgba::hex(colour), paper);
    }
}
