//! The words by which HTML attributes name the app's values, so that an event can be traced back to one.

use snake_app::{Colour, Command, Direction};
use web_sys::Element;

pub(crate) trait Named: Copy + PartialEq + 'static {
    const ATTRIBUTE: &str;
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    /// The value that an element carries.
    fn of(element: &Element) -> Option<Self> {
        let carried = element.get_attribute(Self::ATTRIBUTE)?;
        Self::NAMES.iter().find(|(_, name)| *name == carried).map(|(value, _)| *value)
    }
}

impl Named for Colour {
    const ATTRIBUTE: &str = "data-colour";
    const NAMES: &[(Self, &str)] = &[(Self::Green, "green"), (Self::Amber, "amber")];
}

impl Named for Direction {
    const ATTRIBUTE: &str = "data-direction";
    const NAMES: &[(Self, &str)] =
        &[(Self::Up, "up"), (Self::Down, "down"), (Self::Left, "left"), (Self::Right, "right")];
}

impl Named for Command {
    const ATTRIBUTE: &str = "data-command";
    const NAMES: &[(Self, &str)] = &[
        (Self::Confirm, "confirm"),
        (Self::Back, "back"),
        (Self::Step, "step"),
        (Self::Faster, "faster"),
        (Self::Slower, "slower"),
    ];
}
