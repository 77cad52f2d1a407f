//! Limits how often an address may guess a secret wrongly.
//!
//! A [`RateLimit`](super::RateLimit) counts every try. Here right ones are free, so that a whole
//! class can give the passphrase at once.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::config::Limits;
use crate::refusal::{Refusal, refusal};

const WRONG_AT_ONCE: u32 = 20;
/// How long it takes for one wrong guess to be forgiven.
const PENALTY: Duration = Duration::from_secs(6);

pub struct GuessLimit {
    /// When each address will have been forgiven all its guesses. `None` where limits are off.
    forgiven_at: Option<Mutex<HashMap<IpAddr, Instant>>>,
}

impl GuessLimit {
    pub fn new(limits: &Limits) -> Self {
        let forgiven_at = limits.enforced(Mutex::default());
        Self { forgiven_at }
    }

    /// Gives back `is_right`. Past the limit a right guess is refused just as a wrong one is, or
    /// the limit would hide nothing.
    pub fn judge(&self, address: IpAddr, is_right: bool) -> Result<bool, Refusal> {
        let Some(forgiven_at) = &self.forgiven_at else {
            return Ok(is_right);
        };
        let (mut forgiven_at, now) = (forgiven_at.lock(), Instant::now());
        let own = forgiven_at.get(&address).map_or(now, |&at| at.max(now));
        if own > now + PENALTY * (WRONG_AT_ONCE - 1) {
            return Err(refusal!(
                RateLimited,
                "too_many_guesses",
                "Too many wrong passphrases from your network. Wait a moment, then try again."
            ));
        }
        if !is_right {
            // Sweeping before the map would grow keeps it as small as the last two minutes need.
            if forgiven_at.len() == forgiven_at.capacity() {
                forgiven_at.retain(|_, at| *at > now);
            }
            forgiven_at.insert(address, own + PENALTY);
        }
        Ok(is_right)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_wrong_guesses_count_and_time_forgives_them() {
        let forgiven_at = Some(Mutex::default());
        let limit = GuessLimit { forgiven_at };
        let [school, home] = ["192.0.2.1", "192.0.2.2"].map(|address| address.parse().unwrap());
        for _ in 0..WRONG_AT_ONCE {
            assert_eq!(limit.judge(school, true), Ok(true));
            assert_eq!(limit.judge(school, false), Ok(false));
        }
        assert_eq!(limit.judge(school, true), limit.judge(school, false));
        assert!(limit.judge(school, true).is_err());
        assert_eq!(limit.judge(home, true), Ok(true));

        tokio::time::advance(PENALTY).await;
        assert_eq!(limit.judge(school, false), Ok(false));
        assert!(limit.judge(school, false).is_err());
    }
}
