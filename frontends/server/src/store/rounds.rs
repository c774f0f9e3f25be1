//! Wins and Dailies that have passed their checks.

use snake_leaderboard::{Level, Name};
use sqlx::{Result, query, query_scalar};

use super::leaderboards::{self, Leaderboard};
use super::{Account, PlayerId, Store, now};

/// What came of a win, with the player's total.
pub(crate) enum Credit {
    New {
        points: u64,
    },
    Repeat {
        points: u64,
    },
    /// Another account has it.
    Taken,
    /// An account that has been deleted had it.
    Spent,
}

impl Store {
    /// Whether this very replay has been credited, and so has passed its checks.
    pub(crate) async fn has_win(&self, level: Level, seed: u64, replay: &str) -> Result<bool> {
        let row = query("SELECT seed FROM wins WHERE level = $1 AND seed = $2 AND replay = $3");
        let row = row.bind(level.name()).bind(seed.cast_signed()).bind(replay);
        Ok(row.fetch_optional(&self.reads).await?.is_some())
    }

    /// The primary key of `wins` decides who is first, and the points go in with it or not at all.
    pub(crate) async fn credit_win(
        &self,
        account: &Account,
        level: Level,
        seed: u64,
        replay: &str,
    ) -> Result<Option<Credit>> {
        let Some(mut transaction) = self.lock(account).await? else { return Ok(None) };
        let (player, board, seed) = (account.id, Leaderboard::Points, seed.cast_signed());
        let insert = query("INSERT INTO wins VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING");
        let insert = insert.bind(level.name()).bind(seed).bind(player).bind(now()).bind(replay);
        let is_new = insert.execute(&mut *transaction).await?.rows_affected() == 1;
        let old = leaderboards::score(&mut transaction, board, player).await?;
        let points = old.unwrap_or(0).unsigned_abs();
        if !is_new {
            let owner = query_scalar("SELECT player FROM wins WHERE level = $1 AND seed = $2");
            let owner: Option<PlayerId> =
                owner.bind(level.name()).bind(seed).fetch_one(&mut *transaction).await?;
            return Ok(Some(match owner {
                Some(owner) if owner == player => Credit::Repeat { points },
                Some(_) => Credit::Taken,
                None => Credit::Spent,
            }));
        }
        let points = points + level.points();
        leaderboards::set_score(&mut transaction, board, player, old, points.cast_signed(), None)
            .await?;
        transaction.commit().await?;
        Ok(Some(Credit::New { points }))
    }

    /// Keeps the round if it is the player's best on that leaderboard, and returns the best.
    pub(crate) async fn enter_daily(
        &self,
        account: &Account,
        on: Leaderboard,
        score: u32,
        replay: &str,
    ) -> Result<Option<u32>> {
        let Some(mut transaction) = self.lock(account).await? else { return Ok(None) };
        let old = leaderboards::score(&mut transaction, on, account.id).await?;
        if let Some(best) = old.filter(|&best| best >= score.into()) {
            return Ok(Some(best.try_into().unwrap_or(u32::MAX)));
        }
        leaderboards::set_score(&mut transaction, on, account.id, old, score.into(), Some(replay))
            .await?;
        transaction.commit().await?;
        Ok(Some(score))
    }

    /// Offset 0 is the player's latest win.
    pub(crate) async fn win_replay(&self, name: &Name, offset: u32) -> Result<Option<String>> {
        let replay = query_scalar(
            "SELECT replay FROM wins WHERE player = (SELECT id FROM players WHERE name_key = $1)
             ORDER BY won_at DESC LIMIT 1 OFFSET $2",
        );
        replay.bind(name.key()).bind(i64::from(offset)).fetch_optional(&self.reads).await
    }

    pub(crate) async fn daily_replay(
        &self,
        on: Leaderboard,
        name: &Name,
    ) -> Result<Option<String>> {
        let replay = query_scalar(
            "SELECT replay FROM entries JOIN players ON id = player
             WHERE leaderboard = $1 AND name_key = $2",
        );
        replay.bind(on.key()).bind(name.key()).fetch_optional(&self.reads).await
    }
}
