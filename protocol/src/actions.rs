//! What the players of a room may do, so that a client needs no rules of the match either.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ByColor, OfferEnd, RoomId};

/// Something that a player can do besides moving and answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// End the game with no result.
    Abort,
    /// Give up.
    Resign,
    /// Offer a draw.
    Draw,
    /// Ask for a takeback.
    Takeback,
    /// Offer a rematch.
    Rematch,
    /// Never sent: stands for an action from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// What each side may do now. A snapshot has these fields, and so has each event with a `seq`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Choices {
    /// The actions that are open to each side.
    pub actions: ByColor<Vec<Action>>,
    /// While a takeback is asked for: how many moves one by each side would undo.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takeback_moves: Option<ByColor<u8>>,
    /// The time for each first move, while missing it would abort or forfeit the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_move_ms: Option<u64>,
}

/// What a snapshot adds for a client that has missed events.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Recap {
    /// What became of the last few offers, oldest first.
    pub closed_offers: Vec<ClosedOffer>,
    /// The `seq` of the latest `clock_adjusted`.
    pub adjusted_seq: Option<u64>,
    /// Whether this is an open game that is called off if its creator leaves.
    pub creator_must_stay: bool,
}

/// An offer that is no longer open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ClosedOffer {
    /// Its number.
    pub offer: u32,
    /// What became of it.
    pub reason: OfferEnd,
}

impl ClosedOffer {
    /// The offer with this number, which ended so.
    pub fn new(offer: u32, reason: OfferEnd) -> Self {
        Self { offer, reason }
    }
}

/// What a player can ask of a room besides the requests of the first release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Takes back one's own offer, which then lapses.
    Withdraw {
        /// The room.
        room: RoomId,
        /// The offer's number.
        offer: u32,
    },
}
