use snake_ai::{
    BotName, BotRng,
    batch::{Autoreset, Batch, BatchError, Buffers, Config, Features, Planes, Seat, Window},
    bot_seed,
};
use snake_core::{AnyGame, AnyPosition, Board, Colour, Direction, Game, Mode, Solo};

use crate::{configs, random_moves};

fn drawn(diagram: &str) -> Config {
    Config::new(&diagram.replace('/', "\n").parse::<Box<AnyPosition>>().unwrap())
}

#[test]
fn every_autoreset_mode_plays_the_rounds_that_single_games_do() {
    for (mut config, autoreset) in configs().into_iter().flat_map(|config| {
        [Autoreset::NextStep, Autoreset::SameStep, Autoreset::Disabled]
            .map(|mode| (config.clone(), mode))
    }) {
        (config.autoreset, config.record, config.stall_limit) = (autoreset, true, 20);
        let (snakes, start) = (config.seats.len(), config.start().to_owned());
        let mut batch = Batch::new(config, Features, 2, 7).unwrap();
        let (mut buffers, mut last, mut dice) =
            (Buffers::new(&batch), Buffers::new(&batch), BotRng::new(1));
        let (mut single, mut rounds) = (AnyGame::new(&start, 8), 0);
        while rounds < 4 {
            let moves = random_moves(&mut dice, 2 * snakes);
            while let Some(game) = batch.needs_reset() {
                assert_eq!(
                    batch.step(&moves, buffers.outputs()),
                    Err(BatchError::NeedsReset(game))
                );
                batch.reset(game, None).unwrap();
            }
            let mut outputs = buffers.outputs();
            outputs.last = Some(last.outputs().seen);
            batch.step(&moves, outputs).unwrap();
            let step = single.step(&moves[snakes..]).unwrap();
            assert_eq!(buffers.rewards[snakes..].iter().sum::<f32>() > 0.0, step.ate());
            assert!((snakes..2 * snakes).all(|i| !(buffers.terminated[i] && buffers.truncated[i])));
            if (snakes..2 * snakes).all(|i| buffers.terminated[i] || buffers.truncated[i]) {
                let end = if autoreset == Autoreset::SameStep { &last } else { &buffers };
                assert!(
                    single
                        .position()
                        .scores()
                        .map(i64::from)
                        .eq(end.scores[snakes..].iter().copied())
                );
                assert_eq!(buffers.truncated[snakes..].contains(&true), !single.is_over());
                match autoreset {
                    Autoreset::NextStep => {
                        batch.step(&moves, buffers.outputs()).unwrap();
                        assert_eq!(
                            (buffers.rewards[snakes], buffers.terminated[snakes]),
                            (0.0, false)
                        );
                    }
                    Autoreset::SameStep => {}
                    Autoreset::Disabled => batch.reset(1, None).unwrap(),
                }
                assert_eq!(batch.last_replay(1).unwrap().verify().unwrap(), single);
                let seed = batch.seed(1).unwrap();
                assert!(seed != single.seed() && seed < 1 << 53);
                (single, rounds) = (AnyGame::new(&start, seed), rounds + 1);
            }
            assert_eq!(batch.position(1).as_deref(), Some(single.position()));
        }
    }
}

#[test]
fn a_game_plays_alike_at_any_place_in_a_batch_of_any_size() {
    const GAMES: usize = 8200;
    for mut config in [0, 1, 5].map(|i| configs().swap_remove(i)) {
        (config.autoreset, config.stall_limit, config.rewards.step) =
            (Autoreset::SameStep, 5, -0.5);
        let (snakes, window) = (config.seats.len(), Window::new(config.start(), 5));
        let mut all = Batch::new(config.clone(), window.clone(), GAMES, 0).unwrap();
        let mut few = Batch::new(config, window, 75, GAMES as u64 - 75).unwrap();
        let [mut of_all, mut ends_of_all] = [(); 2].map(|()| Buffers::new(&all));
        let [mut of_few, mut ends_of_few] = [(); 2].map(|()| Buffers::new(&few));
        let (mut dice, skipped) = (BotRng::new(1), (GAMES - 75) * snakes);
        for _ in 0..12 {
            let moves = random_moves(&mut dice, GAMES * snakes);
            let (mut large, mut small) = (of_all.outputs(), of_few.outputs());
            large.last = Some(ends_of_all.outputs().seen);
            small.last = Some(ends_of_few.outputs().seen);
            all.step(&moves, large).unwrap();
            few.step(&moves[skipped..], small).unwrap();
            for (large, small) in [(&mut of_all, &mut of_few), (&mut ends_of_all, &mut ends_of_few)]
            {
                let mut rest = large.outputs();
                _ = rest.split_off(skipped);
                assert_eq!(format!("{rest:?}"), format!("{:?}", small.outputs()));
            }
        }
    }
}

#[test]
fn a_bot_plays_as_it_would_alone_and_the_round_ends_with_its_learners() {
    let mut config = configs().swap_remove(6);
    config.seats = vec![
        Seat::Bot(BotName::Normal),
        Seat::Learner,
        Seat::Bot(BotName::Easy),
        Seat::Bot(BotName::Normal),
    ];
    (config.record, config.random_start, config.stall_limit) = (true, true, 30);
    let mut batch = Batch::new(config, Features, 20, 1).unwrap();
    let mut buffers = Buffers::new(&batch);
    (0..200).for_each(|_| batch.step(&[Direction::Up; 20], buffers.outputs()).unwrap());
    let mut ended_with_the_learner = 0;
    for replay in (0..20).filter_map(|game| batch.last_replay(game)) {
        assert_ne!(replay.start(), batch.config().start());
        let (mut game, mut bot) = (replay.game(), BotName::Normal.build(replay.start()).unwrap());
        bot.start_round(bot_seed(replay.seed(), Colour::Pink).into());
        for moves in replay.moves() {
            assert!(game.position().living_snake(Colour::Amber).is_some());
            if game.position().living_snake(Colour::Pink).is_some() {
                assert_eq!(moves[3], bot.choose(game.position(), Colour::Pink));
            }
            game.step(moves).unwrap();
        }
        ended_with_the_learner +=
            u32::from(!game.is_over() && game.position().snakes()[1].is_out());
    }
    assert!(ended_with_the_learner > 0);
}

#[test]
fn each_event_has_its_reward() {
    let rewards = |diagram: &str| {
        let mut config = drawn(diagram);
        let worth = &mut config.rewards;
        (worth.step, worth.fruit, worth.bump, worth.crash, worth.win, worth.loss) =
            (1., 2., 4., 8., 16., 32.);
        let mut batch = Batch::new(config, Features, 1, 0).unwrap();
        let mut buffers = Buffers::new(&batch);
        batch.step(&vec![Direction::Right; buffers.scores.len()], buffers.outputs()).unwrap();
        buffers.rewards
    };
    assert_eq!(rewards(">>G*/####/####/####"), [19.0]);
    assert_eq!(rewards("calm/>>>>>G#/......./......./......*"), [5.0]);
    assert_eq!(
        rewards("melee target=1 score=0,0,0,0/>>G*..../>>A...../>>B#..../........"),
        [19.0, 33.0, 9.0, 0.0]
    );
    let two_reach_the_target = "melee target=1/>>G*..../>>A*..../>>B...../........";
    assert_eq!(rewards(two_reach_the_target), [3.0, 3.0, 33.0]);
}

#[test]
fn every_tick_has_the_step_reward_and_a_restart_has_none() {
    let mut config = drawn(">>G./..../..../*...");
    config.rewards.step = -0.5;
    let mut batch = Batch::new(config, Features, 1, 0).unwrap();
    let mut buffers = Buffers::new(&batch);
    let steps = [(); 4].map(|()| {
        batch.step(&[Direction::Right], buffers.outputs()).unwrap();
        (buffers.rewards[0], buffers.terminated[0])
    });
    assert_eq!(steps, [(-0.5, false), (-0.5, true), (0.0, false), (-0.5, false)]);
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let solo = Config::new(&Solo::new(Mode::Classic, Board::SMALL));
    let error = |change: fn(&mut Config)| {
        let mut config = solo.clone();
        change(&mut config);
        Batch::new(config, Features, 1, 0).unwrap_err().to_string()
    };
    assert_eq!(error(|config| config.seats.clear()), "`seats` has 0 item(s), and needs 1");
    assert_eq!(
        error(|config| config.seats[0] = Seat::Bot(BotName::Loop)),
        "at least one seat must be a learner's"
    );
    assert_eq!(error(|config| config.stall_limit = 0), "the stall limit must be at least 1");
    assert_eq!(
        error(|config| *config = drawn(">>G#/####/####/####")),
        "the round has ended before it starts (filled)"
    );
    let elsewhere = Planes::new(&Solo::new(Mode::Classic, Board::LARGE));
    assert_eq!(Batch::new(solo.clone(), elsewhere, 1, 0).unwrap_err(), BatchError::WrongObserver);

    let too_many = Batch::new(solo.clone(), Features, usize::MAX, 0).unwrap_err();
    assert!(matches!(too_many, BatchError::OutOfMemory { games: usize::MAX, .. }));

    let mut batch = Batch::new(solo, Features, 2, 0).unwrap();
    let mut buffers = Buffers::new(&batch);
    assert!(batch.step(&[Direction::Up], buffers.outputs()).is_err());
    buffers.truncated.pop();
    let error = batch.step(&[Direction::Up; 2], buffers.outputs()).unwrap_err();
    assert_eq!(error.to_string(), "`truncated` has 1 item(s), and needs 2");
    assert_eq!(batch.reset(2, None), Err(BatchError::NoSuchGame(2)));
    for game in 0..2 {
        let fresh = Game::solo(Mode::Classic, Board::SMALL, game as u64);
        assert_eq!(batch.position(game).as_deref(), Some(fresh.position().as_any()));
    }
    assert!(batch.replay(0).is_none() && batch.position(2).is_none() && batch.seed(2).is_none());
}

#[test]
fn stepping_allocates_nothing() {
    for mut config in configs() {
        config.random_start = true;
        config.seats[1..].fill(Seat::Bot(BotName::Normal));
        let window = Window::new(config.start(), 5);
        let mut batch = Batch::new(config, window, 4, 0).unwrap();
        let (mut buffers, moves) = (Buffers::new(&batch), random_moves(&mut BotRng::new(1), 1200));
        let heap = allocation_counter::measure(|| {
            moves.chunks(4).for_each(|moves| batch.step(moves, buffers.outputs()).unwrap());
        });
        assert_eq!(heap.count_total, 0);
    }
}
