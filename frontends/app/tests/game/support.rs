//! Ways to start, play and inspect a game.

use serde_json::{Value, json};
use snake_ai::BotName;
use snake_app::scripted::{Host, MemoryNetwork, Scripted};
use snake_app::{
    App, Cell, Direction, Edges, Input, Key, KeyCode, Next, PlayKind, SnakeView, native,
};
use snake_core::{AnyPosition, AnyReplay, Colour};

pub(crate) const SAVE_V1: &str = include_str!("../fixtures/save-v1.json");

pub(crate) fn launch(options: &str) -> Scripted {
    let options: Vec<_> = options.split_whitespace().collect();
    Scripted::new(native::app_with_options(&options).unwrap(), Host::default())
}

pub(crate) fn restart(game: &Scripted) -> Scripted {
    let (save, rounds) = (game.host.save.clone(), game.host.rounds.clone());
    let network = game.host.network.clone().map(|network| MemoryNetwork {
        tokens: network.tokens,
        own_server: network.own_server,
        ..MemoryNetwork::default()
    });
    Scripted::new(App::new(), Host { save, rounds, network, ..Host::default() })
}

/// A game with the real files.
pub(crate) fn game_in(folder: &std::path::Path) -> Scripted {
    let storage = Box::new(native::Desktop::in_folder(folder));
    Scripted::new(App::new(), Host { storage: Some(storage), ..Host::default() })
}

pub(crate) fn leaderboard(game: &Scripted) -> Vec<String> {
    restart(game).click("Scores").click("Leaderboard").rows()
}

pub(crate) fn key(code: KeyCode, text: char) -> Input {
    Input::Key(Key { code, text: Some(text), repeat: false })
}

pub(crate) trait Playing {
    fn snake(&self) -> &SnakeView;
    fn head(&self) -> (u8, u8);
    fn stat(&self, label: &str) -> u64;
    fn notice(&self) -> &str;
    fn note(&self, label: &str) -> &str;
    fn rows(&self) -> Vec<String>;
    fn saved(&self) -> Value;
    /// Waits for the next tick.
    fn tick(&mut self) -> &mut Self;
    /// Lets a bot steer green, by key presses, until it has this score or the round is over.
    fn pilot(&mut self, bot: &str, score: u64) -> &mut Self;
    fn crash(&mut self) -> &mut Self;
    fn sign_in(&mut self, name: &str) -> &mut Self;
    fn has(&self, label: &str) -> bool;
    /// Fills in the page's text fields, and submits the last.
    fn fill(&mut self, texts: &[&str]) -> &mut Self;
}

impl Playing for Scripted {
    fn snake(&self) -> &SnakeView {
        &self.play().board.snakes[0]
    }

    fn head(&self) -> (u8, u8) {
        let Cell { x, y } = self.snake().body[0].cell;
        (x, y)
    }

    fn stat(&self, label: &str) -> u64 {
        self.play().stats.iter().find(|stat| stat.label == label).unwrap().value
    }

    fn notice(&self) -> &str {
        self.view().notice.as_deref().unwrap_or_default()
    }

    fn note(&self, label: &str) -> &str {
        &self.page().items[self.index_of(label)].note
    }

    fn rows(&self) -> Vec<String> {
        self.page().table.as_ref().unwrap().rows.iter().map(|row| row.join(" ")).collect()
    }

    fn saved(&self) -> Value {
        self.host.save.as_ref().map_or(Value::Null, |text| serde_json::from_str(text).unwrap())
    }

    fn tick(&mut self) -> &mut Self {
        let (Next::After(wait) | Next::Animate(wait)) = self.next else {
            panic!("no tick is coming")
        };
        self.host.now += wait;
        self.frame()
    }

    fn pilot(&mut self, bot: &str, score: u64) -> &mut Self {
        let bot: BotName = bot.parse().unwrap();
        while self.view().page.is_none() && self.play().stats[0].value != score {
            let Some(position) = position(self) else { return self.wait_millis(1000) };
            let way = bot.build(&position).unwrap().choose(&position, Colour::Green);
            let moves_at_once = self.play().kind == PlayKind::Solo
                && self.play().prompt.as_ref().is_some_and(|prompt| prompt.starts_with("Press"));
            self.steer(
                Direction::ALL.into_iter().find(|other| other.offset() == way.offset()).unwrap(),
            );
            if !moves_at_once {
                self.tick();
            }
        }
        if self.view().page.is_some() {
            self.wait_millis(1000);
        }
        self
    }

    fn crash(&mut self) -> &mut Self {
        self.steer(self.snake().body[0].entered).wait_millis(6000)
    }

    fn has(&self, label: &str) -> bool {
        self.page().items.iter().any(|item| item.label == label)
    }

    fn fill(&mut self, texts: &[&str]) -> &mut Self {
        for (item, &text) in texts.iter().enumerate() {
            self.send(Input::SetField { item, text: text.into() });
        }
        self.send(Input::Activate(texts.len() - 1))
    }

    fn sign_in(&mut self, name: &str) -> &mut Self {
        self.click("Sign in")
            .click("New player")
            .send(Input::Type(name.into()))
            .press(KeyCode::Enter)
    }
}

/// The position on the screen, or `None` if the round is over.
fn position(game: &Scripted) -> Option<Box<AnyPosition>> {
    let (board, stats) = (&game.play().board, &game.play().stats);
    let snakes = stats.iter().filter(|stat| stat.colour.is_some()).map(|stat| {
        let snake = board.snakes.iter().filter(|snake| Some(snake.colour) == stat.colour);
        let body: Vec<_> =
            snake.flat_map(|snake| &snake.body).map(|at| [at.cell.x, at.cell.y]).collect();
        json!({"body": body, "score": stat.value})
    });
    let snakes: Vec<_> = snakes.collect();
    let row = |y| {
        String::from_iter(
            (0..board.width).map(|x| if board.walls.contains(&Cell { x, y }) { '#' } else { '.' }),
        )
    };
    let fruits: Vec<_> = board.fruit.iter().map(|cell| [cell.x, cell.y]).collect();
    let wraps = board.edges == Edges::Wrap;
    let mut replay = json!({
        "version": 2, "mode": if wraps { "wrap" } else { "classic" }, "seed": 0,
        "width": board.width, "height": board.height, "walls": Vec::from_iter((0..board.height).map(row)),
        "fruit_count": fruits.len(), "start": {"snakes": snakes, "fruits": fruits}, "moves": vec![""; snakes.len()],
    });
    if game.play().kind != PlayKind::Solo {
        replay["mode"] = <&str>::from(game.play().kind).into();
        (replay["target"], replay["wrap"]) = (game.stat("Target").into(), wraps.into());
    }
    let is_lost = board.snakes.iter().any(|snake| snake.crashed.is_some());
    Some(AnyReplay::from_json(&replay.to_string()).ok().filter(|_| !is_lost)?.start().to_owned())
}

/// Plays duels from the home menu, on one seed after another, until green wins one.
pub(crate) fn beat_computer(game: &mut Scripted, bot: &str) {
    game.click("Duel the computer");
    while game.pilot(bot, u64::MAX).page().title != "You win!" {
        game.host.seed += 1 << 11;
        assert!(game.host.seed < 50 << 11, "{bot} never wins");
        game.click("Play again");
    }
}
