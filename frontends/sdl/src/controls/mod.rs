//! From SDL's events to the app's inputs.

mod controller;
mod keyboard;
mod pointer;

use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;
use snake_app::{Input, Point, native};

use crate::{Feedback, Screen, Viewport};
use controller::Controllers;
use pointer::{Clicks, Phase};

/// SDL numbers fingers from zero up.
const MOUSE: i64 = -1;

/// What an event asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Something for the app.
    Input(Input),
    /// The picture is out of date, though the app has nothing to hear.
    Redraw,
    /// Into full screen, or out of it.
    ToggleFullScreen,
    /// The clipboard should be typed.
    Paste,
}

impl From<Input> for Request {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// What must be remembered between events: which pointers are down, and where the sticks lean.
#[derive(Default)]
pub struct Controls {
    clicks: Clicks,
    controllers: Controllers,
    /// What the screen should show of the controls.
    pub feedback: Feedback,
}

impl Controls {
    /// What the event means, given what is on the screen. Most events mean nothing.
    pub fn translate(
        &mut self,
        event: Event,
        screen: &Screen,
        viewport: Viewport,
    ) -> Option<Request> {
        let density = viewport.density;
        let mouse = |x, y| Point::new(x as f32, y as f32);
        let finger = |x, y| {
            Point::new(x * viewport.rect().width, y * viewport.rect().height) * (1.0 / density)
        };
        let mut point =
            |pointer| self.clicks.follow(pointer, &mut self.feedback.pointers, screen, density);
        match event {
            Event::Quit { .. } => Some(Input::Close.into()),
            Event::Window { win_event, .. } => self.window(win_event),
            Event::RenderDeviceReset { .. } => Some(Request::Redraw),
            Event::DropFile { filename, .. } => Some(native::open_file(filename.as_ref()).into()),

            // While text is being composed, Enter, Escape and the arrows belong to the input method.
            Event::KeyDown { .. } if !self.feedback.composition.is_empty() => None,
            Event::KeyDown { scancode, keycode, keymod, repeat, .. } => {
                keyboard::press(scancode, keycode, keymod, repeat)
            }
            Event::TextEditing { text, .. } => {
                self.feedback.composition = text;
                Some(Request::Redraw)
            }
            Event::TextInput { text, .. } => {
                self.feedback.composition.clear();
                Some(Input::Type(text).into())
            }

            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                point((MOUSE, Phase::Press, mouse(x, y)))
            }
            Event::MouseMotion { x, y, .. } => point((MOUSE, Phase::Drag, mouse(x, y))),
            Event::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. } => {
                point((MOUSE, Phase::Release, mouse(x, y)))
            }
            Event::FingerDown { finger_id, x, y, .. } => {
                let request = point((finger_id, Phase::Press, finger(x, y)));
                self.feedback.touched = true;
                request.or(Some(Request::Redraw))
            }
            Event::FingerMotion { finger_id: id, x, y, .. } => {
                point((id, Phase::Drag, finger(x, y)))
            }
            Event::FingerUp { finger_id: id, x, y, .. } => {
                point((id, Phase::Release, finger(x, y)))
            }

            Event::ControllerButtonDown { which, button, .. } => {
                self.controllers.button(which, button, &screen.steered).map(Request::from)
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                self.controllers.axis(which, axis, value, &screen.steered).map(Request::from)
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.controllers.unplug(which).map(Request::from)
            }
            _ => None,
        }
    }

    fn window(&mut self, event: WindowEvent) -> Option<Request> {
        match event {
            WindowEvent::FocusLost | WindowEvent::Minimized | WindowEvent::Hidden => {
                self.clicks = Clicks::default();
                self.feedback = Feedback { touched: self.feedback.touched, ..Feedback::default() };
                Some(Input::FocusLost.into())
            }
            WindowEvent::FocusGained => Some(Input::FocusGained.into()),
            WindowEvent::Exposed
            | WindowEvent::SizeChanged(..)
            | WindowEvent::DisplayChanged(_) => Some(Request::Redraw),
            _ => None,
        }
    }
}
