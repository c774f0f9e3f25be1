//! A round's view and its two menus.

use std::time::Duration;

use snake_leaderboard::Name;

use super::ending::Ending;
use super::{Phase, Round};
use crate::input::keys::KEY_SETS;
use crate::round::recording::Recording;
use crate::round::scene;
use crate::round::setup::Seat;
use crate::screens::shared_board::SharedBoard;
use crate::screens::watch::Watch;
use crate::screens::{Go, Menu, Screen, players};
use crate::session::Session;
use crate::view::grid;
use crate::{Colour, Command, Hint, PageKind, Play, PlayKind, Stat, StatKind};

const STEER: [&str; 8] = [
    "Steer green",
    "Steer amber",
    "Steer blue",
    "Steer pink",
    "Steer teal",
    "Steer red",
    "Steer white",
    "Steer lilac",
];

impl Round {
    /// What each snake is called. A lone person is `you`.
    pub(super) fn names(&self, you: &str) -> Vec<String> {
        let is_alone = self.setup.people().count() == 1;
        let name = |(seat, colour): (&Seat, Colour)| match seat {
            Seat::Person if is_alone => you.into(),
            Seat::Person => colour.label().into(),
            bot => bot.rival_name(),
        };
        self.setup.seats.iter().zip(Colour::ALL).map(name).collect()
    }

    pub(super) fn view(&self, session: &Session, now: Duration) -> Play {
        let settings = &session.save().settings;
        let mut board =
            self.scene.view(self.position(), (!session.reduced_motion()).then_some(now));
        for snake in &mut board.snakes {
            let turn = self.seats.waiting_turn(snake.colour as usize).map(grid::direction);
            snake.next_turn = turn.filter(|&turn| turn != snake.body[0].entered);
        }
        let prompt = match self.phase {
            Phase::Waiting if self.unseen.is_some() => Some("One moment…"),
            Phase::Waiting if self.game().ticks() == 0 => Some("Press a direction to start"),
            Phase::Waiting => Some("Press a direction to go on"),
            Phase::Running { .. } if self.scene.bumped() => Some("Bump! Pick a way out"),
            _ => None,
        };
        Play {
            kind: PlayKind::of(self.setup.seats.len()),
            title: self.setup.title(),
            stats: self.stats(session),
            board,
            prompt: prompt.map(String::from),
            steered: self.setup.people().map(|person| Colour::ALL[person]).collect(),
            pad: settings.pad,
            timeline: None,
        }
    }

    fn stats(&self, session: &Session) -> Vec<Stat> {
        let mut stats = scene::scores(
            self.position(),
            &self.names(session.player.as_ref().map_or("You", Name::as_str)),
        );
        if self.tally.iter().any(|&won| won > 0) {
            stats.iter_mut().for_each(|stat| {
                stat.rounds_won = stat.colour.map(|colour| self.tally[colour as usize]);
            });
        }
        if let Some(category) = &self.category {
            let (best, score) = (session.save().best_score(category), self.score());
            let label = match self.day() {
                _ if score > best && best > 0 => "New best",
                Some(day) if day == session.today => "Best today",
                Some(_) => "Best that day",
                None => "Best",
            };
            stats.push(Stat::new(StatKind::Best, label, best.max(score).into()));
        }
        stats
    }

    pub(super) fn key_hints(&self) -> Vec<Hint> {
        let colours = self.setup.people().map(|person| Colour::ALL[person]);
        let mut hints: Vec<_> = (colours.zip(KEY_SETS))
            .map(|(colour, keys)| Hint { colour: Some(colour), ..Hint::key(keys, colour.label()) })
            .collect();
        if let [Hint { colour, .. }] = hints[..] {
            let label = colour
                .filter(|_| !self.setup.is_solo())
                .map_or("Steer", |colour| STEER[colour as usize]);
            hints[0] = Hint::key("Arrows or WASD", label);
        }
        if self.are_people_out() {
            hints = vec![Hint::button("Enter", "Skip the rest", Command::Confirm)];
        }
        hints.push(Hint::button("Esc", "Pause", Command::Back));
        hints
    }

    pub(super) fn end_menu(&self, ending: &Ending, session: &Session) -> Menu<Self> {
        let mut menu = Menu::of_kind(PageKind::RoundOver, &ending.title);
        menu.page.highlight = ending.highlight.clone();
        menu.page.text = ending.text.clone();
        menu.button("Play again", Self::again);
        let is_ranked = self.setup.ranked_level().is_some();
        players::add_round_result(&mut menu, self.stored.credit, is_ranked, session);
        if let Some(day) = self.day().filter(|_| session.server().is_some()) {
            let speed = self.setup.options.speed;
            menu.link("Daily board", move || SharedBoard::of_daily(day, speed));
        }
        menu.offer_copy(ending.line_to_share.as_deref(), session);
        if self.game().ticks() > 0 {
            menu.button("Watch replay", |this, context| {
                Ok(Go::open(Watch::replay(this.recording(), context)?))
            });
            menu.button("Export replay", |this, context| {
                this.recording().export(context).map(|()| Go::Stay)
            });
        }
        menu.button("Home", |_, _| Ok(Go::Home));
        menu.pair_up(1);
        menu
    }

    pub(super) fn pause_menu(&self) -> Menu<Self> {
        let mut menu = Menu::of_kind(PageKind::Paused, "Paused");
        menu.button("Resume", Self::back);
        if self.setup.is_solo() {
            menu.button("Finish round", |this, context| {
                this.finish(context);
                Ok(Go::Stay)
            })
            .with_help("Ends the round here and keeps the score.");
        }
        menu.button("New round", Self::again).with_help("Throws this round away.");
        menu.button("Home", |_, _| Ok(Go::Home)).with_help(if self.setup.is_solo() {
            "Leaves the round and keeps the score."
        } else {
            "Abandons the round, with no winner."
        });
        menu
    }

    fn recording(&self) -> Recording {
        let recording = Recording::new(self.recorder.replay(), self.setup.options.speed);
        Recording { bots: self.setup.bot_names(), ..recording }
    }
}
