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

/// Makes a query for [`rank`] of one that picks a run of neighbours from leaderboard `$1`.
macro_rules! with_counts {
    ($picked:literal) => {
        concat!(
            "WITH picked AS (",
            $picked,
            "), best AS (SELECT MAX(score) AS score FROM picked)
            SELECT (SELECT name FROM players WHERE id = picked.player), score, (
                SELECT CAST(COALESCE(SUM((
                    SELECT SUM(players) FROM score_counts
                    WHERE leaderboard = $1 AND shift = shifts.column1
                        AND bucket > (best.score >> shifts.column1)
                        AND bucket <= ((best.score >> shifts.column1) | 15)
                )), 0) AS BIGINT)
                FROM best, (VALUES (0), (4), (8), (12), (16), (20), (24), (28)) AS shifts
            ), (
                SELECT players FROM score_counts
                WHERE leaderboard = $1 AND shift = 0 AND bucket = (SELECT score FROM best)
            )
            FROM picked ORDER BY score DESC, seniority DESC, player DESC"
        )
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

/// Each row has a name and a score, then how many players are above the first row's score, and how
/// many have it. Only those can have equals before the run, so the other ranks follow by counting.
fn rank(rows: Vec<(String, i64, i64, i64)>) -> Result<Vec<Entry>> {
    let Some(&(_, best, above, equal)) = rows.first() else { return Ok(Vec::new()) };
    let (mut rank, mut previous, mut ahead) = (above + 1, best, above + equal);
    let entry = |(name, score, _, _): (String, i64, _, _)| {
        if score < previous {
            (rank, previous) = (ahead + 1, score);
        }
        ahead += i64::from(score < best);
        Ok(Entry {
            rank: rank.cast_unsigned(),
            name: decode_name(name)?,
            score: score.cast_unsigned(),
        })
    };
    rows.into_iter().map(entry).collect()
}

impl Store {
    pub(crate) async fn page(
        &self,
        of: Leaderboard,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Entry>> {
        let rows = query_as(with_counts!(
            "SELECT score, seniority, player FROM entries WHERE leaderboard = $1
             ORDER BY score DESC, seniority DESC, player DESC LIMIT $2 OFFSET $3"
        ));
        let rows = rows.bind(of.key()).bind(i64::from(limit)).bind(i64::from(offset));
        rank(rows.fetch_all(if offset > DEEP_OFFSET { &self.scans } else { &self.reads }).await?)
    }

    /// A page with `player` as near its middle as the ends allow. Empty if the player has no entry.
    pub(crate) async fn page_around(
        &self,
        of: Leaderboard,
        player: PlayerId,
        limit: u32,
    ) -> Result<Vec<Entry>> {
        // The nearest entries, taken in turn from below and above. The player is the first below.
        // Equal scores are sought apart: given one comparison of rows, SQLite seeks only to the
        // score, and then walks through all who have it.
        let rows = query_as(with_counts!(
            "WITH own AS (
                SELECT score, seniority, player FROM entries WHERE leaderboard = $1 AND player = $2
            ), equal_above AS (
                SELECT score, seniority, player FROM entries WHERE leaderboard = $1
                    AND score = (SELECT score FROM own) AND seniority >= (SELECT seniority FROM own)
                    AND (seniority > (SELECT seniority FROM own) OR player > $2)
                ORDER BY seniority, player LIMIT $3
            ), higher AS (
                SELECT score, seniority, player FROM entries WHERE leaderboard = $1
                    AND score > (SELECT score FROM own)
                ORDER BY score, seniority, player LIMIT $3
            ), equal_below AS (
                SELECT score, seniority, player FROM entries WHERE leaderboard = $1
                    AND score = (SELECT score FROM own) AND seniority <= (SELECT seniority FROM own)
                    AND (seniority < (SELECT seniority FROM own) OR player <= $2)
                ORDER BY seniority DESC, player DESC LIMIT $3
            ), lower AS (
                SELECT score, seniority, player FROM entries WHERE leaderboard = $1
                    AND score < (SELECT score FROM own)
                ORDER BY score DESC, seniority DESC, player DESC LIMIT $3
            )
            SELECT score, seniority, player FROM (
                SELECT *, 1 + 2 * ROW_NUMBER() OVER (ORDER BY score, seniority, player) AS distance
                FROM (SELECT * FROM equal_above UNION ALL SELECT * FROM higher) AS above
                UNION ALL
                SELECT *, 2 * ROW_NUMBER() OVER (ORDER BY score DESC, seniority DESC, player DESC)
                FROM (SELECT * FROM equal_below UNION ALL SELECT * FROM lower) AS below
            ) AS near ORDER BY distance LIMIT $3"
        ));
        let rows = rows.bind(of.key()).bind(player).bind(i64::from(limit));
        rank(rows.fetch_all(&self.reads).await?)
    }

    pub(crate) async fn entry(&self, of: Leaderboard, player: PlayerId) -> Result<Option<Entry>> {
        let rows = query_as(with_counts!(
            "SELECT score, seniority, player FROM entries WHERE leaderboard = $1 AND player = $2"
        ));
        Ok(rank(rows.bind(of.key()).bind(player).fetch_all(&self.reads).await?)?.pop())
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
