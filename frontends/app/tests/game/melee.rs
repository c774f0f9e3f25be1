//! Three and four snakes.

use snake_app::Colour::{Amber, Blue, Green, Pink};
use snake_app::Direction::{Down, Up};
use snake_app::scripted::Scripted;
use snake_app::{Colour, Direction, Edges, EffectKind, Input, KeyCode, PlayKind};

use crate::support::{Playing, key, launch, restart};

fn headings(game: &Scripted) -> Vec<Direction> {
    game.play().board.snakes.iter().map(|snake| snake.body[0].entered).collect()
}

fn out(game: &Scripted) -> Vec<Colour> {
    game.play().stats.iter().filter(|stat| stat.is_out).filter_map(|stat| stat.colour).collect()
}

#[test]
fn four_people_have_keys_of_their_own() {
    let mut game = launch("--melee human human human human");
    assert_eq!(
        (game.play().kind, &game.play().steered[..]),
        (PlayKind::Melee, &[Green, Amber, Blue, Pink][..])
    );
    let keys: Vec<_> = game.view().hints.iter().map(|hint| hint.keys).collect();
    assert_eq!(keys, ["WASD", "Arrows", "IJKL", "TFGH", "Esc"]);
    game.send(key(KeyCode::Unknown, 'w'))
        .steer(Down)
        .send(key(KeyCode::Unknown, 'K'))
        .send(key(KeyCode::Tfgh(Up), 'y'));
    assert_eq!(headings(game.tick()), [Up, Down, Down, Up]);
}

#[test]
fn keys_go_to_the_people_in_order_and_a_pad_to_its_snake() {
    let mut game = launch("--melee easy human easy human");
    assert_eq!(game.play().steered, [Amber, Pink]);
    game.send(Input::Steer(Green, Up)).send(key(KeyCode::Ijkl(Up), 'i'));
    assert!(game.play().prompt.is_some(), "neither is a person's");
    game.send(key(KeyCode::Unknown, 'w')).send(Input::Steer(Pink, Down)).tick();
    assert_eq!((headings(&game)[1], headings(&game)[3]), (Up, Down));
}

#[test]
fn a_snake_that_is_out_leaves_the_board_and_the_winner_is_tallied() {
    let mut game = launch("--melee human human human --seed 1");
    game.send(Input::Steer(Green, Up));
    (0..6).for_each(|_| _ = game.tick());
    assert_eq!((out(&game), game.play().board.snakes.len()), (vec![Green], 2));
    let crash =
        game.play().board.effects.iter().find(|effect| effect.kind == EffectKind::Crash).unwrap();
    assert_eq!((crash.colour, crash.cell.x, crash.cell.y), (Green, 3, 0));

    game.send(Input::Steer(Green, Down)).send(Input::Steer(Blue, Down)).wait_millis(3000);
    assert_eq!(game.page().title, "Amber wins");
    assert_eq!(game.page().text, ["Blue hit the wall."]);
    let tally: Vec<_> =
        game.click("Play again").play().stats.iter().map(|stat| stat.rounds_won).collect();
    assert_eq!((tally, out(&game)), (vec![Some(0), Some(1), Some(0), None], vec![]));
}

#[test]
fn bots_play_on_without_the_person_who_may_skip_the_rest() {
    let knocked_out = || {
        let mut game = launch("--melee human normal normal --seed 1");
        game.steer(Up).wait_millis(800);
        assert_eq!(out(&game), [Green]);
        game
    };
    assert_eq!(knocked_out().press(KeyCode::Enter).page().title, "You are out");
    let mut game = knocked_out();
    game.send(Input::FocusLost).steer(Down).wait_millis(600_000);
    assert!(
        ["Amber (Normal) wins", "Blue (Normal) wins", "A draw"].contains(&&*game.page().title),
        "{:?}",
        game.page()
    );
}

#[test]
fn the_menu_seats_two_to_four_and_one_key_starts_the_same_again() {
    let mut game = Scripted::default();
    game.click("Melee").choose("Amber", "Person").choose("Pink", "None").choose("Blue", "Expert");
    assert_eq!([game.note("Green"), game.note("Amber")], ["WASD", "Arrows"]);
    game.click("Garden")
        .choose("Wrap", "On")
        .choose("Fruit", "5")
        .choose("Target", "10")
        .click("Back")
        .click("Start");

    let mut game = restart(&game);
    let labels: Vec<_> =
        game.press(KeyCode::Enter).play().stats.iter().map(|stat| stat.label.clone()).collect();
    assert_eq!(labels, ["Green", "Amber", "Expert", "Target"]);
    assert_eq!(
        (game.play().board.edges, game.play().board.fruit.len(), game.stat("Target")),
        (Edges::Wrap, 5, 10)
    );
    game.press(KeyCode::Escape).click("Home").click("Melee").choose("Blue", "None").click("Start");
    assert_eq!(game.play().kind, PlayKind::Duel);
}

#[test]
fn only_the_default_duel_earns_points() {
    for options in ["--duel easy --lawn 14", "--duel easy --fruit 3", "--melee human easy easy"] {
        let mut game = launch(options);
        while game.pilot("expert", u64::MAX).page().title != "You win!" {
            game.host.seed += 1 << 11;
            assert!(game.host.seed < 50 << 11, "{options}: no win");
            game.click("Play again");
        }
        assert_eq!(
            (&game.page().highlight, restart(&game).note("Sign in")),
            (&None, ""),
            "{options}"
        );
    }
}
