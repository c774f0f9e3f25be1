//! The shared leaderboard, against a pretend server.

use snake_app::scripted::{Host, MemoryNetwork, Scripted};
use snake_app::{App, Direction, Input, KeyCode, Next, native};

use crate::pretend_server::{ADDRESS, Fault, PASSWORD, Server, device, network};
use crate::support::{Playing, SAVE_V1, beat_computer, restart};

/// From the home menu and back to it, as a guest.
fn register<'a>(game: &'a mut Scripted, name: &str, server: &mut Server) -> &'a mut Scripted {
    game.click("Sign in").click("Create an account").fill(&[name, PASSWORD, PASSWORD]);
    server.serve(game, 1)
}

fn win(game: &mut Scripted) -> &mut Scripted {
    game.host.seed += 1 << 11;
    beat_computer(game, "normal");
    game
}

fn says(game: &Scripted, words: &str) -> bool {
    game.page().text.iter().any(|paragraph| paragraph.contains(words))
}

fn desktop(options: &[&str], save: Option<String>, network: MemoryNetwork) -> Scripted {
    let host = Host { save, network: Some(network), ..Host::default() };
    Scripted::new(native::app_with_options(options).unwrap(), host)
}

#[test]
fn with_no_server_nothing_is_sent_and_a_later_server_gets_the_wins() {
    let mut game = desktop(&[], None, MemoryNetwork::default());
    assert_eq!(win(game.sign_in("Ada")).page().text.last().unwrap(), "Credited to Ada.");
    game.click("Home").click("Scores").click("Leaderboard").click("Back").click("Back");
    assert_eq!((network(&mut game).requests.len(), game.next), (0, Next::OnInput));

    let mut server = Server::default();
    game.click("Settings").click("Server").fill(&["Snake.test/"]).click("Back");
    game.click("Player")
        .click("Account")
        .click("Create an account")
        .fill(&["Ada", PASSWORD, PASSWORD]);
    assert_eq!(server.serve(&mut game, 1).rows(), ["Counted 1 0", "Waiting 0 0"]);
    assert_eq!(
        (server.points("Ada"), &*server.log[0].url),
        (10, "https://snake.test/api/v1/accounts")
    );
}

#[test]
fn a_guest_wins_offline_registers_later_and_has_ten_points_on_any_device() {
    let (mut game, mut server) = (device(), Server::default());
    assert!(says(win(&mut game), "Held for the next player to sign in."));
    let mut game = restart(&game);
    register(&mut game, "Ada", &mut server);
    assert!(says(game.click("Player"), "Ada, with 10 points on snake.test"));

    let mut second = device();
    second.click("Sign in").click("Sign in with a password").fill(&["Ada", "wrong"]);
    assert_eq!(server.serve(&mut second, 1).notice(), "Wrong name or password.");
    server.serve(second.fill(&["Ada", PASSWORD]), 1).click("Scores").click("Leaderboard");
    assert_eq!(server.serve(&mut second, 1).rows(), ["1. Top 500", "1. Ada 10"]);
    assert_eq!(second.page().table.as_ref().unwrap().marked, Some(1));
    assert!(server.log.last().unwrap().url.contains("around=true"));
}

#[test]
fn no_fault_of_the_server_loses_a_win_or_doubles_one() {
    for fault in [
        Fault::Down,
        Fault::Hangs,
        Fault::DropsReply,
        Fault::Answers(500, r#"{"error":"the database is gone"}"#),
        Fault::Answers(429, r#"{"error":"too many requests"}"#),
        Fault::Answers(200, "<html>Log in to the hotel's network</html>"),
        Fault::Answers(200, "{}"),
        Fault::Answers(204, ""),
        Fault::Answers(302, ""),
        Fault::Answers(401, "<html>Who are you?</html>"),
        Fault::Answers(404, r#"{"error":"no such route"}"#),
        Fault::Answers(422, "<html>A proxy objects</html>"),
    ] {
        let (mut game, mut server) = (device(), Server::default());
        register(&mut game, "Ada", &mut server);
        server.fault = Some(fault);
        server.log.clear();
        server.serve(win(&mut game), 100);
        assert!(says(&game, "Credited to Ada. It waits until the server answers."), "{fault:?}");
        assert!((2..10).contains(&server.log.len()), "{fault:?}: {:?}", server.log);

        let mut next = restart(win(game.click("Home")));
        server.serve(&mut next, 20).click("Player").click("Account");
        assert_eq!(next.rows(), ["Counted 0 0", "Waiting 2 0"], "{fault:?}");
        server.fault = None;
        assert_eq!(
            server.serve(&mut next, 130).rows(),
            ["Counted 2 0", "Waiting 0 0"],
            "{fault:?}"
        );
        assert_eq!((server.points("Ada"), next.next), (20, Next::OnInput), "{fault:?}");
    }
}

#[test]
fn reconnecting_retries_at_once_unless_the_server_asked_for_a_wait() {
    for (fault, points) in [(Fault::Down, 10), (Fault::Answers(429, ""), 0)] {
        let (mut game, mut server) = (device(), Server::default());
        register(&mut game, "Ada", &mut server);
        server.fault = Some(fault);
        server.serve(win(&mut game), 20);
        server.fault = None;
        server.serve(game.send(Input::FocusGained), 1);
        assert_eq!(server.points("Ada"), points);
    }
}

#[test]
fn a_refused_win_stays_on_the_device_with_the_reason_and_can_be_sent_again() {
    let (mut game, mut server) = (device(), Server::default());
    register(&mut game, "Ada", &mut server);
    server.fault = Some(Fault::Answers(422, r#"{"error":"another release's \u001b[2JEasy"}"#));
    server.log.clear();
    assert!(says(
        server.serve(win(&mut game), 100),
        "refused it. Another release's \u{fffd}[2JEasy."
    ));
    assert_eq!(server.log.len(), 1);
    assert_eq!(game.click("Home").click("Player").note("Ada"), "0 points");
    assert_eq!(restart(&game).click("Player").note("Ada"), "10 points here");
    assert_eq!(game.click("Account").rows(), ["Counted 0 0", "Waiting 0 0", "Refused 1 0"]);
    server.fault = None;
    server.serve(game.click("Send again"), 1);
    assert_eq!(server.points("Ada"), 10);
}

#[test]
fn a_reason_from_an_edited_save_stays_text() {
    let upload = r#"{"verdict":{"refused":"\u001b[2J"},"server":"snake.test"}"#;
    let record = format!(r#"{{"wins":[{{"id":1,"level":"easy","upload":{upload}}}]}}"#);
    let save =
        format!(r#"{{"version":2,"signed_in":"A","players":[{{"name":"A","record":{record}}}]}}"#);
    let mut game = desktop(&["--server", ADDRESS], Some(save), MemoryNetwork::default());
    assert!(says(game.click("Player").click("Account"), "Refused: \u{fffd}[2J"));
}

#[test]
fn a_password_is_changed_and_an_account_deleted_only_with_the_password() {
    let (mut game, mut server) = (device(), Server::default());
    register(&mut game, "Ada", &mut server)
        .click("Player")
        .click("Account")
        .click("Change password");
    assert!(game.fill(&[PASSWORD, "short", "short"]).notice().ends_with("8 to 256 characters."));
    game.fill(&[PASSWORD, "battery staple", "battery staple"]);
    assert_eq!(server.serve(&mut game, 1).notice(), "Your password is changed.");
    assert!(
        server
            .log
            .last()
            .unwrap()
            .body
            .as_ref()
            .unwrap()
            .contains(r#""new_password":"battery staple""#)
    );

    server.serve(win(game.click("Back").click("Back")), 1).click("Home").click("Player");
    assert_eq!(game.click("Account").rows(), ["Counted 1 0", "Waiting 0 0"]);
    game.click("Delete account").fill(&["wrong"]);
    assert_eq!(server.serve(&mut game, 1).notice(), "The password is wrong.");
    assert_eq!(server.serve(game.fill(&[PASSWORD]), 1).notice(), "Your account is deleted.");
    assert!(network(&mut game).tokens.is_empty() && game.has("Create an account"));
    assert_eq!(game.rows(), ["Counted 0 0", "Waiting 0 0", "Refused 1 0"]);
    assert!(says(&game, "an account that has been deleted"));
}

#[test]
fn a_name_stays_text_in_the_request_for_its_replay() {
    let (mut game, mut server) = (device(), Server::default());
    win(register(&mut game, "Bo&x=#", &mut server))
        .click("Home")
        .click("Scores")
        .click("Leaderboard");
    server.serve(&mut game, 1).click("Watch a replay").click("Bo&x=#");
    assert_eq!(server.serve(&mut game, 120).page().title, "Green wins");
    assert!(server.log.last().unwrap().url.ends_with("/wins/replay?name=Bo%26x%3D%23"));
}

#[test]
fn two_players_on_one_device_never_get_each_others_wins() {
    let (mut game, mut server) = (device(), Server::default());
    register(&mut game, "Ada", &mut server);
    server.fault = Some(Fault::Down);
    server.serve(win(&mut game), 1).click("Home").click("Player").click("Sign out").click("Back");
    server.fault = None;
    win(register(&mut game, "Bo", &mut server));
    server.serve(&mut game, 100);
    assert_eq!([server.points("Ada"), server.points("Bo")], [0, 10]);
    assert_eq!(server.tokens.values().collect::<Vec<_>>(), ["Bo"]);

    server.serve(game.click("Home").click("Player").click("Ada"), 100);
    assert_eq!(server.points("Ada"), 0, "signing out forgets the token");
    game.click("Player").click("Account").click("Sign in with a password").fill(&["Ada", PASSWORD]);
    server.serve(&mut game, 1);
    assert_eq!([server.points("Ada"), server.points("Bo")], [10, 10]);
}

#[test]
fn choosing_another_player_signs_the_last_out_of_their_account() {
    let (mut game, mut server) = (device(), Server::default());
    register(&mut game, "Ada", &mut server).click("Player").click("New player").fill(&["Bo"]);
    server.serve(win(game.click("Player").click("Ada")), 10);
    assert_eq!(
        (server.points("Ada"), server.tokens.len(), network(&mut game).tokens.len()),
        (0, 0, 0)
    );
}

#[test]
fn wins_follow_a_player_to_an_account_of_another_name_only_if_they_say_so() {
    for (answer, points) in [("Yes, they are mine", 10), ("No, leave them", 0)] {
        let (mut game, mut server) = (device(), Server::default());
        register(&mut device(), "Bob", &mut server);
        win(game.sign_in("Bob")).click("Account").click("Create an account");
        game.fill(&["Bob", "another password", "another password"]);
        assert_eq!(server.serve(&mut game, 1).notice(), "That name is taken.");
        server.serve(game.fill(&["Bob2", PASSWORD, PASSWORD]), 10).click(answer);
        server.serve(&mut game, 1);
        assert_eq!([server.points("Bob"), server.points("Bob2")], [0, points]);
    }
}

#[test]
fn an_account_whose_creation_went_unanswered_is_created_once() {
    let (mut game, mut server) = (device(), Server::default());
    server.fault = Some(Fault::DropsReply);
    assert!(register(&mut game, "Ada", &mut server).notice().starts_with("Cannot reach"));
    server.fault = None;
    assert_eq!(server.serve(game.click("Create account"), 1).note("Player"), "Ada");
}

#[test]
fn creating_an_account_never_opens_that_of_a_namesake_with_the_same_password() {
    let (mut game, mut server) = (device(), Server::default());
    register(&mut device(), "Sam", &mut server);
    win(&mut game).click("Home");
    assert_eq!(register(&mut game, "Sam", &mut server).notice(), "That name is taken.");
    assert_eq!(server.serve(game.click("Create account"), 1).notice(), "That name is taken.");
    assert_eq!((server.points("Sam"), network(&mut game).tokens.len()), (0, 0));
}

#[test]
fn a_daily_that_a_restore_lost_can_be_sent_again_until_it_has_closed() {
    let (mut game, mut server) = (device(), Server::default());
    game.click("Daily").pilot("escape", 2).press(KeyCode::Escape).click("Finish round");
    register(game.click("Home"), "Ada", &mut server);
    assert_eq!(server.dailies.remove("Ada"), Some(2));
    server.serve(game.click("Player").click("Account").click("Send again"), 1);
    assert_eq!(server.dailies.remove("Ada"), Some(2));
    game.host.today.day += 3;
    server.serve(game.wait_millis(1000).click("Send again"), 1);
    assert!(server.dailies.is_empty());
}

#[test]
fn the_page_after_a_full_last_one_does_not_say_that_the_board_is_empty() {
    let (mut game, mut server) = (device(), Server::default());
    let rows = [r#"{"rank":1,"name":"Ada","points":0}"#; 7].join(",");
    server.fault = Some(Fault::Answers(200, format!(r#"{{"players":[{rows}]}}"#).leak()));
    server.serve(game.click("Scores").click("Leaderboard"), 1);
    server.fault = None;
    assert!(says(server.serve(game.choose("Show", "8 to 14"), 1), "no more players"));
}

#[test]
fn a_win_that_one_server_counted_still_goes_to_the_next_or_to_one_that_lost_it() {
    let mut game = desktop(&["--server", "first.test"], None, MemoryNetwork::default());
    let (mut first, mut second) = (Server::default(), Server::default());
    win(register(&mut game, "Ada", &mut first));
    first
        .serve(&mut game, 1)
        .click("Home")
        .click("Settings")
        .click("Server")
        .fill(&["second.test"]);
    assert_eq!(game.click("Back").click("Player").click("Account").rows()[1], "Waiting 1 0");
    second.serve(game.click("Create an account").fill(&["Ada", PASSWORD, PASSWORD]), 1);
    assert_eq!([first.points("Ada"), second.points("Ada")], [10, 10]);

    let mut restored = Server::default();
    restored.tokens = second.tokens;
    assert!(says(restored.serve(game.send(Input::FocusGained), 1), "with 0 points"));
    restored.serve(game.click("Send again"), 1);
    assert_eq!(restored.points("Ada"), 10);
}

#[test]
fn a_daily_that_closed_long_ago_is_not_sent() {
    let (mut game, mut server) = (device(), Server::default());
    game.click("Daily").pilot("escape", 1).press(KeyCode::Escape).click("Home").host.today.day += 3;
    register(&mut game, "Ada", &mut server);
    assert!(server.dailies.is_empty());
}

#[test]
fn a_dead_token_is_forgotten_and_the_win_waits() {
    let (mut game, mut server) = (device(), Server::default());
    register(&mut game, "Ada", &mut server);
    server.tokens.clear();
    assert!(server.serve(win(&mut game), 1).notice().starts_with("The server has signed you out."));
    assert!(network(&mut game).tokens.is_empty());
    game.click("Account").click("Sign in with a password").fill(&["Ada", PASSWORD]);
    assert!(says(server.serve(&mut game, 1).click("Back"), "The server has counted it."));
}

#[test]
fn a_token_goes_only_to_its_issuer_and_no_secret_is_shown_saved_or_exported() {
    let (mut game, mut server) =
        (desktop(&["--server", ADDRESS], None, MemoryNetwork::default()), Server::default());
    game.click("Sign in").click("Create an account").fill(&["Ada", PASSWORD, PASSWORD]);
    let shown = format!("{:?}{:?}", game.view(), game.host.network);
    server.serve(&mut game, 1).click("Settings").click("Export save");
    for text in [&shown, game.host.save.as_ref().unwrap(), &game.host.exports[0].1] {
        assert!(!text.contains(PASSWORD) && !text.contains("token-"), "{text}");
    }

    for (address, has_token) in [
        ("SNAKE.test:443", true),
        ("http://snake.test", false),
        ("snake.test:8443", false),
        ("snake.test/other", false),
        ("snake.test.example", false),
    ] {
        let mut moved =
            desktop(&["--server", address], game.host.save.clone(), network(&mut game).clone());
        let requests = &network(moved.click("Scores").click("Leaderboard")).requests;
        assert!(!requests.is_empty());
        assert!(requests.iter().all(|request| request.token.is_some() == has_token), "{address}");
    }
}

#[test]
fn a_server_is_remembered_until_it_is_cleared_and_a_bad_address_is_refused() {
    let server_in = |options: &[&str], save| {
        let mut game = desktop(options, save, MemoryNetwork::default());
        (game.click("Settings").note("Server").to_owned(), game.host.save)
    };
    let (_, save) = server_in(&["--server", "http://[::1]:8080"], None);
    assert_eq!(server_in(&[], save.clone()).0, "[::1]:8080");
    assert_eq!(server_in(&[], server_in(&["--server", "none"], save).1).0, "None");
    for bad in
        ["", "ftp://a.test", "a.test@b.test", "a.test/?x", "a.test:99999", "a b", "a.test\r\nX: y"]
    {
        assert!(native::app_with_options(&["--server", bad]).is_err(), "{bad}");
    }
    assert!(!device().click("Settings").has("Server"));
}

#[test]
fn the_best_daily_goes_up_and_its_board_shows_it() {
    let (mut game, mut server) = (device(), Server::default());
    game.click("Daily");
    for score in [3, 1] {
        game.pilot("escape", score)
            .press(KeyCode::Escape)
            .click("Finish round")
            .click("Play again");
    }
    register(game.press(KeyCode::Escape).click("Home"), "Ada", &mut server);
    assert_eq!(server.log.iter().filter(|request| request.url.ends_with("/dailies")).count(), 1);
    game.host.today.month = 3;
    game.click("Scores").click("Leaderboard").click("Daily board").choose("Day", "2027-02-28");
    assert_eq!(server.serve(&mut game, 1).rows(), ["1. Ada 3"]);
    assert!(server.log.last().unwrap().url.contains("/dailies/2027-02-28?speed=classic&"));
}

#[test]
fn a_running_round_waits_for_neither_the_network_nor_the_disk() {
    let (mut game, mut server) = (device(), Server::default());
    win(register(&mut game, "Ada", &mut server));
    game.click("Home").click("Modes and mazes").click("Wrap").steer(Direction::Up);
    let save = game.host.save.clone();
    assert_eq!(server.serve(&mut game, 30).host.save, save);
    game.press(KeyCode::Escape).click("Home").click("Player").click("Account");
    assert_eq!((server.points("Ada"), &*game.rows()[0]), (10, "Counted 1 0"));
}

#[test]
fn wins_from_before_replays_were_kept_stay_on_the_device() {
    let network = MemoryNetwork { own_server: Some(ADDRESS.into()), ..MemoryNetwork::default() };
    let host = Host { save: Some(SAVE_V1.into()), network: Some(network), ..Host::default() };
    let (mut game, mut server) = (Scripted::new(App::new(), host), Server::default());
    game.click("Player").click("Account").click("Create an account");
    assert_eq!(
        game.fill(&["Zoë", PASSWORD, "correct house"]).notice(),
        "The two passwords differ."
    );
    server.serve(game.fill(&["Zoë", PASSWORD, PASSWORD]), 1);
    assert_eq!((game.rows()[2].as_str(), server.points("Zoë")), ("No replay 4 0", 0));
}
