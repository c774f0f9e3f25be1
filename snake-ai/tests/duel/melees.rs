//! The rivals with more snakes, walls, wrapped edges and several fruit.

use proptest::prelude::*;
use snake_ai::{BotName, BoxedBot, Expert, RoundLimits, bot_seed, safe_moves};
use snake_core::{
    AnyGame, AnyPosition, Board, Colour,
    Direction::{self, Down, Left, Right, Up},
    End, MAX_SNAKES, Maze, Rules,
};

use crate::{common::seeded, positions, search::weights};

const RULES: Rules = Rules::versus(15);

fn build(name: &str, start: &AnyPosition) -> BoxedBot {
    name.parse::<BotName>().unwrap().build(start).unwrap()
}

/// Plays `game` until it ends or stalls.
fn play(bots: &mut [BoxedBot], game: &mut AnyGame) -> Option<End> {
    let mut limits = RoundLimits::new(game.position().board());
    for (bot, colour) in bots.iter_mut().zip(Colour::ALL) {
        bot.start_round(bot_seed(game.seed(), colour).into());
    }
    while !game.is_over() {
        let mut moves = [Up; MAX_SNAKES];
        for (me, _) in game.position().living() {
            moves[me.index()] = bots[me.index()].choose(game.position(), me);
        }
        if limits.record(&game.step(&moves[..bots.len()]).unwrap()).is_some() {
            break;
        }
    }
    game.position().end()
}

/// The rounds that the first of `names` wins, from each seat in turn. No round may stall.
fn wins(names: &[&str], rules: Rules, maze: &Maze, rounds: usize) -> usize {
    let won = |&round: &usize| {
        let mut game = AnyGame::start(rules, names.len(), maze, round as u64).unwrap();
        let mut bots: Vec<_> = names.iter().map(|name| build(name, game.position())).collect();
        let seat = round % names.len();
        bots.rotate_right(seat);
        let end = play(&mut bots, &mut game);
        assert!(end.is_some(), "round {round} stalled in {:?}", game.position());
        end == Some(End::Won(Colour::ALL[seat]))
    };
    (0..rounds).filter(won).count()
}

/// The moves of easy, normal and expert, as green.
fn moves(diagram: &str) -> [Direction; 3] {
    let position: Box<AnyPosition> = diagram.parse().unwrap();
    ["easy", "normal", "expert"].map(|name| build(name, &position).choose(&position, Colour::Green))
}

#[test]
fn all_go_round_a_wall() {
    let wall = "
        . . . . # . . . . .
        . . . . # . . . . .
        . > > G # * . . . .
        . . . . # . . . . .
        . . . . . . . . . .
        # # # # # # # # # #
        . . . . . . . . . .
        . . . . . A < < . .
    ";
    assert_eq!(moves(wall), [Down; 3]);
}

#[test]
fn all_cross_a_wrapped_edge() {
    let edge = "
        duel edges=wrap
        . . . . . . . . . .
        G . . . . . . . * .
        ^ . . . . . . . . .
        ^ . . . . . . . . .
        . . . . . . . . . .
        . . . . A < < . . .
        . . . . . . . . . .
    ";
    assert_eq!(moves(edge), [Left; 3]);
}

#[test]
fn all_take_the_nearest_fruit() {
    let orchard = "
        * . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . > > G . . . . .
        . . . . * . . . . .
        . . . . . . . . . .
        . . . . . . . A < <
    ";
    assert_eq!(moves(orchard), [Down; 3]);
}

#[test]
fn only_easy_risks_a_head_on_with_the_third_snake() {
    let [easy, normal, expert] = moves(
        "
        . . . . . . . . . .
        . . . . . . . . . .
        . > > G * B < < . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . A < < .
        ",
    );
    assert_eq!(easy, Right);
    assert!(normal != Right && expert != Right);
}

#[test]
fn expert_wins_most_melees_on_a_tenth_of_its_budget() {
    let wins = wins(&["expert:300", "normal", "normal", "normal"], RULES, &Board::LARGE.into(), 40);
    assert!(wins >= 30, "{wins} of 40");
}

#[test]
fn experts_finish_their_melees() {
    for maze in [Board::new(11, 11).unwrap().into(), Maze::built_in("keep").unwrap()] {
        wins(&["expert:100"; 4], RULES, &maze, 4);
    }
}

#[test]
fn expert_wins_in_every_maze() {
    for name in Maze::NAMES {
        let wins = wins(&["expert:300", "normal"], RULES, &Maze::built_in(name).unwrap(), 6);
        assert!(wins >= 5, "{wins} of 6 in {name}");
    }
}

#[test]
fn expert_wins_with_wrapped_edges_and_with_several_fruit() {
    // With no centre to hold, each race is little better than the toss of a coin.
    for (rules, least) in [(RULES.with_wrap(true), 11), (RULES.with_fruit_count(5), 12)] {
        let wins = wins(&["expert:300", "normal"], rules, &Board::MEDIUM.into(), 20);
        assert!(wins >= least, "{wins} of 20 under {rules:?}");
    }
}

#[test]
fn expert_searches_fewer_nodes_where_they_cost_more() {
    let nodes = |snakes, side| {
        let game =
            AnyGame::start(RULES, snakes, &Board::new(side, side).unwrap().into(), 1).unwrap();
        Expert::new().search(game.position(), Colour::Green).nodes
    };
    assert_eq!(nodes(2, 20), Expert::DEFAULT_NODES);
    assert!(nodes(2, 64) < Expert::DEFAULT_NODES / 5);
    assert!(nodes(4, 20) < Expert::DEFAULT_NODES);
}

#[test]
fn no_allocation_in_a_melee() {
    let rules = Rules::versus(3).with_wrap(true).with_fruit_count(2);
    for snakes in 2..=MAX_SNAKES {
        let mut game = AnyGame::start(rules, snakes, &Board::LARGE.into(), 1).unwrap();
        let names = ["expert:200", "normal", "easy"].into_iter().cycle().take(snakes);
        let mut bots: Vec<_> = names.map(|name| build(name, game.position())).collect();
        let allocations = allocation_counter::measure(|| _ = play(&mut bots, &mut game));
        assert_eq!(allocations.count_total, 0, "{snakes} snakes");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_colour_gets_an_answer_and_a_living_one_a_safe_move(position in positions()) {
        let duel = AnyGame::start(RULES, 2, &Board::LARGE.into(), 1).unwrap();
        for name in ["easy", "normal", "expert:1", "expert:200"] {
            let mut bot = build(name, duel.position());
            for me in Colour::ALL {
                let way = bot.choose(&position, me);
                let Some(snake) = position.living_snake(me) else { continue };
                let mut safe = safe_moves(&*position, snake).peekable();
                prop_assert!(safe.peek().is_none() || safe.any(|step| step.direction == way), "{name} as {me}");
            }
        }
    }

    #[test]
    fn extreme_weights_overflow_nothing(
        position in positions(),
        values in prop::array::uniform12(prop::sample::select(&[i16::MIN, i16::MAX][..])),
    ) {
        let weights = weights(values);
        let mut expert = Expert::with_nodes(30).weighing(weights).weighing_melees(weights);
        for (me, snake) in position.living() {
            let way = expert.search(&*position, me).direction;
            let mut safe = safe_moves(&*position, snake).peekable();
            prop_assert!(safe.peek().is_none() || safe.any(|step| step.direction == way));
        }
    }

    #[test]
    fn the_expected_line_can_be_played(mut position in positions()) {
        prop_assume!(position.snake_count() > 1);
        let (me, _) = position.living().last().unwrap();
        let report = Expert::with_nodes(300).analyse(&*position, me);
        prop_assert_eq!(report.line().next().map(|moves| moves[me.index()]), Some(report.direction));
        for moves in report.line() {
            prop_assert!(position.step(moves).is_ok());
        }
    }
}

#[test]
fn a_search_that_outgrows_its_table_still_gives_a_line() {
    let mut expert = Expert::with_nodes(60);
    for seed in 0..20 {
        let mut game = AnyGame::start(RULES, 2, &Board::new(8, 8).unwrap().into(), seed).unwrap();
        while !game.is_over() && game.ticks() < 300 {
            let moves = Colour::DUEL.map(|me| {
                let report = expert.search(game.position(), me);
                let first = report.line().next().map(|moves| moves[me.index()]);
                assert!(
                    report.depth == 0 || first == Some(report.direction),
                    "{}",
                    game.position()
                );
                report.direction
            });
            game.step(&moves).unwrap();
        }
    }
}
