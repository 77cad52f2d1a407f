//! What the server sends.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::http::RoomPage;
use crate::{
    ChatLine, Color, Offer, Player, Players, Refusal, RoomId, Secret, Snapshot, Square, SquareSet,
    Start, State,
};

/// What the server can say. Events with a `seq` reach each follower of the room once, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The answer to `hello`.
    Welcome(Welcome),
    /// The whole of a room.
    Snapshot(Box<Snapshot>),
    /// The second seat was taken, and the game has begun.
    Joined {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// Who holds the seats.
        players: Players,
        /// The game as it stands.
        state: State,
    },
    /// A disc was placed.
    Moved {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// Who moved.
        color: Color,
        /// Where the disc went.
        square: Square,
        /// The discs that it outflanked.
        flipped: SquareSet,
        /// The name of the opening.
        opening: Option<String>,
        /// The game as it stands.
        state: State,
    },
    /// The last move left one side without a move, and the game goes on.
    Passed {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// Who had to pass.
        color: Color,
        /// The game as it stands.
        state: State,
    },
    /// The game is over.
    Ended {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// The final state, with its outcome.
        state: State,
    },
    /// A player made an offer.
    Offered {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// The offer.
        #[serde(flatten)]
        offer: Offer,
    },
    /// An offer is no longer open. What an accepted one causes comes next.
    OfferClosed {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// The offer's number.
        offer: u32,
        /// What became of it.
        reason: OfferEnd,
    },
    /// The last moves were undone.
    TakenBack {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// How many entries to drop from the history.
        moves: u8,
        /// The name of the opening.
        opening: Option<String>,
        /// The game as it stands.
        state: State,
    },
    /// The players have begun another game.
    Rematch {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// The room to `watch`.
        next: RoomId,
    },
    /// Time was given back after the server was away.
    ClockAdjusted {
        /// The room.
        room: RoomId,
        /// Never goes down.
        seq: u64,
        /// The game as it stands.
        state: State,
    },
    /// Who is in the room. Sent at most about once a second.
    Presence {
        /// The room.
        room: RoomId,
        /// Whether Black's player follows it.
        black: bool,
        /// Whether White's player follows it.
        white: bool,
        /// How many other sockets follow it.
        spectators: u32,
    },
    /// A seated player's name has changed.
    Renamed {
        /// The room.
        room: RoomId,
        /// Who holds the seats.
        players: Players,
    },
    /// Someone said something.
    Chat {
        /// The room.
        room: RoomId,
        /// What was said.
        #[serde(flatten)]
        line: ChatLine,
    },
    /// The first page of the lobby. It replaces the last one.
    Lobby(RoomPage),
    /// The answer to `games`.
    Games {
        /// Whether these are past games or current ones.
        finished: bool,
        /// The games.
        #[serde(flatten)]
        page: RoomPage,
    },
    /// The answer to `device_code`.
    DeviceCode {
        /// To be sent as `code` in the other device's `hello`. It works once.
        code: Secret,
        /// How long it works.
        expires_in_ms: u64,
    },
    /// The answer to `ping`.
    Pong,
    /// The request with this id was carried out.
    Ok {
        /// The request's id.
        id: i64,
    },
    /// A request was refused.
    Error {
        /// The request's id, if it had one.
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<i64>,
        /// Why.
        #[serde(flatten)]
        refusal: Refusal,
    },
    /// Never sent: stands for a message from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Who this socket is, and what the server offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Welcome {
    /// The version of the protocol.
    pub protocol: u32,
    /// `null` for an anonymous spectator.
    pub player: Option<Player>,
    /// Sent once, when a player is made or a device code is used. The client keeps it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Secret>,
    /// Which of `chat`, `computer`, `analysis` and `import` this server has.
    pub features: Vec<String>,
    /// The limits that a client may meet.
    pub limits: Limits,
    /// The start of a game whose creator names none.
    pub default_start: Start,
}

/// The server's limits; `null` where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Limits {
    /// The longest message.
    pub message_bytes: u64,
    /// The longest name.
    pub name_chars: u32,
    /// The longest line of chat.
    pub chat_chars: u32,
    /// The largest file to import.
    pub import_bytes: u64,
    /// How many messages a socket may send at once.
    pub message_burst: Option<u32>,
    /// How many it may send each second after that.
    pub messages_per_second: Option<u32>,
    /// How many unfinished games a player may have.
    pub open_rooms: Option<u32>,
    /// How many rooms a socket may follow.
    pub followed_rooms: Option<u32>,
    /// How long finished games are kept.
    pub keep_games_ms: Option<u64>,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferEnd {
    /// The opponent agreed.
    Accepted,
    /// The opponent refused.
    Declined,
    /// The game moved on.
    Lapsed,
    /// Never sent: stands for a reason from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}
