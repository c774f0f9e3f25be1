//! Paints a scene with tiny-skia, touching only the pixels that differ from the scene before it.

mod damage;
mod path;
mod text;

use std::rc::Rc;

use snake_app::art::{Garden, Placement, Rgba, Shape};
use snake_app::{Point, Rect};
use tiny_skia::{Color, IntRect, Pixmap, PixmapPaint, Transform};

use damage::Damage;
pub(crate) use text::{Font, Label, Typesetter};

/// For shapes that are already measured in pixels.
pub(crate) const PIXELS: Placement = Placement { origin: Point::new(0.0, 0.0), cell: 1.0 };

/// Everything in a frame, in the order of painting.
pub(crate) struct Scene {
    pub(crate) backdrop: Backdrop,
    pub(crate) layers: Vec<Layer>,
}

/// What lies under everything else and seldom changes, so that its pixels are kept.
#[derive(Clone, PartialEq)]
pub(crate) struct Backdrop {
    pub(crate) colour: Rgba,
    pub(crate) garden: Option<(Garden, Placement)>,
}

pub(crate) enum Layer {
    /// Shapes, each with the pixels that it can touch. They are cut off at `clip`, in pixels.
    Shapes { shapes: Vec<(Rect, Shape)>, placement: Placement, clip: Rect },
    /// A garden's backdrop. Its many shapes are made only when it must be painted.
    Garden(Box<Garden>, Placement),
    /// Text, with its top left in pixels.
    Label { label: Rc<Label>, x: i32, y: i32 },
}

pub(crate) struct Painter {
    frame: Pixmap,
    backdrop: Option<(Backdrop, Pixmap)>,
    damage: Damage,
}

impl Default for Painter {
    fn default() -> Self {
        Self { frame: blank(1, 1), backdrop: None, damage: Damage::default() }
    }
}

impl Painter {
    pub(crate) fn pixels(&self) -> &Pixmap {
        &self.frame
    }

    /// Returns the parts of the frame that changed.
    pub(crate) fn paint(&mut self, scene: &Scene, width: u32, height: u32) -> Vec<IntRect> {
        if (self.frame.width(), self.frame.height()) != (width, height) {
            (self.frame, self.backdrop) = (blank(width, height), None);
        }
        self.backdrop.take_if(|(kept, _)| *kept != scene.backdrop);
        let (_, backdrop) = self.backdrop.get_or_insert_with(|| {
            self.damage = Damage::default();
            (scene.backdrop.clone(), scene.backdrop.paint(width, height))
        });

        let changed = self.damage.update(&scene.layers, width, height);
        for &region in &changed {
            let Some(mut patch) = backdrop.clone_rect(region) else { continue };
            scene.layers.iter().for_each(|layer| layer.paint(&mut patch, region));
            paste(&mut self.frame, &patch, region);
        }
        changed
    }
}

impl Backdrop {
    fn paint(&self, width: u32, height: u32) -> Pixmap {
        let mut pixels = blank(width, height);
        let Rgba { r, g, b, a } = self.colour;
        pixels.fill(Color::from_rgba8(r, g, b, a));
        if let Some((garden, placement)) = self.garden {
            path::paint(&mut pixels, Point::default(), &garden.backdrop(), placement);
        }
        pixels
    }
}

impl Layer {
    pub(crate) fn shapes(shapes: Vec<Shape>, placement: Placement, clip: Rect) -> Self {
        let reach = |it: &Shape| path::reach(it, placement, path::stretches(it, placement));
        let shapes = shapes.into_iter().map(|shape| (reach(&shape), shape)).collect();
        Self::Shapes { shapes, placement, clip }
    }

    /// `patch` holds the pixels of this region of the frame.
    fn paint(&self, patch: &mut Pixmap, region: IntRect) {
        let Some(shown) = self.bounds().and_then(|bounds| bounds.intersect(&region)) else {
            return;
        };
        let corner = Point::new(shown.x() as f32, shown.y() as f32);
        let area = Rect::new(corner.x, corner.y, shown.width() as f32, shown.height() as f32);
        let paint_near = |pixels: &mut Pixmap, shapes: &[(Rect, Shape)], placement| {
            let near = shapes.iter().filter(|(reach, _)| reach.overlaps(area));
            path::paint(pixels, corner, near.map(|(_, shape)| shape), placement);
        };
        match self {
            Self::Label { label, x, y } => {
                let (x, y, paint) = (x - region.x(), y - region.y(), PixmapPaint::default());
                patch.draw_pixmap(x, y, label.pixels.as_ref(), &paint, Transform::identity(), None);
            }
            Self::Garden(garden, placement) => {
                let corner = Point::new(region.x() as f32, region.y() as f32);
                path::paint(patch, corner, &garden.backdrop(), *placement);
            }
            Self::Shapes { shapes, placement, .. } if shown == region => {
                paint_near(patch, shapes, *placement);
            }
            Self::Shapes { shapes, placement, .. } => {
                // tiny-skia clips only through a mask, which costs more than this copy.
                let Some(within) = shown.translate(-region.x(), -region.y()) else { return };
                let Some(mut part) = patch.clone_rect(within) else { return };
                paint_near(&mut part, shapes, *placement);
                paste(patch, &part, within);
            }
        }
    }

    fn bounds(&self) -> Option<IntRect> {
        let rect = match self {
            Self::Label { label, x, y } => {
                return IntRect::from_xywh(*x, *y, label.pixels.width(), label.pixels.height());
            }
            Self::Garden(garden, placement) => placement.rect(garden.bounds()).grown(1.0),
            Self::Shapes { clip, .. } => *clip,
        };
        let [left, top, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| edge.round() as i32);
        IntRect::from_ltrb(left, top, right, bottom)
    }
}

fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("no window is as large as tiny-skia's limit")
}

/// Copies rows whole, which is many times faster than drawing one pixmap on another.
fn paste(onto: &mut Pixmap, patch: &Pixmap, place: IntRect) {
    let (stride, width) = (onto.width() as usize, patch.width() as usize);
    let rows = onto.pixels_mut().chunks_exact_mut(stride).skip(place.y() as usize);
    for (row, source) in rows.zip(patch.pixels().chunks_exact(width)) {
        row[place.x() as usize..][..width].copy_from_slice(source);
    }
}
