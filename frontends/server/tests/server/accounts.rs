use std::thread;

use serde_json::json;
use snake_leaderboard::Level;

use crate::support::{Database, PASSWORD, Server, daily, start, today, wins};

#[test]
fn a_second_device_signs_in_by_any_spelling_and_signs_out_alone() {
    let (server, _database) = start();
    let first = server.register("  Zoë   K");
    assert_eq!(server.try_sign_in("ZOE\u{308} k", PASSWORD).expect(201)["name"], "Zoë K");
    let second = server.sign_in("zoë k");
    second.send("DELETE", "/session", "").expect(204);
    for path in ["/account", "/leaderboard"] {
        second.get(path).refused(401, "not signed in");
    }
    assert_eq!(first.get("/account").expect(200), json!({"rank": 1, "name": "Zoë K", "points": 0}));
}

#[test]
fn a_wrong_name_or_password_or_no_token_gets_401() {
    let (server, _database) = start();
    server.register("Ann");
    for (name, password) in [("Ann", "wrong horse"), ("Bob", PASSWORD), ("\0", PASSWORD)] {
        server.try_sign_in(name, password).refused(401, "the name or the password is wrong");
    }
    for (method, path) in [("POST", "/wins"), ("POST", "/dailies"), ("DELETE", "/session")] {
        let answer = server.send(method, path, "{}");
        answer.refused(401, "not signed in");
        assert_eq!(answer.header("www-authenticate"), "Bearer");
    }
}

#[test]
fn a_look_alike_or_unsound_account_cannot_be_registered() {
    let (server, _database) = start();
    server.register("Οδος Zoë");
    let register =
        |name, password| server.post("/accounts", json!({"name": name, "password": password}));
    register("ΟΔΟΣ  Ｚoe\u{308}", PASSWORD).refused(409, "taken");
    register("\u{3164}", PASSWORD).refused(422, "visible character");
    register("Maria Fernanda Gonzalez", PASSWORD).refused(422, "at most 20");
    register("A\0nn", PASSWORD).refused(422, "U+0000");
    register("Ann", "short").refused(422, "8 to 256");
}

#[test]
fn of_two_servers_registering_one_name_at_once_one_succeeds() {
    let database = Database::new();
    let statuses = thread::scope(|scope| {
        // They also race to create the tables.
        let starts = [(); 2].map(|()| scope.spawn(|| Server::start(&database, &[])));
        let servers = starts.map(|start| start.join().unwrap());
        let body = json!({"name": "Ann", "password": PASSWORD}).to_string();
        let tries = servers.map(|server| {
            let body = body.clone();
            scope.spawn(move || server.post("/accounts", body).status)
        });
        tries.map(|thread| thread.join().unwrap())
    });
    assert!(matches!(statuses, [201, 409] | [409, 201]), "{statuses:?}");
}

#[test]
fn a_change_of_password_ends_the_other_sessions() {
    let (server, _database) = start();
    let (here, elsewhere, bob) =
        (server.register("Ann"), server.sign_in("Ann"), server.register("Bob"));
    let change = |old, new| {
        here.send("PUT", "/account/password", json!({"password": old, "new_password": new}))
    };
    change("wrong horse", "battery staple").refused(403, "wrong");
    change(PASSWORD, "short").refused(422, "8 to 256");
    elsewhere.get("/account").expect(200);

    change(PASSWORD, "battery staple").expect(204);
    elsewhere.get("/account").expect(401);
    here.get("/account").expect(200);
    bob.get("/account").expect(200);
    server.try_sign_in("Ann", PASSWORD).expect(401);
    server.try_sign_in("Ann", "battery staple").expect(201);
}

#[test]
fn a_token_expires() {
    let (server, database) = start();
    let ann = server.register("Ann");
    let age = |days: i64| {
        database.sql(&format!(
            "UPDATE sessions SET expires_at = expires_at - {}",
            days * 86_400_000_000
        ))
    };
    age(89);
    ann.get("/account").expect(200);
    age(1);
    ann.get("/account").expect(401);
}

#[test]
fn deleting_an_account_takes_its_data_and_leaves_its_wins_spent() {
    let (server, database) = start();
    let (ann, bob, win) =
        (server.register("Ann"), server.register("Bob"), wins(Level::Easy).next().unwrap());
    ann.post("/wins", &win).expect(200);
    ann.post("/dailies", daily(today(0), "brisk", 2)).expect(200);
    ann.send("DELETE", "/account", json!({"password": "wrong horse"})).refused(403, "wrong");
    ann.send("DELETE", "/account", json!({"password": PASSWORD})).expect(204);

    ann.get("/account").expect(401);
    let left = json!({"players": [{"rank": 1, "name": "Bob", "points": 0}]});
    assert_eq!(server.get("/leaderboard").expect(200), left);
    let traces = database.sql(
        "SELECT name FROM players UNION ALL SELECT leaderboard FROM entries
         UNION ALL SELECT level FROM wins WHERE replay IS NOT NULL OR won_at IS NOT NULL",
    );
    assert_eq!(traces, ["Bob", "points"]);
    assert_eq!(database.sql("SELECT token_hash FROM sessions").len(), 1);
    bob.post("/wins", &win).refused(409, "has been deleted");
    assert_eq!(server.register("Ann").points(), 0);
}

#[test]
fn no_password_or_token_is_stored_or_logged() {
    let database = Database::new();
    let server = Server::start(&database, &["--log-requests"]);
    let ann = server.register("Ann");
    let token = ann.token.clone().unwrap();
    ann.get(&format!("/leaderboard?token={token}")).expect(200);
    ann.get(&format!("/{token}")).expect(404);
    server.post("/sessions", json!({"name": "Ann", "password": [PASSWORD]})).expect(422);
    let stored =
        database.sql("SELECT password_hash FROM players UNION ALL SELECT token_hash FROM sessions");
    assert!(stored[0].starts_with("$argon2id$"));

    database.sql("DROP TABLE sessions");
    server.try_sign_in("Ann", PASSWORD).refused(503, "database");
    let log = server.log();
    assert!(
        log.contains("127.0.0.1 POST /api/v1/accounts 201") && log.contains("database:"),
        "{log}"
    );
    for text in stored.iter().chain([&log]) {
        assert!(!text.contains(PASSWORD) && !text.contains(&token), "{text}");
    }
}
