//! Positions that show what each level sees. The bot plays green.

use snake_ai::{DuelBot, Easy, Expert, Normal};
use snake_core::{
    Colour,
    Direction::{self, Down, Left, Right, Up},
    Duel, DuelGame, End,
};

use crate::rounds::play;

/// The moves of easy, normal and expert.
fn moves(diagram: &str) -> [Direction; 3] {
    let duel: Duel = diagram.parse().unwrap();
    let bots: [&mut dyn DuelBot; 3] = [&mut Easy::new(), &mut Normal::new(), &mut Expert::new()];
    bots.map(|bot| bot.choose(&duel, Colour::Green))
}

#[test]
fn easy_enters_a_pocket_that_the_others_avoid() {
    let pocket = "
        . . * . . . . . . .
        . v < < . . . . . .
        . v . ^ . . . . . .
        . v . ^ . . . . . .
        . > G ^ . . . . . .
        . . . ^ . . . . . .
        . . . ^ . . . A < <
        . . . ^ < < . . . .
    ";
    assert_eq!(moves(pocket), [Up, Down, Down]);
}

#[test]
fn only_easy_follows_a_tail_that_is_about_to_stay() {
    let [easy, normal, expert] = moves(
        "
        . . . . . . . . . .
        . . . . . . . . . .
        > > G > > A * . . .
        . . . . . . . . . .
        . . . . . . . . . .
        ",
    );
    assert_eq!(easy, Right);
    assert!(normal != Right && expert != Right);
}

#[test]
fn expert_leaves_the_fruit_to_cut_the_rival_off() {
    let lane = "
        . . > > A . . . . .
        > > > > > > G . . .
        . . . . . . * . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
    ";
    let [easy, normal, expert] = moves(lane);
    assert_eq!([easy, normal], [Down, Down]);
    assert_eq!(expert, Up);

    let mut game = DuelGame::new(lane.parse().unwrap(), 1);
    let end = play([&mut Expert::new(), &mut Expert::new()], &mut game, |_| ());
    assert_eq!((end, game.position().scores()), (Some(End::Won(Colour::Green)), [0, 0]));
}

#[test]
fn expert_leaves_a_fruit_that_would_get_it_shut_in() {
    let bait = "
        * G < < . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . A < < < < < . . .
        . . . . . . . . . .
        . . . . . . . . . .
    ";
    assert_eq!(moves(bait), [Left, Left, Down]);
}

const CONTESTED: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . > > G * A < < .
    . . . . . . . . .
    . . . . . . . . .
";

#[test]
fn expert_declines_a_head_on_when_ahead() {
    let [easy, _, expert] = moves(&format!("duel score=6,4 {CONTESTED}"));
    assert_eq!(easy, Right);
    assert_ne!(expert, Right);
}

#[test]
fn expert_takes_a_head_on_when_far_behind_or_about_to_lose() {
    for header in ["duel score=1,12", "duel score=14,14", "duel score=2,2 target=3"] {
        assert_eq!(moves(&format!("{header} {CONTESTED}"))[2], Right, "{header}");
    }
}

#[test]
fn expert_gives_up_a_lost_race_for_the_centre() {
    let lost_race = "
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . * . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . A < < .
        . . . . . . . . . . . . . .
        . . . > > G . . . . . . . .
    ";
    assert_eq!(moves(lost_race), [Right, Right, Up]);
}

#[test]
fn expert_stops_giving_way_after_a_long_standoff() {
    let duel: Duel = CONTESTED.parse().unwrap();
    let mut expert = Expert::with_nodes(100);
    let first_dare = (1..500).find(|_| expert.choose(&duel, Colour::Green) == Right);
    let crossing = 9 + 5;
    assert!(first_dare.is_some_and(|tick| tick > 16 * crossing), "{first_dare:?}");
}
