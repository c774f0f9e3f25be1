//! Sends the present player's waiting wins and Dailies, one at a time, until each has a verdict.
//!
//! The server counts a round once however often it is sent, so after any doubt the round is simply sent again.

use std::time::Duration;

use snake_leaderboard::api::{self, DailyReceipt, Standing, WinReceipt};

use super::{Call, Client, Endpoint, Trouble};
use crate::Network;
use crate::storage::{Record, Verdict};

const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

/// The statuses that judge the round itself. Any other says nothing about it.
const FINAL: [u16; 4] = [400, 409, 413, 422];

#[derive(Default)]
pub(crate) struct Outbox {
    job: Option<Job>,
    /// How many requests in a row have failed, and how the last did.
    failures: u32,
    trouble: Option<Trouble>,
    retry_at: Option<Duration>,
    /// The player's total on the server, once known.
    points: Option<u64>,
    are_points_fresh: bool,
}

enum Job {
    Win(u64, Call<WinReceipt>),
    Daily(u64, Call<DailyReceipt>),
    Points(Call<Standing>),
}

impl Outbox {
    pub(crate) fn points(&self) -> Option<u64> {
        self.points
    }

    pub(crate) fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// When the next try is due, after a failure.
    pub(crate) fn retry_at(&self) -> Option<Duration> {
        self.retry_at
    }

    /// Asks for the points anew, and ends the wait after a failure, unless the server itself asked for that.
    pub(crate) fn refresh(&mut self) {
        self.are_points_fresh = false;
        if !matches!(self.trouble, Some(Trouble::Busy { .. })) {
            self.retry_at = None;
        }
    }

    /// Reads the answer, if it has come. Returns the id of a round that now has its verdict.
    pub(crate) fn finish(&mut self, now: Duration) -> Option<(u64, Verdict)> {
        let (id, points) = match self.job.as_ref()? {
            Job::Win(id, call) => (Some(*id), call.answer()?.map(|receipt| Some(receipt.points))),
            Job::Daily(id, call) => (Some(*id), call.answer()?.map(|_| None)),
            Job::Points(call) => (None, call.answer()?.map(|standing| Some(standing.points))),
        };
        self.job = None;
        let verdict = match points {
            Ok(points) => {
                self.points = points.or(self.points);
                self.are_points_fresh |= points.is_some();
                Verdict::Counted
            }
            Err(Trouble::Refused { status, reason }) if id.is_some() && FINAL.contains(&status) => {
                Verdict::Refused(reason)
            }
            Err(trouble) => {
                self.back_off(trouble, now);
                return None;
            }
        };
        (self.failures, self.trouble) = (0, None);
        Some((id?, verdict))
    }

    fn back_off(&mut self, trouble: Trouble, now: Duration) {
        let wait = (FIRST_RETRY * (1 << self.failures.min(8))).min(LONGEST_RETRY);
        let wait = match trouble {
            Trouble::Busy { wait: Some(asked), .. } => asked.max(FIRST_RETRY),
            _ => wait,
        };
        self.retry_at = Some(now.saturating_add(wait));
        self.failures = self.failures.saturating_add(1);
        self.trouble = Some(trouble);
    }

    /// Starts the next request, if one is needed and due.
    pub(crate) fn start(
        &mut self,
        record: &Record,
        client: &mut Client,
        network: &mut dyn Network,
        now: Duration,
    ) {
        self.retry_at.take_if(|at| *at <= now);
        let is_ready = self.job.is_none() && self.retry_at.is_none() && client.has_token();
        let Some(server) = client.server().filter(|_| is_ready) else { return };
        let waiting: Vec<_> = record
            .uploads()
            .filter_map(|(id, upload)| Some((id, upload.waiting_for(server)?)))
            .collect();
        // Each failure moves on, so that one round that always fails cannot hold up the rest.
        let Some(&(id, replay)) = waiting.get(self.failures as usize % waiting.len().max(1)) else {
            if !self.are_points_fresh {
                let endpoint = Endpoint::new("GET", "/account");
                self.job = client.call(endpoint, network, now).map(Job::Points);
            }
            return;
        };
        let replay = replay.clone();
        if let Some(win) = record.wins.iter().find(|win| win.id == id) {
            let body = api::Win { level: win.level, replay, rivals: win.rivals };
            let call = client.call(Endpoint::upload("/wins", &body), network, now);
            self.job = call.map(|call| Job::Win(id, call));
        } else if let Some(daily) = record.dailies.iter().find(|daily| daily.id == id) {
            let body = api::Daily { speed: daily.speed, replay };
            let call = client.call(Endpoint::upload("/dailies", &body), network, now);
            self.job = call.map(|call| Job::Daily(id, call));
        }
    }
}
