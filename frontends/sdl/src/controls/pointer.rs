//! The mouse and fingers. Positions come in points, and the screen is measured in pixels.

use std::collections::HashMap;

use snake_app::{Input, Point, Pointers, Surface};

use crate::layout::Target;
use crate::{Request, Screen};

#[derive(Default)]
pub(super) struct Hands {
    pub(super) steering: Pointers,
    /// The button on which each pointer came down. It is clicked if the pointer is lifted on it too.
    pressed: HashMap<i64, Target>,
    hovered: Option<usize>,
    /// Where a pointer was last seen.
    last: Option<Point>,
}

impl Hands {
    pub(super) fn press(
        &mut self,
        id: i64,
        at: Point,
        screen: &Screen,
        density: f32,
    ) -> Option<Request> {
        let input = match *screen.target(at * density)? {
            Target::Steering(Surface::Pad { colour, centre, radius }) => {
                let pad = Surface::Pad {
                    colour,
                    centre: centre * (1.0 / density),
                    radius: radius / density,
                };
                self.steering.press(id, at, pad)
            }
            Target::Steering(garden) => self.steering.press(id, at, garden),
            ref button @ Target::Button { item, .. } => {
                self.pressed.insert(id, button.clone());
                item.map(Input::Select)
            }
        };
        input.map(Request::from)
    }

    pub(super) fn drag(
        &mut self,
        id: i64,
        to: Point,
        screen: &Screen,
        density: f32,
    ) -> Option<Request> {
        // SDL also reports a mouse that merely lies where the window opens, which must not take the selection.
        let moved = self.last.replace(to).is_some_and(|last| last != to);
        let target = screen.target(to * density);
        if let Some(&Target::Button { item: Some(item), .. }) = target {
            let entered = moved && self.hovered.replace(item) != Some(item);
            return entered.then_some(Input::Select(item).into());
        }
        // A swipe that outlasts its round must not go on to move through the menu.
        if !screen.takes_swipes() {
            self.steering.release(id);
        }
        self.hovered = None;
        self.steering.drag(id, to).map(Request::from)
    }

    pub(super) fn release(
        &mut self,
        id: i64,
        at: Point,
        screen: &Screen,
        density: f32,
    ) -> Option<Request> {
        self.steering.release(id);
        self.hovered = None;
        match self
            .pressed
            .remove(&id)
            .filter(|pressed| screen.target(at * density) == Some(pressed))
        {
            Some(Target::Button { click, .. }) => Some(click.into()),
            _ => Some(Request::Redraw),
        }
    }
}
