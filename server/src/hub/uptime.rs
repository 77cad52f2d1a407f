//! Knows when the server was away, so that nobody's clock is charged for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use parking_lot::Mutex;

use crate::store::{Error, Result, Store};
use crate::time::Outage;

#[derive(Default)]
pub struct Uptime {
    /// The heartbeat up to which `outages` is complete.
    last_beat: AtomicU64,
    outages: Mutex<Arc<[Outage]>>,
    stopped: AtomicBool,
    /// Held during a beat. It keeps the moment when the last one ended.
    beating: tokio::sync::Mutex<Option<Instant>>,
}

impl Uptime {
    /// Records the time for which the server was away.
    pub async fn start(&self, store: &Store) -> Result<()> {
        self.store_beat(store, true).await
    }

    /// The next outage begins here: no timer runs, and no heartbeat is stored.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::SeqCst);
    }

    /// Every outage so far. If one may have gone unrecorded, it is recorded first, or this fails:
    /// no timer runs on an incomplete list.
    pub async fn outages(&self, store: &Store) -> Result<Arc<[Outage]>> {
        if !self.is_unbroken(store) {
            Box::pin(self.beat(store)).await?;
        }
        Ok(self.known_outages())
    }

    pub fn known_outages(&self) -> Arc<[Outage]> {
        Arc::clone(&self.outages.lock())
    }

    fn is_unbroken(&self, store: &Store) -> bool {
        !self.stopped.load(Ordering::SeqCst)
            && store.is_unbroken_since(self.last_beat.load(Ordering::SeqCst))
    }

    pub async fn beat(&self, store: &Store) -> Result<()> {
        if self.stopped.load(Ordering::SeqCst) {
            return Err(Error::Closed);
        }
        let asked = Instant::now();
        let mut last_ended = self.beating.lock().await;
        // All who waited share the result of one beat, or a dead database would make a long queue.
        if last_ended.is_some_and(|ended| ended > asked) {
            return self.is_unbroken(store).then_some(()).ok_or(Error::Timeout);
        }
        let result = self.store_beat(store, false).await;
        *last_ended = Some(Instant::now());
        result
    }

    async fn store_beat(&self, store: &Store, just_started: bool) -> Result<()> {
        if !self.is_unbroken(store) {
            // Timers go on waiting until the new outage has been read back.
            self.last_beat.store(0, Ordering::SeqCst);
        }
        let at = store.beat(just_started).await?;
        let known = self.known_outages();
        let new = store
            .outages(known.last().map_or(0, |outage| outage.until))
            .await?;
        if !new.is_empty() {
            *self.outages.lock() = [&known, new.as_slice()].concat().into();
        }
        self.last_beat.store(at, Ordering::SeqCst);
        Ok(())
    }
}
