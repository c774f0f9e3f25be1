//! Game controllers. They take the people's snakes in the order in which they are first used.

use sdl2::controller::{Axis, Button};
use snake_app::{Colour, Command, Direction, Input, Point, Pointers, Surface};

/// A stick must come back this near the middle before it can ask for the same turn again.
const CENTRED: f32 = 0.3;

#[derive(Default)]
pub(super) struct Controllers {
    /// Each one's number, and where its stick leans. One that is unplugged leaves its seat to the next.
    seats: Vec<Option<(u32, Point)>>,
    sticks: Pointers,
}

impl Controllers {
    pub(super) fn button(&mut self, id: u32, button: Button, steered: &[Colour]) -> Option<Input> {
        let (colour, _) = self.seat(id, steered);
        Some(match button {
            Button::DPadUp => Input::Steer(colour, Direction::Up),
            Button::DPadDown => Input::Steer(colour, Direction::Down),
            Button::DPadLeft => Input::Steer(colour, Direction::Left),
            Button::DPadRight => Input::Steer(colour, Direction::Right),
            Button::A => Input::Command(Command::Confirm),
            Button::B | Button::Start => Input::Command(Command::Back),
            Button::X => Input::Command(Command::Step),
            Button::Y => Input::Command(Command::More),
            Button::LeftShoulder => Input::Command(Command::Slower),
            Button::RightShoulder => Input::Command(Command::Faster),
            _ => return None,
        })
    }

    pub(super) fn axis(
        &mut self,
        id: u32,
        axis: Axis,
        value: i16,
        steered: &[Colour],
    ) -> Option<Input> {
        let tilt = f32::from(value) / f32::from(i16::MAX);
        // A stick at rest trembles, which must not claim a snake.
        if tilt.abs() < CENTRED && self.find(id).is_none() {
            return None;
        }
        let (colour, stick) = self.seat(id, steered);
        let was_centred = stick.x.abs().max(stick.y.abs()) < CENTRED;
        match axis {
            Axis::LeftX => stick.x = tilt,
            Axis::LeftY => stick.y = tilt,
            _ => return None,
        }
        match *stick {
            stick if was_centred => self.sticks.press(id.into(), stick, Surface::Stick(colour)),
            stick => self.sticks.drag(id.into(), stick),
        }
    }

    /// A player whose controller has gone cannot steer, so the round freezes.
    pub(super) fn unplug(&mut self, id: u32) -> Option<Input> {
        let seat = self.find(id)?;
        self.seats[seat] = None;
        self.sticks.release(id.into());
        Some(Input::FocusLost)
    }

    fn find(&self, id: u32) -> Option<usize> {
        self.seats.iter().position(|seat| seat.is_some_and(|(taken, _)| taken == id))
    }

    fn seat(&mut self, id: u32, steered: &[Colour]) -> (Colour, &mut Point) {
        let seat = self.find(id).or(self.seats.iter().position(Option::is_none));
        let seat = seat.unwrap_or(self.seats.len());
        self.seats.resize(self.seats.len().max(seat + 1), None);
        let colour = *steered.iter().cycle().nth(seat).unwrap_or(&Colour::Green);
        (colour, &mut self.seats[seat].get_or_insert((id, Point::default())).1)
    }
}
