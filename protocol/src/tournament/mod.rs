//! Tournaments: what can be asked of one, and how one is shown.

mod request;
mod view;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::request::{Absent, Adjustment, Proposal, Request};
pub use self::view::{
    Entrant, Format, Halt, Pairing, Round, Stage, Standing, TieBreak, Tournament,
};
use crate::{RoomId, TournamentId};

/// What the server can say about tournaments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The whole of a tournament. It replaces whatever a client knew before.
    Tournament(Box<Tournament>),
    /// The same, but `entrants` and `rounds` hold only those that are new or different.
    TournamentChanged(Box<Tournament>),
    /// This player has a new game. Every socket of theirs is told, whatever it follows.
    TournamentBoard {
        /// The game.
        room: RoomId,
        /// Where it belongs.
        tournament: Place,
    },
    /// The answer to `tournaments`.
    Tournaments {
        /// Those that this player organises or has entered: unfinished ones first, then the newest.
        tournaments: Vec<Listing>,
    },
}

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TournamentPlace")]
#[non_exhaustive]
pub struct Place {
    /// The tournament.
    pub tournament: TournamentId,
    /// Its name.
    pub name: String,
    /// The round, from 1.
    pub round: u32,
    /// The board within the round, from 1.
    pub board: u32,
}

impl Place {
    /// This board of this round.
    pub fn new(tournament: TournamentId, name: String, round: u32, board: u32) -> Self {
        Self {
            tournament,
            name,
            round,
            board,
        }
    }
}

/// A tournament in a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TournamentListing")]
#[non_exhaustive]
pub struct Listing {
    /// The tournament.
    pub tournament: TournamentId,
    /// Its name.
    pub name: String,
    /// Whether it has begun or ended.
    pub status: Stage,
    /// When it was made, in milliseconds since 1970.
    pub created_at: u64,
}
