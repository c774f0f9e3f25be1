//! `tokens.json`, which only its owner can read.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::files::{self, Access, Lock};

const MAX_BYTES: usize = 1 << 20;

/// A damaged file counts as empty, which costs only a new sign-in.
pub(super) fn read(path: &Path) -> io::Result<BTreeMap<String, String>> {
    let text = files::read_own(path, MAX_BYTES)?.unwrap_or_default();
    Ok(serde_json::from_str(&text).unwrap_or_default())
}

pub(super) fn set(path: &Path, key: &str, token: Option<&str>) -> io::Result<()> {
    let _lock = Lock::take(&path.with_extension("lock"))?;
    let mut tokens = read(path)?;
    match token {
        Some(token) => tokens.insert(key.into(), token.into()),
        None => tokens.remove(key),
    };
    files::replace(
        path,
        &serde_json::to_string(&tokens).map_err(io::Error::other)?,
        Access::OwnerOnly,
    )
}
