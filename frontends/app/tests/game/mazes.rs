//! Mazes and several fruit.

use snake_app::Direction::{Right, Up};
use snake_app::scripted::{Host, Scripted};
use snake_app::{App, Input, KeyCode, NewRound, PageKind, native};
use snake_core::Maze;

use crate::support::{Playing, launch, restart};

const HEDGES: &str = "\
    ..........\n\
    ..##..##..\n\
    ..........\n\
    ........#.\n\
    ..........\n\
    ..........\n";

fn open(name: &str, text: &str) -> Input {
    Input::OpenFile { name: name.into(), text: text.into() }
}

fn score(game: &mut Scripted, score: u64) -> &mut Scripted {
    game.pilot("escape", score).press(KeyCode::Escape).click("Home")
}

#[test]
fn each_maze_is_picked_from_its_picture() {
    for (index, name) in Maze::NAMES.into_iter().enumerate() {
        let mut game = Scripted::default();
        let item = game.click("Modes and mazes").click("Maze").page().items[index].clone();
        assert_eq!((game.page().kind, item.label.to_lowercase()), (PageKind::Gallery, name.into()));
        assert_eq!(game.click(&item.label).note("Maze"), item.label);
        let gallery = game.click("Maze").page();
        assert!(gallery.selected == index && gallery.items[index].is_chosen);
        let play = game.click("Back").click("Classic").play();
        assert_eq!(
            (&play.board.walls, &play.title[1]),
            (&item.picture.unwrap().walls, &item.label)
        );
        assert_eq!(play.board.walls.len(), Maze::built_in(name).unwrap().walls().len());
    }
}

#[test]
fn the_arrows_move_through_the_gallery_as_a_grid() {
    let mut game = Scripted::default();
    game.host.abilities.rows = true;
    game.click("Modes and mazes").click("Maze").steer(Right).steer(Right).steer(Up).steer(Up);
    assert_eq!(game.page().rows().map(|row| row.len()).collect::<Vec<_>>(), [4, 4, 4, 2]);
    assert_eq!((game.page().selected, &game.page().picture), (9, &game.page().items[9].picture));
}

#[test]
fn bests_are_kept_for_each_maze_and_fruit_count_and_classic_stays_plain() {
    let mut game = Scripted::default();
    score(game.click("Classic"), 1).click("Modes and mazes").choose("Fruit", "3");
    assert_eq!(game.note("Classic"), "");
    assert_eq!(game.click("Classic").play().board.fruit.len(), 3);
    score(&mut game, 2).click("Modes and mazes").click("Maze").click("Pond").click("Classic");
    let mut game = restart(score(&mut game, 3));
    assert_eq!([game.note("Play again"), game.note("Classic")], ["Classic, Pond", "Best 1"]);
    assert_eq!(game.click("Modes and mazes").note("Classic"), "Best 3");
    assert_eq!(game.click("Maze").click("No maze").note("Classic"), "Best 2");
    assert_eq!(game.click("Back").click("Classic").play().board.fruit.len(), 1);
}

#[test]
fn play_again_names_its_maze_unless_it_shares_a_row_with_continue() {
    let mut game = Scripted::default();
    game.click("Modes and mazes").click("Maze").click("Pond").click("Classic").steer(Up);
    let mut game = restart(game.send(Input::Close));
    assert_eq!(game.note("Play again"), "Classic, Pond");
    game.host.abilities.rows = true;
    assert_eq!(game.frame().note("Play again"), "Classic");
}

#[test]
fn a_maze_file_is_opened_by_a_drop_and_remembered() {
    let mut game = Scripted::default();
    game.send(open("C:\\mazes\\hedges.txt", &format!("\u{feff}{}", HEDGES.replace('\n', "\r\n"))));
    assert_eq!((&*game.page().title, game.note("Maze")), ("Modes and mazes", "hedges.txt"));
    assert_eq!(game.click("Classic").steer(Right).wait_millis(2000).head(), (7, 3));
    assert_eq!(game.page().title, "You hit the wall");
    score(game.click("Play again"), 2);

    let mut game = restart(&game);
    assert_eq!(game.press(KeyCode::Enter).play().board.walls.len(), 5);
    assert_eq!(game.stat("Best"), 2);
    game.press(KeyCode::Escape)
        .click("Home")
        .send(open("hedges.txt", &HEDGES.replace("#.\n", "..\n")));
    assert_eq!(game.note("Classic"), "", "an edited maze has its own best");
}

#[test]
fn a_maze_file_goes_to_the_page_in_front_and_never_ends_a_round() {
    let mut game = Scripted::default();
    game.click("Duel a friend")
        .click("Maze")
        .send(open("duel.txt", &HEDGES.replace("#.\n", "..\n")));
    assert_eq!((&*game.page().title, game.note("Maze")), ("Duel a friend", "duel.txt"));
    assert_eq!(game.click("Back").click("Modes and mazes").note("Maze"), "None");
    game.click("Classic").pilot("escape", 1).send(open("hedges.txt", HEDGES));
    assert_eq!(
        (game.notice(), game.stat("Score")),
        ("hedges.txt is now the maze under Modes and mazes.", 1)
    );
}

#[test]
fn a_bad_maze_is_refused_with_its_cause() {
    for (text, cause) in [
        ("......\n.. #..\n......\n......", "row 2"),
        ("....\n....\n..#.\n....", "[2, 2]"),
        ("Dear diary", "first line"),
        ("", "empty"),
    ] {
        let mut game = Scripted::default();
        let notice = game.send(open("my.txt", text)).notice();
        assert!(notice.starts_with("my.txt is not a maze") && notice.contains(cause), "{notice}");
        assert_eq!((game.page().kind, &game.host.save), (PageKind::Home, &None));
    }
}

#[test]
fn a_maze_that_does_not_suit_the_round_says_so_and_starts_nothing() {
    let mut game = Scripted::default();
    game.click("Duel a friend").send(open("hedges.txt", HEDGES)).click("Start");
    assert!(
        game.notice().starts_with("This round cannot be played.")
            && game.notice().contains("[8, 3]"),
        "{}",
        game.notice()
    );
    assert_eq!(game.page().title, "Duel a friend");
}

#[test]
fn a_round_in_a_maze_file_can_be_continued_and_played_again() {
    let app = App::new()
        .start(NewRound::new(["human"]).maze_file("hedges.txt", HEDGES).fruit(2))
        .unwrap();
    let mut game = Scripted::new(app, Host::default());
    let board = game
        .pilot("escape", 2)
        .wait_millis(0)
        .send(Input::FocusLost)
        .wait_millis(1000)
        .play()
        .board
        .clone();
    let mut game = restart(game.send(Input::Close));
    assert_eq!(game.press(KeyCode::Enter).play().board, board);
    assert_eq!(game.press(KeyCode::Escape).click("New round").play().board.walls, board.walls);
}

#[test]
fn the_command_line_takes_a_name_or_a_path() {
    assert_eq!(
        launch("--maze ORCHARD --fruit 5").play().title,
        ["Classic", "Orchard", "5 fruit", "Classic speed"]
    );
    assert_eq!(
        launch("--duel easy --maze pond --wrap").play().title,
        ["Duel", "Pond", "Wrap", "Classic speed", "Unranked"]
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my hedges.txt");
    let launch = || native::app_with_options(&["--maze", path.to_str().unwrap()]);
    assert!(!launch().err().unwrap().is::<clap::Error>(), "a missing file is no usage error");
    std::fs::write(&path, HEDGES).unwrap();
    assert_eq!(Scripted::new(launch().unwrap(), Host::default()).play().title[1], "my hedges.txt");
}
