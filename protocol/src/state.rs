//! Where a game stands. Every game event carries all of it, so a client needs no rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Board, ByColor, Color, SquareSet};

/// Everything needed to draw a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct State {
    /// Whether the game has begun or ended.
    pub status: Status,
    /// Grows whenever the board changes, by a move or a takeback, and at no other time.
    pub position: u32,
    /// Who moves next, after any forced pass; `null` once the game has ended.
    pub turn: Option<Color>,
    /// Where they may move.
    pub legal: SquareSet,
    /// The discs.
    pub board: Board,
    /// How many discs each side has.
    pub score: ByColor<u8>,
    /// `null` in a game without a clock.
    pub clock: Option<ClockState>,
    /// `null` until the end.
    pub outcome: Option<Outcome>,
}

/// The three stages of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// Moves can be made.
    Playing,
    /// The game is over.
    Ended,
}

/// The time left when the message was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ClockState {
    /// Black's time.
    pub black_ms: u64,
    /// White's time.
    pub white_ms: u64,
    /// Whose time is running down.
    pub running: Option<Color>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// Who won.
    pub result: GameResult,
    /// Why the game stopped.
    pub reason: Reason,
    /// The tournament score; `null` where the result is `none`.
    pub official_score: Option<ByColor<u8>>,
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    /// Black won.
    Black,
    /// White won.
    White,
    /// Neither won.
    Draw,
    /// The game does not count.
    None,
}

/// Why a game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Neither side can move.
    NoMoves,
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed to a draw.
    Agreement,
    /// It was called off.
    Aborted,
    /// Nobody came back to it.
    Abandoned,
    /// The loser left a game with a stranger, who claimed the win.
    Absence = 7,
    /// A first move of a tournament's game did not come in time. If neither side came, there is no result.
    NoShow = 8,
    /// Never sent: stands for a reason from a newer server.
    // serde wants it last, and it keeps the number that it was released with.
    #[serde(other)]
    #[schemars(skip)]
    Unknown = 6,
}
