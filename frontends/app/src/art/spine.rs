//! The line down the middle of a snake: through the cells' centres, round its corners, and out through the hoops.
//!
//! A place on the snake is its *depth*: how many cells it is behind the middle of the head.

use super::border::HOOP_BAR;
use super::centre;
use super::shape::PathStep;
use crate::{Point, Rect, SnakeView};

/// The length of a step across a wrapped edge. The head is then wholly behind the hoop at each end of it.
const CROSSING: f32 = 1.1 + HOOP_BAR;

#[derive(Clone, Copy)]
struct Node {
    at: Point,
    depth: f32,
}

impl Node {
    fn towards(self, other: Self, fraction: f32) -> Self {
        Self {
            at: self.at.towards(other.at, fraction),
            depth: self.depth + (other.depth - self.depth) * fraction,
        }
    }

    fn at_depth(self, other: Self, depth: f32) -> Self {
        Self { depth, ..self.towards(other, (depth - self.depth) / (other.depth - self.depth)) }
    }

    /// Half a cell towards the other, or all the way if that is nearer.
    fn half_step(self, other: Self) -> Self {
        let distance = (other.at - self.at).length();
        if distance <= 0.5 { other } else { self.towards(other, 0.5 / distance) }
    }
}

/// A straight piece, or a corner with its control point.
struct Piece {
    from: Node,
    bend: Option<Point>,
    to: Node,
}

impl Piece {
    /// The control point and the end of the part that stops at this depth.
    fn until(&self, depth: f32) -> (Option<Point>, Point) {
        if depth >= self.to.depth {
            return (self.bend, self.to.at);
        }
        let fraction = ((depth - self.from.depth) / (self.to.depth - self.from.depth)).max(0.0);
        let Some(bend) = self.bend else {
            return (None, self.from.at.towards(self.to.at, fraction));
        };
        let early = self.from.at.towards(bend, fraction);
        (Some(early), early.towards(bend.towards(self.to.at, fraction), fraction))
    }
}

/// A stretch of snake between two wrapped edges. The step across an edge is in the runs on both sides of it.
pub(super) struct Run {
    pieces: Vec<Piece>,
    /// The depth at which it starts.
    pub(super) front: f32,
    /// The depth at which it stops.
    pub(super) back: f32,
}

impl Run {
    /// The part of a line of nodes that lies between the head and the tail, with its corners rounded.
    fn new(nodes: &[Node], length: f32) -> Option<Self> {
        let mut kept = Vec::with_capacity(nodes.len());
        for &[front, back] in nodes.array_windows() {
            if back.depth > 0.0 && front.depth < length {
                if kept.is_empty() {
                    kept.push(if front.depth < 0.0 { front.at_depth(back, 0.0) } else { front });
                }
                kept.push(if back.depth > length { front.at_depth(back, length) } else { back });
            }
        }
        let (&first, &last) = (kept.first()?, kept.last()?);

        let mut pieces = Vec::with_capacity(kept.len());
        let mut pen = first;
        for &[before, node, after] in kept.array_windows() {
            let (from, to) = (node.half_step(before), node.half_step(after));
            if from.at != pen.at {
                pieces.push(Piece { from: pen, bend: None, to: from });
            }
            let turns = from.at.x != to.at.x && from.at.y != to.at.y;
            pieces.push(Piece { from, bend: turns.then_some(node.at), to });
            pen = to;
        }
        if pieces.is_empty() || pen.at != last.at {
            pieces.push(Piece { from: pen, bend: None, to: last });
        }
        Some(Self { pieces, front: first.depth, back: last.depth })
    }

    pub(super) fn holds(&self, depth: f32) -> bool {
        (self.front..=self.back).contains(&depth)
    }

    /// The point at this depth, or the nearer end.
    pub(super) fn at(&self, depth: f32) -> Point {
        let index = self.pieces.partition_point(|piece| piece.to.depth < depth);
        self.pieces[index.min(self.pieces.len() - 1)].until(depth).1
    }

    /// The way to the head, averaged over `reach` on each side so that it never jumps.
    pub(super) fn forward(&self, depth: f32, reach: f32) -> Point {
        (self.at(depth - reach) - self.at(depth + reach)).unit()
    }

    /// The line from the front to this depth.
    pub(super) fn path(&self, depth: f32, shift: Point) -> Vec<PathStep> {
        let pieces = self.pieces.iter().take_while(|piece| piece.from.depth < depth);
        let steps = pieces.map(|piece| match piece.until(depth) {
            (Some(bend), end) => PathStep::Quad(bend + shift, end + shift),
            (None, end) => PathStep::Line(end + shift),
        });
        [PathStep::Move(self.at(self.front) + shift)].into_iter().chain(steps).collect()
    }
}

/// A whole snake at one instant.
pub(super) struct Spine {
    pub(super) runs: Vec<Run>,
    /// The depth of the tip of the tail.
    pub(super) length: f32,
}

impl Spine {
    pub(super) fn new(snake: &SnakeView, lawn: Rect) -> Self {
        let steps = (snake.body.len() + usize::from(snake.vacated.is_some())).saturating_sub(1);
        let lag = 1.0 - snake.glide;
        let length = if snake.vacated.is_some() { steps as f32 - 1.0 } else { steps as f32 - lag };

        let (mut runs, mut nodes) = (Vec::new(), Vec::new());
        for (index, segment) in snake.body.iter().take(steps).enumerate() {
            let here = Node { at: centre(segment.cell), depth: index as f32 - lag };
            let way = Point::from(segment.entered);
            let mut behind = Node { at: here.at - way, depth: (index + 1) as f32 - lag };
            if nodes.is_empty() {
                nodes.push(here);
            }
            if !lawn.contains(behind.at) {
                nodes.push(Node { at: here.at - way * CROSSING, ..behind });
                runs.extend(Run::new(&nodes, length));
                behind.at = behind.at + Point::new(way.x * lawn.width, way.y * lawn.height);
                nodes = vec![Node { at: behind.at + way * CROSSING, ..here }];
            }
            nodes.push(behind);
        }
        runs.extend(Run::new(&nodes, length));
        Self { runs, length }
    }

    /// The runs in which this depth appears: two while it crosses an edge.
    pub(super) fn runs_at(&self, depth: f32) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.holds(depth))
    }
}
