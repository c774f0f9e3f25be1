//! A fixed number of threads with a bounded queue, for work that would hold up other requests.

use std::sync::Arc;
use std::{io, num::NonZero, thread};

use anyhow::Context;
use tokio::sync::{Mutex, mpsc, oneshot};

use crate::http::Error;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Each thread lends a state `S` of its own to its jobs.
pub(crate) struct Workers<S> {
    queue: mpsc::Sender<Job<S>>,
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

impl<S: Default + 'static> Workers<S> {
    pub(crate) fn start(name: &str, threads: usize, most_waiting: usize) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Job<S>>(most_waiting);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads {
            let jobs = Arc::clone(&jobs);
            thread::Builder::new().name(name.into()).spawn(move || {
                // Reads then go first even with no core to spare. Only Linux sets this for one thread.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(10);
                let (mut state, next) = (S::default(), || jobs.blocking_lock().blocking_recv());
                while let Some(job) = next() {
                    // A panic fails its own request, and not all that come after.
                    let _ =
                        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job(&mut state)));
                }
            })?;
        }
        Ok(Self { queue })
    }

    /// Refuses at once if the queue is full.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        let job: Job<S> = Box::new(|state| drop(answer.send(job(state))));
        self.queue.try_send(job).map_err(|_| Error::busy())?;
        Ok(answered.await.context("a worker panicked")?)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Waker};

    use axum::response::IntoResponse;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses() {
        let (queue, _jobs) = mpsc::channel(1);
        let stalled = Workers::<()> { queue };
        let first = pin!(stalled.run(|()| ()));
        assert!(first.poll(&mut Context::from_waker(Waker::noop())).is_pending());
        let second = stalled.run(|()| ()).await.into_response();
        assert_eq!(second.status(), 429);
        assert!(second.headers().contains_key("retry-after"));
    }

    #[tokio::test]
    async fn a_thread_outlives_a_panic() {
        let workers = Workers::<()>::start("test", 1, 1).unwrap();
        assert!(workers.run::<()>(|()| panic!("on purpose")).await.is_err());
        assert_eq!(workers.run(|()| 7).await.ok(), Some(7));
    }
}
