mod escape;
mod fruits;
mod looper;
mod plan;
mod shortest;
mod wanderer;

pub use escape::Escape;
pub use looper::Loop;
pub use shortest::Shortest;
pub use wanderer::Wanderer;
