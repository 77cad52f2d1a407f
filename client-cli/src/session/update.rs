//! What a session tells its front end.

use reversi_protocol::{Event, Refusal, RoomId};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::net::Outgoing;

/// One step of a session.
pub struct Update {
    /// The server's message, if one caused it.
    pub json: Option<String>,
    pub change: Change,
    /// That message, safe to print; else null.
    pub(super) value: Value,
}

impl Update {
    /// The message as a feature's event, or the fields that a feature has added to it.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.value).ok()
    }

    pub(super) fn without_message(change: Change) -> Self {
        Self {
            json: None,
            change,
            value: Value::Null,
        }
    }
}

pub enum Change {
    /// A room has been entered.
    Entered,
    /// The same room has been read afresh.
    Resumed,
    /// Something happened in the room, which `news` puts into words.
    Room {
        event: Event,
        news: Option<String>,
    },
    /// Lines of the room's chat have been erased, or put back.
    ChatRevised,
    /// A request has worked, as this sentence says.
    Confirmed(String),
    /// Any other message.
    Other(Event),
    Refused {
        request: Outgoing,
        refusal: Refusal,
    },
    /// The session is waiting for the server, for the reason in this sentence.
    Delayed(String),
    /// Something to tell that is not about this room.
    Notice(String),
    /// The inbox has changed, and these rooms have just begun to need the player.
    Inbox(Vec<RoomId>),
    /// So many players are online.
    Online(u32),
    Reconnected,
    Nothing,
}
