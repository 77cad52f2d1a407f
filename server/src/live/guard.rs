//! A room in memory, and sole use of it.

use std::sync::Arc;

use reversi_protocol::Invite;
use tokio::sync::OwnedMappedMutexGuard;

use super::Rooms;
use super::absence::Watch;
use super::audience::Audience;
use super::replica::{Moment, Replica};
use super::schedule::Schedule;
use super::table::{RoomKey, Version};
use crate::delivery::Close;
use crate::room::Room;
use crate::time::Millis;

pub struct LiveRoom {
    pub replica: Replica,
    pub key: RoomKey,
    pub invite: Option<Invite>,
    /// These two are the room's row, as last read or written.
    pub version: Version,
    pub wake_at: Option<Millis>,
    pub audience: Audience,
    pub schedule: Schedule,
    pub watch: Watch,
}

/// Holds a room's lock. Dropping it arranges whatever the room needs next.
pub struct Guard {
    pub rooms: Arc<Rooms>,
    pub live: OwnedMappedMutexGuard<Option<LiveRoom>, LiveRoom>,
    /// When the lock was asked for. It is granted in that order, so a timer that is judged as of
    /// this moment cannot overtake a move that arrived in time and is still waiting.
    asked_at: Millis,
    evicted: bool,
}

impl Guard {
    pub fn new(
        rooms: Arc<Rooms>,
        live: OwnedMappedMutexGuard<Option<LiveRoom>, LiveRoom>,
        asked_at: Millis,
    ) -> Self {
        Self {
            rooms,
            live,
            asked_at,
            evicted: false,
        }
    }

    pub fn room(&self) -> &Room {
        self.live.replica.room()
    }

    pub fn now(&self) -> Millis {
        self.rooms.cluster.now()
    }

    pub fn moment(&self) -> Moment {
        Moment {
            asked_at: self.asked_at,
            now: self.now(),
        }
    }

    /// Drops this copy along with the guard. Its followers reconnect, and get a new snapshot.
    pub fn evict(&mut self) {
        self.evicted = true;
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.live.replica.release();
        // A panic may have left the copy half changed. The database still has the truth.
        if self.evicted || std::thread::panicking() || !self.plan_ahead() {
            self.live.audience.close_all(Close::Reload);
            self.rooms.registry.remove(self.room().id());
        }
    }
}
