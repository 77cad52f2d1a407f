//! The work that goes on in the background for as long as the server runs.
//!
//! The store logs its own errors, and each chore simply comes round again after one.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use reversi_protocol::RoomId;
use tokio::time::{sleep, timeout};

use super::Hub;
use super::alarm::LOOK_AHEAD;
use crate::store::{Hint, Result};

/// A failure brings the next beat forward. The two lengths add up to the usual interval.
const HEARTBEAT: Duration = Duration::from_millis(1_900);
const SHORTEST_HEARTBEAT: Duration = Duration::from_millis(100);
const SWEEP: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_secs(1);
const CLEANUP: Duration = Duration::from_mins(10);
/// How many rooms one chore works on at a time.
const AT_ONCE: usize = 64;

impl Hub {
    /// Records the time for which the server was away, and starts the chores.
    pub async fn start(self: &Arc<Self>) -> Result<()> {
        self.uptime.start(&self.store).await?;
        tokio::spawn(Arc::clone(self).keep_beating());
        tokio::spawn(Arc::clone(self).keep_sweeping());
        tokio::spawn(Arc::clone(self).keep_polling());
        tokio::spawn(Arc::clone(self).take_hints());
        tokio::spawn(Arc::clone(self).keep_lobby_current());
        tokio::spawn(Arc::clone(self).keep_tidy());
        Ok(())
    }

    async fn keep_beating(self: Arc<Self>) {
        loop {
            let _ = timeout(HEARTBEAT, self.store.doubt_raised()).await;
            let _ = self.uptime.beat(&self.store).await;
            sleep(SHORTEST_HEARTBEAT).await;
        }
    }

    /// Attends to the rooms that fall due while no node holds them, and to all after an outage.
    async fn keep_sweeping(self: Arc<Self>) {
        let mut outages = self.uptime.known_outages().len();
        loop {
            let due = self.store.rooms_due(self.store.now() + LOOK_AHEAD).await;
            let mut rooms = due.unwrap_or_default();
            let known = self.uptime.known_outages().len();
            if std::mem::replace(&mut outages, known) != known {
                rooms.extend(self.rooms.lock().keys().cloned());
            }
            self.for_each_room(rooms, Self::attend).await;
            sleep(SWEEP).await;
        }
    }

    /// Finds the changes whose hints were lost. The last hint of a turn has no later one.
    async fn keep_polling(self: Arc<Self>) {
        loop {
            sleep(POLL).await;
            if self.store.may_have_changed().await {
                self.lobby.mark_stale();
                let behind = self.rooms_behind().await.unwrap_or_default();
                self.for_each_room(behind, Self::refresh).await;
            }
        }
    }

    async fn rooms_behind(&self) -> Result<Vec<RoomId>> {
        let slots: Vec<_> = self
            .rooms
            .lock()
            .iter()
            .map(|(id, slot)| (id.clone(), Arc::clone(&slot.room)))
            .collect();
        let (mut behind, mut copies) = (Vec::new(), Vec::new());
        for (id, slot) in slots {
            match slot.try_lock().as_deref() {
                Ok(Some(live)) => copies.push((id, live.key, live.pulse.clone())),
                Ok(None) => {}
                Err(_) => behind.push(id),
            }
        }
        let keys: Vec<_> = copies.iter().map(|&(_, key, _)| key).collect();
        let stored = self.store.pulses(&keys).await?;
        copies.retain(|(_, key, pulse)| stored.get(key) != Some(pulse));
        behind.extend(copies.into_iter().map(|(id, ..)| id));
        Ok(behind)
    }

    async fn take_hints(self: Arc<Self>) {
        while let Some(hint) = self.store.next_hint().await {
            match hint {
                Hint::Lobby => self.lobby.mark_stale(),
                Hint::Room(id) if self.rooms.lock().contains_key(&id) => {
                    tokio::spawn(Arc::clone(&self).refresh(id));
                }
                Hint::Room(_) => {}
            }
        }
    }

    async fn keep_tidy(self: Arc<Self>) {
        loop {
            let _ = self.store.clean_up(self.options.keep_games).await;
            sleep(CLEANUP).await;
        }
    }

    /// Brings this node's copy of a room up to date, if it has one.
    pub(super) async fn refresh(self: Arc<Self>, id: RoomId) {
        if let Some(mut visit) = self.visit_live(&id).await
            && visit.refresh().await.is_err()
        {
            visit.live.in_doubt = true;
        }
    }

    /// Each room gets a task of its own, so that a panic in one does not end the chore.
    pub(super) async fn for_each_room<F>(
        self: &Arc<Self>,
        rooms: Vec<RoomId>,
        work: fn(Arc<Self>, RoomId) -> F,
    ) where
        F: Future<Output = ()> + Send + 'static,
    {
        let tasks = rooms
            .into_iter()
            .map(|id| tokio::spawn(work(Arc::clone(self), id)));
        stream::iter(tasks).buffer_unordered(AT_ONCE).count().await;
    }
}
