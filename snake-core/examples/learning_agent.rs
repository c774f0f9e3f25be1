//! A reset-and-step loop: tabular Q-learning, from what the snake sees around its head.

use snake_core::{Board, Direction, Event, FruitRng, Game, Mode, RoundOver, Solo, rand_core::Rng};

/// Turn left, go straight on, turn right.
fn actions(position: &Solo) -> [Direction; 3] {
    let heading = position.snake().heading();
    [heading.turn_left(), heading, heading.turn_right()]
}

/// Two bits for each action: whether the way is blocked, and whether it nears the fruit.
fn observe(position: &Solo) -> usize {
    let head = position.snake().head();
    let fruit = position.fruit().unwrap_or(head);
    let (dx, dy) = (fruit.x as i8 - head.x as i8, fruit.y as i8 - head.y as i8);
    actions(position).into_iter().fold(0, |state, way| {
        let blocked =
            position.neighbour(head, way).is_none_or(|cell| position.occupied().contains(cell));
        let nearer = way.offset().0 * dx + way.offset().1 * dy > 0;
        state * 4 + usize::from(blocked) * 2 + usize::from(nearer)
    })
}

fn best(values: &[f32; 3]) -> usize {
    (0..3).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(1)
}

fn main() -> Result<(), RoundOver> {
    let mut values = [[0.0f32; 3]; 64];
    let mut dice = FruitRng::new(0);
    for batch in 0..5 {
        let mut fruit = 0;
        for episode in 0..100 {
            // A reset is just a new game.
            let mut game = Game::solo(Mode::Classic, Board::SMALL, batch * 100 + episode);
            while !game.is_over() && game.ticks() < 1_000 {
                let state = observe(game.position());
                let explores = dice.next_u32().is_multiple_of(2 << (2 * batch));
                let action =
                    if explores { dice.next_u32() as usize % 3 } else { best(&values[state]) };
                let step = game.step(actions(game.position())[action])?;
                let next = values[observe(game.position())];
                let worth = match step.event() {
                    Event::Ate => 1.0,
                    Event::Crashed(_) => -1.0,
                    _ => 0.9 * next[best(&next)],
                };
                values[state][action] += 0.05 * (worth - values[state][action]);
            }
            fruit += game.position().score();
        }
        println!(
            "episodes {:3} to {:3}: {:4.1} fruit a round",
            batch * 100,
            batch * 100 + 99,
            f64::from(fruit) / 100.0
        );
    }
    Ok(())
}
