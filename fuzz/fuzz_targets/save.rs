//! With any save file the game starts and plays. What it sets aside is whole, and what it writes
//! it can read.
#![no_main]

use std::time::Duration;

use snake_app::{App, Colour, Command, Direction, Input};
use snake_fuzz::Host;

/// Opens one item of the home menu, presses on for a while, and closes the game.
fn visit(host: &mut Host, item: usize) {
    let mut app = App::new();
    let confirm = Input::Command(Command::Confirm);
    let up = Input::Steer(Colour::Green, Direction::Up);
    for input in
        [Input::Activate(item), confirm.clone(), up, confirm.clone(), confirm, Input::Close]
    {
        _ = app.frame(host);
        host.inputs.push_back(input);
        host.now += Duration::from_millis(150);
    }
    _ = app.frame(host);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut host = Host::with_save(Some(text.into()));
    visit(&mut host, text.len() % 16);
    visit(&mut host, 0);
    assert!(host.set_aside.is_empty() || host.set_aside == [text]);
});
