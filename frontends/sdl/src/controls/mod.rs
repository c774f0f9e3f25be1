//! From SDL's events to the app's inputs.

mod controller;
mod keyboard;
mod pointer;

use std::path::Path;

use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;
use snake_app::{Input, Point, Pointers, native};

use crate::{Screen, Viewport};
use controller::Controllers;
use pointer::Hands;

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
    hands: Hands,
    controllers: Controllers,
    touched: bool,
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
        match event {
            Event::Quit { .. } => Some(Input::Close.into()),
            Event::Window { win_event, .. } => self.window(win_event),
            Event::RenderDeviceReset { .. } => Some(Request::Redraw),
            Event::DropFile { filename, .. } => {
                Some(native::open_replay(Path::new(&filename)).into())
            }

            Event::KeyDown { scancode, keycode, keymod, repeat, .. } => {
                keyboard::press(scancode, keycode, keymod, repeat)
            }
            Event::TextInput { text, .. } => Some(Input::Type(text).into()),

            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.hands.press(MOUSE, mouse(x, y), screen, density)
            }
            Event::MouseMotion { x, y, .. } => self.hands.drag(MOUSE, mouse(x, y), screen, density),
            Event::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.hands.release(MOUSE, mouse(x, y), screen, density)
            }
            Event::FingerDown { finger_id, x, y, .. } => {
                self.touched = true;
                self.hands.press(finger_id, finger(x, y), screen, density).or(Some(Request::Redraw))
            }
            Event::FingerMotion { finger_id, x, y, .. } => {
                self.hands.drag(finger_id, finger(x, y), screen, density)
            }
            Event::FingerUp { finger_id, x, y, .. } => {
                self.hands.release(finger_id, finger(x, y), screen, density)
            }

            Event::ControllerButtonDown { which, button, .. } => {
                self.controllers.button(which, button).map(Request::from)
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                self.controllers.axis(which, axis, value).map(Request::from)
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.controllers.unplug(which).map(Request::from)
            }
            _ => None,
        }
    }

    /// The pointers that are steering.
    pub fn pointers(&self) -> &Pointers {
        &self.hands.steering
    }

    /// Whether a finger has touched the window, which shows that there is a touch screen.
    pub fn touched(&self) -> bool {
        self.touched
    }

    fn window(&mut self, event: WindowEvent) -> Option<Request> {
        match event {
            WindowEvent::FocusLost | WindowEvent::Minimized | WindowEvent::Hidden => {
                self.hands = Hands::default();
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
