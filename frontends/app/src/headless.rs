//! A host with no screen and no storage.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use crate::{Day, Frontend, Input, SaveChange, Saved, System, View};

/// A host whose clock moves only when it is told to, and which keeps everything in memory.
///
/// It is a whole [`Frontend`], for a program that plays through the app. It is also a [`System`], for a frontend that
/// has no use for the real one.
///
/// ```
/// use snake_app::{App, Colour, Direction, Headless, Input, NewRound, Next};
///
/// let mut app = App::new().start(NewRound::new(["human"]).seed(7))?;
/// let mut host = Headless::default();
/// host.inputs.push_back(Input::Steer(Colour::Green, Direction::Up));
/// while let Next::After(wait) | Next::Animate(wait) = app.frame(&mut host) {
///     host.now += wait;
/// }
/// assert_eq!(host.view.unwrap().page.unwrap().title, "You hit the wall");
/// # Ok::<(), snake_app::RoundError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Headless {
    /// The clock.
    pub now: Duration,
    /// The date, for the Daily. It starts as 1 January 2000.
    pub today: Day,
    /// Inputs for the next frame.
    pub inputs: VecDeque<Input>,
    /// What was last drawn.
    pub view: Option<View>,
    /// The save's text.
    pub save: Option<String>,
    /// The name and text of each file handed to the player: exports, and a damaged save.
    pub files: Vec<(String, String)>,
}

impl Default for Headless {
    fn default() -> Self {
        let today = Day { year: 2000, month: 1, day: 1 };
        Self {
            now: Duration::ZERO,
            today,
            inputs: VecDeque::new(),
            view: None,
            save: None,
            files: Vec::new(),
        }
    }
}

impl Frontend for Headless {
    fn next_input(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    fn draw(&mut self, view: &View) {
        self.view = Some(view.clone());
    }

    fn system(&mut self) -> &mut dyn System {
        self
    }
}

impl System for Headless {
    fn now(&mut self) -> Duration {
        self.now
    }

    fn today(&mut self) -> Day {
        self.today
    }

    fn fresh_seed(&mut self) -> u64 {
        // The standard library keys each `RandomState` differently.
        RandomState::new().hash_one(())
    }

    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        let mut saved = Saved::default();
        match change(self.save.as_deref()) {
            SaveChange::Keep => {}
            SaveChange::Write(text) => self.save = Some(text),
            SaveChange::SetAsideAndWrite(text) => {
                let damaged = self.save.replace(text).unwrap_or_default();
                saved.set_aside = Some(self.export("save-damaged.json", &damaged)?);
            }
        }
        Ok(saved)
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        self.files.push((file_name.into(), json.into()));
        Ok(file_name.into())
    }
}
