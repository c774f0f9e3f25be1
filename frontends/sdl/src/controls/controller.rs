//! Game controllers. The first to be used steers green, and the second amber.

use sdl2::controller::{Axis, Button};
use snake_app::{Colour, Command, Direction, Input, Point, Pointers, Surface};

/// A stick acts as an arrow pad whose dead middle reaches half way to full tilt.
const STICK_AS_PAD_RADIUS: f32 = 2.5;
/// A stick must come back this near the middle before it can ask for the same turn again.
const CENTRED: f32 = 0.3;

struct Controller {
    id: u32,
    colour: Colour,
    stick: Point,
}

#[derive(Default)]
pub(super) struct Controllers {
    used: Vec<Controller>,
    sticks: Pointers,
}

impl Controllers {
    pub(super) fn button(&mut self, id: u32, button: Button) -> Option<Input> {
        let colour = self.controller(id).colour;
        Some(match button {
            Button::DPadUp => Input::Steer(colour, Direction::Up),
            Button::DPadDown => Input::Steer(colour, Direction::Down),
            Button::DPadLeft => Input::Steer(colour, Direction::Left),
            Button::DPadRight => Input::Steer(colour, Direction::Right),
            Button::A => Input::Command(Command::Confirm),
            Button::B | Button::Start => Input::Command(Command::Back),
            Button::X => Input::Command(Command::Step),
            Button::LeftShoulder => Input::Command(Command::Slower),
            Button::RightShoulder => Input::Command(Command::Faster),
            _ => return None,
        })
    }

    pub(super) fn axis(&mut self, id: u32, axis: Axis, value: i16) -> Option<Input> {
        let tilt = f32::from(value) / f32::from(i16::MAX);
        // A stick at rest trembles, which must not claim a snake.
        if tilt.abs() < CENTRED && self.used.iter().all(|controller| controller.id != id) {
            return None;
        }
        let controller = self.controller(id);
        let before = controller.stick;
        match axis {
            Axis::LeftX => controller.stick.x = tilt,
            Axis::LeftY => controller.stick.y = tilt,
            _ => return None,
        }
        let Controller { colour, stick, .. } = *controller;
        if before.x.abs().max(before.y.abs()) < CENTRED {
            let pad =
                Surface::Pad { colour, centre: Point::default(), radius: STICK_AS_PAD_RADIUS };
            self.sticks.press(id.into(), stick, pad)
        } else {
            self.sticks.drag(id.into(), stick)
        }
    }

    /// A player whose controller has gone cannot steer, so the round freezes.
    pub(super) fn unplug(&mut self, id: u32) -> Option<Input> {
        self.used.remove(self.used.iter().position(|controller| controller.id == id)?);
        self.sticks.release(id.into());
        Some(Input::FocusLost)
    }

    fn controller(&mut self, id: u32) -> &mut Controller {
        let index =
            self.used.iter().position(|controller| controller.id == id).unwrap_or_else(|| {
                let green_is_taken =
                    self.used.iter().any(|controller| controller.colour == Colour::Green);
                let colour = if green_is_taken { Colour::Amber } else { Colour::Green };
                self.used.push(Controller { id, colour, stick: Point::default() });
                self.used.len() - 1
            });
        &mut self.used[index]
    }
}
