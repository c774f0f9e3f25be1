use serde_json::{Value, json};
use snake_leaderboard::Level;

use crate::support::{Database, start, wins};

/// The radix tree is what counting the entries afresh would give.
pub(crate) fn assert_counts_match_entries(database: &Database) {
    let kept = "SELECT leaderboard || ' ' || shift || ' ' || bucket || ' ' || players
        FROM score_counts WHERE players <> 0 ORDER BY 1";
    let counted =
        "SELECT leaderboard || ' ' || column1 || ' ' || (score >> column1) || ' ' || COUNT(*)
        FROM entries, (VALUES (0), (4), (8), (12), (16), (20), (24), (28)) AS shifts
        GROUP BY leaderboard, column1, score >> column1 ORDER BY 1";
    assert_eq!(database.sql(kept), database.sql(counted));
}

#[test]
fn equal_points_share_a_rank_and_a_win_shows_at_once() {
    let (server, database) = start();
    let players = ["Ann", "Bob", "Cy", "Di"].map(|name| server.register(name));
    let mut wins = wins(Level::Easy);
    for (player, leader) in [(2, "Cy"), (1, "Cy"), (3, "Cy"), (3, "Di")] {
        players[player].post("/wins", wins.next().unwrap()).expect(200);
        assert_eq!(server.get("/leaderboard").expect(200)["players"][0]["name"], leader);
    }
    let all = [(1, "Di", 20), (2, "Cy", 10), (2, "Bob", 10), (4, "Ann", 0)]
        .map(|(rank, name, points)| json!({"rank": rank, "name": name, "points": points}));
    assert_eq!(server.get("/leaderboard").expect(200), json!({"players": all}));
    let page = players[0].get("/leaderboard?offset=2&limit=1").expect(200);
    assert_eq!(page, json!({"players": [all[2]], "you": all[3]}));
    assert_counts_match_entries(&database);
}

#[test]
fn pages_agree_with_sorting_everybody() {
    const COUNT: usize = 2200;
    let (server, database) = start();
    let ann = server.register("Ann");
    // Many ties, and scores at every level of the tree.
    database.add_players(COUNT as u32, "1 + ((id * 7919 % 13) << CAST(id % 28 AS INTEGER))");
    let mut scores: Vec<_> =
        (1..=COUNT).map(|id| (id, 1 + ((id * 7919 % 13) << (id % 28)))).collect();
    scores.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    let standing = |&(id, points): &(usize, usize)| {
        let rank = 1 + scores.iter().filter(|other| other.1 > points).count();
        json!({"rank": rank, "name": format!("p{id}"), "points": points})
    };
    let mut all: Vec<Value> = scores.iter().map(standing).collect();
    all.push(json!({"rank": COUNT + 1, "name": "Ann", "points": 0}));

    for offset in (0..=COUNT).step_by(100) {
        let page = server.get(&format!("/leaderboard?offset={offset}&limit=5000")).expect(200);
        assert_eq!(page["players"], json!(all[offset..all.len().min(offset + 100)]));
    }
    assert_eq!(server.get("/leaderboard").expect(200)["players"], json!(all[..50]));
    assert_eq!(server.get("/leaderboard?offset=4294967295").expect(200)["players"], json!([]));
    server.get("/leaderboard?offset=-1").refused(400, "offset");

    let around = || ann.get("/leaderboard?around=true&limit=9").expect(200);
    assert_eq!(around(), json!({"players": all[COUNT - 8..], "you": all[COUNT]}));
    for place in [0, 2, 4, 1000, COUNT - 50] {
        database.sql(&format!("UPDATE sessions SET player = {}", scores[place].0));
        let first = place.saturating_sub(4);
        assert_eq!(around(), json!({"players": all[first..first + 9], "you": all[place]}));
    }
}
