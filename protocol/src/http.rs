//! The answers of the routes under `/api/v1`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ByColor, Move, RoomSummary, Square, Start, State};

/// One page of a list of rooms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoomPage {
    /// The rooms.
    pub rooms: Vec<RoomSummary>,
    /// The `cursor` of the next page; `null` on the last.
    pub next: Option<String>,
}

/// What a file of game records holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Import {
    /// The games that could be read, in the file's order.
    pub games: Vec<ImportedGame>,
    /// The games that could not.
    pub errors: Vec<ImportError>,
}

/// A game read from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ImportedGame {
    /// Its place in the file, from 1.
    pub game: u32,
    /// The first board.
    pub start: Start,
    /// The moves, in lower case, without passes and in that start's numbering.
    pub transcript: String,
    /// Whether neither side can move at the end.
    pub finished: bool,
    /// The discs at the end.
    pub score: ByColor<u8>,
    /// The players' names, where the file has them.
    pub names: ByColor<Option<String>>,
}

/// A game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ImportError {
    /// Its place in the file, from 1.
    pub game: u32,
    /// What is wrong, and where.
    pub message: String,
}

/// Where some moves lead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PositionReport {
    /// The board that the moves were played from.
    pub start: Start,
    /// The game after them.
    pub state: State,
    /// The moves, with what they flipped.
    pub history: Vec<Move>,
    /// The name of the opening.
    pub opening: Option<String>,
}

/// The worth of every legal move in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Analysis {
    /// Best first; empty where the game is over.
    pub moves: Vec<ScoredMove>,
    /// Whether the scores are proven, or estimates.
    pub exact: bool,
}

/// A legal move and its worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ScoredMove {
    /// The move.
    pub square: Square,
    /// The mover's final lead in official score, with best play after it.
    pub score: i8,
}
