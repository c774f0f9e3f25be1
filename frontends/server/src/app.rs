//! What requests share. Only the store holds anything that matters.

use std::time::Duration;

use tokio::sync::Semaphore;

use crate::api::TopPages;
use crate::args::Options;
use crate::limits::Limits;
use crate::passwords::Hasher;
use crate::store::Store;
use crate::workers::{Workers, cores};

pub(crate) struct App {
    pub(crate) options: Options,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) hashers: Workers<Hasher>,
    pub(crate) checkers: Workers<()>,
    /// Bounds the memory of replays on their way in.
    pub(crate) uploads: Semaphore,
    pub(crate) top_pages: TopPages,
}

impl App {
    pub(crate) fn new(options: Options, store: Store) -> anyhow::Result<Self> {
        // One core is left for reads.
        let spare_cores = (cores() - 1).max(1);
        Ok(Self {
            limits: Limits::new(options.scale_limits),
            hashers: Workers::start("hasher", spare_cores.min(2), 256)?,
            checkers: Workers::start("checker", spare_cores.min(16), 64)?,
            uploads: Semaphore::new(128),
            top_pages: TopPages::default(),
            options,
            store,
        })
    }

    /// Drops what has expired, for as long as it is polled.
    pub(crate) async fn tidy(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.limits.forget_idle();
            if let Err(error) = self.store.end_expired_sessions().await {
                tracing::warn!("cannot remove expired sessions: {error}");
            }
        }
    }
}
