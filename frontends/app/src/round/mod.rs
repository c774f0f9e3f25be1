//! A round as it is played, whoever steers it and whichever screen shows it.

pub(crate) mod engine;
pub(crate) mod recording;
pub(crate) mod scene;
pub(crate) mod seats;
pub(crate) mod setup;

pub(crate) use self::setup::Setup;
