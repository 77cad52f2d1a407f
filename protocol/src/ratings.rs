//! Ratings, and asking for a game that counts for them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::profiles::Person;

/// The field that `create` and `pair` have gained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Rated {
    /// Whether the game is to count for ratings; by default, it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
}

/// A Glicko-2 rating, in whole points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rating {
    /// The best estimate of the player's strength. Everyone begins at 1500.
    pub value: i32,
    /// How uncertain that is. It begins at 350.
    pub deviation: u32,
    /// How many games it rests on.
    pub games: u32,
    /// Whether it is still too uncertain for the leaderboard.
    pub provisional: bool,
}

/// A player's rating after one of their games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RatingPoint {
    /// Which of their rated games it was, from 1.
    pub game: u32,
    /// When that ended, in milliseconds since 1970.
    pub at: u64,
    /// The rating.
    pub value: i32,
}

/// The answer of `GET /api/v1/leaderboard`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Leaderboard {
    /// The established players who have played lately, the best first.
    pub players: Vec<Person>,
}
