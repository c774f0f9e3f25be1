//! What lies around the lawn: oak edging, or a gravel path with croquet hoops.

use super::centre;
use super::maths::Scatter;
use super::shape::{Frame, PathStep, Rgba, Shape, Sketch, circle};
use crate::{Cell, Direction, Point, Rect, Segment, SnakeView};

/// The width of the border, in cells.
pub(super) const BORDER: f32 = 0.7;
/// How far from the lawn the middle of a hoop's crossbar is.
pub(super) const HOOP_BAR: f32 = 0.45;

const CORNER_RADIUS: f32 = 0.3;
const OAK_EDGE: Rgba = Rgba::hex(0x5e3a1c);
const PLANKS: [Rgba; 3] = [Rgba::hex(0xb9834a), Rgba::hex(0xc48f54), Rgba::hex(0xb07942)];
const GRAIN: Rgba = Rgba::hex(0x7d4e24).opacity(0.35);
const SHEEN: Rgba = Rgba::hex(0xffe2b0).opacity(0.4);
const CROWNS: [u32; 4] = [0x4f8fd0, 0xd9695c, 0x55606b, 0xe8bd45];
const PEBBLES: [u32; 4] = [0xc9bca2, 0xd2c7b0, 0xeee8da, 0xbfb197];

/// Each side's length, and a frame in which x runs clockwise along it and the border is at negative y.
fn sides(lawn: Rect) -> [(Frame, f32); 4] {
    let Rect { width, height, .. } = lawn;
    let side = |x, y, along: Direction| Frame::new(Point::new(x, y), along.into());
    [
        (side(0.0, 0.0, Direction::Right), width),
        (side(width, 0.0, Direction::Down), height),
        (side(width, height, Direction::Left), width),
        (side(0.0, height, Direction::Up), height),
    ]
}

pub(super) fn oak(sketch: &mut Sketch, lawn: Rect) {
    sketch.add(Shape::rounded(lawn.grown(BORDER), CORNER_RADIUS, OAK_EDGE));
    let mut scatter = Scatter(3);
    for (side, length) in sides(lawn) {
        let count = (length / 4.0).ceil();
        for index in 0..count as usize {
            let start = side.at((index as f32 * length / count, -BORDER / 2.0));
            let frame = Frame::new(start, side.axis);
            plank(sketch, frame, length / count, PLANKS[index % PLANKS.len()], &mut scatter);
        }
        post(sketch, side.at((-BORDER / 2.0, -BORDER / 2.0)));
    }
}

fn plank(sketch: &mut Sketch, frame: Frame, length: f32, colour: Rgba, scatter: &mut Scatter) {
    let face = Rect::new(0.02, -0.29, length - 0.04, 0.58);
    sketch.fill(colour, frame.rect(face));
    let lit = if frame.axis.x > frame.axis.y { -0.265 } else { 0.265 };
    sketch.stroke(SHEEN, 0.05, frame.polyline(&[(0.05, lit), (length - 0.05, lit)]));
    sketch.stroke(GRAIN, 0.05, frame.polyline(&[(0.05, -lit), (length - 0.05, -lit)]));

    let mut grain = Vec::new();
    for y in [-0.15, -0.05, 0.05, 0.15] {
        let (from, to) = (scatter.between(0.1, 0.4) * length, scatter.between(0.6, 0.92) * length);
        let (middle, sway) = (scatter.between(0.4, 0.6) * length, scatter.between(-0.05, 0.05));
        let (first, second) = (((from + middle) / 2.0, y + sway), ((middle + to) / 2.0, y - sway));
        grain.extend(frame.curves(&[(from, y), first, (middle, y), second, (to, y)]));
    }
    sketch.stroke(GRAIN, 0.022, grain);
    if scatter.between(0.0, 1.0) < 0.4 {
        let knot = (scatter.between(0.25, 0.75) * length, scatter.between(-0.08, 0.08));
        sketch.fill(colour, frame.ellipse(knot, 0.2, 0.085));
        sketch.stroke(GRAIN, 0.022, frame.ellipse(knot, 0.2, 0.085));
        sketch.fill(GRAIN, frame.ellipse(knot, 0.09, 0.04));
    }
    let nails = [(0.17, -0.12), (0.17, 0.12), (length - 0.17, -0.12), (length - 0.17, 0.12)];
    sketch.fill(OAK_EDGE.opacity(0.8), nails.map(|nail| circle(frame.at(nail), 0.03)).concat());
}

/// A corner post, seen from above.
fn post(sketch: &mut Sketch, centre: Point) {
    let top = Rect::new(centre.x, centre.y, 0.0, 0.0).grown(BORDER / 2.0 - 0.05);
    sketch.add(Shape::rounded(top, CORNER_RADIUS - 0.05, Rgba::hex(0xd3a266)));
    sketch.stroke(GRAIN, 0.025, [0.04, 0.12, 0.21].map(|ring| circle(centre, ring)).concat());
}

pub(super) fn oak_shadow(sketch: &mut Sketch, lawn: Rect) {
    let Rect { width, height, .. } = lawn;
    let (top, left) = (0.15, 0.07);
    let outline =
        [(0.0, 0.0), (width, 0.0), (width, top), (left, top), (left, height), (0.0, height)];
    sketch.fill(Rgba::hex(0x2c5210).opacity(0.22), Frame::LAWN.polyline(&outline));
}

pub(super) fn gravel(sketch: &mut Sketch, lawn: Rect) {
    sketch.add(Shape::rounded(lawn.grown(BORDER), CORNER_RADIUS, Rgba::hex(0xa99b82)));
    let path = lawn.grown(BORDER - 0.04);
    sketch.add(Shape::rounded(path, CORNER_RADIUS - 0.04, Rgba::hex(0xded4be)));
    let mut scatter = Scatter(11);
    for (side, length) in sides(lawn) {
        for colour in PEBBLES {
            let pebbles = (0..length as usize * 7).flat_map(|_| {
                let x = scatter.between(0.15 - BORDER, length);
                let y = scatter.between(0.12 - BORDER, 0.0);
                let end = (x + scatter.between(0.01, 0.04), y + scatter.between(-0.03, 0.03));
                side.polyline(&[(x, y), end])
            });
            sketch.stroke(Rgba::hex(colour), 0.07, pebbles.collect());
        }
    }
    sketch.add(Shape::rounded(lawn.grown(0.045), 0.06, Rgba::hex(0x7fae42)));
}

/// A hoop at each end of every row and column.
pub(super) fn hoops(sketch: &mut Sketch, lawn: Rect) {
    let rows = (0..lawn.height as u8).map(|y| (Cell { x: 0, y }, Direction::Right));
    let columns = (0..lawn.width as u8).map(|x| (Cell { x, y: 0 }, Direction::Down));
    for (cell, way) in rows.chain(columns) {
        for frame in pair(lawn, cell, way) {
            let shadow = arch(frame.shifted(Point::new(0.035, 0.06)));
            sketch.stroke(Rgba::hex(0x4a4230).opacity(0.22), 0.07, shadow);
        }
        hoop_pair(sketch, lawn, cell, way);
    }
}

/// The hoops through which a snake is passing, again, so that it goes under them.
pub(super) fn hoops_over(sketch: &mut Sketch, lawn: Rect, snakes: &[SnakeView]) {
    for &Segment { cell, entered } in snakes.iter().flat_map(|snake| &snake.body) {
        if !lawn.contains(centre(cell) - entered.into()) {
            hoop_pair(sketch, lawn, cell, entered);
        }
    }
}

/// The hoop by which a snake enters this cell, and the one by which it left the far side. Each axis points outward.
fn pair(lawn: Rect, cell: Cell, entered: Direction) -> [Frame; 2] {
    let way = Point::from(entered);
    let entry = centre(cell) - way * 0.5;
    let exit = entry + Point::new(way.x * lawn.width, way.y * lawn.height);
    [Frame::new(entry, way * -1.0), Frame::new(exit, way)]
}

/// The two have crowns of one colour, which shows the player where a snake will come out.
fn hoop_pair(sketch: &mut Sketch, lawn: Rect, cell: Cell, entered: Direction) {
    let lane = if entered.offset().0 == 0 { cell.x } else { cell.y };
    let crown = Rgba::hex(CROWNS[usize::from(lane) % CROWNS.len()]);
    for frame in pair(lawn, cell, entered) {
        sketch.stroke(Rgba::hex(0x857c68), 0.085, arch(frame));
        sketch.stroke(Rgba::WHITE, 0.052, arch(frame));
        sketch.stroke(crown, 0.11, frame.polyline(&[(HOOP_BAR, -0.3), (HOOP_BAR, 0.3)]));
    }
}

/// A hoop whose feet are on the lawn's edge, leaning out along the frame's axis.
fn arch(frame: Frame) -> Vec<PathStep> {
    let (half, round) = (0.385, 0.11);
    let at = |x, y| frame.at((x, y));
    vec![
        PathStep::Move(at(0.0, -half)),
        PathStep::Line(at(HOOP_BAR - round, -half)),
        PathStep::Quad(at(HOOP_BAR, -half), at(HOOP_BAR, round - half)),
        PathStep::Line(at(HOOP_BAR, half - round)),
        PathStep::Quad(at(HOOP_BAR, half), at(HOOP_BAR - round, half)),
        PathStep::Line(at(0.0, half)),
    ]
}
