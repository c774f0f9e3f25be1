use serde_json::json;

use crate::support::{Answer, Client, Database, PASSWORD, Server, start};

/// How many requests get through before the first 429.
#[track_caller]
fn allowed(mut request: impl FnMut(usize) -> Answer) -> usize {
    let refusal =
        (0..5000).map(|count| (count, request(count))).find(|(_, answer)| answer.status == 429);
    let (count, answer) = refusal.expect("there is a limit");
    answer.refused(429, "too many");
    assert!(answer.header("retry-after").parse::<u32>().unwrap() >= 1);
    count
}

fn from(client: &Client, address: &str) -> Client {
    client.with_header("x-forwarded-for", address)
}

#[test]
fn guesses_at_one_name_run_out_and_others_still_sign_in() {
    let (server, _database) = start();
    server.register("Bob");
    // The forwarded address is not believed, and the spelling makes no difference.
    let guess = |count: usize| {
        from(&server, &format!("192.0.2.{}", count % 250))
            .try_sign_in(["Ann", "ANN"][count % 2], "guess")
    };
    assert!((30..100).contains(&allowed(guess)));
    server.sign_in("Bob");
}

#[test]
fn a_trusted_proxy_tells_clients_apart_but_their_own_claims_do_not() {
    let database = Database::new();
    let server = Server::start(&database, &["--trust-proxy", "127.0.0.1"]);
    let guess = |hops: &str| from(&server, hops).try_sign_in("Ann", "guess");
    assert!(
        (30..100)
            .contains(&allowed(|count| guess(&format!("192.0.2.{}, 198.51.100.1", count % 250))))
    );
    assert!((30..100).contains(&allowed(|count| guess(&format!("2001:db8::{count}")))));
    guess("198.51.100.2").expect(401);
    // Many addresses together run out too.
    assert!(allowed(|count| guess(&format!("2001:db8:{count}::1"))) < 200);
}

#[test]
fn an_address_has_a_classrooms_worth_of_sign_ins_and_more() {
    let (server, _database) = start();
    assert!(allowed(|count| server.try_sign_in(&format!("p{count}"), "guess")) >= 600);
}

#[test]
fn one_players_flood_of_rounds_does_not_stop_anothers() {
    let (server, _database) = start();
    let (ann, bob) = (server.register("Ann"), server.register("Bob"));
    assert!(allowed(|_| ann.post("/wins", "{}")) >= 300);
    bob.post("/wins", "{}").expect(422);
}

#[test]
fn an_oversized_body_gets_413_however_it_is_sent() {
    let (server, _database) = start();
    let ann = server.register("Ann");
    for client in [ann.clone(), ann.with_header("transfer-encoding", "chunked")] {
        client.post("/wins", " ".repeat(4 << 20)).refused(413, "128 KiB");
        client.post("/dailies", " ".repeat((128 << 10) + 1)).refused(413, "128 KiB");
        client.post("/accounts", " ".repeat(9 << 10)).refused(413, "8 KiB");
    }
}

#[test]
fn a_malformed_request_gets_a_short_error_that_names_the_cause() {
    let (server, _database) = start();
    server.post("/accounts", "{").refused(400, "line 1");
    server.post("/accounts", json!({"name": "Ann"})).refused(422, "missing field `password`");
    let quoted = server.post("/accounts", json!("x".repeat(5000)));
    assert!(quoted.status == 422 && quoted.text.len() < 500, "{quoted:?}");
    server.get("/nothing").refused(404, "nothing at this path");
    server.get("/wins").refused(405, "method");
    server
        .post("/accounts", format!("\u{feff}{}", json!({"name": "Ann", "password": PASSWORD})))
        .expect(201);
}
