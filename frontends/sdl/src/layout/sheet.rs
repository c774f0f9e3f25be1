//! Collects a scene. It is given layout units, and puts everything on whole pixels so that edges are sharp.

use std::rc::Rc;

use snake_app::art::{self, Garden, PathStep, Placement, Rgba, Shape, Style};
use snake_app::{BoardView, Colour, Direction, Input, Point, Rect};

use super::{Feedback, Places, Target, theme};
use crate::paint::{Backdrop, Font, Label, Layer, PIXELS, Scene, Typesetter};

/// Text that is ready to place, with its size in layout units.
pub(super) struct Text {
    label: Rc<Label>,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Where text goes across its box. It is always in the middle from top to bottom.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Left,
    Centre,
    Right,
}

pub(super) struct Sheet<'a> {
    typesetter: &'a mut Typesetter,
    pub(super) feedback: &'a Feedback,
    /// In pixels.
    window: Rect,
    /// Pixels for each layout unit.
    pub(super) unit: f32,
    scene: Scene,
    pub(super) places: Places,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        typesetter: &'a mut Typesetter,
        feedback: &'a Feedback,
        window: Rect,
        unit: f32,
    ) -> Self {
        let scene =
            Scene { backdrop: Backdrop { colour: theme::HEDGE, garden: None }, layers: Vec::new() };
        Self { typesetter, feedback, window, unit, scene, places: Places::default() }
    }

    /// A sheet to throw away, for finding out how much room something takes at `zoom` times the size.
    pub(super) fn draft(&mut self, zoom: f32) -> Sheet<'_> {
        Sheet::new(self.typesetter, self.feedback, self.window, self.unit * zoom)
    }

    pub(super) fn finish(self) -> (Scene, Places) {
        (self.scene, self.places)
    }

    pub(super) fn window(&self) -> Rect {
        self.window.scaled(1.0 / self.unit)
    }

    pub(super) fn pixels(&self, rect: Rect) -> Rect {
        let [x, y, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| (edge * self.unit).round());
        Rect::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    pub(super) fn panel(&mut self, rect: Rect, radius: f32, colour: Rgba) {
        let clip = self.pixels(rect);
        let shapes = vec![Shape::rounded(clip, radius * self.unit, colour)];
        self.scene.layers.push(Layer::shapes(shapes, PIXELS, clip));
    }

    /// An arrowhead that reaches `size` to each side.
    pub(super) fn chevron(&mut self, centre: Point, direction: Direction, size: f32, colour: Rgba) {
        let ahead = Point::from(direction) * (size / 2.0);
        let aside = Point::new(ahead.y, ahead.x) * 2.0;
        let path = vec![
            PathStep::Move(aside - ahead),
            PathStep::Line(ahead),
            PathStep::Line(aside * -1.0 - ahead),
        ];
        let shapes = vec![Shape { path, style: Style::Stroke(size * 0.45), colour }];
        let placement = Placement { origin: centre * self.unit, cell: self.unit };
        let clip = self.pixels(Rect::new(centre.x, centre.y, 0.0, 0.0).grown(2.0 * size));
        self.scene.layers.push(Layer::shapes(shapes, placement, clip));
    }

    /// A short snake of this colour, three times as wide as it is high.
    pub(super) fn swatch(&mut self, colour: Colour, place: Rect) {
        let clip = self.pixels(place.grown(2.0));
        let placement = Placement {
            origin: Point::new(place.x, place.y) * self.unit,
            cell: place.height * self.unit,
        };
        self.scene.layers.push(Layer::shapes(art::swatch(colour), placement, clip));
    }

    /// Draws a board as large as fits, and returns where it is. One that lies straight on the hedge has its
    /// backdrop kept from frame to frame.
    pub(super) fn board(&mut self, board: &BoardView, area: Rect, on_hedge: bool) -> Rect {
        let garden = Garden::of(board);
        let placement = garden.fit(self.pixels(area));
        let bounds = placement.rect(garden.bounds());
        if on_hedge {
            self.scene.backdrop.garden = Some((garden, placement));
        } else {
            self.scene.layers.push(Layer::Garden(Box::new(garden), placement));
        }
        let clip = placement.rect(garden.clip());
        self.scene.layers.push(Layer::shapes(art::moving(board), placement, clip));
        bounds.scaled(1.0 / self.unit)
    }

    pub(super) fn label(&mut self, text: &str, font: Font, width: f32) -> Text {
        let font = Font { size: (f32::from(font.size) * self.unit).round() as u16, ..font };
        let label = self.typesetter.set(text, font, (width * self.unit) as u32);
        let (width, height) = (label.pixels.width() as f32, label.pixels.height() as f32);
        Text { label, width: width / self.unit, height: height / self.unit }
    }

    pub(super) fn place(&mut self, text: &Text, within: Rect, anchor: Anchor) {
        let x = match anchor {
            Anchor::Left => within.x,
            Anchor::Centre => within.centre().x - text.width / 2.0,
            Anchor::Right => within.right() - text.width,
        };
        let Rect { x, y, .. } =
            self.pixels(Rect::new(x, within.centre().y - text.height / 2.0, 0.0, 0.0));
        self.scene.layers.push(Layer::Label {
            label: Rc::clone(&text.label),
            x: x as i32,
            y: y as i32,
        });
    }

    /// Sets and places text, and returns its width.
    pub(super) fn write(&mut self, text: &str, font: Font, within: Rect, anchor: Anchor) -> f32 {
        let text = self.label(text, font, within.width);
        self.place(&text, within, anchor);
        text.width
    }

    pub(super) fn target(&mut self, rect: Rect, target: Target) {
        self.places.targets.push((self.pixels(rect), target));
    }

    pub(super) fn button(&mut self, rect: Rect, click: Input, item: Option<usize>) {
        self.target(rect, Target::Button { click, item });
    }
}
