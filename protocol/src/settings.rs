//! What is chosen when a room is made.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Board, Color};

/// Who gets the second seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// Whoever has the invite.
    #[default]
    Friend,
    /// Whoever picks the game from the lobby.
    Anyone,
    /// The creator holds both seats.
    Local,
    /// The server's computer player.
    Computer,
}

/// The colour that a room's creator asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ColorChoice {
    /// Play Black.
    Black,
    /// Play White.
    White,
    /// Let the server toss a coin.
    #[default]
    Random,
}

/// The board that a game begins on. Every kind but `classic` uses tournament numbering, and is
/// drawn with row 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Start {
    /// Black on d4 and e5, drawn with row 1 at the bottom.
    Classic,
    /// Black on d5 and e4.
    Tournament,
    /// Eight moves that leave the game close to even.
    RandomOpening,
    /// Black is given corners, and White moves first.
    Handicap {
        /// How many of a1, h8, h1 and a8: 1 to 4.
        corners: u8,
    },
    /// Any board on which a move can be made.
    Position {
        /// The discs.
        board: Board,
        /// Who moves first, unless they must pass.
        turn: Color,
    },
    /// Never sent: stands for a kind from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// How much time the players have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Clock {
    /// No clock.
    #[default]
    None,
    /// A store of time that each move adds to.
    Fischer {
        /// Each side's time at the start.
        initial_ms: u64,
        /// Added after each move, once the clocks run.
        increment_ms: u64,
    },
    /// The same time for every move.
    PerMove {
        /// The time for one move.
        move_ms: u64,
    },
    /// Never sent: stands for a kind from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A room's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    /// The first board.
    pub start: Start,
    /// The time control.
    pub clock: Clock,
    /// Whether the lobby shows the game to spectators.
    pub listed: bool,
    /// Whether clients mark the legal squares.
    pub hints: bool,
}

/// The settings that a creator asks for. The server fills in the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SettingsChoice {
    /// By default, the server's `default_start`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// By default, none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// By default, true only against `anyone`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed: Option<bool>,
    /// By default, true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
}
