//! Any inputs at any times.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use snake_app::scripted::{Host, Scripted};
use snake_app::{Colour, Command, Direction, Input, ItemKind, native};

use crate::support::{Playing, SAVE_V1, restart};

const OPENINGS: [&str; 6] = [
    "",
    "",
    "--melee human easy human normal --lawn 10",
    "--mode calm --maze gates",
    "--watch easy easy --lawn 10",
    "--watch easy easy normal --lawn 10",
];

fn input() -> impl Strategy<Value = Input> {
    use Command::*;
    let commands = [
        Confirm, Back, Back, Step, Faster, Slower, StepBack, Rewind, Forward, ToStart, ToEnding,
        Advice, More,
    ];
    let colours = select(Colour::ALL[..5].to_vec());
    prop_oneof![
        4 => (colours, select(Direction::ALL.to_vec())).prop_map(|(colour, way)| Input::Steer(colour, way)),
        3 => select(commands.to_vec()).prop_map(Input::Command),
        3 => prop_oneof![0..4_usize, 0..18_usize].prop_map(Input::Activate),
        1 => (0..18_usize).prop_map(Input::Select),
        1 => (0..10_usize, 0..14_usize).prop_map(|(item, option)| Input::Choose { item, option }),
        1 => prop_oneof![0..40_u64, Just(u64::MAX)].prop_map(Input::Seek),
        1 => any::<String>().prop_map(Input::Type),
        1 => select(vec![Input::FocusLost, Input::FocusGained, Input::Close]),
    ]
}

/// The clock may stand still, jump, or even go back.
fn time() -> impl Strategy<Value = Option<Duration>> {
    let far =
        select(vec![Duration::ZERO, Duration::MAX - Duration::from_millis(50), Duration::MAX]);
    prop_oneof![50 => Just(None), 1 => far.prop_map(Some)]
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_view_keeps_its_promises(script in prop::collection::vec((input(), 0..400_u64, time()), 150), options in select(&OPENINGS[..])) {
        let app = native::app_with_options(&options.split_whitespace().collect::<Vec<_>>()).unwrap();
        let mut game = Scripted::new(app, Host { save: Some(SAVE_V1.into()), ..Host::default() });
        game.host.abilities.rows = true;
        game.host.drift = Duration::from_millis(1);
        for (input, millis, jump) in script {
            game.host.now = jump.unwrap_or(game.host.now.saturating_add(Duration::from_millis(millis)));
            let view = game.send(input).view();
            prop_assert!(view.page.is_some() || view.play.is_some());
            if let Some(page) = &view.page {
                prop_assert!(page.selected < page.items.len());
                prop_assert!(page.items.len() + page.table.as_ref().map_or(0, |table| table.rows.len()) <= 16);
                for item in &page.items {
                    if let ItemKind::Choice { options, chosen } = &item.kind {
                        prop_assert!(*chosen < options.len());
                    }
                }
            }
            for snake in view.play.iter().flat_map(|play| &play.board.snakes) {
                prop_assert!((0.0..=1.0).contains(&snake.glide) && snake.body.len() >= 3);
            }
        }
        let again = restart(&game);
        prop_assert_eq!(again.notice(), "");
    }
}
