//! A player's unfinished games and the challenges to them, kept current.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rooms::Details;
use crate::{Board, Extended, OfferKind, RoomSummary};

/// What a player can ask about their inbox.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Starts or stops following this player's inbox.
    Inbox {
        /// With `true`, causes `inbox` now and on each change.
        follow: bool,
    },
}

/// What the server can say to a socket that follows its player's inbox.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The whole inbox. It replaces the last.
    Inbox {
        /// The player's unfinished games, most urgent first.
        games: Vec<InboxEntry>,
        /// The challenges that await their answer, newest first.
        challenges: Vec<InboxEntry>,
    },
}

/// An entry of `rooms`, with what it asks of this player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct InboxEntry {
    /// The fields of the first release.
    #[serde(flatten)]
    pub game: RoomSummary,
    /// Those that every entry has gained.
    #[serde(flatten)]
    pub details: Details,
    /// The discs.
    pub board: Board,
    /// Whether this player is to move. It is false where they hold both seats.
    pub your_turn: bool,
    /// The time that the side to move has left; `null` while no clock runs.
    pub due_in_ms: Option<u64>,
    /// An offer of the opponent's that awaits this player's answer.
    pub offer: Option<OfferKind>,
}

impl InboxEntry {
    /// An entry that asks nothing of the player.
    pub fn new(entry: Extended<RoomSummary, Details>, board: Board) -> Self {
        Self {
            game: entry.message,
            details: entry.fields,
            board,
            your_turn: false,
            due_in_ms: None,
            offer: None,
        }
    }

    /// Whether the game awaits this player's move or answer.
    pub fn needs_you(&self) -> bool {
        self.your_turn || self.offer.is_some()
    }
}
