//! A watched round's view and its two menus.

use std::time::Duration;

use snake_ai::Cutoff;
use snake_core::End;

use super::advice::Advice;
use super::tape::{Stop, Tape};
use super::{Phase, Watch};
use crate::options::Listed;
use crate::round::recording::Recording;
use crate::round::{scene, story};
use crate::screens::{Go, Menu, Outcome, Screen};
use crate::session::{Context, Session};
use crate::view::text;
use crate::{Colour, Command, Hint, Item, PageKind, Play, Stat, StatKind, Timeline};

impl Watch {
    /// Each snake's colour, and its bot's name or nothing.
    fn snakes(&self) -> impl Iterator<Item = (Colour, &str)> {
        let bots = self.bots.iter().map(String::as_str).chain(std::iter::repeat(""));
        Colour::ALL.into_iter().zip(bots).take(self.tape.game().position().snake_count())
    }

    pub(super) fn view(&self, session: &Session, now: Duration) -> Play {
        let (game, position) = (self.tape.game(), self.tape.game().position());
        let names: Vec<_> = self
            .snakes()
            .map(|(colour, bot)| if bot.is_empty() { colour.label() } else { bot }.into())
            .collect();
        let mut stats = scene::scores(position, &names);
        stats.push(Stat::new(StatKind::Moves, "Moves", game.ticks()));
        let mut board = self.scene.view(position, (!session.reduced_motion()).then_some(now));
        board.route = self.advice.as_ref().map(|advice| advice.arrows(game)).unwrap_or_default();
        let timeline = Timeline {
            tick: game.ticks(),
            ticks: self.tape.ticks(),
            mark: self.advice.as_ref().and_then(Advice::losing_move).map(|found| found.tick),
            caption: self.advice.as_ref().map(|advice| advice.caption(game)),
        };
        Play {
            kind: board.kind,
            title: self.title(),
            stats,
            board,
            // A pause is for looking at the board, so nothing covers it.
            prompt: None,
            steered: Vec::new(),
            pad: session.save().settings.pad,
            timeline: Some(timeline),
        }
    }

    fn title(&self) -> Vec<String> {
        let position = self.tape.game().position();
        let who = match (&self.bots[..], &self.tape) {
            ([bot], _) if !bot.is_empty() && position.snake_count() == 1 => bot,
            (_, Tape::Live(_)) => "Bots",
            (_, Tape::Replay(_)) => "Replay",
        };
        let what = match position.rules().target() {
            _ if self.is_daily => "Daily".into(),
            None => position.rules().mode().label().into(),
            Some(_) => text::capitalised(position.mode_name()),
        };
        let pace = match self.phase {
            Phase::Playing | Phase::Ended => {
                format!("{} moves/s", (1.0 / self.interval().as_secs_f32()).round() as u32)
            }
            _ => "Paused".into(),
        };
        vec![who.into(), what, pace]
    }

    pub(super) fn key_hints(&self) -> Vec<Hint> {
        vec![
            Hint::button(
                "Space",
                if self.phase == Phase::Playing { "Pause" } else { "Play" },
                Command::Confirm,
            ),
            Hint::button("←", "Step back", Command::StepBack),
            Hint::button("→", "Step", Command::Step),
            Hint::button("↓", "Slower", Command::Slower),
            Hint::button("↑", "Faster", Command::Faster),
            Hint::button("M", "More", Command::More),
            Hint::button("Esc", "Back", Command::Back),
        ]
    }

    pub(super) fn more_menu(&self, session: &Session) -> Menu<Self> {
        let mut menu = Menu::of_kind(PageKind::Paused, "More");
        add_command(&mut menu, "From the start", Command::ToStart)
            .with_help("Or press the Home key.");
        add_command(&mut menu, "Last ten moves", Command::ToEnding)
            .with_help("Or press the End key.");
        if self.is_duel() {
            let label =
                if self.advice.is_some() { "Hide Expert's moves" } else { "Show Expert's moves" };
            add_command(&mut menu, label, Command::Advice).with_help("Or press E.");
            if self.tape.is_complete() {
                add_losing_move(&mut menu);
            }
        }
        if session.abilities.copy {
            add_command(&mut menu, "Copy position", Command::CopyPosition)
                .with_help("As a diagram, for a test or a bug report. Or press C.");
        }
        menu.button("Export replay", Self::export);
        menu.button("Resume", Self::back);
        menu
    }

    pub(super) fn end_menu(&self) -> Menu<Self> {
        let (title, text) = self.ending();
        let mut menu = Menu::<Self>::of_kind(PageKind::RoundOver, &title);
        menu.say(text);
        menu.button("Watch again", |this, context| {
            this.phase = Phase::Playing;
            this.seek(0, context.now);
            Ok(Go::Stay)
        });
        if let Tape::Live(live) = &self.tape {
            let setup = live.setup.clone();
            menu.button("Another round", |this, context| {
                *this = Self { rate: this.rate, ..Self::bots(setup, context)? };
                Ok(Go::Stay)
            });
        }
        menu.button("Last ten moves", |this, context| this.command(Command::ToEnding, context));
        if self.is_duel() && matches!(self.tape.game().position().end(), Some(End::Won(_))) {
            add_losing_move(&mut menu);
        }
        menu.button("Export replay", Self::export);
        menu.back();
        menu.pair_up(0);
        menu
    }

    /// A title and a sentence.
    fn ending(&self) -> (String, String) {
        let (position, ticks) = (self.tape.game().position(), self.tape.ticks());
        let names: Vec<_> = self.snakes().map(|(colour, bot)| story::name(colour, bot)).collect();
        let title = match (position.end(), self.tape.stop()) {
            (_, Some(Stop::Forfeit(forfeit))) => return forfeit.words(&names),
            (Some(End::Won(winner)), _) => &format!("{} wins", Colour::ALL[winner.index()].label()),
            (Some(End::Wall), _) => "Hit the wall",
            (Some(End::SelfBite), _) => "Bit itself",
            (Some(End::Filled), _) => "Filled the lawn!",
            (Some(_), _) => "A draw",
            (None, Some(Stop::Cutoff(Cutoff::Stalled))) => "Going round in circles",
            (None, Some(_)) => "Time is up",
            (None, None) => "End of the replay",
        };
        let text = match position.snakes() {
            [only] => format!("{} fruit in {ticks} moves.", only.score()),
            _ => story::ending(position, self.scene.events(), &names),
        };
        (title.into(), text)
    }

    fn export(&mut self, context: &mut Context) -> Outcome {
        let recording =
            Recording { replay: self.tape.replay(), speed: self.speed, bots: self.bots.clone() };
        recording.export(context).map(|()| Go::Stay)
    }
}

/// A button that closes the menu and gives a command.
fn add_command<'a>(menu: &'a mut Menu<Watch>, label: &str, command: Command) -> &'a mut Item {
    menu.button(label, move |this, context| {
        this.back(context)?;
        this.command(command, context)
    })
}

fn add_losing_move(menu: &mut Menu<Watch>) {
    menu.button("The losing move", |this, _| {
        this.advice.get_or_insert_with(Advice::new);
        this.phase = Phase::Inquiring;
        Ok(Go::Stay)
    })
    .with_help("Goes to where Expert thinks that the round was thrown away.");
}
