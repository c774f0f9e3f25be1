//! Players and their sessions.

use snake_leaderboard::Name;
use sqlx::{Any, AnyConnection, Result, Transaction, query, query_as};

use super::leaderboards::{self, Leaderboard};
use super::{Store, decode_name, now};
use crate::passwords::TokenHash;

const SESSION_MICROSECONDS: i64 = 90 * 24 * 3600 * 1_000_000;

pub(crate) type PlayerId = i64;

/// A write for an account does nothing, and says so, if the account has been deleted or its password
/// changed since it was read.
pub(crate) struct Account {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) password_hash: String,
}

impl Account {
    fn from_row((id, name, password_hash): (PlayerId, String, String)) -> Result<Self> {
        Ok(Self { id, name: decode_name(name)?, password_hash })
    }
}

impl Store {
    pub(crate) async fn account_named(&self, name: &Name) -> Result<Option<Account>> {
        let row = query_as("SELECT id, name, password_hash FROM players WHERE name_key = $1");
        row.bind(name.key()).fetch_optional(&self.reads).await?.map(Account::from_row).transpose()
    }

    pub(crate) async fn account_of(&self, token: &TokenHash) -> Result<Option<Account>> {
        let row = query_as(
            "SELECT id, name, password_hash FROM sessions JOIN players ON id = player
             WHERE token_hash = $1 AND expires_at > $2",
        );
        let row = row.bind(token.as_str()).bind(now()).fetch_optional(&self.reads).await?;
        row.map(Account::from_row).transpose()
    }

    /// Adds the account with its first session. False if the name is taken.
    pub(crate) async fn register(&self, account: &Account, token: &TokenHash) -> Result<bool> {
        let mut transaction = self.writes.begin().await?;
        let added = query("INSERT INTO players VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(account.id)
            .bind(account.name.as_str())
            .bind(account.name.key())
            .bind(&account.password_hash)
            .execute(&mut *transaction)
            .await?;
        if added.rows_affected() == 0 {
            return Ok(false);
        }
        add_session(&mut transaction, account.id, token).await?;
        leaderboards::set_score(&mut transaction, Leaderboard::Points, account.id, None, 0, None)
            .await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub(crate) async fn start_session(&self, account: &Account, token: &TokenHash) -> Result<bool> {
        let Some(mut transaction) = self.lock(account).await? else { return Ok(false) };
        add_session(&mut transaction, account.id, token).await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub(crate) async fn end_session(&self, token: &TokenHash) -> Result<()> {
        let delete = query("DELETE FROM sessions WHERE token_hash = $1").bind(token.as_str());
        delete.execute(&self.writes).await.map(drop)
    }

    pub(crate) async fn end_expired_sessions(&self) -> Result<()> {
        let delete = query("DELETE FROM sessions WHERE expires_at <= $1").bind(now());
        delete.execute(&self.writes).await.map(drop)
    }

    /// Ends every session but `kept`.
    pub(crate) async fn set_password(
        &self,
        account: &Account,
        hash: &str,
        kept: Option<&TokenHash>,
    ) -> Result<bool> {
        let Some(mut transaction) = self.lock(account).await? else { return Ok(false) };
        let update = query("UPDATE players SET password_hash = $2 WHERE id = $1");
        update.bind(account.id).bind(hash).execute(&mut *transaction).await?;
        let delete = query("DELETE FROM sessions WHERE player = $1 AND token_hash <> $2");
        let kept = kept.map_or("", TokenHash::as_str);
        delete.bind(account.id).bind(kept).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub(crate) async fn delete_account(&self, account: &Account) -> Result<bool> {
        let Some(mut transaction) = self.lock(account).await? else { return Ok(false) };
        let disown =
            query("UPDATE wins SET player = NULL, won_at = NULL, replay = NULL WHERE player = $1");
        disown.bind(account.id).execute(&mut *transaction).await?;
        leaderboards::uncount(&mut transaction, account.id).await?;
        let delete = query("DELETE FROM players WHERE id = $1");
        delete.bind(account.id).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Begins a transaction that holds the account's row, if the account is as it was read.
    pub(super) async fn lock(
        &self,
        account: &Account,
    ) -> Result<Option<Transaction<'static, Any>>> {
        let mut transaction = self.writes.begin().await?;
        // SQLite has no `SELECT ... FOR UPDATE`, but a write takes the lock on both.
        let touch = query("UPDATE players SET name = name WHERE id = $1 AND password_hash = $2");
        let touch = touch.bind(account.id).bind(&account.password_hash);
        Ok((touch.execute(&mut *transaction).await?.rows_affected() == 1).then_some(transaction))
    }
}

async fn add_session(
    connection: &mut AnyConnection,
    player: PlayerId,
    token: &TokenHash,
) -> Result<()> {
    let insert =
        query("INSERT INTO sessions VALUES ($1, $2, $3)").bind(token.as_str()).bind(player);
    insert.bind(now() + SESSION_MICROSECONDS).execute(connection).await.map(drop)
}
