//! A frontend with no screen, whose inputs, clock and storage a fuzzer controls.

use std::{collections::VecDeque, time::Duration};

use snake_app::{Abilities, Day, Frontend, Input, SaveChange, Saved, System, View};
use snake_core::AnyReplay;

pub struct Host {
    pub inputs: VecDeque<Input>,
    pub now: Duration,
    pub today: Day,
    pub save: Option<String>,
    pub set_aside: Vec<String>,
    pub is_read_only: bool,
    seed: u64,
}

impl Host {
    pub fn with_save(save: Option<String>) -> Self {
        Self {
            inputs: VecDeque::new(),
            now: Duration::ZERO,
            today: Day { year: 2027, month: 1, day: 2 },
            save,
            set_aside: Vec::new(),
            is_read_only: false,
            seed: 0,
        }
    }
}

impl Frontend for Host {
    fn next_input(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    fn draw(&mut self, view: &View) {
        // `Debug` shows the escape character like this, wherever in the view it is.
        let words = format!(
            "{:?}",
            (&view.page, &view.notice, view.play.as_ref().map(|play| (&play.stats, &play.title)))
        );
        assert!(
            !words.replace("\\\\", "").contains("\\u{1b}"),
            "an escape code reached the screen: {words}"
        );
        for snake in view.play.iter().flat_map(|play| &play.board.snakes) {
            assert!((0.0..=1.0).contains(&snake.glide));
        }
    }

    fn system(&mut self) -> &mut dyn System {
        self
    }

    fn abilities(&self) -> Abilities {
        Abilities { quit: false, copy: true, pick_file: true, rows: true }
    }
}

impl System for Host {
    /// Time passes at each reading, since the app limits a frame's work by the clock.
    fn now(&mut self) -> Duration {
        self.now = self.now.saturating_add(Duration::from_millis(1));
        self.now
    }

    fn today(&mut self) -> Day {
        self.today
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.seed
    }

    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        match change(self.save.as_deref()) {
            SaveChange::Keep => Ok(Saved::default()),
            _ if self.is_read_only => Err("the disk is read-only".into()),
            SaveChange::Write(text) => {
                self.save = Some(text);
                Ok(Saved::default())
            }
            SaveChange::SetAsideAndWrite(text) => {
                self.set_aside.extend(self.save.replace(text));
                Ok(Saved { set_aside: Some("aside".into()) })
            }
        }
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        if !file_name.contains("save") {
            AnyReplay::from_json(json).unwrap().verify().unwrap();
        }
        Ok(file_name.into())
    }
}
