mod wanderer;

pub use wanderer::Wanderer;
