//! The arena as a library, with bots written here.

use std::{
    collections::HashSet,
    fs, io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

use snake_ai::{Bot, Cutoff, DuelBot, SoloBot, bot_seed};
use snake_arena::{Arena, Cause, Ending, Entrant, Error, Fault, Record, read_replay};
use snake_core::{AnyPosition, Board, Colour, Direction, Duel, End, Mode, Solo, SoloGame, Speed};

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
        let file = fs::File::open(folder.path().join(format!("{mode}-10x10-shortest-0.json")));
        let replay = read_replay(file.unwrap()).unwrap();
        let mut game = SoloGame::solo(mode, Board::SMALL, 0);
        let mut time = Duration::from_secs_f64(report.bumps().value);
        for moves in replay.moves() {
            time += Speed::Classic.tick_duration(mode, game.position().score());
            game.step(moves[0]).unwrap();
        }
        assert!((report.minutes().value * 60.0 - time.as_secs_f64()).abs() < 0.001, "{mode}");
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

/// Goes up, and panics on its third move of seeds 1 and 2. After that it would go down.
#[derive(Default)]
struct Buggy {
    moves_to_panic: Option<u32>,
    is_broken: bool,
}

impl Bot for Buggy {
    fn choose(&mut self, _: &AnyPosition, _: Colour) -> Direction {
        self.moves_to_panic = self.moves_to_panic.map(|moves| moves - 1);
        self.is_broken |= self.moves_to_panic == Some(0);
        assert!(self.moves_to_panic != Some(0), "a bug in the bot");
        if self.is_broken { Direction::Down } else { Direction::Up }
    }

    fn start_round(&mut self, seed: u64) {
        let is_unlucky =
            [1, 2].iter().any(|&round| seed == u64::from(bot_seed(round, Colour::Green)));
        self.moves_to_panic = is_unlucky.then_some(3);
    }
}

#[test]
fn a_bot_that_panics_forfeits_with_all_that_it_takes_to_repeat_it() {
    let (bot, mut rounds) = (Entrant::new("buggy", Buggy::default), Vec::new());
    let arena = Arena::new().games(4).threads(1).observe(|batch| {
        rounds.extend_from_slice(batch.rounds);
        Ok(())
    });
    let report = { arena }.solo(&bot, Mode::Classic).unwrap();
    // The last round shows that the bot was made anew.
    assert_eq!(rounds.iter().map(|round| round.ticks).collect::<Vec<_>>(), [8, 2, 2, 8]);
    assert_eq!(report.count(Ending::Forfeit), 2);

    let forfeit = &rounds[1].forfeits[0];
    let path = forfeit.replay.as_ref().unwrap();
    let text = fs::read_to_string(path).unwrap();
    fs::remove_file(path).unwrap();
    assert_eq!(rounds[2].forfeits[0].replay, None);
    assert_eq!(forfeit.fault, Fault::Panic("a bug in the bot".into()));
    let game = read_replay(text.as_bytes()).unwrap().verify().unwrap();
    assert_eq!((game.seed(), game.ticks()), (1, 2));
    assert_eq!(game.position().to_string(), forfeit.diagram);
    assert!(text.contains(&format!(r#""bot_seeds":[{}]"#, bot_seed(1, Colour::Green))), "{text}");
    let shown = report.to_string();
    assert!(shown.contains("`buggy` forfeits seed 1 at tick 2: it panicked"), "{shown}");
    assert!(shown.contains(&format!("{forfeit:#}")), "{shown}");
}

#[test]
fn a_panic_at_the_start_of_a_round_forfeits_it_too() {
    let folder = tempfile::tempdir().unwrap();
    let bot = Entrant::duel("buggy", || Simple(|way| way, |_| panic!("no start")));
    let mut arena = Arena::new().games(5).replays(folder.path());
    let report = arena.duel(&"easy".parse().unwrap(), &bot).unwrap();
    assert_eq!(report.record(Colour::Green).wins, 5);
    assert_eq!(report.losses(Colour::Amber, Cause::Forfeit), 5);
}

#[test]
#[should_panic = "no bot today"]
fn a_panic_in_making_a_bot_is_passed_on() {
    let bot = Entrant::new("unmade", || -> Buggy { panic!("no bot today") });
    let _ = Arena::new().games(u64::MAX).threads(3).solo(&bot, Mode::Classic);
}

/// Goes straight on for so many ticks, and then into the nearer of the top and the bottom.
struct Runner(usize, usize);

impl Bot for Runner {
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        let snake = &position.snakes()[me.index()];
        self.1 += 1;
        match snake.head().y {
            _ if self.1 <= self.0 => snake.heading(),
            ..4 => Direction::Up,
            _ => Direction::Down,
        }
    }

    fn start_round(&mut self, _: u64) {
        self.1 = 0;
    }
}

#[test]
fn in_a_melee_a_bot_beats_each_rival_that_it_outlasts() {
    // Two seats are three ticks from the top, and the third is two from the bottom.
    let bots = [0, 0, 10].map(|ticks| Entrant::new("runner", move || Runner(ticks, 0)));
    let report = Arena::new().games(1).board(Board::new(64, 8).unwrap()).melee(&bots).unwrap();
    let counts = |record: Record| [record.wins, record.draws, record.losses];
    let standings = report.standings();
    assert_eq!((standings[0].entry, standings[0].record.score().value), (2, 1.0));
    assert_eq!([0, 1].map(|place| counts(standings[place].record)), [[3, 0, 0], [0, 0, 3]]);
    assert_eq!(counts(report.record(0, 1).unwrap()), [1, 1, 1]);
    assert_eq!([0, 1, 2].map(|bot| report.losses(bot, Cause::Wall)), [3, 3, 0]);
}

#[test]
fn progress_is_shown_in_the_middle_of_a_round() {
    static SEEN: AtomicU64 = AtomicU64::new(0);
    struct Waiter(u32);

    impl SoloBot for Waiter {
        fn choose(&mut self, _: &Solo) -> Direction {
            self.0 += 1;
            let mut patience = 0..6000;
            while self.0 == 4 && SEEN.load(Ordering::Relaxed) != 3 {
                patience.next().expect("the third tick was never shown");
                thread::sleep(Duration::from_millis(10));
            }
            Direction::Up
        }
    }

    let mut arena = Arena::new().games(1).on_progress(|progress| {
        SEEN.store(progress.waiting_for.map_or(0, |round| round.ticks), Ordering::Relaxed);
    });
    let report = arena.solo(&Entrant::solo("waiter", || Waiter(0)), Mode::Classic).unwrap();
    assert_eq!(report.count(End::Wall), 1);
}

#[test]
fn a_bot_of_the_wrong_kind_is_refused() {
    let error = Arena::new().solo(&duellist("mine", |way| way), Mode::Wrap).unwrap_err();
    assert_eq!(error.to_string(), "`mine` was entered as a duel bot, and can play nothing else");
}
