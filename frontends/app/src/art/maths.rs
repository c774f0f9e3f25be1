//! Angles, easing curves and scatter.

use std::f32::consts::TAU;

use crate::Point;

/// The sine of an angle given in whole turns.
pub(crate) fn wave(turns: f32) -> f32 {
    bearing(turns).y
}

/// The unit vector at an angle given in whole turns, clockwise from the right.
pub(crate) fn bearing(turns: f32) -> Point {
    let angle = turns * TAU;
    #[cfg(not(all(feature = "js", target_family = "wasm")))]
    let (y, x) = angle.sin_cos();
    // The browser has its own, which spares the page a copy.
    #[cfg(all(feature = "js", target_family = "wasm"))]
    let [y, x] = [js_sys::Math::sin, js_sys::Math::cos].map(|of| of(angle.into()) as f32);
    Point::new(x, y)
}

/// 0 until `value` reaches `from`, 1 from `to` onward, and a straight line between.
pub(crate) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// From 0 to 1, starting fast.
pub(crate) fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress;
    1.0 - left * left * left
}

/// From 0 up to 1 and back.
pub(crate) fn hump(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// Numbers that look random and are the same in every frame.
pub(crate) struct Scatter(pub(crate) u32);

impl Scatter {
    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ (self.0 >> 16)).wrapping_mul(0x85eb_ca6b);
        let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0xc2b2_ae35);
        low + (high - low) * f32::from((mixed >> 16) as u16) / 65536.0
    }
}
