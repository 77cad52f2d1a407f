//! Limits on how fast things may be asked for. A school is one address, so the tight ones count by
//! socket or by player.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use reversi_protocol::{ErrorCode, PlayerId, Refusal};

use super::client::Client;
use super::{Answer, App, Shared};
use crate::config::Limits;

const CHAT: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(5).unwrap());
const PLAYERS_TO_AN_ADDRESS: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// A socket is closed once its refused messages outnumber its accepted ones by this many.
const FLOOD: u32 = 1_000;

fn too_fast(what: &str) -> Refusal {
    ErrorCode::RateLimited.because(format!("Too many {what}. Wait a moment, then try again."))
}

/// A rate for each key; `None` where limits are off.
struct PerKey<K: Clone + Eq + Hash>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Clone + Eq + Hash> PerKey<K> {
    fn per_minute(limits: &Limits, count: NonZeroU32) -> Self {
        Self(
            limits
                .enforced(Quota::per_minute(count))
                .map(RateLimiter::keyed),
        )
    }

    fn check(&self, key: &K, what: &str) -> Result<(), Refusal> {
        self.0
            .iter()
            .try_for_each(|rate| rate.check_key(key))
            .map_err(|_| too_fast(what))
    }

    fn forget_old(&self) {
        if let Some(rate) = &self.0 {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}

pub struct Rates {
    identities: PerKey<IpAddr>,
    rooms_by_player: PerKey<PlayerId>,
    rooms_by_address: PerKey<IpAddr>,
    api: PerKey<IpAddr>,
}

impl Rates {
    pub fn new(limits: &Limits) -> Self {
        let rooms = limits.new_rooms_per_minute;
        Self {
            identities: PerKey::per_minute(limits, limits.new_players_per_minute),
            rooms_by_player: PerKey::per_minute(limits, rooms),
            rooms_by_address: PerKey::per_minute(
                limits,
                rooms.saturating_mul(PLAYERS_TO_AN_ADDRESS),
            ),
            api: PerKey::per_minute(limits, limits.api_requests_per_minute),
        }
    }

    pub fn new_identity(&self, address: IpAddr) -> Result<(), Refusal> {
        self.identities
            .check(&address, "new names and codes from your network")
    }

    pub fn new_room(&self, player: &PlayerId, address: IpAddr) -> Result<(), Refusal> {
        self.rooms_by_player.check(player, "new games")?;
        self.rooms_by_address
            .check(&address, "new games from your network")
    }
}

pub async fn forget_old_rates(app: Arc<App>) {
    loop {
        tokio::time::sleep(Duration::from_mins(1)).await;
        app.rates.identities.forget_old();
        app.rates.rooms_by_player.forget_old();
        app.rates.rooms_by_address.forget_old();
        app.rates.api.forget_old();
    }
}

pub async fn limit_api_rate(
    State(app): Shared,
    client: Client,
    request: Request,
    next: Next,
) -> Answer<Response> {
    app.rates
        .api
        .check(&client.address, "requests from your network")?;
    Ok(next.run(request).await)
}

/// One socket's rates.
pub struct Pace {
    messages: Option<DefaultDirectRateLimiter>,
    chat: Option<DefaultDirectRateLimiter>,
    excess: u32,
}

impl Pace {
    pub fn new(limits: &Limits) -> Self {
        let messages =
            Quota::per_second(limits.messages_per_second).allow_burst(limits.message_burst);
        Self {
            messages: limits.enforced(messages).map(RateLimiter::direct),
            chat: limits.enforced(CHAT).map(RateLimiter::direct),
            excess: 0,
        }
    }

    pub fn message(&mut self) -> Result<(), Refusal> {
        let allowed = self.messages.iter().try_for_each(RateLimiter::check);
        self.excess = self
            .excess
            .saturating_add_signed(if allowed.is_ok() { -1 } else { 1 });
        allowed.map_err(|_| too_fast("messages"))
    }

    pub fn chat(&self) -> Result<(), Refusal> {
        self.chat
            .iter()
            .try_for_each(RateLimiter::check)
            .map_err(|_| too_fast("lines of chat"))
    }

    pub fn is_flood(&self) -> bool {
        self.excess > FLOOD
    }
}
