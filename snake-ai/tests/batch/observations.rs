use snake_ai::{
    BotRng, Move,
    batch::{Batch, Buffers, Config, Features, Observer, Planes, Window},
    safe_moves,
};
use snake_core::{AnyPosition, Cell, Colour, Direction, Duel, Mode, Solo};

use crate::{configs, random_moves};

/// Makes for the fruit, so that snakes grow, and then and again moves at random, so that they crash.
fn play<O: Observer>(batch: &Batch<O>, dice: &mut BotRng) -> Vec<Direction> {
    let mut moves = random_moves(dice, batch.game_count() * batch.learners().len());
    for (game, moves) in moves.chunks_mut(batch.learners().len()).enumerate() {
        let position = batch.position(game).unwrap();
        for (way, snake) in moves.iter_mut().zip(position.snakes()) {
            let gap = |step: &Move| {
                position.fruit().map(|to| to.x.abs_diff(step.cell.x) + to.y.abs_diff(step.cell.y))
            };
            if let Some(step) = safe_moves(&position, snake).min_by_key(gap)
                && dice.below(12) > 0
            {
                *way = step.direction;
            }
        }
    }
    moves
}

/// Compares each observation and mask of some play, from random starts, with `plain`.
fn check<O: Observer<Value: PartialEq + std::fmt::Debug>>(
    observer: impl Fn(&AnyPosition) -> O,
    plain: impl Fn(&AnyPosition, Colour) -> Vec<O::Value>,
) {
    for mut config in configs() {
        config.random_start = true;
        let (observer, mut dice) = (observer(config.start()), BotRng::new(1));
        let mut batch = Batch::new(config, observer, 3, 1).unwrap();
        let mut buffers = Buffers::new(&batch);
        for _ in 0..60 {
            batch.step(&play(&batch, &mut dice), buffers.outputs()).unwrap();
            let positions = Vec::from_iter((0..3).filter_map(|game| batch.position(game)));
            let seats = (positions.iter())
                .flat_map(|position| batch.learners().iter().map(move |&me| (position, me)));
            let seen = buffers
                .observations
                .chunks(batch.observer().shape().iter().product())
                .zip(&buffers.masks);
            for ((position, me), (observation, mask)) in seats.zip(seen) {
                assert_eq!(observation, plain(position, me), "{me} in {position}");
                let safe = Vec::from_iter(
                    safe_moves(position, &position.snakes()[me.index()]).map(|step| step.direction),
                );
                assert_eq!(
                    *mask,
                    Direction::ALL.map(|way| i8::from(safe.is_empty() || safe.contains(&way)))
                );
            }
        }
    }
}

fn plain_window(position: &AnyPosition, me: Colour, radius: i32) -> Vec<u8> {
    let (width, height) =
        (i32::from(position.board().width()), i32::from(position.board().height()));
    let value = |dx: i32, dy: i32| {
        let head = position.living_snake(me)?.head();
        let (x, y) = (i32::from(head.x) + dx, i32::from(head.y) + dy);
        let is_on = position.rules().wraps() || (0..width).contains(&x) && (0..height).contains(&y);
        let cell =
            is_on.then(|| Cell::new(x.rem_euclid(width) as u8, y.rem_euclid(height) as u8))?;
        Some(match position.snake_at(cell) {
            Some(colour) if colour == me => Window::BODY,
            Some(colour) if position.snakes()[colour.index()].head() == cell => Window::RIVAL_HEAD,
            Some(_) => Window::RIVAL,
            None if position.occupied().contains(cell) => Window::WALL,
            None if position.has_fruit_at(cell) => Window::FRUIT,
            None => Window::LAWN,
        })
    };
    (-radius..=radius)
        .flat_map(|dy| (-radius..=radius).map(move |dx| value(dx, dy).unwrap_or(Window::WALL)))
        .collect()
}

#[test]
fn a_window_of_any_size_shows_each_cell() {
    for radius in [0, 1, 3, 5, 6, 12] {
        check(
            |start| Window::new(start, radius),
            |position, me| plain_window(position, me, radius.into()),
        );
    }
    let start = configs().swap_remove(1);
    let mut values = vec![0; 141 * 141];
    Window::new(start.start(), 70).observe(start.start(), Colour::Green, &mut values);
    assert_eq!(values, plain_window(start.start(), Colour::Green, 70));
}

#[test]
fn planes_hold_the_whole_position() {
    check(Planes::new, |position, me| {
        let (board, walls) = (position.board(), position.walls());
        let mut values =
            Vec::from_iter(board.cells().map(|cell| f32::from(position.has_fruit_at(cell))));
        values.extend(board.cells().map(|cell| f32::from(walls.contains(cell))));
        for snake in position.snakes().iter().cycle().skip(me.index()).take(position.snake_count())
        {
            let body = Vec::from_iter(snake.cells());
            let place = |cell| body.iter().position(|&part| part == cell);
            values.extend(board.cells().map(|cell| f32::from(place(cell) == Some(0))));
            values.extend(board.cells().map(|cell| f32::from(place(cell).is_some())));
            values.extend(board.cells().map(|cell| {
                place(cell).map_or(0.0, |i| (body.len() - i) as f32 / body.len() as f32)
            }));
        }
        values
    });
}

#[test]
fn features_do_not_depend_on_how_a_game_is_stored() {
    check(
        |_| Features,
        |position, me| {
            let mut values = vec![0.0; 21];
            Features.observe(position, me, &mut values);
            values
        },
    );
}

#[test]
fn features_are_as_documented() {
    let duel: Duel = "
        . . # . . . . .
        > > G . A < < .
        . . . . . . . .
        . . . . . . . *
    "
    .replace(". . # .", ". # . #")
    .parse()
    .unwrap();
    let mut values = [0.0; 21];
    Features.observe(&duel, Colour::Green, &mut values);
    let (pocket, lawn) = (1.0 / 24.0, 22.0 / 24.0);
    let groups = [
        [0., 1., 0., 0.],
        [1., 1., 1., 0.],
        [0., 1., 1., 0.],
        [pocket, lawn, lawn, 0.],
        [0., 1., 0., 0.],
    ];
    assert_eq!((&values[..20], values[20]), (groups.as_flattened(), 3.0 / 32.0));
}

#[test]
fn a_batch_larger_than_the_caches_also_overwrites_all_that_was_in_its_buffers() {
    let config = Config::new(&Solo::new(Mode::Classic, "64".parse().unwrap()));
    let planes = Planes::new(config.start());
    let seen = |games, first_seed| {
        let mut batch = Batch::new(config.clone(), planes.clone(), games, first_seed).unwrap();
        let (mut before, mut after) = (Buffers::new(&batch), Buffers::new(&batch));
        before.observations.fill(9.0);
        after.observations.fill(9.0);
        batch.observe(before.outputs().seen).unwrap();
        batch.step(&vec![Direction::Up; games], after.outputs()).unwrap();
        [before.observations, after.observations]
    };
    let (whole, first, second) = (seen(420, 0), seen(210, 0), seen(210, 210));
    assert!(size_of_val(&whole[0][..]) > 32 << 20);
    for ((whole, first), second) in whole.into_iter().zip(first).zip(second) {
        assert!(whole == [first, second].concat());
    }
}
