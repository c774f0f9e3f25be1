//! The whole game, played through a scripted frontend with a fake clock.

mod clock;
mod disk;
mod menus;
mod monkey;
mod presses;
mod ranking;
mod rounds;
mod saves;
mod steering;
mod support;
mod watching;
