//! Finds what has changed between two scenes.
//!
//! The frame is cut into tiles, and each tile keeps a hash of all that touches it, in order. A stroke counts
//! stretch by stretch, so a long snake changes only the tiles at its two ends.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use snake_app::Rect;
use snake_app::art::{Placement, Shape, Style};
use tiny_skia::IntRect;

use super::Layer;
use super::path::{Stretch, reach, stretches};

const TILE: u32 = 32;

#[derive(Default)]
pub(super) struct Damage {
    columns: usize,
    rows: usize,
    tiles: Vec<u64>,
}

impl Damage {
    /// Moves on to these layers, and returns rectangles that cover every change. The first time, that is everything.
    pub(super) fn update(&mut self, layers: &[Layer], width: u32, height: u32) -> Vec<IntRect> {
        (self.columns, self.rows) = (width.div_ceil(TILE) as usize, height.div_ceil(TILE) as usize);
        let before = std::mem::replace(&mut self.tiles, vec![0; self.columns * self.rows]);
        for layer in layers {
            let Some(bounds) = layer.bounds() else { continue };
            let place = (bounds.x(), bounds.y(), bounds.width(), bounds.height());
            let rect = Rect::new(place.0 as f32, place.1 as f32, place.2 as f32, place.3 as f32);
            match layer {
                Layer::Label { label, .. } => self.touch(rect, hash((label.id, place), [])),
                Layer::Garden(garden, _) => self.touch(rect, hash((garden, place), [])),
                Layer::Shapes { shapes, placement, .. } => {
                    shapes.iter().for_each(|(_, shape)| self.add(shape, *placement, place));
                }
            }
        }

        let mut changed: Vec<IntRect> = Vec::new();
        let differs: Vec<_> = self
            .tiles
            .iter()
            .enumerate()
            .map(|(index, tile)| before.get(index) != Some(tile))
            .collect();
        for (row, top) in differs.chunks(self.columns.max(1)).zip((0..).step_by(TILE as usize)) {
            let mut left = 0;
            for run in row.chunk_by(bool::eq) {
                let right = width.min(left + run.len() as u32 * TILE);
                let strip = IntRect::from_xywh(
                    left as i32,
                    top as i32,
                    right - left,
                    TILE.min(height - top),
                );
                if let (true, Some(strip)) = (run[0], strip) {
                    merge(&mut changed, strip);
                }
                left = right;
            }
        }
        changed
    }

    fn add(&mut self, shape: &Shape, placement: Placement, clip: impl Hash + Copy) {
        let all = || stretches(shape, placement);
        match shape.style {
            Style::Fill => {
                self.touch(reach(shape, placement, all()), hash((shape.colour, clip), all()));
            }
            Style::Stroke(width) => {
                let pen = hash((shape.colour, clip, (width * placement.cell).to_bits()), []);
                for stretch in all() {
                    self.touch(reach(shape, placement, [stretch]), hash(pen, [stretch]));
                }
            }
        }
    }

    fn touch(&mut self, rect: Rect, mark: u64) {
        let span = |from: f32, to: f32, count: usize| {
            (from / TILE as f32) as usize..((to / TILE as f32).ceil() as usize).min(count)
        };
        for row in span(rect.y, rect.bottom(), self.rows) {
            for column in span(rect.x, rect.right(), self.columns) {
                let tile = &mut self.tiles[row * self.columns + column];
                *tile = hash((*tile, mark), []);
            }
        }
    }
}

fn hash(key: impl Hash, stretches: impl IntoIterator<Item = Stretch>) -> u64 {
    let mut hasher = FxHasher::default();
    key.hash(&mut hasher);
    for Stretch { from, bend, to } in stretches {
        [from.x, from.y, bend.x, bend.y, to.x, to.y].map(f32::to_bits).hash(&mut hasher);
    }
    hasher.finish()
}

/// Adds a strip of tiles, to the rectangle just above it if they line up.
fn merge(changed: &mut Vec<IntRect>, strip: IntRect) {
    let edges = (strip.left(), strip.right(), strip.top());
    let above = changed.iter().position(|rect| (rect.left(), rect.right(), rect.bottom()) == edges);
    let top = above.map_or(strip.top(), |index| changed.swap_remove(index).top());
    changed.extend(IntRect::from_ltrb(strip.left(), top, strip.right(), strip.bottom()));
}
