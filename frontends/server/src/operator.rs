//! The operator's commands.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use snake_leaderboard::{Name, Password};

use crate::args::Command;
use crate::passwords::{Hasher, random_hex};
use crate::store::{Account, Location, Store};

pub(crate) async fn run(command: Command, location: &Location) -> anyhow::Result<()> {
    const CHANGED: &str = "the account changed meanwhile; try again";
    let report = match command {
        Command::ResetPassword { name } => {
            let (store, account) = find(location, &name).await?;
            let password = random_hex::<8>()?;
            let hash = Hasher::default().hash(&Password::from(password.clone()))?;
            ensure!(store.set_password(&account, &hash, None).await?, CHANGED);
            format!("The new password of {} is {password}", account.name)
        }
        Command::RemovePlayer { name } => {
            let (store, account) = find(location, &name).await?;
            ensure!(store.delete_account(&account).await?, CHANGED);
            format!("Removed {}", account.name)
        }
        Command::Backup { file } => {
            let backup = location.back_up(&file).await;
            backup.with_context(|| format!("cannot back up to {}", file.display()))?;
            format!("Copied {location} to {}", file.display())
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

async fn find(location: &Location, name: &Name) -> anyhow::Result<(Store, Account)> {
    let store = Store::open_unchanged(location).await?;
    let account = store.account_named(name).await?;
    Ok((store, account.with_context(|| format!("there is no player called {name} in {location}"))?))
}
