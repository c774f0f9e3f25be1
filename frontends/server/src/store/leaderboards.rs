//! Entries and their ranks, the same for points and for every Daily.
//!
//! A rank is a sum over a radix tree of score counts: at each of its 8 levels, the at most 15 buckets
//! beside the score's own that hold higher scores. So it costs the same for any number of players.

use std::collections::BTreeMap;

use snake_core::{Date, Speed};
use snake_leaderboard::Name;
use sqlx::{AnyConnection, Result, query, query_as, query_scalar};

use super::{PlayerId, Store, decode_name, now};

const SHIFTS: [i64; 8] = [0, 4, 8, 12, 16, 20, 24, 28];

/// A page from further down than this takes long enough to hold up others.
const DEEP_OFFSET: u32 = 2000;

/// A query for the rank, name and score of the entries that a subquery picks from leaderboard `$1`.
macro_rules! ranked {
    ($($picked:expr),+) => {
        concat!(
            "SELECT (
                SELECT CAST(1 + COALESCE(SUM((
                    SELECT SUM(players) FROM score_counts
                    WHERE leaderboard = $1 AND shift = shifts.column1
                        AND bucket > (picked.score >> shifts.column1)
                        AND bucket <= ((picked.score >> shifts.column1) | 15)
                )), 0) AS BIGINT)
                FROM (VALUES (0), (4), (8), (12), (16), (20), (24), (28)) AS shifts
            ), (SELECT name FROM players WHERE id = picked.player), score
            FROM (", $($picked,)+ ") AS picked ORDER BY score DESC, seniority DESC, player DESC"
        )
    };
}

macro_rules! entries {
    ($rest:literal) => {
        concat!("SELECT score, seniority, player FROM entries WHERE leaderboard = $1 ", $rest)
    };
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Leaderboard {
    Points,
    Daily(Date, Speed),
}

impl Leaderboard {
    pub(super) fn key(self) -> String {
        match self {
            Self::Points => "points".into(),
            Self::Daily(date, speed) => format!("{date}/{speed}"),
        }
    }
}

pub(crate) struct Entry {
    pub(crate) rank: u64,
    pub(crate) name: Name,
    pub(crate) score: u64,
}

impl Entry {
    fn from_row((rank, name, score): (i64, String, i64)) -> Result<Self> {
        Ok(Self {
            rank: rank.unsigned_abs(),
            name: decode_name(name)?,
            score: score.unsigned_abs(),
        })
    }
}

impl Store {
    pub(crate) async fn page(
        &self,
        of: Leaderboard,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Entry>> {
        let rows = query_as(ranked!(entries!(
            "ORDER BY score DESC, seniority DESC, player DESC LIMIT $2 OFFSET $3"
        )));
        let rows = rows.bind(of.key()).bind(i64::from(limit)).bind(i64::from(offset));
        let pool = if offset > DEEP_OFFSET { &self.scans } else { &self.reads };
        rows.fetch_all(pool).await?.into_iter().map(Entry::from_row).collect()
    }

    /// A page with `player` as near its middle as the ends allow. Empty if the player has no entry.
    pub(crate) async fn page_around(
        &self,
        of: Leaderboard,
        player: PlayerId,
        limit: u32,
    ) -> Result<Vec<Entry>> {
        // The nearest entries, taken in turn from below and above. The player is the first below.
        let rows = query_as(ranked!(
            "WITH own AS (",
            entries!("AND player = $2"),
            "), above AS (",
            entries!(
                "AND (score, seniority, player) >
                     ((SELECT score FROM own), (SELECT seniority FROM own), $2)
                 ORDER BY score, seniority, player LIMIT $3"
            ),
            "), below AS (",
            entries!(
                "AND (score, seniority, player) <=
                     ((SELECT score FROM own), (SELECT seniority FROM own), $2)
                 ORDER BY score DESC, seniority DESC, player DESC LIMIT $3"
            ),
            ") SELECT score, seniority, player FROM (
                SELECT *, ROW_NUMBER() OVER (ORDER BY score, seniority, player) * 2 + 1 AS distance
                FROM above
                UNION ALL
                SELECT *, ROW_NUMBER() OVER (ORDER BY score DESC, seniority DESC, player DESC) * 2
                FROM below
            ) AS near ORDER BY distance LIMIT $3"
        ));
        let rows = rows.bind(of.key()).bind(player).bind(i64::from(limit));
        rows.fetch_all(&self.reads).await?.into_iter().map(Entry::from_row).collect()
    }

    pub(crate) async fn entry(&self, of: Leaderboard, player: PlayerId) -> Result<Option<Entry>> {
        let row = query_as(ranked!(entries!("AND player = $2"))).bind(of.key()).bind(player);
        row.fetch_optional(&self.reads).await?.map(Entry::from_row).transpose()
    }
}

pub(super) async fn score(
    connection: &mut AnyConnection,
    on: Leaderboard,
    player: PlayerId,
) -> Result<Option<i64>> {
    let score = query_scalar("SELECT score FROM entries WHERE player = $1 AND leaderboard = $2");
    score.bind(player).bind(on.key()).fetch_optional(connection).await
}

/// Adds or replaces an entry. `old` is its score until now, read while its player was locked.
pub(super) async fn set_score(
    connection: &mut AnyConnection,
    on: Leaderboard,
    player: PlayerId,
    old: Option<i64>,
    new: i64,
    replay: Option<&str>,
) -> Result<()> {
    let upsert = query(
        "INSERT INTO entries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, leaderboard)
         DO UPDATE SET score = $3, seniority = $4, replay = $5",
    );
    let upsert = upsert.bind(player).bind(on.key()).bind(new).bind(-now()).bind(replay);
    upsert.execute(&mut *connection).await?;
    recount(connection, &on.key(), old, Some(new)).await
}

/// Takes all of a player's entries out of the counts.
pub(super) async fn uncount(connection: &mut AnyConnection, player: PlayerId) -> Result<()> {
    let entries =
        query_as("SELECT leaderboard, score FROM entries WHERE player = $1 ORDER BY leaderboard");
    let entries: Vec<(String, i64)> = entries.bind(player).fetch_all(&mut *connection).await?;
    for (leaderboard, score) in entries {
        recount(connection, &leaderboard, Some(score), None).await?;
    }
    Ok(())
}

async fn recount(
    connection: &mut AnyConnection,
    leaderboard: &str,
    old: Option<i64>,
    new: Option<i64>,
) -> Result<()> {
    // Sorted, so that all transactions lock the counts in one order.
    let mut changes = BTreeMap::<_, i64>::new();
    for (score, change) in [(old, -1), (new, 1)] {
        for node in score.into_iter().flat_map(|score| SHIFTS.map(|shift| (shift, score >> shift)))
        {
            *changes.entry(node).or_default() += change;
        }
    }
    for ((shift, bucket), change) in changes.into_iter().filter(|&(_, change)| change != 0) {
        let upsert = query(
            "INSERT INTO score_counts VALUES ($1, $2, $3, $4) ON CONFLICT (leaderboard, shift, bucket)
             DO UPDATE SET players = score_counts.players + $4",
        );
        let upsert = upsert.bind(leaderboard).bind(shift).bind(bucket).bind(change);
        upsert.execute(&mut *connection).await?;
    }
    Ok(())
}
