//! The mouse and fingers. Positions come in points, and the screen is measured in pixels.

use std::collections::HashMap;

use snake_app::{Input, Point, Pointers, Surface};

use super::Request;
use crate::Screen;
use crate::layout::Target;

/// What a mouse button or a finger did.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    Press,
    Drag,
    Release,
}

#[derive(Default)]
pub(super) struct Clicks {
    /// The button or bar on which each pointer came down. A button is clicked if the pointer is lifted on it too.
    pressed: HashMap<i64, Target>,
    hovered: Option<usize>,
    /// Where a pointer was last seen.
    last: Option<Point>,
}

impl Clicks {
    pub(super) fn follow(
        &mut self,
        (id, phase, at): (i64, Phase, Point),
        steering: &mut Pointers,
        screen: &Screen,
        density: f32,
    ) -> Option<Request> {
        // SDL also reports a mouse that merely lies where the window opens, which must not take the selection.
        let moved = self.last.replace(at).is_some_and(|last| last != at);
        // A nudge of the mouse must not send the rest of a password to another field.
        let moved = moved && screen.caret().is_none();
        let input = match (phase, screen.target(at * density)) {
            (Phase::Press, None) => None,
            (Phase::Press, Some(&Target::Steering(Surface::Pad { colour, centre, radius }))) => {
                let (centre, radius) = (centre * (1.0 / density), radius / density);
                steering.press(id, at, Surface::Pad { colour, centre, radius })
            }
            (Phase::Press, Some(&Target::Steering(garden))) => steering.press(id, at, garden),
            (Phase::Press, Some(button @ Target::Button { item, .. })) => {
                self.pressed.insert(id, button.clone());
                item.map(Input::Select)
            }
            (Phase::Press, Some(bar @ Target::Timeline { .. })) => {
                self.pressed.insert(id, bar.clone());
                bar.seek(at * density)
            }
            (Phase::Drag, _) if let Some(bar @ Target::Timeline { .. }) = self.pressed.get(&id) => {
                bar.seek(at * density)
            }
            (Phase::Drag, Some(&Target::Button { item: Some(item), .. })) => {
                (moved && self.hovered.replace(item) != Some(item)).then_some(Input::Select(item))
            }
            (Phase::Drag, _) => {
                // A swipe that outlasts its round must not go on to move through the menu.
                if !screen.takes_swipes() {
                    steering.release(id);
                }
                self.hovered = None;
                steering.drag(id, at)
            }
            (Phase::Release, target) => {
                steering.release(id);
                self.hovered = None;
                match self.pressed.remove(&id).filter(|pressed| target == Some(pressed)) {
                    Some(Target::Button { click, .. }) => Some(click.at(at)),
                    _ => return Some(Request::Redraw),
                }
            }
        };
        input.map(Request::from)
    }
}
