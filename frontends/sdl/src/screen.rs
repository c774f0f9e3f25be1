//! From a view to pixels, with no window involved.

use snake_app::{Point, Pointers, Rect, View};
use tiny_skia::{IntRect, Pixmap};

use crate::layout::{self, Target};
use crate::paint::{Painter, Typesetter};

/// The size of a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Pixels for each of the points in which the mouse is reported: 2 on most HiDPI displays.
    pub density: f32,
}

impl Viewport {
    pub(crate) fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }
}

/// The picture of the latest view, and what can be pressed in it.
#[derive(Default)]
pub struct Screen {
    typesetter: Typesetter,
    painter: Painter,
    targets: Vec<(Rect, Target)>,
}

impl Screen {
    /// Brings the picture up to date, and returns the parts of it that changed.
    ///
    /// `touch` is whether the player has a touch screen.
    pub fn draw(
        &mut self,
        view: &View,
        viewport: Viewport,
        pointers: &Pointers,
        touch: bool,
    ) -> Vec<IntRect> {
        let (scene, targets) =
            layout::arrange(&mut self.typesetter, view, viewport, pointers, touch);
        self.targets = targets;
        self.typesetter.forget_unused();
        self.painter.paint(&scene, viewport.width, viewport.height)
    }

    /// The picture, which is opaque.
    pub fn pixels(&self) -> &Pixmap {
        self.painter.pixels()
    }

    pub(crate) fn takes_swipes(&self) -> bool {
        self.targets.iter().any(|(_, target)| matches!(target, Target::Steering(_)))
    }

    /// The topmost thing that can be pressed at this pixel.
    pub(crate) fn target(&self, at: Point) -> Option<&Target> {
        self.targets.iter().rev().find(|(rect, _)| rect.contains(at)).map(|(_, target)| target)
    }
}
