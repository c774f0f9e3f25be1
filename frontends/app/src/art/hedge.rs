//! A maze's walls, as clipped hedges. They stay within their cells, so that a player can trust what they see.

use super::centre;
use super::maths::{Scatter, bearing};
use super::shape::{Frame, PathStep, Rgba, SHADE, Sketch, circle};
use crate::{Cell, Direction, Point, Rect};

/// How far from the middle of a cell the clumps along an open side are rooted.
const CORE: f32 = 0.27;
/// From the ground up: the colour, how much smaller the clumps are, and how far they lean to the light.
const TIERS: [(Rgba, f32, Point); 4] = [
    (SHADE, 0.0, Point::new(0.06, 0.15)),
    (Rgba::hex(0x1b3f14), 0.0, Point::new(0.0, 0.0)),
    (Rgba::hex(0x2b5c1d), 0.035, Point::new(0.0, -0.005)),
    (Rgba::hex(0x3f7d26), 0.085, Point::new(-0.02, -0.06)),
];
/// The leaves' colours, darkest first, and how many of each a cell has.
const LEAVES: [(u32, u8); 3] = [(0x2f671f, 4), (0x519331, 5), (0x6cad3e, 2)];

/// The cells that are walls, as a bit for each in its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Walls([u64; 64]);

impl Walls {
    pub(super) fn new(cells: &[Cell]) -> Self {
        let mut rows = [0; 64];
        for cell in cells.iter().filter(|cell| cell.x < 64 && cell.y < 64) {
            rows[usize::from(cell.y)] |= 1 << cell.x;
        }
        Self(rows)
    }

    fn contains(&self, Point { x, y }: Point) -> bool {
        Rect::new(0.0, 0.0, 64.0, 64.0).contains(Point { x, y })
            && self.0[y as usize] >> x as usize & 1 == 1
    }

    fn centres(&self) -> impl Iterator<Item = Point> {
        let cells = (0..64).flat_map(|y| (0..64).map(move |x| Cell { x, y }));
        cells.map(centre).filter(|&middle| self.contains(middle))
    }
}

pub(super) fn draw(sketch: &mut Sketch, walls: &Walls) {
    let (cores, clumps) = (cores(walls), clumps(walls));
    for (colour, inset, shift) in TIERS {
        let cores = cores.iter().flat_map(|&core| Frame::LAWN.shifted(shift).rect(core));
        let clumps = clumps.iter().flat_map(|&(root, radius)| circle(root + shift, radius - inset));
        sketch.fill(colour, cores.chain(clumps).collect());
    }
    let mut scatter = Scatter(13);
    for (colour, count) in LEAVES {
        let mut leaves = Vec::new();
        for middle in walls.centres() {
            for _ in 0..count {
                let place = spot(walls, middle, &mut scatter);
                leaves.extend(leaf(Frame::new(place, bearing(scatter.between(0.0, 1.0)))));
            }
        }
        sketch.fill(Rgba::hex(colour), leaves);
    }
    blossom(sketch, walls, &mut scatter);
}

/// The solid middle of each cell, and what joins it to the hedge at its right and below it.
fn cores(walls: &Walls) -> Vec<Rect> {
    let mut cores = Vec::new();
    for middle in walls.centres() {
        let joins = |x, y| walls.contains(middle + Point::new(x, y));
        let (right, down) = (joins(1.0, 0.0), joins(0.0, 1.0));
        let core = |right: bool, down: bool| {
            Rect::new(middle.x, middle.y, right.into(), down.into()).grown(CORE + 0.05)
        };
        if right && down && joins(1.0, 1.0) {
            cores.push(core(true, true));
        } else {
            cores.extend([core(right, false), core(false, down)]);
        }
    }
    cores
}

/// The centre and radius of each tuft of leaves along the sides that face the lawn.
fn clumps(walls: &Walls) -> Vec<(Point, f32)> {
    let (mut clumps, mut scatter) = (Vec::new(), Scatter(5));
    for middle in walls.centres() {
        for side in Direction::ALL.map(|way| Frame::new(middle, way.into())) {
            if walls.contains(side.at((1.0, 0.0))) {
                continue;
            }
            let end = |way: f32| way * if walls.contains(side.at((0.0, way))) { 0.5 } else { CORE };
            let (from, to) = (end(-1.0), end(1.0));
            let count = ((to - from) * 3.4).round();
            for step in 0..=count as u8 {
                let along = from + (to - from) * f32::from(step) / count;
                clumps.push((side.at((CORE, along)), scatter.between(0.19, 0.23)));
            }
        }
    }
    clumps
}

/// Somewhere on the top of this cell's hedge.
fn spot(walls: &Walls, middle: Point, scatter: &mut Scatter) -> Point {
    let offset = Point::new(scatter.between(-0.5, 0.5), scatter.between(-0.5, 0.5));
    let is_inside = |x: f32, y: f32| walls.contains(middle + Point::new(x, y) * 1.8);
    let has_room =
        is_inside(offset.x, 0.0) && is_inside(0.0, offset.y) && is_inside(offset.x, offset.y);
    middle + offset * (if has_room { 1.0 } else { 0.6 }) + Point::new(-0.01, -0.05)
}

fn leaf(frame: Frame) -> Vec<PathStep> {
    frame.curves(&[(-0.115, 0.0), (-0.02, -0.125), (0.125, 0.0), (-0.02, 0.125), (-0.115, 0.0)])
}

/// A few small white flowers. Nothing in a hedge is red, which is for fruit.
fn blossom(sketch: &mut Sketch, walls: &Walls, scatter: &mut Scatter) {
    let (mut petals, mut hearts) = (Vec::new(), Vec::new());
    for middle in walls.centres() {
        if scatter.between(0.0, 1.0) < 0.16 {
            let (place, spin) = (spot(walls, middle, scatter), scatter.between(0.0, 1.0));
            let petal =
                |index: u8| circle(place + bearing(spin + f32::from(index) / 5.0) * 0.058, 0.042);
            petals.extend((0..5).flat_map(petal));
            hearts.extend(circle(place, 0.03));
        }
    }
    sketch.fill(Rgba::hex(0xfdf8ec), petals);
    sketch.fill(Rgba::hex(0xf0c03c), hearts);
}
