//! A frontend for tests, with a clock that moves only when told to and a save in memory.

mod memory;

use std::collections::VecDeque;
use std::time::Duration;

pub use self::memory::{MemoryNetwork, MemoryRounds};
use crate::{
    Abilities, App, Day, Direction, Frontend, Input, ItemKind, Key, KeyCode, Network, Next, Page,
    Play, Point, RoundStore, SaveChange, Saved, Sound, System, View,
};

/// An [`App`] with a pretend host. Its methods panic when the screen is not as the test expects.
///
/// ```
/// use snake_app::scripted::Scripted;
/// use snake_app::Direction;
///
/// let mut game = Scripted::default();
/// game.click("Classic").steer(Direction::Up).wait_millis(2000);
/// assert_eq!(game.page().title, "You hit the wall");
/// ```
pub struct Scripted {
    app: App,
    /// What the app sees of the world, and what it has done to it.
    pub host: Host,
    /// What the last frame returned.
    pub next: Next,
}

/// The world of a [`Scripted`] game.
pub struct Host {
    /// The clock.
    pub now: Duration,
    /// How far the clock moves each time that it is read, to stand for slow work.
    pub drift: Duration,
    /// The date.
    pub today: Day,
    /// What every request for a fresh seed gets.
    pub seed: u64,
    /// Whether the platform asks for less motion.
    pub prefers_reduced_motion: bool,
    /// The optional menu items.
    pub abilities: Abilities,
    /// Inputs for the next frame.
    pub inputs: VecDeque<Input>,
    /// The stored save.
    pub save: Option<String>,
    /// If set, the save can be read but every write fails with this cause.
    pub write_error: Option<String>,
    /// If set, it keeps the save and the rounds, and takes the exports and the requests, instead of this host's memory.
    pub storage: Option<Box<dyn System>>,
    /// The kept rounds.
    pub rounds: MemoryRounds,
    /// The tab's own player.
    pub tab_player: Option<String>,
    /// The way to a server, if there is to be one.
    pub network: Option<MemoryNetwork>,
    /// The damaged saves that were set aside.
    pub set_aside: Vec<String>,
    /// The name and text of each exported replay.
    pub exports: Vec<(String, String)>,
    /// What was last copied.
    pub clipboard: String,
    /// The sounds played so far.
    pub sounds: Vec<Sound>,
    /// What was last drawn.
    pub view: Option<View>,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            now: Duration::ZERO,
            drift: Duration::ZERO,
            today: Day { year: 2027, month: 1, day: 2 },
            seed: 0,
            prefers_reduced_motion: false,
            abilities: Abilities { quit: true, ..Abilities::default() },
            inputs: VecDeque::new(),
            save: None,
            write_error: None,
            storage: None,
            rounds: MemoryRounds::default(),
            tab_player: None,
            network: None,
            set_aside: Vec::new(),
            exports: Vec::new(),
            clipboard: String::new(),
            sounds: Vec::new(),
            view: None,
        }
    }
}

impl Default for Scripted {
    fn default() -> Self {
        Self::new(App::new(), Host::default())
    }
}

impl Scripted {
    /// Starts the app, and plays its first frame.
    pub fn new(mut app: App, mut host: Host) -> Self {
        Self { next: app.frame(&mut host), app, host }
    }

    /// Starts a new game on this save.
    pub fn with_save(save: &str) -> Self {
        Self::new(App::new(), Host { save: Some(save.into()), ..Host::default() })
    }

    /// The app.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Plays one frame at the present time.
    pub fn frame(&mut self) -> &mut Self {
        self.next = self.app.frame(&mut self.host);
        self
    }

    /// Plays a frame with this input.
    pub fn send(&mut self, input: Input) -> &mut Self {
        self.host.inputs.push_back(input);
        self.frame()
    }

    /// Presses a key that has no text.
    pub fn press(&mut self, code: KeyCode) -> &mut Self {
        self.send(Input::Key(Key { code, text: None, repeat: false }))
    }

    /// Presses an arrow key.
    pub fn steer(&mut self, direction: Direction) -> &mut Self {
        self.press(KeyCode::Arrow(direction))
    }

    /// Activates the item with this label.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.send(Input::Activate(self.index_of(label)))
    }

    /// Taps the item with this label, at this place on the screen.
    pub fn tap(&mut self, label: &str, place: Point) -> &mut Self {
        self.send(Input::Activate(self.index_of(label)).at(place))
    }

    /// Sets the choice with this label to the option with this name.
    pub fn choose(&mut self, label: &str, name: &str) -> &mut Self {
        let item = self.index_of(label);
        let ItemKind::Choice { options, .. } = &self.page().items[item].kind else {
            panic!("{label} is no choice")
        };
        let option = options.iter().position(|option| option == name);
        self.send(Input::Choose {
            item,
            option: option.unwrap_or_else(|| panic!("no {name} among {options:?}")),
        })
    }

    /// Lets time pass, with a frame whenever the app asks for one and another at the end.
    pub fn wait_millis(&mut self, millis: u64) -> &mut Self {
        let end = self.host.now + Duration::from_millis(millis);
        while self.host.now < end {
            self.host.now = match self.next {
                Next::After(wait) | Next::Animate(wait) => end.min(self.host.now + wait),
                Next::OnInput | Next::Quit => end,
            };
            self.frame();
        }
        self
    }

    /// What was last drawn.
    pub fn view(&self) -> &View {
        self.host.view.as_ref().expect("nothing was drawn")
    }

    /// The page that is showing.
    #[track_caller]
    pub fn page(&self) -> &Page {
        self.view().page.as_ref().expect("no page is showing")
    }

    /// The round that is showing.
    #[track_caller]
    pub fn play(&self) -> &Play {
        self.view().play.as_ref().expect("no round is showing")
    }

    /// The place in the page's menu of the item with this label.
    #[track_caller]
    pub fn index_of(&self, label: &str) -> usize {
        let page = self.page();
        let found = page.items.iter().position(|item| item.label == label);
        found.unwrap_or_else(|| panic!("{:?} has no item {label:?}", page.title))
    }
}

impl Frontend for Host {
    fn next_input(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    fn draw(&mut self, view: &View) {
        self.view = Some(view.clone());
    }

    fn system(&mut self) -> &mut dyn System {
        self
    }

    fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn copy(&mut self, line: &str) -> Result<(), String> {
        self.clipboard = line.into();
        Ok(())
    }
}

impl System for Host {
    fn now(&mut self) -> Duration {
        self.now = self.now.saturating_add(self.drift);
        self.now
    }

    fn today(&mut self) -> Day {
        self.today
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed
    }

    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        if let Some(storage) = &mut self.storage {
            return storage.update_save(change);
        }
        match (change(self.save.as_deref()), &self.write_error) {
            (SaveChange::Keep, _) => {}
            (_, Some(cause)) => return Err(cause.clone()),
            (SaveChange::Write(text), _) => self.save = Some(text),
            (SaveChange::SetAsideAndWrite(text), _) => {
                self.set_aside.extend(self.save.replace(text));
                return Ok(Saved { set_aside: Some("save-damaged.json".into()) });
            }
        }
        Ok(Saved::default())
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        if let Some(storage) = &mut self.storage {
            return storage.export(file_name, json);
        }
        self.write_error.clone().map_or(Ok(()), Err)?;
        self.exports.push((file_name.into(), json.into()));
        Ok(file_name.into())
    }

    fn save_is_busy(&mut self) -> bool {
        self.storage.as_mut().is_some_and(|storage| storage.save_is_busy())
    }

    fn prefers_reduced_motion(&mut self) -> bool {
        self.prefers_reduced_motion
    }

    fn tab_player(&mut self) -> Option<String> {
        self.tab_player.clone()
    }

    fn set_tab_player(&mut self, name: &str) {
        self.tab_player = Some(name.into());
    }

    fn round_store(&mut self) -> Option<&mut dyn RoundStore> {
        match &mut self.storage {
            Some(storage) => storage.round_store(),
            None => Some(&mut self.rounds),
        }
    }

    fn network(&mut self) -> Option<&mut dyn Network> {
        match &mut self.storage {
            Some(storage) => storage.network(),
            None => Some(self.network.as_mut()?),
        }
    }
}
