//! With any save file the game starts and plays. What it sets aside is whole, and what it writes
//! it can read. Merging the file a second time changes nothing.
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

/// The save after the file has been opened once more.
fn merge(app: &mut App, host: &mut Host, text: &str) -> Option<String> {
    host.inputs.push_back(Input::OpenFile { name: "other.json".into(), text: text.into() });
    _ = app.frame(host);
    host.save.clone()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut host = Host::with_save(Some(text.into()));
    visit(&mut host, text.len() % 16);
    visit(&mut host, 0);
    assert!(host.set_aside.is_empty() || host.set_aside == [text]);

    let (mut app, mut host) = (App::new(), Host::with_save(None));
    let once = merge(&mut app, &mut host, text);
    assert_eq!(merge(&mut app, &mut host, text), once);
    _ = App::new().frame(&mut host);
    assert!(host.set_aside.is_empty());
});
