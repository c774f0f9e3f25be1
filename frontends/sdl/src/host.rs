//! The loop that hosts the app.

use std::collections::VecDeque;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, bail};
use sdl2::controller::GameController;
use sdl2::event::Event;
use sdl2::{EventPump, Sdl, VideoSubsystem};
use snake_app::native::Desktop;
use snake_app::{Abilities, App, Frontend, Input, Next, Rect, Sound, System, View};

use crate::display::Display;
use crate::speaker::Speaker;
use crate::{Controls, Request, Screen, ffi};

/// A round in which nothing is due for this long is not running.
const STANDSTILL: Duration = Duration::from_secs(2);

/// Opens the window and plays until the player leaves.
///
/// # Errors
///
/// If there is no display, or the window cannot be drawn.
pub fn play(mut app: App, desktop: Desktop) -> Result<()> {
    for (hint, value) in [
        ("SDL_APP_NAME", "Snake"),
        ("SDL_WINDOWS_DPI_SCALING", "1"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_IME_SHOW_UI", "1"),
        ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
        // Fingers are read as fingers, so that several work at once and none counts twice.
        ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    ] {
        sdl2::hint::set(hint, value);
    }
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = video(&sdl)
        .context("there is no display to open a window on (`snake` plays in a terminal)")?;
    let canvas = Display::open(&video).context("cannot open a window")?;
    let textures = canvas.texture_creator();
    // The game needs no controller, so it goes on if SDL cannot look for any.
    let controller_system = sdl.game_controller().ok();
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    #[cfg(unix)]
    ffi::quit_on_hangup(sdl.event().map_err(Error::msg)?.event_sender())?;
    let mut host = Host {
        display: Display::new(canvas, &textures),
        screen: Screen::default(),
        controls: Controls::default(),
        speaker: Speaker::Unused,
        inputs: VecDeque::new(),
        controllers: Vec::new(),
        is_in_round: false,
        failure: None,
        controller_system,
        sdl,
        video,
        desktop,
    };

    loop {
        let start = Instant::now();
        let due = match app.frame(&mut host) {
            Next::Quit => break,
            Next::OnInput => None,
            Next::After(wait) => start.checked_add(wait),
            Next::Animate(wait) => Some(start + wait.min(host.display.frame_time())),
        };
        // Neither a controller nor watching tells the desktop that someone is there.
        match host.is_in_round && due.is_some_and(|due| due - start < STANDSTILL) {
            true => host.video.disable_screen_saver(),
            false => host.video.enable_screen_saver(),
        }
        if host.failure.is_some() {
            // Closing records the round in play.
            host.inputs.push_back(Input::Close);
        } else {
            host.wait(&mut events, due);
        }
    }
    if let Some(notice) = app.unsaved() {
        // After a hangup, `eprintln` would panic.
        let _ = writeln!(std::io::stderr(), "snake-sdl: {notice}");
    }
    host.failure.map_or(Ok(()), |failure| Err(failure.context("cannot draw the window")))
}

fn video(sdl: &Sdl) -> Result<VideoSubsystem> {
    let video = sdl.video().map_err(Error::msg)?;
    // With no display SDL falls back on a driver that shows nothing, and the game would wait unseen for ever.
    let unseen = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    if unseen && sdl2::hint::get("SDL_VIDEODRIVER").is_none() {
        bail!("SDL found no desktop");
    }
    Ok(video)
}

struct Host<'a> {
    display: Display<'a>,
    screen: Screen,
    controls: Controls,
    speaker: Speaker,
    inputs: VecDeque<Input>,
    /// A controller reports only while it is held open.
    controllers: Vec<GameController>,
    controller_system: Option<sdl2::GameControllerSubsystem>,
    is_in_round: bool,
    failure: Option<Error>,
    sdl: Sdl,
    video: VideoSubsystem,
    desktop: Desktop,
}

impl Host<'_> {
    /// Sleeps until a frame is due or an event calls for one.
    fn wait(&mut self, events: &mut EventPump, due: Option<Instant>) {
        loop {
            let wake = due.into_iter().chain(self.speaker.rest()).min();
            let (mut millis, mut wanted) = (wake.map_or(-1, millis_until), false);
            while let Some(event) = ffi::next_event(events, std::mem::take(&mut millis)) {
                wanted |= self.handle(event);
            }
            if wanted || due.is_some_and(|due| due <= Instant::now()) {
                return;
            }
        }
    }

    /// Returns whether the event calls for a frame.
    fn handle(&mut self, event: Event) -> bool {
        match (&event, &self.controller_system) {
            (Event::ControllerDeviceAdded { which, .. }, Some(system)) => {
                self.controllers.retain(GameController::attached);
                self.controllers.extend(system.open(*which).ok());
            }
            (Event::RenderDeviceReset { .. }, _) => self.display.forget_texture(),
            _ => {}
        }
        let input = match self.controls.translate(event, &self.screen, self.display.viewport()) {
            None => return false,
            Some(Request::Input(input)) => Some(input),
            Some(Request::Redraw) => {
                self.display.expose();
                None
            }
            Some(Request::ToggleFullScreen) => {
                self.display.toggle_full_screen().err().map(Input::Notice)
            }
            Some(Request::Paste) => Some(Input::Type(ffi::clipboard_text(&self.video))),
        };
        self.inputs.extend(input);
        true
    }

    /// An input method takes the letter keys, so it is on only while there is a field to type in.
    fn follow_text_field(&mut self, view: &View) {
        let text_input = self.video.text_input();
        match (view.has_text_field(), text_input.is_active()) {
            (true, false) => text_input.start(),
            (false, true) => {
                text_input.stop();
                self.controls.feedback.composition.clear();
            }
            _ => {}
        }
        // The input method lists its candidates here.
        if let Some(Rect { x, y, height, .. }) = self.screen.caret() {
            let [x, y, height] = [x, y, height].map(|it| it / self.display.viewport().density);
            text_input.set_rect((x as i32, y as i32, 1, height as u32).into());
        }
    }
}

fn millis_until(moment: Instant) -> i32 {
    let wait = moment.saturating_duration_since(Instant::now());
    wait.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX)
}

impl Frontend for Host<'_> {
    fn next_input(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    fn draw(&mut self, view: &View) {
        if view.play.is_some() {
            self.speaker.wake(&self.sdl);
        }
        self.is_in_round = view.play.is_some() && view.page.is_none();
        let changed = self.screen.draw(view, self.display.viewport(), &self.controls.feedback);
        self.follow_text_field(view);
        if let Err(failure) = self.display.show(self.screen.pixels(), &changed) {
            self.failure.get_or_insert(failure);
        }
        self.display.describe(view);
    }

    fn system(&mut self) -> &mut dyn System {
        &mut self.desktop
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(&self.sdl, sound);
    }

    fn abilities(&self) -> Abilities {
        Abilities { quit: true, copy: true, rows: true, ..Abilities::default() }
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.video.clipboard().set_clipboard_text(&text.replace('\0', ""))
    }
}
