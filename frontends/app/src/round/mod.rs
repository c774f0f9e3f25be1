//! A round as it is played, whoever steers it and whichever screen shows it.

pub(crate) mod own_bot;
pub(crate) mod recording;
pub(crate) mod request;
pub(crate) mod scene;
pub(crate) mod seats;
pub(crate) mod setup;
pub(crate) mod story;

pub(crate) use self::setup::Setup;
