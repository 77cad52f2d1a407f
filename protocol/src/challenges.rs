//! Challenges: games whose free seat is kept for one player.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Player, PlayerId, RoomId};

/// The field that makes a `create` a challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Against {
    /// Only this player can take the seat, with `join` and `room`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<PlayerId>,
}

/// A challenge that has not been accepted. `abort` withdraws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Challenge {
    /// Who is challenged.
    pub player: Player,
    /// When it lapses, in milliseconds since 1970.
    pub expires_at: u64,
    /// Why they said no, if they have.
    pub declined: Option<DeclineReason>,
}

impl Challenge {
    /// A challenge that awaits this player's answer.
    pub fn new(player: Player, expires_at: u64) -> Self {
        Self {
            player,
            expires_at,
            declined: None,
        }
    }
}

/// Why a challenge was declined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DeclineReason {
    /// No reason is given.
    #[default]
    None,
    /// Not just now.
    Busy,
    /// Not with this clock.
    Clock,
    /// Not from this start.
    Start,
    /// Not as a rated game.
    Rated,
    /// Only as a rated game.
    Unrated,
    /// Never sent: stands for a reason from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// What a challenged player can ask, besides `join`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Says no, which calls the game off. Repeating it is harmless.
    DeclineChallenge {
        /// The room.
        room: RoomId,
        /// By default, `none`.
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<DeclineReason>,
    },
}

/// What the followers of a challenge are told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The challenged player has said no. `ended` comes next.
    ChallengeDeclined {
        /// The room.
        room: RoomId,
        /// Why.
        reason: DeclineReason,
    },
}
