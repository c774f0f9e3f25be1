//! Tests of what the game and the server agree on.

mod dailies;
mod names;
mod secrets;
mod wins;
