//! The whole game, played through a scripted frontend with a fake clock.

mod clock;
mod disk;
mod http;
mod kept;
mod mazes;
mod melee;
mod menus;
mod merging;
mod monkey;
mod online;
mod own_bots;
mod pads;
mod presses;
mod pretend_server;
mod ranking;
mod rounds;
mod saves;
mod steering;
mod support;
mod viewer;
mod watching;
