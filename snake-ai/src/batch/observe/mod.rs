//! What a learner sees.

mod features;
mod planes;
mod window;

pub use features::Features;
pub use planes::Planes;
use snake_core::{AnyPosition, Colour, Size};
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

    /// Writes what the snake `me` sees. That snake may be out.
    ///
    /// `values` has as many as the shape, and comes in as all zeros, since a batch clears many
    /// observations at once far quicker than one by one. A batch keeps small boards in a small `S`.
    fn observe<S: Size>(&self, position: &AnyPosition<S>, me: Colour, values: &mut [Self::Value]);
}
