//! Keeps a match within a server's default limits.
//!
//! All the waiting is done between games, where it costs no engine any time.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reversi_protocol::Limits;

/// A little under the default of `--new-rooms-per-minute`, which `welcome` does not give.
const ROOMS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(28).unwrap();
/// What one seat sends in a game: about 30 moves, more if the opponent passes, and the rematch.
const MESSAGES_PER_GAME: u32 = 45;

/// Holds back the next game. On a server without limits it never does.
pub struct Pace(Option<DefaultDirectRateLimiter>);

impl Pace {
    /// For the rooms of the whole match.
    pub fn of_rooms(limits: &Limits) -> Self {
        let quota = Quota::per_minute(ROOMS_PER_MINUTE);
        Self(limits.message_burst.map(|_| RateLimiter::direct(quota)))
    }

    /// For the games that are played over one socket.
    pub fn of_messages(limits: &Limits) -> Self {
        let rates = limits.message_burst.zip(limits.messages_per_second);
        let quota = rates.and_then(|(burst, per_second)| {
            let period = (Duration::from_secs(1) * MESSAGES_PER_GAME).checked_div(per_second)?;
            let games = NonZeroU32::new(burst / MESSAGES_PER_GAME).unwrap_or(NonZeroU32::MIN);
            Some(Quota::with_period(period)?.allow_burst(games))
        });
        Self(quota.map(RateLimiter::direct))
    }

    pub async fn wait(&self) {
        if let Some(limiter) = &self.0 {
            limiter.until_ready().await;
        }
    }
}
