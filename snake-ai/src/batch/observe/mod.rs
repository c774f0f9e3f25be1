//! What a learner sees.

mod features;
mod planes;
mod window;

pub use features::Features;
pub use planes::Planes;
use snake_core::{AnyPosition, Colour};
pub use window::Window;

/// Turns a position into numbers. Write your own, or use [`Features`], [`Window`] or [`Planes`].
pub trait Observer {
    /// The type of the numbers.
    type Value: Copy + Default;

    /// The length of an observation along each axis. The last axis varies fastest.
    fn shape(&self) -> &[usize];

    /// Whether it is right for the rounds that begin with `start`.
    fn suits(&self, start: &AnyPosition) -> bool {
        let _ = start;
        true
    }

    /// Overwrites all of `values`, which has as many as the shape, with what the snake `me` sees.
    /// That snake may be out.
    fn observe(&self, position: &AnyPosition, me: Colour, values: &mut [Self::Value]);
}
