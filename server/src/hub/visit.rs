//! Finding, loading and letting go of a live room.

use std::sync::Arc;

use reversi_protocol::{ErrorCode, Invite, Refusal, RoomId};
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard};

use super::alarm::Schedule;
use super::audience::Audience;
use super::{Close, Hub};
use crate::ids;
use crate::room::{BadLog, Commit, Room};
use crate::store::{Pulse, RoomKey, StoredRoom};
use crate::time::Millis;

#[derive(Clone, Default)]
pub(super) struct Slot {
    /// Empty until the first visitor has loaded the room.
    pub room: Arc<Mutex<Option<LiveRoom>>>,
    guests: Arc<Mutex<()>>,
}

pub(super) struct LiveRoom {
    pub room: Room,
    pub key: RoomKey,
    pub invite: Option<Invite>,
    /// The rest of the room's row, as last read or written.
    pub pulse: Pulse,
    pub wake_at: Option<Millis>,
    /// A write had no answer, so the store may be ahead of this copy.
    pub in_doubt: bool,
    pub audience: Audience,
    pub schedule: Schedule,
}

/// Sole use of a live room. Ending the visit arranges whatever the room needs next.
pub struct Visit {
    pub(super) hub: Arc<Hub>,
    pub(super) live: OwnedMappedMutexGuard<Option<LiveRoom>, LiveRoom>,
    /// The copy is known to have matched the store at some moment of this visit.
    pub(super) fresh: bool,
    evicted: bool,
}

pub fn room_not_found() -> Refusal {
    ErrorCode::RoomNotFound.because("There is no such game. Check the link, or make a new one.")
}

pub(super) fn unreadable(id: &RoomId, error: &BadLog) -> Refusal {
    tracing::error!(room = %id, %error, "cannot load a room");
    ErrorCode::Unavailable.because(format!("This game cannot be loaded: {error}."))
}

pub(super) fn replay(id: &RoomId, log: &[u8]) -> Result<Room, Refusal> {
    Commit::decode_all(log)
        .and_then(|commits| Room::replay(id.clone(), &commits))
        .map_err(|error| unreadable(id, &error))
}

impl Hub {
    pub async fn visit(self: &Arc<Self>, id: &RoomId) -> Result<Visit, Refusal> {
        loop {
            let slot = self.slot(id, |slot| &slot.room);
            let guard = Arc::clone(&slot).lock_owned().await;
            // The last visitor may have let the room go while this one waited.
            if self
                .rooms
                .lock()
                .get(id)
                .is_some_and(|current| Arc::ptr_eq(&current.room, &slot))
            {
                return self.enter(id, guard).await;
            }
        }
    }

    /// For what anyone can ask of a room. Guests queue among themselves first, so that a move
    /// never waits behind a crowd of them.
    pub async fn visit_as_guest(self: &Arc<Self>, id: &RoomId) -> Result<Visit, Refusal> {
        let _turn = self.slot(id, |slot| &slot.guests).lock_owned().await;
        self.visit(id).await
    }

    /// Visits a room only if this node holds it already.
    pub(super) async fn visit_live(self: &Arc<Self>, id: &RoomId) -> Option<Visit> {
        let is_live = self.rooms.lock().contains_key(id);
        if is_live {
            self.visit(id).await.ok()
        } else {
            None
        }
    }

    /// The room with this invite, however it was typed.
    pub async fn find_invite(&self, invite: &Invite) -> Result<RoomId, Refusal> {
        let invite = ids::as_issued(invite.as_str());
        if !ids::is_plausible(&invite) {
            return Err(room_not_found());
        }
        self.store
            .room_with_invite(&invite.into())
            .await?
            .ok_or_else(room_not_found)
    }

    fn slot<T>(&self, id: &RoomId, part: fn(&Slot) -> &Arc<T>) -> Arc<T> {
        let mut rooms = self.rooms.lock();
        match rooms.get(id) {
            Some(slot) => Arc::clone(part(slot)),
            None => Arc::clone(part(rooms.entry(id.clone()).or_default())),
        }
    }

    async fn enter(
        self: &Arc<Self>,
        id: &RoomId,
        slot: OwnedMutexGuard<Option<LiveRoom>>,
    ) -> Result<Visit, Refusal> {
        let (live, fresh) = match OwnedMutexGuard::try_map(slot, Option::as_mut) {
            Ok(live) => {
                let fresh = !self.store.is_shared() && !live.in_doubt;
                (live, fresh)
            }
            Err(empty) => {
                let loaded = self
                    .load(id)
                    .await
                    .inspect_err(|_| drop(self.rooms.lock().remove(id)))?;
                (
                    OwnedMutexGuard::map(empty, |slot| slot.insert(loaded)),
                    true,
                )
            }
        };
        Ok(Visit {
            hub: Arc::clone(self),
            live,
            fresh,
            evicted: false,
        })
    }

    async fn load(&self, id: &RoomId) -> Result<LiveRoom, Refusal> {
        let stored = self.stored_room(id).await?;
        let room = replay(id, &stored.log)?;
        if room.seq() != stored.pulse.seq {
            return Err(unreadable(id, &BadLog::Miscounted));
        }
        Ok(LiveRoom {
            room,
            key: stored.key,
            invite: stored.invite,
            pulse: stored.pulse,
            wake_at: stored.wake_at,
            in_doubt: false,
            audience: Audience::default(),
            schedule: Schedule::default(),
        })
    }

    pub(super) async fn stored_room(&self, id: &RoomId) -> Result<StoredRoom, Refusal> {
        if !ids::is_plausible(id.as_str()) {
            return Err(room_not_found());
        }
        self.store.room(id).await?.ok_or_else(room_not_found)
    }
}

impl Visit {
    pub fn room(&self) -> &Room {
        &self.live.room
    }

    /// Drops this copy at the end of the visit. Its followers reconnect, and get a new snapshot.
    pub(super) fn evict(&mut self) {
        self.evicted = true;
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        // A panic may have left the copy half changed. The store still has the truth.
        if self.evicted || std::thread::panicking() || !self.plan_ahead() {
            self.live.audience.close_all(Close::Reload);
            self.hub.rooms.lock().remove(self.live.room.id());
        }
    }
}
