use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use proptest::prelude::*;
use snake_core::{
    Board, Cell, Colour, Direction, Duel, End, Game, LookAhead, Mode, Position, Setup, SnakeSetup,
    Solo,
};

use crate::{
    model::{Model, assert_invariants},
    strategies::{Round, config, duel_round, solo_round},
};

pub(crate) fn hash<const N: usize>(position: &Position<N>) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(position)
}

fn agrees_with_the_model<const N: usize>(round: &Round<N>) {
    let (mut game, mut model) = (round.game(), Model::new(&round.start, round.seed));
    for &moves in &round.moves {
        model.step_beside(&mut game, moves);
    }
    assert_eq!(game.ticks(), round.moves.len() as u64);
    model.step_beside(&mut game, [Direction::Up; N]);
}

fn repeats_and_round_trips<const N: usize>(round: &Round<N>) {
    let (mut game, mut twin) = (round.game(), round.game());
    for (tick, &moves) in round.moves.iter().enumerate() {
        assert_eq!(game.step(moves), twin.step(moves));
        assert_eq!(game.is_over(), game.position().end().is_some());
        if tick % 16 == 0 || game.is_over() {
            let parsed: Position<N> = game.position().to_string().parse().unwrap();
            assert_eq!(&parsed, game.position());
            assert_eq!(hash(&parsed), hash(game.position()));
            twin = serde_json::from_str(&serde_json::to_string(&twin).unwrap()).unwrap();
        }
        assert_eq!(game, twin);
    }
}

/// Follows the round in look-ahead, and checks each position on the way in and on the way out.
fn looks_ahead<const N: usize>(
    node: &mut LookAhead<N>,
    mut game: Game<N>,
    moves: &[[Direction; N]],
) {
    let Some((&first, rest)) = moves.split_first() else { return };
    let before = Position::clone(node);
    let expected = game.step(first).unwrap();
    node.play(first, |next, step| {
        assert_eq!(step, expected);
        assert_eq!(next.fruit().is_none(), step.ate());
        let without_fruit = next.fruit();
        match game.position().fruit() {
            Some(fruit) => next
                .with_fruit(fruit, |fed| {
                    assert_eq!(&**fed, game.position());
                    looks_ahead(fed, game, rest);
                })
                .unwrap(),
            None => assert_eq!(&**next, game.position()),
        }
        assert_eq!(next.fruit(), without_fruit);
    })
    .unwrap();
    assert_eq!(**node, before);
    assert_invariants(node);
}

fn takes_back<const N: usize>(round: &Round<N>) {
    let game = round.game();
    // Unoptimised frames hold whole games, so the depth is kept within a test thread's stack.
    let (played, ahead) = round.moves.split_at(round.moves.len().saturating_sub(40));
    let game = played.iter().fold(game, |mut game, &moves| {
        game.step(moves).unwrap();
        game
    });
    looks_ahead(&mut game.position().clone().look_ahead(), game, ahead);
}

fn mirrored(duel: &Duel) -> Duel {
    let flip = |cell: Cell| Cell::new(duel.board().width() - 1 - cell.x, cell.y);
    let bodies = duel.snakes().each_ref().map(|snake| snake.cells().map(flip).collect::<Vec<_>>());
    let snakes = [1, 0].map(|i| SnakeSetup { body: &bodies[i], score: duel.scores()[i] });
    let end = duel.end().map(|end| match end {
        End::Won(colour) => End::Won(colour.rival()),
        other => other,
    });
    let (rules, board, fruit) = (duel.rules(), duel.board(), duel.fruit().map(flip));
    Duel::from_setup(&Setup { rules, board, snakes: &snakes, fruit, end }).unwrap()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn solo_agrees_with_the_model(round in solo_round()) {
        agrees_with_the_model(&round);
    }

    #[test]
    fn a_duel_agrees_with_the_model(round in duel_round()) {
        agrees_with_the_model(&round);
    }

    #[test]
    fn solo_repeats_even_when_saved_and_loaded(round in solo_round()) {
        repeats_and_round_trips(&round);
    }

    #[test]
    fn a_duel_repeats_even_when_saved_and_loaded(round in duel_round()) {
        repeats_and_round_trips(&round);
    }

    #[test]
    fn solo_look_ahead_takes_every_tick_back(round in solo_round()) {
        takes_back(&round);
    }

    #[test]
    fn duel_look_ahead_takes_every_tick_back(round in duel_round()) {
        takes_back(&round);
    }

    #[test]
    fn mirroring_a_duel_and_swapping_colours_mirrors_its_outcome(round in duel_round()) {
        let flip = |way: Direction| if way.offset().0 == 0 { way } else { way.opposite() };
        let (mut game, mut mirror) = (round.game(), round.start.clone());
        prop_assert_eq!(&mirrored(&mirror), &mirror);
        for &[green, amber] in &round.moves {
            mirror.place_fruit(mirrored(game.position()).fruit().unwrap()).unwrap();
            let step = game.step([green, amber]).unwrap();
            let mirror_step = mirror.step([flip(amber), flip(green)]).unwrap();
            let expected = mirrored(game.position());
            prop_assert_eq!(mirror.snakes(), expected.snakes());
            prop_assert_eq!(mirror.end(), expected.end());
            for colour in Colour::ALL {
                let events = (step.events[colour.index()], mirror_step.events[colour.rival().index()]);
                prop_assert_eq!(std::mem::discriminant(&events.0), std::mem::discriminant(&events.1));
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
    let (mut game, mut model) = (Game::new(position.clone(), 1), Model::new(&position, 1));

    let before = position.clone();
    fn deeper(node: &mut LookAhead<1>, depth: u32) {
        if depth > 0 {
            node.play(sweep(node.snake().head()), |next, _| deeper(next, depth - 1)).unwrap();
        } else {
            assert_invariants(node);
        }
    }
    deeper(&mut position.look_ahead(), 300);
    assert_eq!(position, before);
    assert_eq!(position.to_string().parse(), Ok(before));

    model.step_beside(&mut game, [sweep(position.snake().head())]);
    assert_eq!(game.position().end(), Some(End::Filled));
    assert_eq!(game.position().snake().length(), 4096);
}
