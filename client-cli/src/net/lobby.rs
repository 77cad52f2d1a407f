//! Asks for the lobby's changes, and makes whole pages of them for the rest of the client.

use reversi_protocol::http::RoomPage;
use reversi_protocol::lobby::{self, Following};
use reversi_protocol::{Event, Request, RoomId, RoomSummary};
use serde::Deserialize;
use serde_json::Value;

use super::Outgoing;

/// An older server ignores `changes`, and goes on sending whole pages.
pub fn follow_lobby() -> Outgoing {
    let mut fields = Following::default();
    fields.changes = true;
    Outgoing::from(Request::Lobby { follow: true }).with(&fields)
}

/// The page as this socket last had it.
#[derive(Default)]
pub struct LobbyCopy(Vec<RoomSummary>);

impl LobbyCopy {
    /// The event, or a whole page if the message was a change to the last one.
    pub fn complete(&mut self, event: Event, message: &Value) -> Event {
        match (event, lobby::Event::deserialize(message)) {
            (Event::Lobby(page), _) => {
                self.0.clone_from(&page.rooms);
                Event::Lobby(page)
            }
            (_, Ok(lobby::Event::LobbyChanged { order, rooms, next })) => {
                let newest =
                    |id: &RoomId| rooms.iter().chain(&self.0).find(|entry| entry.room == *id);
                self.0 = order.iter().filter_map(newest).cloned().collect();
                Event::Lobby(RoomPage {
                    rooms: self.0.clone(),
                    next,
                })
            }
            (other, _) => other,
        }
    }
}
