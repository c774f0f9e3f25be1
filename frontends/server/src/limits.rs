//! Rate limits. Each server counts for itself, in memory.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::Ipv6Net;
use snake_leaderboard::Name;

use crate::http::Error;
use crate::store::PlayerId;

pub(crate) struct Limits {
    passwords_by_address: Limit<IpAddr>,
    guesses_by_name_and_address: Limit<(String, IpAddr)>,
    /// It refills faster than the one above, so that one address cannot lock a player out of others.
    guesses_by_name: Limit<String>,
    rounds_by_address: Limit<IpAddr>,
    rounds_by_player: Limit<PlayerId>,
}

impl Limits {
    pub(crate) fn new(scale: NonZeroU16) -> Self {
        Self {
            passwords_by_address: Limit::new(600, 300, scale),
            guesses_by_name_and_address: Limit::new(30, 2, scale),
            guesses_by_name: Limit::new(120, 6, scale),
            rounds_by_address: Limit::new(3000, 1200, scale),
            rounds_by_player: Limit::new(300, 60, scale),
        }
    }

    /// For every request that carries a password.
    pub(crate) fn password(&self, address: IpAddr) -> Result<(), Error> {
        self.passwords_by_address.take(&subscriber(address), "sign-ins from this address")
    }

    /// For every try at an account's password.
    pub(crate) fn guess(&self, name: &Name, address: IpAddr) -> Result<(), Error> {
        const WHAT: &str = "tries at this player's password";
        self.guesses_by_name_and_address.take(&(name.key(), subscriber(address)), WHAT)?;
        self.guesses_by_name.take(&name.key(), WHAT)
    }

    /// For every win or Daily.
    pub(crate) fn round(&self, player: PlayerId, address: IpAddr) -> Result<(), Error> {
        // The player's comes first, so that one who floods does not use up a classroom's.
        self.rounds_by_player.take(&player, "rounds from this player")?;
        self.rounds_by_address.take(&subscriber(address), "rounds from this address")
    }

    pub(crate) fn forget_idle(&self) {
        self.passwords_by_address.forget_idle();
        self.guesses_by_name_and_address.forget_idle();
        self.guesses_by_name.forget_idle();
        self.rounds_by_address.forget_idle();
        self.rounds_by_player.forget_idle();
    }
}

/// One IPv6 subscriber has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
    }
}

struct Limit<K: Clone + Eq + Hash>(DefaultKeyedRateLimiter<K>);

impl<K: Clone + Eq + Hash> Limit<K> {
    fn new(burst: u16, per_minute: u16, scale: NonZeroU16) -> Self {
        let scaled = |count| NonZeroU32::new(u32::from(count) * u32::from(scale.get()));
        let [burst, per_minute] =
            [burst, per_minute].map(|count| scaled(count).unwrap_or(NonZeroU32::MIN));
        Self(RateLimiter::keyed(Quota::per_minute(per_minute).allow_burst(burst)))
    }

    fn take(&self, key: &K, what: &str) -> Result<(), Error> {
        self.0.check_key(key).map_err(|denied| {
            let wait: Duration = denied.wait_time_from(self.0.clock().now());
            Error::too_many(what, wait)
        })
    }

    fn forget_idle(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}
