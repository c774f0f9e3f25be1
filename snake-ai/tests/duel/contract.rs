//! What every duel bot promises.

use std::num::NonZeroU32;

use proptest::prelude::*;
use snake_ai::{BotName, BotNameError, safe_moves};
use snake_core::{Board, Colour, Direction, Duel, DuelGame};

use crate::{common::seeded, duels, rounds::play};

fn names() -> [BotName; 4] {
    ["easy", "normal", "expert:1", "expert:200"].map(|name| name.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_safe_move_in_unrelated_positions(duels in prop::collection::vec(duels(), 4)) {
        for name in names() {
            let mut bot = name.duel(Board::LARGE).unwrap();
            for (duel, me) in duels.iter().filter(|(duel, _)| duel.end().is_none()) {
                let safe: Vec<_> = safe_moves(duel, duel.snake(*me)).map(|step| step.direction).collect();
                let way = bot.choose(duel, *me);
                prop_assert!(safe.is_empty() || safe.contains(&way), "{name}: {way} in {duel:?}");
            }
        }
    }
}

#[test]
fn an_answer_when_trapped_and_after_the_end() {
    let mut duel: Duel = "
        G < < . . . . .
        > > > A . . . .
        . . . . . . . .
        . . . . . . . .
    "
    .parse()
    .unwrap();
    duel.place_fruit([4, 1].into()).unwrap();
    let mut over = duel.clone();
    over.step([Direction::Left, Direction::Right]).unwrap();
    for name in names() {
        let mut bot = name.duel(duel.board()).unwrap();
        // The only way out is a tail that may stay.
        assert_eq!(bot.choose(&duel, Colour::Green), Direction::Down, "{name}");
        assert_eq!(bot.choose(&over, Colour::Green), Direction::Down, "{name}");
        let shut_in: Duel =
            "G < < . . . . . \n > > > A . . . . \n ^ . . . . . . . \n . . . . . . . ."
                .parse()
                .unwrap();
        assert_eq!(bot.choose(&shut_in, Colour::Green), Direction::Left, "{name}");
    }
}

#[test]
fn no_allocation_in_a_round() {
    for name in names() {
        for board in ["8x4", "20", "30x20", "64"].map(|size| size.parse().unwrap()) {
            let [mut green, mut amber] = [(); 2].map(|()| name.duel(board).unwrap());
            let mut game = DuelGame::duel(board, 1, 3).unwrap();
            let allocations = allocation_counter::measure(|| {
                play([&mut green, &mut amber], &mut game, |_| ());
            });
            assert_eq!(allocations.count_total, 0, "{name} on {board}");
        }
    }
}

#[test]
fn a_budget_reads_back_and_a_bad_one_is_explained() {
    let name = BotName::ExpertWith(NonZeroU32::new(5000).unwrap());
    assert_eq!("Expert:5000".parse(), Ok(name));
    assert_eq!(name.to_string(), "expert:5000");
    for budget in ["", "0", "-1", "1.5", "lots", "4294967296"] {
        let error = format!("expert:{budget}").parse::<BotName>().unwrap_err();
        assert_eq!(error, BotNameError::Budget(budget.into()));
        assert!(error.to_string().contains("from 1 to 4294967295"), "{error}");
    }
}
