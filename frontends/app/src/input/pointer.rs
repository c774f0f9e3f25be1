//! Fingers and the mouse: swipes anywhere, and the arrow pads.

use crate::{Colour, Direction, Input, PadSetting, Play, Point};

/// How far a pointer must travel to make a turn, in CSS pixels or window points.
const SWIPE: f32 = 22.0;
/// How much a new direction must outweigh the old, so that a slanting stroke is one turn and not a staircase.
const DECISIVE: f32 = 1.4;
/// The middle of a pad, as a share of its radius, which asks for nothing.
const DEAD_ZONE: f32 = 0.2;

/// What a pointer came down on. It keeps that meaning until it is lifted, wherever it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// Anywhere that takes swipes for this snake.
    Garden(Colour),
    /// An arrow pad. A thumb may roll from one arrow to the next.
    Pad {
        /// The snake that it steers.
        colour: Colour,
        /// Its middle.
        centre: Point,
        /// From the middle to the far end of an arrow.
        radius: f32,
    },
}

/// Turns any number of pointers at once into [`Input::Steer`].
///
/// Give it positions in CSS pixels or window points, so that a swipe is as long on any display.
///
/// ```
/// use snake_app::{Colour, Direction, Input, Point, Pointers, Surface};
///
/// let mut pointers = Pointers::default();
/// pointers.press(1, Point::new(100.0, 100.0), Surface::Garden(Colour::Green));
/// let turn = pointers.drag(1, Point::new(100.0, 70.0));
/// assert_eq!(turn, Some(Input::Steer(Colour::Green, Direction::Up)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pointers {
    down: Vec<Pointer>,
}

#[derive(Clone, Debug)]
struct Pointer {
    id: i64,
    surface: Surface,
    /// Where the measuring of a swipe began.
    anchor: Point,
    last: Option<Direction>,
}

impl Pointers {
    /// A finger or the mouse button went down. On a pad that is already a turn.
    pub fn press(&mut self, id: i64, at: Point, surface: Surface) -> Option<Input> {
        self.release(id);
        self.down.push(Pointer { id, surface, anchor: at, last: None });
        self.drag(id, at)
    }

    /// A pointer moved. One that is not down is ignored.
    pub fn drag(&mut self, id: i64, to: Point) -> Option<Input> {
        let pointer = self.down.iter_mut().find(|pointer| pointer.id == id)?;
        let (colour, direction) = match pointer.surface {
            Surface::Garden(colour) => {
                let direction = pointer.direction(to - pointer.anchor, SWIPE)?;
                pointer.anchor = to;
                (colour, direction)
            }
            Surface::Pad { colour, centre, radius } => {
                (colour, pointer.direction(to - centre, radius * DEAD_ZONE)?)
            }
        };
        let is_new = pointer.last.replace(direction) != Some(direction);
        is_new.then_some(Input::Steer(colour, direction))
    }

    /// A pointer was lifted or cancelled.
    pub fn release(&mut self, id: i64) {
        self.down.retain(|pointer| pointer.id != id);
    }

    /// Forgets every pointer, as when the window loses the focus and will not hear them lift.
    pub fn clear(&mut self) {
        self.down.clear();
    }

    /// The arrow of this snake's pad that is held down, to draw it pressed.
    pub fn held(&self, pad: Colour) -> Option<Direction> {
        self.down.iter().rev().find_map(|pointer| match pointer.surface {
            Surface::Pad { colour, .. } if colour == pad => pointer.last,
            _ => None,
        })
    }
}

impl Pointer {
    fn direction(&self, offset: Point, threshold: f32) -> Option<Direction> {
        let (direction, along, aside) = if offset.x.abs() >= offset.y.abs() {
            (if offset.x < 0.0 { Direction::Left } else { Direction::Right }, offset.x, offset.y)
        } else {
            (if offset.y < 0.0 { Direction::Up } else { Direction::Down }, offset.y, offset.x)
        };
        let changes = self.last.is_some_and(|last| last != direction);
        let decisive = !changes || along.abs() >= DECISIVE * aside.abs();
        (along.abs() >= threshold && decisive).then_some(direction)
    }
}

impl Play {
    /// The snakes whose arrow pads are on the screen.
    pub fn pads(&self, touch_screen: bool) -> &'static [Colour] {
        match self.pad {
            PadSetting::Always => self.steered,
            PadSetting::Auto if touch_screen => self.steered,
            PadSetting::Auto | PadSetting::Never => &[],
        }
    }

    /// The snake that a swipe steers, from where it starts: 0 at the left of the screen and 1 at the right.
    /// Two players have a half each.
    pub fn swiper(&self, across: f32) -> Option<Colour> {
        if across < 0.5 { self.steered.first() } else { self.steered.last() }.copied()
    }
}
