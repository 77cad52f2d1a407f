//! A room as clients see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    ByColor, Color, Invite, Move, Opponent, Outcome, PlayerId, RoomId, Settings, State, Status,
};

/// Someone who holds a seat, or wrote a line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    /// The same in every game. The computer's is `computer`.
    pub id: PlayerId,
    /// `null` once the player has deleted their identity, or the host has removed the name.
    pub name: Option<String>,
}

/// Who holds each seat; `null` for a free one.
pub type Players = ByColor<Option<Player>>;

/// All there is to know about a room. It replaces whatever a client knew before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Snapshot {
    /// The room.
    pub room: RoomId,
    /// The number of the room's latest event.
    pub seq: u64,
    /// The game as it stands.
    pub state: State,
    /// What the creator chose.
    pub settings: Settings,
    /// Who holds the seats.
    pub players: Players,
    /// The colours that this socket may play.
    pub you: Vec<Color>,
    /// For the seated player, while a seat is free.
    pub invite: Option<Invite>,
    /// The moves so far. Passes have no entry.
    pub history: Vec<Move>,
    /// How many of the first moves in `history` belong to a random opening.
    pub preset_moves: u8,
    /// The name of the opening.
    pub opening: Option<String>,
    /// The offers that await an answer.
    pub offers: Vec<Offer>,
    /// Who was to get the second seat.
    pub opponent: Opponent,
    /// The computer's level, in a game against it.
    pub level: Option<u8>,
    /// The game of which this is the rematch.
    pub previous: Option<RoomId>,
    /// This game's rematch.
    pub next: Option<RoomId>,
    /// The latest lines of chat that this socket may read, oldest first.
    pub chat: Vec<ChatLine>,
    /// When the room was made, in milliseconds since 1970.
    pub created_at: u64,
}

/// A room in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoomSummary {
    /// The room.
    pub room: RoomId,
    /// `waiting` in the lobby means that anyone may `join`.
    pub status: Status,
    /// Who holds the seats.
    pub players: Players,
    /// What the creator chose.
    pub settings: Settings,
    /// Who was to get the second seat.
    pub opponent: Opponent,
    /// The computer's level, in a game against it.
    pub level: Option<u8>,
    /// Who was to move when the list was made.
    pub turn: Option<Color>,
    /// The discs when the list was made.
    pub score: ByColor<u8>,
    /// `null` until the end.
    pub outcome: Option<Outcome>,
    /// When the room was made, in milliseconds since 1970.
    pub created_at: u64,
}

/// Something that takes effect only if the opponent agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    /// The number by which it is answered.
    pub offer: u32,
    /// What is proposed.
    pub kind: OfferKind,
    /// Who proposes it.
    pub color: Color,
}

/// What can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferKind {
    /// End the game as a draw.
    Draw,
    /// Go back to just before the asker's last move.
    Takeback,
    /// Play again with the colours swapped.
    Rematch,
    /// Never sent: stands for a kind from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChatLine {
    /// Where it was said.
    pub channel: Channel,
    /// Who said it.
    pub player: Player,
    /// Plain text, never markup.
    pub text: String,
}

/// Where a line of chat was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    /// Written by the players. Everyone in the room can read it.
    Players,
    /// Written by spectators. The players can read it only once the game has ended.
    Spectators,
}
