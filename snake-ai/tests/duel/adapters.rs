//! Bots for one number of snakes, used as a `Bot`.

use proptest::prelude::*;
use snake_ai::{Bot, BotName, DuelAdapter, DuelBot, Normal, SoloAdapter, Wanderer, any_safe_move};
use snake_core::{Board, Colour, DuelGame, Game, Mode};

use crate::{common::seeded, positions};

#[test]
fn a_solo_bot_plays_the_same_round_either_way() {
    for &name in BotName::SOLO {
        let mut game = Game::solo(Mode::Wrap, Board::SMALL, 3);
        let mut plain = name.solo(Mode::Wrap, Board::SMALL).unwrap();
        let mut adapted = name.build(game.position()).unwrap();
        plain.start_round(5);
        adapted.start_round(5);
        while !game.is_over() && game.ticks() < 200 {
            let way = plain.choose(game.position());
            assert_eq!(adapted.choose(game.position(), Colour::Green), way, "{name}");
            game.step(way).unwrap();
        }
    }
}

#[test]
fn a_duel_bot_plays_the_same_round_either_way() {
    let mut game = DuelGame::duel(Board::SMALL, 15, 3).unwrap();
    let (mut plain, mut adapted) = (Normal::new(), DuelAdapter::new(Normal::new()));
    DuelBot::start_round(&mut plain, 5);
    adapted.start_round(5);
    while !game.is_over() {
        let moves = Colour::DUEL.map(|me| DuelBot::choose(&mut plain, game.position(), me));
        assert_eq!(Colour::DUEL.map(|me| adapted.choose(game.position(), me)), moves);
        game.step(moves).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn with_another_number_of_snakes_it_makes_a_safe_move(position in positions()) {
        let (mut solo, mut duel) = (SoloAdapter::new(Wanderer::new()), DuelAdapter::new(Normal::new()));
        for (me, snake) in position.living() {
            let safe = any_safe_move(&*position, snake);
            prop_assert!(position.snake_count() == 1 || solo.choose(&position, me) == safe);
            prop_assert!(position.snake_count() == 2 || duel.choose(&position, me) == safe);
        }
    }
}
