//! Asks for the lobby's changes, and makes whole pages of them for the rest of the client.

use reversi_protocol::lobby::{self, Following};
use reversi_protocol::rooms::{Listing, Page};
use reversi_protocol::{Request, RoomId};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Outgoing;

/// An older server ignores `changes`, and goes on sending whole pages.
pub fn follow_lobby() -> Outgoing {
    let mut fields = Following::default();
    fields.changes = true;
    Outgoing::from(Request::Lobby { follow: true }).with(&fields)
}

/// The page as this socket last had it.
#[derive(Default)]
pub struct LobbyCopy(Page);

impl LobbyCopy {
    /// If the message is a change to the last page, puts the whole page in its place.
    pub fn complete(&mut self, message: &mut Value) {
        if let Ok(Listing::Lobby(page)) = Listing::deserialize(&*message) {
            self.0 = page;
        } else if let Ok(lobby::Event::LobbyChanged { order, rooms, next }) =
            lobby::Event::deserialize(&*message)
        {
            let known = rooms.iter().chain(&self.0.rooms);
            let newest = |id: &RoomId| known.clone().find(|entry| entry.message.room == *id);
            self.0.rooms = order.iter().filter_map(newest).cloned().collect();
            self.0.next = next;
            *message = json!(Listing::Lobby(self.0.clone()));
        }
    }
}
