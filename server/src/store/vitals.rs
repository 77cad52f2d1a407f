//! The time, and how the database has been behaving.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use tokio::sync::Notify;

use super::Error;
use crate::time::{Millis, WallClock};

/// Any failure only raises a doubt, as it may concern a single row. A heartbeat settles it.
#[derive(Debug, Default)]
pub struct Vitals {
    pub clock: WallClock,
    in_doubt: AtomicBool,
    doubt_raised: Notify,
    /// When heartbeats began to fail; zero while they work.
    down_since: AtomicU64,
}

impl Vitals {
    pub fn note_failure(&self, error: &Error) {
        if !self.in_doubt.swap(true, SeqCst) {
            tracing::error!(%error, "the database is failing");
        }
        self.doubt_raised.notify_one();
    }

    pub fn is_in_doubt(&self) -> bool {
        self.in_doubt.load(SeqCst)
    }

    pub async fn doubt_raised(&self) {
        self.doubt_raised.notified().await;
    }

    pub fn down_since(&self) -> Option<Millis> {
        Some(self.down_since.load(SeqCst)).filter(|&since| since != 0)
    }

    pub fn note_missed_beat(&self) {
        let _ = self
            .down_since
            .compare_exchange(0, self.clock.now(), SeqCst, SeqCst);
    }

    pub fn note_beat(&self) {
        self.in_doubt.store(false, SeqCst);
        if self.down_since.swap(0, SeqCst) != 0 {
            tracing::info!("the database works again");
        }
    }
}
