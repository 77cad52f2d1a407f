//! What a client sends.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Clock, Color, ColorChoice, Invite, OfferKind, Opponent, RoomId, Secret, SettingsChoice, Square,
};

/// A request as it is sent: with an `id`, if it is to be answered with `ok`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Envelope {
    /// Comes back in exactly one `ok` or `error`, after the events that the request caused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<i64>,
    /// What is asked.
    #[serde(flatten)]
    pub request: Request,
}

/// What a client can ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// Comes first, and causes `welcome`. With no name, token or code, the socket is anonymous.
    Hello {
        /// The version of the protocol: 1.
        protocol: u32,
        /// Makes a player, or renames this socket's.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// Be the player whom this was issued to.
        #[serde(skip_serializing_if = "Option::is_none")]
        token: Option<Secret>,
        /// Be the player who asked for this device code, and get a token.
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<Secret>,
    },
    /// Makes a room and follows it. Causes `snapshot`.
    Create {
        /// By default, `friend`.
        #[serde(skip_serializing_if = "Option::is_none")]
        opponent: Option<Opponent>,
        /// The creator's colour; by default, `random`.
        #[serde(skip_serializing_if = "Option::is_none")]
        color: Option<ColorChoice>,
        /// The computer's level, 1 to 8; by default, 3.
        #[serde(skip_serializing_if = "Option::is_none")]
        level: Option<u8>,
        /// The start, the clock and so on.
        #[serde(skip_serializing_if = "Option::is_none")]
        settings: Option<SettingsChoice>,
    },
    /// Takes the free seat and follows the room. Causes `snapshot`. Repeating it is harmless.
    Join {
        /// The room's invite.
        #[serde(skip_serializing_if = "Option::is_none")]
        invite: Option<Invite>,
        /// Instead of the invite, for a game that is open to anyone.
        #[serde(skip_serializing_if = "Option::is_none")]
        room: Option<RoomId>,
    },
    /// Follows a room without taking a seat. Causes `snapshot`. A seated player resumes this way.
    Watch {
        /// The room.
        #[serde(skip_serializing_if = "Option::is_none")]
        room: Option<RoomId>,
        /// Instead of the room's id.
        #[serde(skip_serializing_if = "Option::is_none")]
        invite: Option<Invite>,
    },
    /// Stops following a room. The seat stays.
    Unwatch {
        /// The room.
        room: RoomId,
    },
    /// Places a disc. Repeating an accepted move is `ok` and changes nothing.
    Move {
        /// The room.
        room: RoomId,
        /// Where the disc goes.
        square: Square,
        /// The `position` of the state that the move was chosen on.
        position: u64,
    },
    /// Gives up the game.
    Resign {
        /// The room.
        room: RoomId,
        /// For a player who holds both seats; by default, the side to move.
        #[serde(skip_serializing_if = "Option::is_none")]
        color: Option<Color>,
    },
    /// Ends the game with no result, until both sides have moved.
    Abort {
        /// The room.
        room: RoomId,
    },
    /// Makes an offer. Causes `offered`.
    Offer {
        /// The room.
        room: RoomId,
        /// What is proposed.
        kind: OfferKind,
    },
    /// Agrees to the opponent's offer.
    Accept {
        /// The room.
        room: RoomId,
        /// The offer's number.
        offer: u32,
    },
    /// Turns down the opponent's offer.
    Decline {
        /// The room.
        room: RoomId,
        /// The offer's number.
        offer: u32,
    },
    /// Says something in the sender's channel. Causes `chat`.
    Chat {
        /// The room.
        room: RoomId,
        /// One line of plain text.
        text: String,
    },
    /// Joins or opens the waiting game with this clock. Causes `snapshot`.
    Pair {
        /// The time control.
        clock: Clock,
    },
    /// Causes `lobby` now and on each change, or stops that.
    Lobby {
        /// Whether to be told of changes.
        follow: bool,
    },
    /// Lists this player's games, newest first. Causes `games`.
    Games {
        /// Past games instead of current ones.
        #[serde(default)]
        finished: bool,
        /// The `next` of the page before.
        #[serde(skip_serializing_if = "Option::is_none")]
        cursor: Option<String>,
    },
    /// Asks for a code that makes another device this player. Causes `device_code`.
    DeviceCode,
    /// Forgets this player's name, tokens and chat, and gives up their unfinished games. Causes
    /// an anonymous `welcome`.
    DeletePlayer,
    /// Causes `pong`.
    Ping,
}

impl Request {
    /// This request, to be answered with `ok` or `error`.
    pub fn with_id(self, id: i64) -> Envelope {
        Envelope {
            id: Some(id),
            request: self,
        }
    }
}
