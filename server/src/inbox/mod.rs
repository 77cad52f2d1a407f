//! Each player's unfinished games and the challenges to them, kept current for those who follow them.
//!
//! Nothing of an inbox stays in memory: a follower is a socket, and a digest of what it was last
//! sent. When a room of a followed player changes, their inbox is read again from the rooms'
//! summaries, by one task and away from the move.

mod contents;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reversi_protocol::PlayerId;
use tokio::time::sleep;

use self::contents::{Contents, Digest};
use crate::cluster::Cluster;
use crate::db;
use crate::delivery::{Frames, Outbox, SocketId};
use crate::live::Rooms;

/// Changes that come closer together than this are sent as one.
const PAUSE: Duration = Duration::from_millis(200);
/// The time between two rounds of reading every followed inbox, whether or not it has news.
const RECHECK: Duration = Duration::from_secs(10);
const RECHECKS_PER_SECOND: usize = 50;

pub struct Inboxes {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    followers: Mutex<HashMap<PlayerId, Vec<Follower>>>,
}

struct Follower {
    outbox: Arc<Outbox>,
    has: Digest,
}

/// A socket's place among the followers, until it is dropped.
pub struct Following {
    inboxes: Arc<Inboxes>,
    player: PlayerId,
    socket: SocketId,
}

impl Inboxes {
    pub fn new(cluster: &Arc<Cluster>, rooms: &Arc<Rooms>) -> Self {
        Self {
            cluster: Arc::clone(cluster),
            rooms: Arc::clone(rooms),
            followers: Mutex::default(),
        }
    }

    /// Sends the inbox now, and after each change. The socket must not be following already.
    pub async fn follow(
        self: &Arc<Self>,
        player: &PlayerId,
        outbox: &Arc<Outbox>,
    ) -> db::Result<Following> {
        let contents = Contents::read(&self.rooms, player).await?;
        let follower = Follower {
            outbox: Arc::clone(outbox),
            has: contents.digest(),
        };
        outbox.tell(&contents.into_event(self.cluster.now()));

        let mut followers = self.followers.lock();
        let sockets = followers.entry(player.clone()).or_default();
        sockets.reserve_exact(1);
        sockets.push(follower);
        self.rooms.watchlist.add(player);
        // A room may have changed while the inbox was being read.
        self.rooms.watchlist.note_change([player]);
        Ok(Following {
            inboxes: Arc::clone(self),
            player: player.clone(),
            socket: outbox.id(),
        })
    }

    pub async fn keep_current(self: Arc<Self>) {
        loop {
            for player in self.rooms.watchlist.take_changed().await {
                if !self.update(&player).await {
                    self.rooms.watchlist.note_change([&player]);
                }
            }
            sleep(PAUSE).await;
        }
    }

    /// Finds the changes that came with no news: a notice that was lost, a host's command, or an
    /// opponent's new name.
    pub async fn keep_rechecking(self: Arc<Self>) {
        loop {
            sleep(RECHECK).await;
            let players: Vec<_> = self.followers.lock().keys().cloned().collect();
            for some in players.chunks(RECHECKS_PER_SECOND) {
                self.rooms.watchlist.note_change(some);
                sleep(Duration::from_secs(1)).await;
            }
        }
    }

    /// Sends the inbox to the player's followers who lack it. False if one must be tried again.
    async fn update(&self, player: &PlayerId) -> bool {
        // A slow reader gets only the newest inbox, once it has caught up. A socket that begins to
        // follow during the read is left out too, as it may have a newer one already.
        let (mut ready, mut all_are_ready) = (Vec::new(), true);
        for Follower { outbox, .. } in self.followers.lock().get(player).into_iter().flatten() {
            match outbox.is_behind() {
                true => all_are_ready = false,
                false => ready.push(outbox.id()),
            }
        }
        if ready.is_empty() {
            return all_are_ready;
        }
        let Ok(contents) = Contents::read(&self.rooms, player).await else {
            return false;
        };
        let digest = contents.digest();
        let frames = Frames::of([contents.into_event(self.cluster.now())]);
        for follower in self.followers.lock().get_mut(player).into_iter().flatten() {
            if follower.has != digest && ready.contains(&follower.outbox.id()) {
                follower.has = digest;
                follower.outbox.send(&frames);
            }
        }
        all_are_ready
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        let mut followers = self.inboxes.followers.lock();
        let Some(sockets) = followers.get_mut(&self.player) else {
            return;
        };
        sockets.retain(|follower| follower.outbox.id() != self.socket);
        if sockets.is_empty() {
            followers.remove(&self.player);
            self.inboxes.rooms.watchlist.remove(&self.player);
        }
    }
}
