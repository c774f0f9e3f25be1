use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};
use snake_ai::{BotName, RIVALS_VERSION};
use snake_leaderboard::Level;

use crate::support::{Answer, Client, Server, duels, start, wins};

#[test]
fn each_level_earns_its_points_once() {
    let (server, _database) = start();
    let (ann, bob) = (server.register("Ann"), server.register("Bob"));
    for (level, credited, points) in
        [(Level::Easy, 10, 10), (Level::Normal, 30, 40), (Level::Expert, 100, 140)]
    {
        let win = wins(level).next().unwrap();
        assert_eq!(
            ann.post("/wins", &win).expect(200),
            json!({"credited": credited, "points": points})
        );
        assert_eq!(ann.post("/wins", &win).expect(200), json!({"credited": 0, "points": points}));
        bob.post("/wins", &win).refused(409, "another account");
        assert_eq!(server.get("/wins/replay?name=ANN").expect(200), win["replay"]);
    }
    assert_eq!([server.sign_in("Ann").points(), bob.points()], [140, 0]);
    let first = server.get("/wins/replay?name=Ann&offset=2").expect(200);
    assert_eq!(first, wins(Level::Easy).next().unwrap()["replay"]);
    server.get("/wins/replay?name=Bob").refused(404, "no such win");
}

#[test]
fn a_seed_is_credited_once_whatever_the_moves() {
    let (server, _database) = start();
    let ann = server.register("Ann");
    // The largest seeds do not fit a signed column as they are.
    let twins = duels(BotName::Normal, BotName::Easy, u64::MAX - 1000).find_map(|one| {
        let other =
            duels("expert:50".parse().unwrap(), BotName::Easy, one["seed"].as_u64()?).next()?;
        (other["seed"] == one["seed"] && other["moves"] != one["moves"]).then_some([one, other])
    });
    let credited = twins.unwrap().map(|replay| {
        ann.post("/wins", json!({"level": "easy", "replay": replay})).expect(200)["credited"]
            .clone()
    });
    assert_eq!(credited, [10, 0]);
}

#[test]
fn what_is_no_ranked_win_earns_nothing() {
    let (server, _database) = start();
    let ann = server.register("Ann");
    let submit = |replay: Value| ann.post("/wins", json!({"level": "easy", "replay": replay}));
    let changed = |changes: Value| {
        let mut replay = json!({
            "version": 1, "mode": "duel", "width": 20, "height": 20, "seed": 1, "target": 15,
            "moves": ["UUUUUUUUUU", "DDDDDDDDDD"],
        });
        replay.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        replay
    };
    let head_start = |score: u32| {
        json!({"fruit": [4, 10], "snakes": [
            {"body": [[3, 10], [2, 10], [1, 10]], "score": score},
            {"body": [[16, 10], [17, 10], [18, 10]], "score": 0},
        ]})
    };
    for changes in [
        json!({"start": head_start(999), "target": 1000, "moves": ["R", "L"]}),
        json!({"start": head_start(14), "moves": ["R", "L"]}),
        json!({"width": 14}),
        json!({"target": 5}),
        json!({"version": 2, "wrap": true}),
        json!({"version": 2, "fruit_count": 2}),
        json!({"version": 2, "walls": vec![format!("#{}", ".".repeat(19)); 20]}),
        json!({"version": 2, "mode": "melee", "moves": ["U", "U", "U"]}),
        json!({"mode": "classic", "target": null, "moves": ["U"]}),
    ] {
        submit(changed(changes)).refused(422, "only a duel to 15");
    }
    submit(changed(json!({}))).refused(422, "is not the one that easy makes");
    submit(changed(json!({"moves": ["DDDDDDDDDD", "UUUUUUUUUU"]}))).refused(422, "did not win");
    submit(changed(json!({"moves": ["U", "D"]}))).refused(422, "did not win");
    submit(changed(json!({"moves": ["U".repeat(11), "D".repeat(11)]})))
        .refused(422, "after the end");
    submit(changed(json!({"moves": ["U".repeat(10_001), "D".repeat(10_001)]})))
        .refused(422, "at most 10000");
    submit(changed(json!({"moves": ["X", "D"]}))).refused(422, "replay");

    let win = wins(Level::Easy).next().unwrap();
    let expert = json!({"level": "expert", "replay": win["replay"]});
    ann.post("/wins", expert).refused(422, "is not the one that expert makes");
    let earlier = json!({"level": "expert", "replay": win["replay"], "rivals": RIVALS_VERSION + 1});
    ann.post("/wins", earlier).refused(422, "against another release's expert");
    assert_eq!(ann.points(), 0);
}

/// Each client sends each of `count` wins at the same moment. Gives the points credited to each.
fn race(clients: &[Client], count: usize) -> Vec<u64> {
    let (wins, together): (Vec<_>, _) =
        (wins(Level::Easy).take(count).collect(), Barrier::new(clients.len()));
    let send = |client: &Client| -> Vec<_> {
        let send_one = |win: &Value| {
            together.wait();
            client.try_send("POST", "/api/v1/wins", &win.to_string())
        };
        wins.iter().map(send_one).collect()
    };
    thread::scope(|scope| {
        let threads: Vec<_> = clients.iter().map(|client| scope.spawn(|| send(client))).collect();
        let credited = |thread: thread::ScopedJoinHandle<'_, Vec<Result<_, _>>>| -> u64 {
            let answers = thread.join().unwrap().into_iter().map(Result::unwrap);
            let counted = answers.filter(|answer: &Answer| answer.status != 409);
            counted.map(|answer| answer.expect(200)["credited"].as_u64().unwrap()).sum()
        };
        threads.into_iter().map(credited).collect()
    })
}

#[test]
fn a_win_sent_to_two_servers_at_once_counts_once() {
    let (one, database) = start();
    let other = Server::start(&database, &[]);
    let (ann, bob) = (one.register("Ann"), other.register("Bob"));
    let credited = race(&[ann.at(&one), ann.at(&other), bob.at(&one), bob.at(&other)], 50);
    assert_eq!(credited.iter().sum::<u64>(), 500);
    assert_eq!(
        [ann.points(), bob.points()],
        [credited[0] + credited[1], credited[2] + credited[3]]
    );
    crate::ranks::assert_counts_match_entries(&database);
}
