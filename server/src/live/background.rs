//! The background tasks that look after rooms when no request does.
//!
//! The database logs its own errors, and each task simply comes round again after one.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use reversi_protocol::RoomId;
use tokio::time::sleep;

use super::Rooms;
use super::schedule::LOOK_AHEAD;
use super::table;
use crate::cluster::{Notice, Topic};
use crate::db::{Result, sql};

const SWEEP: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_secs(1);
/// How many rooms one task works on at a time.
const AT_ONCE: usize = 64;

impl Rooms {
    /// Attends to the rooms that fall due while no node holds them, and to all after an outage.
    pub(super) async fn keep_sweeping(self: Arc<Self>) {
        let mut outages = self.cluster.uptime.account().outages;
        loop {
            let due = "SELECT id FROM rooms WHERE wake_at <= ?1 ORDER BY wake_at";
            let due = sql!(due, self.cluster.now() + LOOK_AHEAD);
            let mut rooms = self.cluster.db.read_column(due).await.unwrap_or_default();
            let before = std::mem::replace(&mut outages, self.cluster.uptime.account().outages);
            if !Arc::ptr_eq(&before, &outages) {
                rooms.extend(self.registry.ids());
            }
            self.for_each_room(rooms, Self::attend).await;
            sleep(SWEEP).await;
        }
    }

    /// Finds the changes whose notices were lost, and those that a host's command has made.
    pub(super) async fn keep_polling(self: Arc<Self>) {
        loop {
            sleep(POLL).await;
            if self.cluster.db.may_have_changed().await {
                self.cluster.bus.mark_changed(Topic::Lobby);
                let behind = self.rooms_behind().await.unwrap_or_default();
                self.for_each_room(behind, Self::refresh).await;
            }
        }
    }

    async fn rooms_behind(&self) -> Result<Vec<RoomId>> {
        let (mut behind, mut copies) = (Vec::new(), Vec::new());
        for id in self.registry.ids() {
            match self
                .registry
                .peek(&id, |live| (live.key, live.version.clone()))
            {
                Some((key, version)) => copies.push((id, key, version)),
                None => behind.push(id),
            }
        }
        let keys: Vec<_> = copies.iter().map(|&(_, key, _)| key).collect();
        let stored = table::versions(&self.cluster, &keys).await?;
        copies.retain(|(_, key, version)| stored.get(key) != Some(version));
        behind.extend(copies.into_iter().map(|(id, ..)| id));
        Ok(behind)
    }

    /// Reads the rooms that other nodes say they have changed.
    pub(super) async fn keep_listening(self: Arc<Self>) {
        let hear = |notice| {
            if let Notice::Room(id, players) = notice {
                self.watchlist.note_change(&players);
                if self.registry.holds(&id) {
                    tokio::spawn(Arc::clone(&self).refresh(id));
                }
            }
        };
        self.cluster.bus.listen(hear).await;
    }

    /// Brings this node's copy of a room up to date, if it has one.
    pub(super) async fn refresh(self: Arc<Self>, id: RoomId) {
        if let Some(mut guard) = self.lock_if_live(&id).await
            && guard.catch_up().await.is_err()
        {
            guard.live.replica.fall_behind();
        }
    }

    /// Each room gets a task of its own, so that a panic in one spares the others.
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
