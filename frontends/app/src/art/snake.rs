//! A snake's body: coats of colour along its spine, and its markings.

use super::Garden;
use super::garden::SHADE;
use super::head::Head;
use super::maths::ramp;
use super::shape::{Frame, Rgba, Sketch, circle, polyline};
use super::spine::{Run, Spine};
use crate::{BoardView, Colour, Point, SnakeView};

const RADIUS: f32 = 0.37;
/// The tail narrows over this many cells, to this share of the body's width.
const TAPER: f32 = 3.5;
const TIP: f32 = 0.36;
/// How far the tip trails beyond the middle of its cell, so that the snake fills the cells that it has taken.
const TRAIL: f32 = 0.28;
/// Green's spots fade out this far from its head and from its tail, so that the middle of a long snake is
/// the same from frame to frame.
const SPOTTED: (f32, f32) = (20.0, 9.0);

/// A snake's colours.
#[derive(Clone, Copy)]
pub(super) struct Skin {
    pub(super) rim: Rgba,
    pub(super) flank: Rgba,
    pub(super) back: Rgba,
    pub(super) ridge: Rgba,
    pub(super) marking: Rgba,
}

impl Skin {
    pub(super) fn of(colour: Colour) -> Self {
        let [rim, flank, back, ridge, marking] = match colour {
            Colour::Green => [0x0b4d3a, 0x127d58, 0x1b9868, 0x28a976, 0xd4f5b8],
            _ => [0x7a3c08, 0xeb9016, 0xfaac30, 0xffbe4d, 0x8f480c],
        }
        .map(Rgba::hex);
        Self { rim, flank, back, ridge, marking }
    }
}

/// One layer of paint over the whole snake. Each is narrower and nearer the light than the one before.
#[derive(Clone, Copy)]
pub(super) struct Coat {
    pub(super) colour: Rgba,
    pub(super) inset: f32,
    pub(super) shift: Point,
}

/// A snake, ready to be drawn in passes so that no shadow falls on another snake.
pub(super) struct Figure {
    colour: Colour,
    spine: Spine,
    heads: Vec<Head>,
}

impl Figure {
    pub(super) fn new(board: &BoardView, snake: &SnakeView) -> Self {
        let spine = Spine::new(snake, Garden::of(board).lawn());
        let heads = spine.runs_at(0.0).map(|run| Head::new(board, snake, run)).collect();
        Self { colour: snake.colour, spine, heads }
    }

    pub(super) fn draw_shadow(&self, sketch: &mut Sketch) {
        self.coat(sketch, Coat { colour: SHADE, inset: 0.0, shift: Point::new(0.04, 0.11) });
    }

    pub(super) fn draw_body(&self, sketch: &mut Sketch) {
        let skin = Skin::of(self.colour);
        self.heads.iter().for_each(|head| head.draw_tongue(sketch));
        for (colour, inset, x, y) in [
            (skin.rim, 0.0, 0.0, 0.0),
            (skin.flank, 0.04, 0.0, -0.008),
            (skin.back, 0.115, -0.02, -0.045),
            (skin.ridge, 0.235, -0.03, -0.065),
        ] {
            self.coat(sketch, Coat { colour, inset, shift: Point::new(x, y) });
        }
        match self.colour {
            Colour::Green => self.spots(sketch, skin.marking),
            _ => self.stripes(sketch, skin.marking),
        }
    }

    pub(super) fn draw_face(&self, sketch: &mut Sketch) {
        self.heads.iter().for_each(|head| head.draw_face(sketch));
    }

    fn taper_start(&self) -> f32 {
        (self.spine.length - TAPER).max(0.8)
    }

    /// The width at this depth, as a share of the full width.
    fn girth(&self, depth: f32) -> f32 {
        let along = ramp(depth, self.taper_start(), self.spine.length.max(1.0));
        1.0 - (1.0 - TIP) * along * along
    }

    fn coat(&self, sketch: &mut Sketch, coat: Coat) {
        let taper_start = self.taper_start();
        let trunk = self.spine.runs.iter().filter(|run| run.front < taper_start);
        let trunk = trunk.flat_map(|run| run.path(taper_start, coat.shift)).collect();
        sketch.stroke(coat.colour, 2.0 * (RADIUS - coat.inset), trunk);
        for run in self.spine.runs.iter().filter(|run| run.back > taper_start) {
            self.tail(sketch, coat, run);
        }
        self.heads.iter().for_each(|head| head.coat(sketch, coat));
    }

    fn tail(&self, sketch: &mut Sketch, coat: Coat, run: &Run) {
        const SLICES: u8 = 32;
        let trail = run.forward(run.back, 0.6) * -TRAIL;
        let line = |depth: f32| {
            let along = ramp(depth, self.spine.length - 1.2, self.spine.length);
            run.at(depth) + trail * (along * along)
        };
        let slice = |depth: f32| {
            let girth = self.girth(depth);
            let inset = coat.inset * girth + 0.03 * (1.0 - girth) * ramp(coat.inset, 0.0, 0.04);
            (line(depth) + coat.shift * girth, RADIUS * girth - inset)
        };
        let front = run.front.max(self.taper_start());
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for index in 0..=SLICES {
            let depth = front + (run.back - front) * f32::from(index) / f32::from(SLICES);
            let (middle, radius) = slice(depth);
            let side = (line(depth - 0.12) - line(depth + 0.12)).unit().across() * radius;
            left.push(middle - side);
            right.push(middle + side);
        }
        sketch.fill(coat.colour, polyline(left.into_iter().chain(right.into_iter().rev())));
        let (tip, radius) = slice(run.back);
        sketch.fill(coat.colour, circle(tip, radius));
    }

    /// A frame at every `spacing` behind the head, scaled to the body there, with its depth.
    fn marks(&self, spacing: f32) -> impl Iterator<Item = (Frame, f32)> {
        let until = self.spine.length - 0.4;
        let depths = (0..).map(move |index| 0.82 + spacing * index as f32);
        depths.take_while(move |&depth| depth < until).flat_map(move |depth| {
            let size = self.girth(depth);
            let frame = move |run: &Run| Frame::new(run.at(depth), run.forward(depth, 0.12) * size);
            self.spine.runs_at(depth).map(move |run| (frame(run), depth))
        })
    }

    fn spots(&self, sketch: &mut Sketch, colour: Rgba) {
        for (frame, depth) in self.marks(0.62) {
            let from_tip = self.spine.length - depth;
            let fade = ramp(depth, SPOTTED.0, 6.0).max(0.8 * ramp(from_tip, SPOTTED.1, 3.0));
            let size = fade * ramp(from_tip, 0.4, 0.7);
            if size < 0.05 {
                continue;
            }
            let frame =
                Frame::new(frame.origin, frame.axis * size).shifted(Point::new(-0.01, -0.03));
            let (long, wide) = (0.2, 0.14);
            let diamond = [(long, 0.0), (0.05, wide), (0.0, wide), (-0.05, wide), (-long, 0.0)];
            let other_half = [(-0.05, -wide), (0.0, -wide), (0.05, -wide), (long, 0.0)];
            sketch.fill(colour, frame.curves(&[&diamond[..], &other_half].concat()));
        }
    }

    fn stripes(&self, sketch: &mut Sketch, colour: Rgba) {
        for (frame, _) in self.marks(0.56) {
            let side = RADIUS - 0.025;
            let band = [(0.06, -side), (-0.06, 0.0), (0.06, side), (0.0, side), (-0.03, side)];
            let back = [(-0.32, 0.0), (-0.03, -side)];
            sketch.fill(colour, frame.curves(&[&band[..], &back].concat()));
        }
    }
}
