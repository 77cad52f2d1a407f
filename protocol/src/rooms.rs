//! What a snapshot and an entry of a list have both gained.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::challenges::Challenge;
use crate::profiles::Card;
use crate::tournament::Place;
use crate::{ByColor, Extended, RoomId, RoomSummary};

/// The fields that a `snapshot` and an entry of `rooms` have gained.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Details {
    /// Whether the game counts for its players' ratings.
    pub rated: bool,
    /// Where the game belongs in a tournament; `null` for any other game.
    pub tournament: Option<Place>,
    /// While the free seat is kept for one player, and once that has come to nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    /// What goes with each side's name. For a challenge's free seat, it is the challenged player's.
    pub cards: ByColor<Card>,
    /// What the game has added to each side's rating, once it has been counted.
    pub rating_changes: ByColor<Option<i32>>,
}

/// A room in a list, with all its fields.
pub type Entry = Extended<RoomSummary, Details>;

/// A [`RoomPage`](crate::http::RoomPage) whose entries have all their fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Page {
    /// The rooms.
    pub rooms: Vec<Entry>,
    /// The `cursor` of the next page; `null` on the last.
    pub next: Option<String>,
}

/// The events of the first release that hold a page, with all the fields of its entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Listing {
    /// The first page of the lobby.
    Lobby(Page),
    /// The answer to `games`.
    Games {
        /// Whether these are past games or current ones.
        finished: bool,
        /// The games.
        #[serde(flatten)]
        page: Page,
    },
}

/// What the server can say about a room's [`Details`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// What goes with a name has changed, as when a rated game has been counted; or a
    /// challenged player's name has.
    Cards {
        /// The room.
        room: RoomId,
        /// As in a snapshot.
        cards: ByColor<Card>,
        /// As in a snapshot.
        rating_changes: ByColor<Option<i32>>,
        /// As in a snapshot.
        #[serde(skip_serializing_if = "Option::is_none")]
        challenge: Option<Challenge>,
    },
}
