//! Following the lobby by its changes, in place of a whole page each time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rooms::Entry;
use crate::{RoomId, RoomSummary};

/// The fields that the `lobby` request has gained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Following {
    /// After the first `lobby`, send `lobby_changed`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub changes: bool,
}

/// The field that `create` has gained for an open game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Posting {
    /// Against `anyone`: if someone waits for just this game in quick pairing, join them instead.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pair: bool,
}

/// What the server can say to a socket that follows the lobby's changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The lobby's first page has changed.
    LobbyChanged {
        /// Every room on the page, in order.
        order: Vec<RoomId>,
        /// Those of them that are new or different. The rest are as they were last sent.
        #[schemars(with = "Vec<RoomSummary>")]
        rooms: Vec<Entry>,
        /// The `cursor` of the next page; `null` on the last.
        next: Option<String>,
    },
}
