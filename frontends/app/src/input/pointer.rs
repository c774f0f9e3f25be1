//! Fingers and the mouse: swipes anywhere, and the arrow pads.

use crate::{Colour, Direction, Input, PadSetting, Play, Point};

/// How far a pointer must travel to make a turn, in CSS pixels or window points.
const SWIPE: f32 = 22.0;
/// How much a new direction must outweigh the old, so that a slanting stroke is one turn and not a staircase.
const DECISIVE: f32 = 1.4;
/// A press on a pad that travels this far, and this straight, is a swipe. A thumb that rolls to the next arrow
/// goes aslant.
const PAD_SWIPE: f32 = 14.0;
const STRAIGHT: f32 = 2.0;
/// The middle of a pad, as a share of its radius, which asks for nothing.
const DEAD_ZONE: f32 = 0.2;
/// How far a stick must tilt.
const STICK_TILT: f32 = 0.5;

/// What a pointer came down on. It keeps that meaning until it is lifted, wherever it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// Anywhere that takes swipes for this snake.
    Garden(Colour),
    /// An arrow pad. A thumb may roll from one arrow to the next, and a swipe may start on it.
    Pad {
        /// The snake that it steers.
        colour: Colour,
        /// Its middle.
        centre: Point,
        /// From the middle to the far end of an arrow.
        radius: f32,
    },
    /// A controller's stick, whose tilt runs from -1 to 1 on each axis.
    Stick(Colour),
}

/// Turns any number of pointers at once into the inputs that steer.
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
    stroke: Stroke,
}

/// What a pointer that came down on a pad has turned out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stroke {
    Undecided,
    Roll,
    Swipe,
}

impl Pointers {
    /// A finger or the mouse button went down. On a pad that is already a turn, [marked](Input::at) as a tap.
    pub fn press(&mut self, id: i64, at: Point, surface: Surface) -> Option<Input> {
        self.release(id);
        let pointer = Pointer { id, surface, anchor: at, last: None, stroke: Stroke::Undecided };
        match (self.down.push_mut(pointer).move_to(at)?, surface) {
            (Input::Steer(colour, arrow), Surface::Pad { .. }) => {
                Some(Input::PadPress(colour, arrow).at(at))
            }
            (turn, _) => Some(turn),
        }
    }

    /// A pointer moved. One that is not down is ignored.
    pub fn drag(&mut self, id: i64, to: Point) -> Option<Input> {
        self.down.iter_mut().find(|pointer| pointer.id == id)?.move_to(to)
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
    fn move_to(&mut self, to: Point) -> Option<Input> {
        let (colour, direction) = match self.surface {
            Surface::Garden(colour) => (colour, self.swipe(to)?),
            Surface::Stick(colour) => (colour, self.direction(to, STICK_TILT)?),
            Surface::Pad { colour, centre, radius } => {
                if let Some(direction) = self.begins_swipe(to) {
                    return Some(Input::PadSwipe(colour, direction));
                }
                let arrow = self.direction(to - centre, radius * DEAD_ZONE);
                if self.stroke == Stroke::Swipe {
                    // A thumb that rolls round the pad curves, which is no second swipe.
                    let is_off_pad = (to - centre).length() > radius;
                    (colour, self.swipe(to).filter(|&way| is_off_pad || arrow == Some(way))?)
                } else {
                    (colour, arrow?)
                }
            }
        };
        let is_new = self.last.replace(direction) != Some(direction);
        is_new.then_some(Input::Steer(colour, direction))
    }

    /// Decides, once, whether a press on a pad was the start of a swipe in another direction.
    fn begins_swipe(&mut self, to: Point) -> Option<Direction> {
        let (direction, along, aside) = main_axis(to - self.anchor);
        if self.stroke != Stroke::Undecided || along < PAD_SWIPE {
            return None;
        }
        if along < STRAIGHT * aside || self.last.is_none_or(|arrow| arrow == direction) {
            self.stroke = Stroke::Roll;
            return None;
        }
        (self.stroke, self.anchor, self.last) = (Stroke::Swipe, to, Some(direction));
        self.last
    }

    fn swipe(&mut self, to: Point) -> Option<Direction> {
        self.direction(to - self.anchor, SWIPE).inspect(|_| self.anchor = to)
    }

    fn direction(&self, offset: Point, threshold: f32) -> Option<Direction> {
        let (direction, along, aside) = main_axis(offset);
        let changes = self.last.is_some_and(|last| last != direction);
        let decisive = !changes || along >= DECISIVE * aside;
        (along >= threshold && decisive).then_some(direction)
    }
}

/// The direction nearest to an offset, and the distances along it and aside.
fn main_axis(offset: Point) -> (Direction, f32, f32) {
    let (x, y) = (offset.x.abs(), offset.y.abs());
    if x >= y {
        (if offset.x < 0.0 { Direction::Left } else { Direction::Right }, x, y)
    } else {
        (if offset.y < 0.0 { Direction::Up } else { Direction::Down }, y, x)
    }
}

impl Play {
    /// The snakes whose arrow pads are on the screen. Place them bottom left, bottom right, top left and top right.
    pub fn pads(&self, touch_screen: bool) -> &[Colour] {
        match self.pad {
            PadSetting::Always => &self.steered,
            PadSetting::Auto if touch_screen => &self.steered,
            PadSetting::Auto | PadSetting::Never => &[],
        }
    }

    /// The snake that a swipe steers, from where it starts: (0, 0) at the top left of the screen and (1, 1) at the
    /// bottom right. Each player has the half or the quarter that their pad is in.
    pub fn swiper(&self, start: Point) -> Option<Colour> {
        let side = usize::from(start.x >= 0.5);
        let upper = self.steered.get(2 + side).filter(|_| start.y < 0.5);
        upper.or(self.steered.get(side)).or(self.steered.first()).copied()
    }
}
