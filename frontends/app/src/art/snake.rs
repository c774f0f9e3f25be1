//! A snake's body: coats of colour along its spine, and its markings.

use super::Garden;
use super::head::Head;
use super::markings;
use super::maths::ramp;
use super::shape::{Frame, SHADE, Sketch, circle, polyline};
use super::skin::{Coat, Pattern, Skin};
use super::spine::{Run, Spine};
use crate::{BoardView, Point, SnakeView};

const RADIUS: f32 = 0.37;
/// The tail narrows over this many cells, to this share of the body's width.
const TAPER: f32 = 3.5;
const TIP: f32 = 0.36;
/// How far the tip trails beyond the middle of its cell, so that the snake fills the cells that it has taken.
const TRAIL: f32 = 0.28;
/// Green's diamonds fade out this far from its head and from its tail, so that the middle of a long snake is
/// the same from frame to frame.
const SPOTTED: (f32, f32) = (20.0, 9.0);

/// A snake, ready to be drawn in passes so that no shadow falls on another snake.
pub(super) struct Figure {
    skin: Skin,
    spine: Spine,
    heads: Vec<Head>,
}

impl Figure {
    pub(super) fn new(board: &BoardView, snake: &SnakeView) -> Self {
        let spine = Spine::new(snake, Garden::of(board).lawn());
        let heads = spine.runs_at(0.0).map(|run| Head::new(board, snake, run)).collect();
        Self { skin: Skin::of(snake.colour), spine, heads }
    }

    pub(super) fn draw_shadow(&self, sketch: &mut Sketch) {
        self.coat(sketch, Coat { colour: SHADE, inset: 0.0, shift: Point::new(0.04, 0.11) });
    }

    pub(super) fn draw_body(&self, sketch: &mut Sketch) {
        self.heads.iter().for_each(|head| head.draw_tongue(sketch));
        self.skin.coats().into_iter().for_each(|coat| self.coat(sketch, coat));
        let Some(spacing) = markings::spacing(self.skin.pattern) else {
            let shift = Point::new(-0.01, -0.03);
            return self.coat_body(sketch, Coat { colour: self.skin.marking, inset: 0.285, shift });
        };
        for frame in self.marks(spacing) {
            markings::draw(sketch, self.skin, frame);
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
        self.coat_body(sketch, coat);
        self.heads.iter().for_each(|head| head.coat(sketch, coat));
    }

    fn coat_body(&self, sketch: &mut Sketch, coat: Coat) {
        let taper_start = self.taper_start();
        let trunk = self.spine.runs.iter().filter(|run| run.front < taper_start);
        let trunk = trunk.flat_map(|run| run.path(taper_start, coat.shift)).collect();
        sketch.stroke(coat.colour, 2.0 * (RADIUS - coat.inset), trunk);
        for run in self.spine.runs.iter().filter(|run| run.back > taper_start) {
            self.tail(sketch, coat, run);
        }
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

    /// A frame at every `spacing` behind the head, scaled to the mark there.
    fn marks(&self, spacing: f32) -> impl Iterator<Item = Frame> {
        let depths = (0..).map(move |index| 0.82 + spacing * index as f32);
        let marks = depths.take_while(|&depth| depth < self.spine.length - 0.4);
        let marks = marks.map(|depth| (depth, self.girth(depth) * self.fade(depth)));
        marks.filter(|&(_, size)| size > 0.03).flat_map(|(depth, size)| {
            let frame = move |run: &Run| Frame::new(run.at(depth), run.forward(depth, 0.12) * size);
            self.spine.runs_at(depth).map(frame)
        })
    }

    fn fade(&self, depth: f32) -> f32 {
        if self.skin.pattern != Pattern::Diamonds {
            return 1.0;
        }
        let from_tip = self.spine.length - depth;
        let near_an_end = ramp(depth, SPOTTED.0, 6.0).max(0.8 * ramp(from_tip, SPOTTED.1, 3.0));
        near_an_end * ramp(from_tip, 0.4, 0.7)
    }
}
