use serde_json::json;

use crate::support::{daily, start, today, wins};

#[test]
fn each_date_and_speed_keeps_each_players_best() {
    let (server, _database) = start();
    let (ann, bob, date) = (server.register("Ann"), server.register("Bob"), today(0));
    for (score, best) in [(3, 3), (2, 3), (5, 5), (5, 5)] {
        let receipt = ann.post("/dailies", daily(date, "classic", score)).expect(200);
        assert_eq!(receipt, json!({"score": score, "best": best}));
    }
    bob.post("/dailies", daily(date, "classic", 4)).expect(200);
    bob.post("/dailies", daily(date, "brisk", 193)).expect(200);

    let [first, second] = [(1, "Ann", 5), (2, "Bob", 4)]
        .map(|(rank, name, score)| json!({"rank": rank, "name": name, "score": score}));
    let page = bob.get(&format!("/dailies/{date}?speed=classic")).expect(200);
    assert_eq!(page, json!({"players": [first, second], "you": second}));
    let brisk = ann.get(&format!("/dailies/{date}?speed=brisk&around=true")).expect(200);
    assert_eq!(brisk, json!({"players": [{"rank": 1, "name": "Bob", "score": 193}]}));
    assert_eq!(server.get(&format!("/dailies/{}", today(-1))).expect(200), json!({"players": []}));
    assert_eq!(bob.points(), 0);
}

#[test]
fn only_an_open_daily_can_be_entered() {
    let (server, _database) = start();
    let ann = server.register("Ann");
    ann.post("/dailies", daily(today(-2), "classic", 1)).refused(422, "has closed");
    ann.post("/dailies", daily(today(3), "classic", 1)).refused(422, "not open yet");
    ann.post("/dailies", daily(today(0), "warp", 1)).refused(422, "gentle, classic, brisk");
    let mut round = daily(today(0), "classic", 1);
    round["replay"]["result"]["scores"] = json!([999]);
    ann.post("/dailies", &round).refused(422, "does not play out");
    round["replay"]["version"] = 2.into();
    round["replay"]["fruit_count"] = 16.into();
    ann.post("/dailies", &round).refused(422, "a Daily is Classic");
    round["replay"] = wins(Default::default()).next().unwrap()["replay"].take();
    ann.post("/dailies", &round).refused(422, "a Daily is Classic");
    for date in ["2027-02-30", "0000-01-01", "today", "%ff"] {
        server.get(&format!("/dailies/{date}")).refused(400, "YYYY-MM-DD");
    }
}

#[test]
fn a_replay_can_be_watched_once_its_daily_has_closed() {
    let (server, database) = start();
    let (open, closed) = (today(0), today(-2));
    let (ann, mut best) = (server.register("Ann"), daily(open, "gentle", 3));
    let replay = best["replay"].clone();
    best["replay"]["note"] = "not kept".into();
    ann.post("/dailies", best).expect(200);
    ann.post("/dailies", daily(open, "gentle", 1)).expect(200);
    let watch = |date, speed| server.get(&format!("/dailies/{date}/replay?name=ann&speed={speed}"));
    watch(open, "gentle").refused(403, "once its date is over");

    database.sql(&format!("UPDATE entries SET leaderboard = '{closed}/gentle' WHERE score = 3"));
    assert_eq!(watch(closed, "gentle").expect(200), replay);
    watch(closed, "brisk").refused(404, "no entry");
}
