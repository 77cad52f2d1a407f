//! The sockets on this node that follow one room.

use std::collections::HashMap;
use std::sync::Arc;

use reversi_protocol::PlayerId;

use super::presence::Presence;
use crate::delivery::{Close, Frames, Outbox, SENDS_PER_TURN, SocketId, fan_out};
use crate::room::Room;

#[derive(Clone)]
pub struct Follower {
    pub outbox: Arc<Outbox>,
    pub player: Option<PlayerId>,
}

impl Follower {
    pub fn is_seated(&self, room: &Room) -> bool {
        self.player.as_ref().is_some_and(|id| room.is_seated(id))
    }
}

#[derive(Default)]
pub struct Audience {
    players: Vec<Follower>,
    spectators: HashMap<SocketId, Follower>,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.spectators.is_empty()
    }

    pub fn add(&mut self, follower: Follower, room: &Room) {
        self.remove(follower.outbox.id());
        if follower.is_seated(room) {
            self.players.push(follower);
        } else {
            self.spectators.insert(follower.outbox.id(), follower);
        }
    }

    pub fn remove(&mut self, socket: SocketId) -> Option<Follower> {
        match self
            .players
            .iter()
            .position(|player| player.outbox.id() == socket)
        {
            Some(at) => Some(self.players.swap_remove(at)),
            None => self.spectators.remove(&socket),
        }
    }

    /// Moves the sockets of someone who has just taken a seat.
    pub fn reseat(&mut self, room: &Room) {
        let seated = self
            .spectators
            .extract_if(|_, follower| follower.is_seated(room));
        self.players.extend(seated.map(|(_, follower)| follower));
    }

    pub fn presence(&self, room: &Room) -> Presence {
        let mut presence = Presence {
            spectators: self.spectators.len() as u32,
            ..Presence::default()
        };
        for Follower { outbox, player } in &self.players {
            for color in player.iter().flat_map(|id| room.colors_of(id)) {
                presence.seats[color] = true;
                presence.looking[color] |= outbox.is_visible();
            }
        }
        presence
    }

    /// Players first: the game does not wait for its crowd.
    pub async fn broadcast(&self, frames: &Frames) {
        self.tell_players(frames);
        self.tell_spectators(frames).await;
    }

    pub fn tell_players(&self, frames: &Frames) {
        for player in &self.players {
            player.outbox.send(frames);
            if self.spectators.len() > SENDS_PER_TURN {
                player.outbox.release();
            }
        }
    }

    pub async fn tell_spectators(&self, frames: &Frames) {
        fan_out(
            self.spectators.values().map(|spectator| &spectator.outbox),
            frames,
        )
        .await;
    }

    /// Every follower, with whether they are seated. Players come first.
    pub fn followers(&self) -> impl Iterator<Item = (&Follower, bool)> {
        let players = self.players.iter().map(|player| (player, true));
        players.chain(self.spectators.values().map(|spectator| (spectator, false)))
    }

    /// Tells those whom `wanted` picks, given their player and whether they are seated.
    pub async fn tell_those(
        &self,
        frames: &Frames,
        wanted: impl Fn(Option<&PlayerId>, bool) -> bool,
    ) {
        let mut outboxes = Vec::new();
        for (follower, seated) in self.followers() {
            outboxes.extend(wanted(follower.player.as_ref(), seated).then_some(&follower.outbox));
        }
        fan_out(outboxes.into_iter(), frames).await;
    }

    pub fn close_all(&self, reason: Close) {
        for follower in self.players.iter().chain(self.spectators.values()) {
            follower.outbox.close(reason);
        }
    }
}
