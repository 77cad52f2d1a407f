//! Brings rooms to life: loads them on demand, stores what they decide, and tells their followers.
//!
//! A live room is a value behind a lock. Whoever has business with it takes the lock, as a
//! [`Visit`], and does the work in their own task. A room with no followers and nothing due is
//! dropped, so memory follows the live games and not the stored ones.

mod alarm;
mod audience;
mod chores;
mod commit;
mod computer;
mod follow;
mod frames;
mod lobby;
mod outbox;
mod players;
mod seating;
#[cfg(test)]
mod tests;
mod uptime;
mod visit;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use reversi_protocol::{RoomId, Start};

pub use self::audience::Follower;
use self::computer::Computer;
pub use self::frames::{Close, Frames};
use self::lobby::Lobby;
pub use self::outbox::{Outbox, SocketId};
pub use self::players::DEVICE_CODE_LIFE;
use self::uptime::Uptime;
use self::visit::Slot;
pub use self::visit::{Visit, room_not_found};
use crate::metrics::Metrics;
use crate::store::Store;
use crate::time::Millis;

/// How often a write is decided again after losing to another node's.
const ATTEMPTS: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub default_start: Start,
    pub chat: bool,
    pub keep_games: Option<Millis>,
    pub open_rooms: Option<u32>,
    pub search_threads: usize,
}

pub struct Hub {
    pub options: Options,
    pub metrics: Metrics,
    store: Store,
    uptime: Uptime,
    rooms: Mutex<HashMap<RoomId, Slot>>,
    lobby: Lobby,
    /// Lets this node's players pair one at a time, instead of racing in the database.
    pairing: tokio::sync::Mutex<()>,
    computer: Computer,
}

impl Hub {
    pub fn new(store: Store, options: Options) -> std::io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            options,
            metrics: Metrics::default(),
            store,
            uptime: Uptime::default(),
            rooms: Mutex::default(),
            lobby: Lobby::default(),
            pairing: tokio::sync::Mutex::default(),
            computer: Computer::new(options.search_threads)?,
        }))
    }

    /// Whether games can be played.
    pub async fn is_healthy(&self) -> bool {
        self.uptime.outages(&self.store).await.is_ok()
    }

    pub fn live_rooms(&self) -> usize {
        self.rooms.lock().len()
    }

    /// Stops the clocks, so that none runs out while its player is being sent away.
    pub fn stop_time(&self) {
        self.uptime.stop();
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
