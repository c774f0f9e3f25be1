//! The arena as a library, with bots written here.

use std::{
    collections::HashSet,
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

use snake_ai::{Cutoff, DuelBot, SoloBot};
use snake_arena::{Arena, Entrant, Error};
use snake_core::{Board, Colour, Direction, Duel, End, Mode, Solo, SoloGame, Speed};

/// Answers with a function of its heading, and reports each round's seed.
struct Simple<F>(fn(Direction) -> Direction, F);

impl<F: Fn(u64)> SoloBot for Simple<F> {
    fn choose(&mut self, position: &Solo) -> Direction {
        self.0(position.snake().heading())
    }

    fn start_round(&mut self, seed: u64) {
        self.1(seed);
    }
}

impl<F: Fn(u64)> DuelBot for Simple<F> {
    fn choose(&mut self, position: &Duel, me: Colour) -> Direction {
        self.0(position.snake(me).heading())
    }

    fn start_round(&mut self, seed: u64) {
        self.1(seed);
    }
}

fn duellist(name: &str, steer: fn(Direction) -> Direction) -> Entrant {
    Entrant::duel(name, move || Simple(steer, |_| {}))
}

#[test]
fn a_tournament_counts_wins_draws_stalls_and_losses() {
    // Going up hits the wall on tick 5, and going down on tick 4. Turning goes on for ever.
    let circler = duellist("circler", Direction::turn_left);
    let (up, down) = (duellist("up", |_| Direction::Up), duellist("down", |_| Direction::Down));
    let bots = [down, up.clone(), up, circler.clone(), circler];
    let board = Board::new(64, 8).unwrap();
    let report = Arena::new().games(1).board(board).tournament(&bots).unwrap();
    let standings = report.standings();
    let row = |name: &str| {
        let bot = standings.iter().find(|bot| bot.name == name).unwrap();
        let record = bot.record;
        ([record.wins, record.draws, record.stalls, record.losses], record.score().value)
    };
    assert_eq!(row("circler#2"), ([6, 0, 2, 0], 7.0 / 8.0));
    assert_eq!(row("up"), ([2, 2, 0, 4], 3.0 / 8.0));
    assert_eq!(row("down"), ([0, 0, 0, 8], 0.0));
    assert_eq!((standings[0].entry >= 3, standings[4].entry), (true, 0));
    assert!(standings.iter().map(|bot| bot.elo.value).sum::<f64>().abs() < 1e-6);
    assert_eq!(report.record(1, 0).map(|record| record.wins), Some(2));
    assert_eq!((report.record(1, 1), report.record(1, 5)), (None, None));
}

#[test]
fn a_duel_keeps_each_bot_on_its_side() {
    let (up, down) = (duellist("up", |_| Direction::Up), duellist("down", |_| Direction::Down));
    let report = Arena::new().games(5).duel(&down, &up).unwrap();
    assert_eq!((report.record(Colour::Amber).wins, report.record(Colour::Green).losses), (5, 5));
    assert_eq!(report.ticks().value, 10.0);
}

#[test]
fn a_bot_that_never_eats_stalls() {
    let circler = Entrant::solo("circler", || Simple(Direction::turn_left, |_| {}));
    let report = Arena::new().games(1).seed(20270102).solo(&circler, Mode::Classic).unwrap();
    assert_eq!((report.count(Cutoff::Stalled), report.count(End::Wall)), (1, 0));
    assert_eq!(report.ticks().value, 1960.0);
    assert_eq!(report.minutes().value, 1960.0 / 8.0 / 60.0);
}

#[test]
fn minutes_follow_the_pace_of_every_tick() {
    for mode in Mode::ALL {
        let folder = tempfile::tempdir().unwrap();
        let mut arena = Arena::new().games(1).board(Board::SMALL).replays(folder.path());
        let report = arena.solo(&"shortest".parse().unwrap(), mode).unwrap();
        let file = std::fs::File::open(folder.path().join(format!("{mode}-10x10-shortest-0.json")));
        let Ok(snake_core::AnyReplay::Solo(replay)) = snake_arena::read_replay(file.unwrap())
        else {
            panic!("not a solo replay");
        };
        let mut game = SoloGame::solo(mode, Board::SMALL, 0);
        let mut time = Duration::from_secs_f64(report.bumps().value);
        for moves in replay.moves {
            time += Speed::Classic.tick_duration(mode, game.position().score());
            game.step(moves).unwrap();
        }
        assert_eq!(report.minutes().value, time.as_secs_f64() / 60.0, "{mode}");
    }
}

#[test]
fn each_seed_and_colour_has_its_own_32_bit_bot_seed() {
    let seen = Arc::new(Mutex::new(HashSet::new()));
    let notes = Arc::clone(&seen);
    let bot = Entrant::duel("spy", move || {
        let notes = Arc::clone(&notes);
        Simple(|heading| heading, move |seed| _ = notes.lock().unwrap().insert(seed))
    });
    Arena::new().games(200).duel(&bot, &bot).unwrap();
    let seen = seen.lock().unwrap();
    assert_eq!(seen.len(), 400);
    assert!(seen.iter().all(|seed| (200..1 << 32).contains(seed)));
}

#[test]
fn workers_wait_for_a_slow_observer_and_stop_when_it_fails() {
    static STARTED: AtomicU64 = AtomicU64::new(0);
    let count = |_| _ = STARTED.fetch_add(1, Ordering::Relaxed);
    let bot = Entrant::solo("quick", move || Simple(|heading| heading, count));
    let arena = Arena::new().games(u64::MAX).threads(2).board(Board::new(4, 4).unwrap());
    let mut arena = arena.observe(|_| {
        let mut before = 0;
        while std::mem::replace(&mut before, STARTED.load(Ordering::Relaxed)) != before {
            assert!(before < 40_000, "results are piling up");
            thread::sleep(Duration::from_millis(100));
        }
        Err(io::ErrorKind::BrokenPipe.into())
    });
    assert!(matches!(arena.solo(&bot, Mode::Classic), Err(Error::Observer(_))));
}

#[test]
#[should_panic = "a bug in the bot"]
fn a_panic_in_a_bot_is_passed_on() {
    let bot = Entrant::solo("buggy", || Simple(|_| panic!("a bug in the bot"), |_| {}));
    let _ = Arena::new().games(u64::MAX).threads(3).solo(&bot, Mode::Classic);
}

#[test]
fn a_bot_of_the_wrong_kind_is_refused() {
    let error = Arena::new().solo(&duellist("mine", |way| way), Mode::Wrap).unwrap_err();
    assert_eq!(error.to_string(), "`mine` was entered as a duel bot, and can play nothing else");
}
