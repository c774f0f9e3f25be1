//! A snake's head, and what its face says.

use super::centre;
use super::maths::{hump, ramp};
use super::shape::{Frame, Rgba, Sketch, circle};
use super::skin::{Coat, Skin};
use super::spine::Run;
use crate::{BoardView, Colour, Direction, EffectKind, Point, SnakeView};

const INK: Rgba = Rgba::hex(0x1b2430);
const TONGUE: Rgba = Rgba::hex(0xe8434f);
const EYES: [(f32, f32); 2] = [(-0.08, -0.25), (-0.08, 0.25)];

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Alert,
    Wincing,
    Stunned,
    Happy,
}

pub(super) struct Head {
    frame: Frame,
    colour: Colour,
    mood: Mood,
    /// The way in which the eyes look.
    gaze: Point,
    /// How far the mouth is open, and how far the tongue is out, from 0 to 1.
    gape: f32,
    flick: f32,
    /// How flat the nose is pressed, in cells.
    squash: f32,
    next_turn: Option<Direction>,
}

impl Head {
    pub(super) fn new(board: &BoardView, snake: &SnakeView, run: &Run) -> Self {
        let effect =
            |kind| board.effects.iter().find(|e| e.kind == kind && e.colour == snake.colour);
        let facing = run.forward(0.0, 0.55);
        let mut head = Self {
            frame: Frame::new(run.at(0.0), facing),
            colour: snake.colour,
            mood: Mood::Alert,
            gaze: facing,
            gape: 0.0,
            flick: 0.0,
            squash: 0.0,
            next_turn: snake.next_turn,
        };
        if let Some(way) = snake.crashed {
            let jolt = effect(EffectKind::Crash).map_or(0.0, |e| hump(ramp(e.progress, 0.0, 0.3)));
            head.frame =
                Frame::new(run.at(0.0) + Point::from(way) * (0.08 + 0.12 * jolt), way.into());
            (head.mood, head.squash) = (Mood::Stunned, 0.06 + 0.06 * jolt);
        } else if let Some(bump) = effect(EffectKind::Bump) {
            let (way, jolt) = (Point::from(bump.direction), hump(ramp(bump.progress, 0.0, 0.5)));
            head.frame =
                Frame::new(run.at(0.0) + way * (0.15 * jolt), facing.towards(way, jolt).unit());
            (head.mood, head.squash) = (Mood::Wincing, 0.08 * jolt);
        } else if effect(EffectKind::Win).is_some() {
            head.mood = Mood::Happy;
        } else {
            head.watch(board, snake);
            if let Some(meal) = effect(EffectKind::Eat) {
                head.gape = head.gape.max(ramp(meal.progress, 0.45, 0.2));
            }
        }
        head
    }

    /// The eyes follow the nearest fruit, the mouth opens for it, and now and then the tongue tastes the air.
    fn watch(&mut self, board: &BoardView, snake: &SnakeView) {
        let ways = board.fruit.iter().map(|&fruit| centre(fruit) - self.frame.origin);
        if let Some(to_fruit) = ways.min_by(|a, b| a.length().total_cmp(&b.length())) {
            self.gaze = self.frame.axis.towards(to_fruit.unit(), 0.75);
            let ahead = self.gaze.x * self.frame.axis.x + self.gaze.y * self.frame.axis.y;
            self.gape = ramp(to_fruit.length(), 2.8, 1.4) * ramp(ahead, 0.6, 0.95);
        }
        if let Some(head) = snake.body.first() {
            let beat = (u16::from(head.cell.x) + u16::from(head.cell.y)) % 11;
            self.flick = hump(ramp(f32::from(beat) + snake.glide, 0.0, 3.0));
        }
    }

    pub(super) fn coat(&self, sketch: &mut Sketch, coat: Coat) {
        let (nose, cheek) =
            (0.55 - self.squash - coat.inset, 0.45 + self.squash / 3.0 - coat.inset);
        let (nape, widest) = (coat.inset - 0.52, -0.08);
        let side = |y: f32| {
            [(nape, 0.5 * y), (0.72 * nape, 0.78 * y), (0.46 * nape, y), (widest, y)]
                .into_iter()
                .chain([(0.3 * nose, y), (0.66 * nose, 0.76 * y), (nose, 0.52 * y)])
        };
        let outline: Vec<_> = [(nape, 0.0)]
            .into_iter()
            .chain(side(-cheek))
            .chain([(nose, 0.0)])
            .chain(side(cheek).rev())
            .chain([(nape, 0.0)])
            .collect();
        sketch.fill(coat.colour, self.frame.shifted(coat.shift).curves(&outline));
    }

    pub(super) fn draw_tongue(&self, sketch: &mut Sketch) {
        let out = self.flick * (1.0 - self.gape);
        if out > 0.05 {
            let fork = 0.38 + 0.36 * out;
            let stem = self.frame.polyline(&[(0.3, 0.0), (fork, 0.0), (fork + 0.11, -0.075)]);
            let prong = self.frame.polyline(&[(fork, 0.0), (fork + 0.11, 0.075)]);
            sketch.stroke(TONGUE, 0.06, [stem, prong].concat());
        }
    }

    pub(super) fn draw_face(&self, sketch: &mut Sketch) {
        let skin = Skin::of(self.colour);
        if self.gape > 0.1 {
            self.mouth(sketch, skin);
        } else {
            let nostril = |y| self.frame.ellipse((0.37 - self.squash, y), 0.035, 0.025);
            sketch.fill(skin.rim, [nostril(-0.1), nostril(0.1)].concat());
        }
        for eye in EYES {
            self.eye(sketch, skin, eye);
        }
        if let Some(turn) = self.next_turn {
            arrow(sketch, Frame::new(self.frame.origin, turn.into()));
        }
    }

    fn mouth(&self, sketch: &mut Sketch, skin: Skin) {
        let (middle, long, wide) = (0.4, 0.21 * self.gape, 0.24 + 0.08 * self.gape);
        let oval = |grow: f32| self.frame.ellipse((middle, 0.0), long + grow, wide + grow);
        sketch.fill(skin.rim, oval(0.085 * self.gape));
        sketch.fill(skin.back, oval(0.048 * self.gape));
        sketch.fill(Rgba::hex(0x5a1020), oval(0.0));
        sketch.fill(TONGUE, self.frame.ellipse((middle + 0.4 * long, 0.0), 0.5 * long, 0.15));
        let fang = |y: f32| {
            let points = [(-0.97, 0.55 * y), (0.0, y), (-0.76, 1.45 * y)];
            self.frame.polyline(&points.map(|(x, y)| (middle + x * long, y)))
        };
        sketch.fill(Rgba::WHITE, [fang(-0.14), fang(0.14)].concat());
    }

    fn eye(&self, sketch: &mut Sketch, skin: Skin, place: (f32, f32)) {
        let eye = Frame::new(self.frame.at(place), self.frame.axis);
        let inward = -place.1.signum();
        sketch.fill(skin.rim, circle(eye.origin, 0.225));
        sketch.fill(Rgba::WHITE, circle(eye.origin, 0.188));
        let lines = match self.mood {
            Mood::Alert => return self.pupil(sketch, eye),
            Mood::Happy => eye.curves(&[(0.04, -0.1), (-0.14, 0.0), (0.04, 0.1)]),
            Mood::Wincing => eye.polyline(&[
                (-0.08, -0.06 * inward),
                (0.0, 0.09 * inward),
                (0.08, -0.06 * inward),
            ]),
            Mood::Stunned => {
                [0.075, -0.075].map(|y| eye.polyline(&[(-0.075, y), (0.075, -y)])).concat()
            }
        };
        sketch.stroke(INK, 0.06, lines);
    }

    fn pupil(&self, sketch: &mut Sketch, eye: Frame) {
        let pupil = eye.shifted(self.gaze * 0.068);
        let (long, wide) = match self.colour {
            Colour::Amber | Colour::Teal | Colour::Red | Colour::Lilac => (0.12, 0.075),
            _ => (0.108, 0.108),
        };
        sketch.fill(INK, pupil.ellipse((0.0, 0.0), long, wide));
        sketch.fill(Rgba::WHITE, circle(pupil.origin + Point::new(-0.03, -0.04), 0.032));
    }
}

/// The brass arrow for the waiting turn.
fn arrow(sketch: &mut Sketch, frame: Frame) {
    let (root, neck, tip) = (0.44, 0.62, 0.86);
    let half = [(root, 0.0), (root, -0.07), (neck, -0.07), (neck, -0.2), (tip, 0.0)];
    let other_half = half.map(|(x, y)| (x, -y));
    let outline = [frame.polyline(&half), frame.polyline(&other_half)].concat();
    sketch.stroke(Rgba::hex(0x6b4710), 0.08, outline.clone());
    sketch.fill(Rgba::hex(0xe0ab35), outline);
    sketch.fill(Rgba::hex(0xffe08a), frame.polyline(&half));
}
