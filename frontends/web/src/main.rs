//! Snake in the browser: HTML for menus and scores, canvases for the garden.

mod canvas;
mod dom;
mod files;
mod frames;
mod host;
mod inputs;
mod listen;
mod markup;
mod screen;
mod speaker;
mod system;

fn main() {
    js_sys::futures::spawn_local(async {
        // Home offers a round to continue from its first frame.
        system::find_unheld_rounds().await;
        inputs::deliver_to(frames::run);
        listen::start();
        frames::run();
    });
}
