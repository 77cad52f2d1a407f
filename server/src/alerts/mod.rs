//! The queue of what players are to be notified of. `notify` delivers it.
//!
//! To notify a player, put the statement from [`add`] into the write that stores the event. The
//! alert then exists exactly if the event does. It adds a row for each place where the player has
//! asked to be notified, and so none for most.

use reversi_protocol::{OfferKind, PlayerId, RoomId};
use serde::{Deserialize, Serialize};

use crate::db::{Statement, sql};
use crate::time::Millis;

/// What has happened. It is stored as JSON, so no name here may change. Nobody's name is stored in
/// it, and no sentence: both are filled in when it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "args", rename_all = "snake_case")]
pub enum Alert {
    Turn {
        room: RoomId,
        position: u64,
    },
    TimeShort {
        room: RoomId,
        position: u64,
    },
    Joined {
        room: RoomId,
    },
    Challenge {
        room: RoomId,
    },
    Offer {
        room: RoomId,
        offer: u32,
        proposal: OfferKind,
    },
    /// The player's offer of one has been accepted, and this is its room.
    Rematch {
        room: RoomId,
    },
    /// A tournament's round has begun. There is no room for a bye, or for a game on a real board.
    Round {
        tournament: String,
        name: String,
        round: u32,
        room: Option<RoomId>,
    },
}

impl Alert {
    /// The game that it is about.
    pub fn room(&self) -> Option<&RoomId> {
        match self {
            Self::Turn { room, .. }
            | Self::TimeShort { room, .. }
            | Self::Joined { room }
            | Self::Challenge { room }
            | Self::Offer { room, .. }
            | Self::Rematch { room } => Some(room),
            Self::Round { room, .. } => room.as_ref(),
        }
    }

    /// The page that it opens, below the home page.
    pub fn page(&self) -> String {
        match (self.room(), self) {
            (Some(room), _) => format!("r/{room}"),
            (None, Self::Round { tournament, .. }) => format!("t/{tournament}"),
            (None, _) => String::new(),
        }
    }

    /// An alert replaces an undelivered one with the same topic, which it has made out of date.
    pub fn topic(&self) -> String {
        match self {
            Self::Turn { room, .. } => format!("turn {room}"),
            Self::TimeShort { room, .. } => format!("time {room}"),
            Self::Offer { room, offer, .. } => format!("offer {offer} {room}"),
            Self::Joined { room } | Self::Challenge { room } | Self::Rematch { room } => {
                format!("start {room}")
            }
            Self::Round { tournament, .. } => format!("round {tournament}"),
        }
    }
}

macro_rules! insert_where {
    ($condition:literal) => {
        concat!(
            "INSERT INTO alerts SELECT id, ?2, ?3, ?4, 0 FROM subscriptions WHERE ",
            $condition,
            " ON CONFLICT (subscription, topic) DO UPDATE SET alert = ?3, due_at = ?4, tries = 0"
        )
    };
}

/// Notifies a player at this moment, which is usually now.
pub fn add(player: &PlayerId, alert: &Alert, at: Millis) -> Statement {
    sql!(
        insert_where!("player = ?1"),
        player,
        alert.topic(),
        encode(alert),
        at
    )
}

/// The same, unless the player is looking at the room with this key on any node but this one.
pub fn add_unless_seen(
    player: &PlayerId,
    alert: &Alert,
    at: Millis,
    room_key: i64,
    this_node: i64,
) -> Statement {
    let insert = insert_where!(
        "player = ?1 AND NOT EXISTS (
            SELECT 1 FROM presence JOIN rooms ON key = room WHERE room = ?5 AND node <> ?6
            AND (rooms.black = ?1 AND black_looks = 1 OR rooms.white = ?1 AND white_looks = 1))"
    );
    sql!(
        insert,
        player,
        alert.topic(),
        encode(alert),
        at,
        room_key,
        this_node
    )
}

/// Stops all a player's notifications.
pub fn unsubscribe(player: &PlayerId) -> Statement {
    sql!("DELETE FROM subscriptions WHERE player = ?1", player)
}

fn encode(alert: &Alert) -> String {
    serde_json::json!(alert).to_string()
}
