//! Lets a crowd share one query for the top of a leaderboard.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::OnceCell;

use super::JsonText;
use crate::store::Leaderboard;

/// The longest that a write through another server goes unseen. This server's own are seen at once.
const FRESH: Duration = Duration::from_millis(20);

type Page = Arc<OnceCell<JsonText>>;
type Pages = HashMap<(Leaderboard, u32), (Instant, Page)>;

#[derive(Default)]
pub(crate) struct TopPages(Mutex<Pages>);

impl TopPages {
    /// The first caller to initialise the cell runs the query, and the others wait for it.
    pub(super) fn cell(&self, of: Leaderboard, limit: u32) -> Page {
        let mut pages = self.lock();
        let now = Instant::now();
        pages.retain(|_, (asked, _)| now - *asked < FRESH);
        Arc::clone(&pages.entry((of, limit)).or_insert_with(|| (now, Page::default())).1)
    }

    pub(crate) fn clear(&self) {
        self.lock().clear();
    }

    fn lock(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
