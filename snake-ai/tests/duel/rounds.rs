//! Whole rounds: who beats whom, and that they come to an end.

use snake_ai::{DuelBot, Easy, Expert, Normal, RoundLimits};
use snake_core::{Board, Colour, Direction, Duel, DuelGame, End};

/// Plays `game` until it ends or stalls, showing `watch` each position. Green comes first.
pub(crate) fn play(
    [green, amber]: [&mut dyn DuelBot; 2],
    game: &mut DuelGame,
    mut watch: impl FnMut(&Duel),
) -> Option<End> {
    let mut limits = RoundLimits::new(game.position().board());
    green.start_round(2 * game.seed());
    amber.start_round(2 * game.seed() + 1);
    while !game.is_over() {
        let duel = game.position();
        watch(duel);
        let moves = [green.choose(duel, Colour::Green), amber.choose(duel, Colour::Amber)];
        if limits.record(&game.step(moves).unwrap()).is_some() {
            break;
        }
    }
    game.position().end()
}

/// The percentage that `bot` scores with both colours on each seed. No round may stall.
fn score(bot: &mut dyn DuelBot, rival: &mut dyn DuelBot, board: Board, seeds: u64) -> u64 {
    let mut half_points = 0;
    for seed in 0..seeds {
        for colour in Colour::DUEL {
            let mut bots: [&mut dyn DuelBot; 2] = [bot, rival];
            bots.rotate_left(colour.index());
            let mut game = DuelGame::duel(board, Duel::DEFAULT_TARGET, seed).unwrap();
            half_points += match play(bots, &mut game, |_| ()) {
                Some(End::Won(winner)) => 2 * u64::from(winner == colour),
                Some(_) => 1,
                None => panic!("seed {seed} stalled in {:?}", game.position()),
            };
        }
    }
    25 * half_points / seeds
}

#[test]
fn normal_beats_easy() {
    let score = score(&mut Normal::new(), &mut Easy::new(), Board::LARGE, 200);
    assert!(score >= 65, "{score}%");
}

#[test]
fn expert_beats_both_on_a_tenth_of_its_budget() {
    let mut expert = Expert::with_nodes(Expert::DEFAULT_NODES / 10);
    let against_easy = score(&mut expert, &mut Easy::new(), Board::LARGE, 20);
    let against_normal = score(&mut expert, &mut Normal::new(), Board::LARGE, 20);
    assert!(against_easy >= 97 && against_normal >= 92, "{against_easy}%, {against_normal}%");
}

#[test]
fn a_larger_budget_wins() {
    let board = Board::new(11, 11).unwrap();
    let score = score(&mut Expert::with_nodes(300), &mut Expert::with_nodes(20), board, 100);
    assert!(score >= 60, "{score}%");
}

#[test]
fn two_careful_bots_do_not_stall() {
    for board in [Board::new(11, 11).unwrap(), Board::MEDIUM] {
        score(&mut Normal::new(), &mut Normal::new(), board, 100);
        score(&mut Expert::with_nodes(150), &mut Expert::with_nodes(150), board, 8);
    }
}

/// A platform on which this fails does not play the same Expert as the others.
#[test]
fn a_seed_fixes_the_round_whatever_was_played_before() {
    let (mut green, mut amber) = (Expert::with_nodes(500), Expert::with_nodes(200));
    for _ in 0..2 {
        let mut game = DuelGame::duel(Board::MEDIUM, 8, 7).unwrap();
        play([&mut green, &mut amber], &mut game, |_| ());
        assert_eq!((game.ticks(), game.position().scores()), (112, [8, 4]));
    }
}

/// It plays for room alone, since it is never shown the fruit.
struct Squatter(Expert);

impl DuelBot for Squatter {
    fn choose(&mut self, duel: &Duel, me: Colour) -> Direction {
        self.0.choose(&duel.to_string().replace('*', ".").parse().unwrap(), me)
    }
}

#[test]
fn expert_does_not_stall_against_a_rival_that_ignores_the_fruit() {
    let mut squatter = Squatter(Expert::with_nodes(300));
    let score = score(&mut Expert::with_nodes(300), &mut squatter, Board::new(11, 11).unwrap(), 20);
    assert!(score > 50, "{score}%");
}
