//! A round's view and its two menus.

use std::time::Duration;

use snake_core::{AnyReplay, LatestPress, Snake};

use super::{Kind, Phase, Round, Steering};
use crate::options::Listed;
use crate::screens::watch::Show;
use crate::screens::{Action, Menu, Place};
use crate::session::Session;
use crate::storage::Name;
use crate::view::grid::{self, COLOURS};
use crate::{Command, Hint, Play, Stat};

impl Round {
    pub(crate) fn view(&self, session: &Session, now: Duration) -> Play {
        let settings = session.save().settings;
        let mut board = self.scene.view((!settings.reduced_motion).then_some(now));
        for (index, (view, snake)) in
            board.snakes.iter_mut().zip(self.scene.engine.snakes()).enumerate()
        {
            view.next_turn = self.waiting_turn(index, snake).map(grid::direction);
        }
        let player = session.player.as_ref().map_or("You", Name::as_str);
        let mut stats = self.scene.scores(match self.setup.kind {
            Kind::Computer(level) => [player, level.label()],
            _ => ["Green", "Amber"],
        });
        if let Some(category) = self.category {
            let (best, score) = (session.save().best_score(category), self.scene.engine.score());
            let label = match category.date {
                _ if score > best && best > 0 => "New best",
                Some(_) => "Best today",
                None => "Best",
            };
            stats.push(Stat::new(label, best.max(score).into()));
        }
        let mut title = self.setup.title();
        if self.tally != [0; 2] {
            title += &format!(" · Rounds {}–{}", self.tally[0], self.tally[1]);
        }
        let prompt = match self.phase {
            Phase::Waiting if self.scene.engine.ticks() == 0 => Some("Press a direction to start"),
            Phase::Waiting => Some("Press a direction to go on"),
            Phase::Running { .. } if self.scene.bumped() => Some("Bump! Pick a way out"),
            _ => None,
        };
        let people = if matches!(self.setup.kind, Kind::Friends(_)) { 2 } else { 1 };
        Play {
            title,
            stats,
            board,
            prompt: prompt.map(String::from),
            steered: &COLOURS[..people],
            pad: settings.pad,
        }
    }

    fn waiting_turn(&self, index: usize, snake: &Snake) -> Option<snake_core::Direction> {
        let turn = match &self.steering {
            Steering::Solo(queue) => queue.waiting(),
            Steering::Friends(latest) => latest[index].waiting(),
            Steering::Computer(latest, _) => [*latest].get(index).and_then(LatestPress::waiting),
        };
        turn.filter(|&turn| turn != snake.heading())
    }

    /// The keys that work while no menu is up.
    pub(crate) fn hints(&self) -> Vec<Hint> {
        let mut hints = match self.setup.kind {
            Kind::Friends(_) => vec![Hint::key("WASD", "Green"), Hint::key("Arrows", "Amber")],
            Kind::Computer(_) => vec![Hint::key("Arrows or WASD", "Steer green")],
            Kind::Solo(_) => vec![Hint::key("Arrows or WASD", "Steer")],
        };
        hints.push(Hint::button("Esc", "Pause", Command::Back));
        hints
    }

    pub(crate) fn menu(&self, session: &Session, now: Duration) -> Option<Menu> {
        match &self.phase {
            Phase::Paused => Some(self.pause_menu()),
            Phase::Over { ending, menu_at } if now >= *menu_at => {
                let mut menu = Menu::new(&ending.title);
                menu.page.highlight = ending.highlight.clone();
                menu.page.text = ending.text.clone();
                menu.button("Play again", Action::Again);
                let held = session.save().guest.points();
                if session.player.is_none()
                    && held > 0
                    && matches!(self.setup.kind, Kind::Computer(_))
                {
                    menu.button("Sign in", Action::Open(Place::Players)).note =
                        format!("{held} points held");
                }
                menu.offer_copy(ending.line_to_share.as_deref(), session);
                if self.scene.engine.ticks() > 0 {
                    menu.button("Watch replay", Action::WatchThisRound);
                    menu.button("Export replay", Action::ExportThisRound);
                }
                menu.button("Home", Action::Home);
                Some(menu)
            }
            _ => None,
        }
    }

    fn pause_menu(&self) -> Menu {
        let mut menu = Menu::new("Paused");
        menu.button("Resume", Action::Back);
        let is_solo = matches!(self.setup.kind, Kind::Solo(_));
        if is_solo {
            menu.button("Finish round", Action::Finish).help =
                "Ends the round here and keeps the score.";
        }
        menu.button("New round", Action::Again).help = "Throws this round away.";
        menu.button("Home", Action::Home).help = if is_solo {
            "Leaves the round and keeps the score."
        } else {
            "Abandons the duel, with no winner."
        };
        menu
    }

    pub(crate) fn replay(&self) -> AnyReplay {
        self.scene.engine.replay()
    }

    pub(crate) fn as_show(&self) -> Show {
        Show::replay(self.replay(), self.setup.speed)
    }
}
