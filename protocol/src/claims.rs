//! Claiming the win from a stranger who has left the game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Color, RoomId};

/// The fields that `presence` has gained. They are there while a countdown runs, or has run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Countdown {
    /// The side that has left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub absent: Option<Color>,
    /// How long it is until the other side may `claim`; 0 once it may.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
}

/// What the player who has stayed can ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Wins the game with the reason `absence`, once the countdown has run out.
    Claim {
        /// The room.
        room: RoomId,
    },
}

/// What the player who has left is told, on any socket that they still have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A countdown has begun. Following the room again stops it.
    Missed {
        /// The room.
        room: RoomId,
        /// How long it is until the opponent may claim the win.
        claim_in_ms: u64,
    },
}
