//! What has been played from a position, and which named openings pass through it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ByColor, Square, Start};

/// What the host's archive holds about a position. Squares are as on the board that was asked about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Exploration {
    /// How many games reach the position, by any moves and under any symmetry.
    pub games: u32,
    /// What they played next, the most frequent first. Moves that mirror each other count as one.
    pub moves: Vec<ExploredMove>,
    /// A few of the games, the last in the archive first.
    pub examples: Vec<ArchivedGame>,
}

/// A move, and how its games ended. An unfinished game counts only in `games`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ExploredMove {
    /// The move.
    pub square: Square,
    /// How often it was played.
    pub games: u32,
    /// Black's wins.
    pub black: u32,
    /// The draws.
    pub draws: u32,
    /// White's wins.
    pub white: u32,
}

impl ExploredMove {
    /// A move without games.
    pub fn new(square: Square) -> Self {
        Self {
            square,
            games: 0,
            black: 0,
            draws: 0,
            white: 0,
        }
    }
}

/// A game from the archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ArchivedGame {
    /// The first board.
    pub start: Start,
    /// All of its moves.
    pub transcript: String,
    /// How many of them lead to the position.
    pub ply: u8,
    /// The players, where the archive names them.
    pub names: ByColor<Option<String>>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The day, as `2025-03-09`, or the year alone.
    pub date: Option<String>,
    /// `null` if the game is unfinished.
    pub official_score: Option<ByColor<u8>>,
}

impl ArchivedGame {
    /// A game of which only the moves are known.
    pub fn new(start: Start, transcript: String, ply: u8) -> Self {
        Self {
            start,
            transcript,
            ply,
            names: ByColor::default(),
            event: None,
            date: None,
            official_score: None,
        }
    }
}

/// The named openings that pass through a position, or end in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Openings {
    /// In the order of their names.
    pub openings: Vec<NamedOpening>,
}

/// An opening, from some position on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NamedOpening {
    /// What players call it.
    pub name: String,
    /// The rest of its moves, as a transcript.
    pub moves: String,
}
