use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use proptest::prelude::*;
use snake_core::{
    AnyGame, AnyLookAhead, AnyPosition, AnyStep, Board, Cell, Direction, Duel, End, Game,
    LookAhead, Mode, Position, Setup, Size, SnakeSetup, Solo, UpTo,
};

use crate::{
    model::{Edit, Model, assert_invariants},
    strategies::{Round, any_round, choose_all, config, round},
    values::survives_every_format,
};

pub(crate) fn hash(position: &AnyPosition) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(position)
}

fn assert_reads_back(game: &AnyGame) {
    let parsed: Box<AnyPosition> = game.position().to_string().parse().unwrap();
    assert_eq!(&*parsed, game.position());
    assert_eq!(hash(&parsed), hash(game.position()));
    survives_every_format(game);
    let longest_side = game.position().board().width().max(game.position().board().height());
    match game.position().to_size::<UpTo<12>>() {
        Ok(small) => assert_eq!(&*small.to_size().unwrap(), game.position()),
        Err(_) => assert!(longest_side > 12),
    }
}

/// Follows the round in look-ahead, and checks each position on the way in and on the way out.
fn looks_ahead(node: &mut AnyLookAhead, mut game: AnyGame, moves: &[Vec<Direction>]) {
    let before = node.as_any().to_owned();
    let missing = game.position().fruits().find(|&fruit| !node.has_fruit_at(fruit));
    if let Some(fruit) = missing {
        node.with_added_fruit(fruit, |fed| looks_ahead(fed, game, moves)).unwrap();
    } else {
        assert_eq!(&**node, game.position());
        let Some((first, rest)) = moves.split_first() else { return };
        let expected = game.step(first).unwrap();
        let look = |next: &mut AnyLookAhead, step| {
            assert_eq!(step, expected);
            looks_ahead(next, game, rest);
        };
        node.play(first, look).unwrap();
    }
    assert_eq!(**node, *before);
    assert_invariants(node);
}

/// Plays the round with its snakes and its size in the type, trying each way at each tick first.
fn plays_alike<const N: usize, S: Size>(round: &Round) {
    let start: Position<N, S> = round.start.to_string().parse().unwrap();
    let (mut any, mut game) = (round.game(), Game::new(start.clone(), round.seed));
    for moves in &round.moves {
        let mut position = game.position().clone();
        for way in Direction::ALL {
            let mut copy = position.clone();
            let expected = copy.step([way; N]).unwrap();
            position
                .look_ahead()
                .play([way; N], |next, step| assert_eq!((&**next, step), (&copy, expected)))
                .unwrap();
            assert_eq!(&position, game.position());
        }
        let step = game.step(<[_; N]>::try_from(&moves[..]).unwrap()).unwrap();
        assert_eq!(AnyStep::from(step), any.step(moves).unwrap());
        assert_eq!(game.checksum(), any.checksum());
    }
    assert_eq!(game.position().to_string(), any.position().to_string());
    survives_every_format(&game);
    game.restart(&start, 1);
    assert_eq!(game, Game::new(start, 1));
}

fn mirrored(duel: &Duel) -> Duel {
    let flip = |cell: Cell| Cell::new(duel.board().width() - 1 - cell.x, cell.y);
    let bodies = duel.snakes().each_ref().map(|snake| snake.cells().map(flip).collect::<Vec<_>>());
    let snakes = [1, 0].map(|i| SnakeSetup { body: &bodies[i], score: duel.scores()[i] });
    let (rules, board) = (duel.rules(), duel.board());
    let mut mirror =
        Duel::from_setup(&Setup { rules, board, snakes: &snakes, fruit: None, end: None }).unwrap();
    duel.walls().iter().for_each(|cell| mirror.add_wall(flip(cell)).unwrap());
    duel.fruits().for_each(|cell| mirror.add_fruit(flip(cell)).unwrap());
    mirror
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_round_agrees_with_the_model(round in any_round()) {
        let (mut game, mut model) = (round.game(), Model::new(&round.start, round.seed));
        for moves in &round.moves {
            model.step_beside(&mut game, moves);
        }
        prop_assert_eq!(game.ticks(), round.moves.len() as u64);
        model.step_beside(&mut game, &vec![Direction::Up; round.start.snake_count()]);
    }

    #[test]
    fn edits_agree_with_the_model_and_leave_a_position_that_loads(
        round in any_round(),
        ticks in prop::collection::vec((any::<u64>(), any::<[[u8; 3]; 2]>()), 0..30),
    ) {
        let (mut game, mut model) = (round.game(), Model::new(&round.start, round.seed));
        for (whims, edits) in ticks {
            let edits = edits.map(|bytes| Edit::from_bytes(bytes, game.position()));
            model.edit_beside(&mut game, &edits);
            if whims % 8 == 0 {
                assert_reads_back(&game);
            }
            let moves = choose_all(game.position(), whims);
            model.step_beside(&mut game, &moves);
        }
        assert_reads_back(&game);
    }

    #[test]
    fn a_round_repeats_even_when_saved_and_loaded(round in any_round()) {
        let (mut game, mut twin) = (round.game(), round.game());
        for (tick, moves) in round.moves.iter().enumerate() {
            prop_assert_eq!(game.step(moves), twin.step(moves));
            if tick % 16 == 0 || game.is_over() {
                assert_reads_back(&game);
                twin = serde_json::from_str(&serde_json::to_string(&twin).unwrap()).unwrap();
            }
            prop_assert_eq!(&game, &twin);
        }
    }

    #[test]
    fn look_ahead_takes_every_tick_back(round in any_round()) {
        // Unoptimised frames are large, so the depth is kept within a test thread's stack.
        let (played, ahead) = round.moves.split_at(round.moves.len().saturating_sub(40));
        let mut game = round.game();
        played.iter().for_each(|moves| _ = game.step(moves).unwrap());
        looks_ahead(&mut game.position().to_owned().look_ahead(), game, ahead);
    }

    #[test]
    fn a_restart_or_a_copy_keeps_nothing_of_the_round_before(first in any_round(), second in any_round()) {
        let (mut game, mut copy, mut fresh) = (first.game(), first.game(), second.game());
        first.moves.iter().for_each(|moves| _ = game.step(moves).unwrap());
        game.restart(&second.start, second.seed);
        for moves in &second.moves {
            copy.clone_from(&fresh);
            let step = fresh.step(moves);
            prop_assert_eq!((game.step(moves), copy.step(moves)), (step, step));
            prop_assert_eq!((&game, &copy), (&fresh, &fresh));
        }
    }

    #[test]
    fn solo_plays_alike_at_every_size(round in round(1..=1, 8)) {
        plays_alike::<1, UpTo<8>>(&round);
        plays_alike::<1, UpTo>(&round);
    }

    #[test]
    fn a_duel_plays_alike_at_every_size(round in round(2..=2, 11)) {
        plays_alike::<2, UpTo<11>>(&round);
    }

    #[test]
    fn a_melee_plays_alike_at_every_size(round in round(4..=4, 20)) {
        plays_alike::<4, UpTo<20>>(&round);
    }

    #[test]
    fn mirroring_a_duel_and_swapping_colours_mirrors_its_outcome(round in round(2..=2, 64)) {
        let flip = |way: Direction| if way.offset().0 == 0 { way } else { way.opposite() };
        let mut game = Game::<2>::try_from(&round.game()).unwrap();
        for moves in &round.moves {
            let mut mirror = mirrored(game.position());
            let step = game.step([moves[0], moves[1]]).unwrap();
            let mirror_step = mirror.step([flip(moves[1]), flip(moves[0])]).unwrap();
            let swap = |end| if let End::Won(colour) = end { End::Won(colour.rival()) } else { end };
            prop_assert_eq!(mirror.end(), step.end.map(swap));
            for (i, snake) in game.position().snakes().iter().enumerate() {
                let flipped = snake.cells().map(|cell| Cell::new(mirror.board().width() - 1 - cell.x, cell.y));
                prop_assert!(flipped.eq(mirror.snakes()[1 - i].cells()));
                prop_assert_eq!(snake.score(), mirror.scores()[1 - i]);
                let events = [step.events[i], mirror_step.events[1 - i]];
                prop_assert_eq!(std::mem::discriminant(&events[0]), std::mem::discriminant(&events[1]));
            }
        }
    }
}

/// Row after row of the largest board, which wraps round to the start.
fn sweep(head: Cell) -> Direction {
    if (head.x + head.y) % 64 == 63 { Direction::Down } else { Direction::Right }
}

#[test]
fn the_longest_snake_keeps_its_body_and_can_be_taken_back() {
    let mut position = Solo::new(Mode::Wrap, Board::new(64, 64).unwrap());
    for _ in 0..100 {
        position.step(sweep(position.snake().head())).unwrap();
    }
    while position.free_cells() > 1 {
        let way = sweep(position.snake().head());
        let next = position.neighbour(position.snake().head(), way).unwrap();
        position.place_fruit(next).unwrap();
        assert!(position.step(way).unwrap().ate());
    }
    let (mut game, mut model) = (AnyGame::new(&position, 1), Model::new(&position, 1));

    let before = position.clone();
    fn deeper(node: &mut LookAhead<1>, depth: u32) {
        if depth > 0 {
            node.play(sweep(node.snake().head()), |next, _| deeper(next, depth - 1)).unwrap();
        } else {
            assert_invariants(node.as_any());
        }
    }
    deeper(&mut position.look_ahead(), 300);
    assert_eq!(position, before);
    assert_eq!(position.to_string().parse(), Ok(before));

    model.step_beside(&mut game, &[sweep(position.snake().head())]);
    assert_eq!(game.position().end(), Some(End::Filled));
    assert_eq!(game.position().snakes()[0].length(), 4096);
}
