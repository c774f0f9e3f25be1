//! The apple, and the pellet that rivals race for.

use super::centre;
use super::maths::{ease_out, hump, ramp};
use super::shape::{Frame, Rgba, SHADE, Sketch, circle};
use crate::{BoardView, EffectKind, PlayKind};

const RIM: Rgba = Rgba::hex(0x8c1620);
const FLANK: Rgba = Rgba::hex(0xd42c2f);
const CHEEK: Rgba = Rgba::hex(0xf2483c);
const GLINT: Rgba = Rgba::WHITE.opacity(0.8);

/// A lone fruit pops up while the one before it is swallowed.
pub(super) fn draw(sketch: &mut Sketch, board: &BoardView) {
    let draw = if board.kind == PlayKind::Solo { apple } else { pellet };
    let mut age = 1.0_f32;
    for meal in board.effects.iter().filter(|effect| effect.kind == EffectKind::Eat) {
        age = age.min(ramp(meal.progress, 0.0, 0.7));
        let left = ramp(meal.progress, 0.3, 0.08);
        if left > 0.0 {
            draw(sketch, Frame::upright(centre(meal.cell), left));
        }
    }
    if board.fruit.len() > 1 {
        age = 1.0;
    }
    for cell in &board.fruit {
        // It is never too small to see, as the player is already steering for it.
        let size = 0.4 + 0.6 * ease_out(age) + 0.22 * hump(age);
        draw(sketch, Frame::upright(centre(cell), size));
    }
}

fn apple(sketch: &mut Sketch, frame: Frame) {
    #[rustfmt::skip]
    const OUTLINE: [(f32, f32); 17] = [
        (0.0, -0.25), (0.13, -0.36), (0.27, -0.29), (0.41, -0.21), (0.39, 0.03),
        (0.37, 0.24), (0.23, 0.36), (0.13, 0.43), (0.0, 0.38), (-0.13, 0.43), (-0.23, 0.36),
        (-0.37, 0.24), (-0.39, 0.03), (-0.41, -0.21), (-0.27, -0.29), (-0.13, -0.36), (0.0, -0.25),
    ];
    let scale = frame.axis.x;
    sketch.fill(SHADE, frame.ellipse((0.04, 0.35), 0.37, 0.15));
    sketch.stroke(RIM, 0.07 * scale, frame.curves(&OUTLINE));
    sketch.fill(FLANK, frame.curves(&OUTLINE));
    sketch.fill(CHEEK, Frame::upright(frame.at((-0.04, -0.04)), 0.84 * scale).curves(&OUTLINE));
    sketch.stroke(
        GLINT,
        0.075 * scale,
        frame.curves(&[(-0.26, 0.0), (-0.27, -0.13), (-0.18, -0.18)]),
    );
    let stalk = frame.curves(&[(0.0, -0.21), (0.0, -0.36), (-0.07, -0.46)]);
    sketch.stroke(Rgba::hex(0x5e3a1c), 0.065 * scale, stalk);
    let page =
        frame.curves(&[(0.02, -0.35), (0.07, -0.58), (0.33, -0.52), (0.25, -0.29), (0.02, -0.35)]);
    sketch.stroke(Rgba::hex(0x1f5f25), 0.055 * scale, page.clone());
    sketch.fill(Rgba::hex(0x4cb043), page);
}

fn pellet(sketch: &mut Sketch, frame: Frame) {
    for (colour, middle, radius) in [
        (SHADE, (0.04, 0.1), 0.35),
        (RIM, (0.0, 0.0), 0.36),
        (FLANK, (0.0, -0.005), 0.32),
        (CHEEK, (-0.035, -0.05), 0.25),
        (GLINT, (-0.11, -0.13), 0.075),
    ] {
        sketch.fill(colour, circle(frame.at(middle), radius * frame.axis.x));
    }
}
