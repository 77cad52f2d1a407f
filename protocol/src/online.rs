//! How many players are here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What anyone can ask about who is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Causes `online`.
    Online,
}

/// What the server can say about who is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The answer to `online`.
    Online {
        /// How many players have a socket open, the asker included.
        players: u32,
    },
}
