//! From a view to pixels, with no window involved.

use snake_app::{Colour, Point, Rect, View};
use tiny_skia::{IntRect, Pixmap};

use crate::layout::{self, Feedback, Places, Target, Viewport};
use crate::paint::{Painter, Typesetter};

/// The picture of the latest view, and what can be pressed in it.
#[derive(Default)]
pub struct Screen {
    typesetter: Typesetter,
    painter: Painter,
    places: Places,
    /// The snakes that people steer.
    pub(crate) steered: Vec<Colour>,
}

impl Screen {
    /// Brings the picture up to date, and returns the parts of it that changed.
    pub fn draw(&mut self, view: &View, viewport: Viewport, feedback: &Feedback) -> Vec<IntRect> {
        let (scene, places) = layout::arrange(&mut self.typesetter, view, viewport, feedback);
        self.places = places;
        self.steered = view.play.iter().flat_map(|play| play.steered.clone()).collect();
        self.typesetter.forget_unused();
        self.painter.paint(&scene, viewport.width, viewport.height)
    }

    /// The picture, which is opaque.
    pub fn pixels(&self) -> &Pixmap {
        self.painter.pixels()
    }

    /// Where the next letter will go, in pixels.
    pub fn caret(&self) -> Option<Rect> {
        self.places.caret
    }

    pub(crate) fn takes_swipes(&self) -> bool {
        self.places.targets.iter().any(|(_, target)| matches!(target, Target::Steering(_)))
    }

    /// The topmost thing that can be pressed at this pixel.
    pub(crate) fn target(&self, at: Point) -> Option<&Target> {
        self.places.targets.iter().rfind(|(rect, _)| rect.contains(at)).map(|(_, target)| target)
    }
}
