//! `champion` always fills the board, and does so in few moves.

mod common;
mod contract;
mod exhaustive;
mod moves;
mod promise;
