//! Paints the app's vector art on a pair of canvases.

use snake_app::art::{self, Garden, PathStep, Placement, Shape, Style};
use snake_app::{BoardView, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::dom::{find, window};
use crate::markup::{Node, css};

/// The element that a [`Painter`] fills: one canvas for what stays, and one above it for what moves.
pub(crate) fn canvases(class: &str, board: &BoardView) -> Node {
    Node::new("div", class)
        .key(class)
        .with("role", "img")
        .with("aria-label", board.description)
        .with("style", &aspect_ratio(board))
        .child(Node::new("canvas", ""))
        .child(Node::new("canvas", ""))
}

/// The garden's width over its height, as a CSS variable.
pub(crate) fn aspect_ratio(board: &BoardView) -> String {
    let bounds = Garden::of(board).bounds();
    format!("--ratio:calc({} / 1000)", (1000.0 * bounds.width / bounds.height) as u32)
}

/// Remembers what its canvases show, and paints only a layer that has changed.
#[derive(Default)]
pub(crate) struct Painter {
    backdrop: Option<Backdrop>,
    board: Option<BoardView>,
}

#[derive(PartialEq)]
struct Backdrop {
    canvas: HtmlCanvasElement,
    pixels: (u32, u32),
    garden: Garden,
}

impl Painter {
    /// Shows the board in the element that the selector finds.
    pub(crate) fn paint(&mut self, selector: &str, board: &BoardView) {
        let layer = |which| find::<HtmlCanvasElement>(&format!("{selector} > :{which}-child"));
        let (Some(below), Some(above)) = (layer("first"), layer("last")) else { return };
        let garden = Garden::of(board);
        let pixels = device_pixels(&below);
        let area = Rect::new(0.0, 0.0, pixels.0 as f32, pixels.1 as f32);
        let placement = garden.fit(area);

        let backdrop = Some(Backdrop { canvas: below.clone(), pixels, garden });
        // See `listen_to_the_display` for how a canvas comes to have no width.
        if backdrop != self.backdrop || [&below, &above].iter().any(|it| it.width() != pixels.0) {
            *self = Self { backdrop, board: None };
            for canvas in [&below, &above] {
                canvas.set_width(pixels.0);
                canvas.set_height(pixels.1);
            }
            repaint(&below, placement, garden.bounds(), &garden.backdrop());
        }
        if self.board.as_ref() != Some(board) {
            repaint(&above, placement, garden.clip(), &art::moving(board));
            self.board = Some(board.clone());
        }
    }
}

/// How many of the display's pixels an element covers. The browser rounds each of its edges to the nearest one.
fn device_pixels(canvas: &HtmlCanvasElement) -> (u32, u32) {
    let ratio = window().device_pixel_ratio();
    let span = |from: f64, to: f64| ((to * ratio).round() - (from * ratio).round()) as u32;
    let bounds = canvas.get_bounding_client_rect();
    (span(bounds.left(), bounds.right()), span(bounds.top(), bounds.bottom()))
}

fn repaint(canvas: &HtmlCanvasElement, placement: Placement, clip: Rect, shapes: &[Shape]) {
    let Ok(Some(context)) = canvas.get_context("2d") else { return };
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.save();
    // A clip on whole pixels needs no mask.
    let clip = placement.rect(clip);
    let [x, y, width, height] =
        [clip.x, clip.y, clip.width, clip.height].map(|at| at.round().into());
    context.begin_path();
    context.rect(x, y, width, height);
    context.clip();
    let (cell, origin) = (placement.cell.into(), placement.origin);
    context.transform(cell, 0.0, 0.0, cell, origin.x.into(), origin.y.into()).unwrap_throw();
    context.set_line_cap("round");
    context.set_line_join("round");
    shapes.iter().for_each(|shape| draw(&context, shape));
    context.restore();
}

fn draw(context: &CanvasRenderingContext2d, shape: &Shape) {
    context.begin_path();
    for step in &shape.path {
        match *step {
            PathStep::Move(to) => context.move_to(to.x.into(), to.y.into()),
            PathStep::Line(to) => context.line_to(to.x.into(), to.y.into()),
            PathStep::Quad(bend, to) => {
                context.quadratic_curve_to(bend.x.into(), bend.y.into(), to.x.into(), to.y.into());
            }
        }
    }
    let colour = css(shape.colour);
    match shape.style {
        Style::Fill => {
            context.set_fill_style_str(&colour);
            context.fill();
        }
        Style::Stroke(width) => {
            context.set_stroke_style_str(&colour);
            context.set_line_width(width.into());
            context.stroke();
        }
    }
}
