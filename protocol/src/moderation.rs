//! What any player can do about another: mute, avoid and report; and what an organiser can check.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Player, PlayerId, RoomId, TournamentId};

/// What a player can ask. The other player is told of none of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Stops or resumes a player's chat, for the sender alone. Causes `blocks`.
    Mute {
        /// Whose chat.
        player: PlayerId,
        /// `false` undoes it.
        on: bool,
    },
    /// Keeps the two apart in pairing, the lobby and challenges. Causes `blocks`.
    Avoid {
        /// Whom to avoid.
        player: PlayerId,
        /// `false` undoes it.
        on: bool,
    },
    /// Causes `blocks`.
    Blocks,
    /// Brings a game, or a line of its chat, to the hosts' notice. Repeating it is harmless.
    Report {
        /// The game.
        room: RoomId,
        /// Whom it is about: someone who plays or has chatted there.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<PlayerId>,
        /// The text of a line that this player wrote there.
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<String>,
        /// What is wrong, in at most 300 characters.
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    },
    /// For an organiser, once the tournament is over. Causes `tournament_losses`.
    TournamentLosses {
        /// The tournament.
        tournament: TournamentId,
        /// The `next` of the last answer, or 0 to begin.
        #[serde(default)]
        from: u32,
    },
}

/// The server's answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Whom this player has muted or avoids.
    Blocks {
        /// Those whose chat the player is not sent.
        muted: Vec<Player>,
        /// Those whom the player does not meet.
        avoided: Vec<Player>,
    },
    /// The entrants' moves in some of a tournament's games. The answers add up to the whole.
    TournamentLosses {
        /// The tournament.
        tournament: TournamentId,
        /// How many games it has on this server.
        games: u32,
        /// The `from` to ask with next, which is also how many games are done; `null` at the end.
        next: Option<u32>,
        /// For those who played in this answer's games.
        losses: Vec<EntrantLoss>,
    },
}

/// One entrant's moves, added up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct EntrantLoss {
    /// Their number in the tournament.
    pub entrant: u32,
    /// The games in which they moved.
    pub games: u32,
    /// Their moves.
    pub moves: u32,
    /// How many of those lost nothing.
    pub best_moves: u32,
    /// The discs that they gave up against the best moves.
    pub loss: u32,
}
