//! What clients can ask of a tournament.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::view::{Format, TieBreak};
use crate::{Invite, Secret, SettingsChoice, TournamentId};

/// The requests about tournaments. Those from `tournament_add` on are for organisers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Causes `tournaments`.
    Tournaments,
    /// Makes a tournament with this player as its organiser, and follows it.
    TournamentCreate(Proposal),
    /// Enters a tournament, or comes back to it, and follows it.
    TournamentJoin {
        /// The code that its organiser gave out.
        invite: Invite,
    },
    /// Follows a tournament without entering it.
    TournamentWatch {
        /// The tournament.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tournament: Option<TournamentId>,
        /// Or its invite.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        invite: Option<Invite>,
        /// After the first `tournament`, send `tournament_changed` where possible.
        #[serde(default)]
        changes: bool,
    },
    /// Stops following. The entry stays.
    TournamentUnwatch {
        /// The tournament.
        tournament: TournamentId,
    },
    /// Leaves an entrant out of the rounds to come.
    TournamentWithdraw {
        /// The tournament.
        tournament: TournamentId,
        /// By default, this player. An organiser may name anyone.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        entrant: Option<u32>,
    },
    /// Has an entrant who withdrew, or did not show up, paired again.
    TournamentReturn {
        /// The tournament.
        tournament: TournamentId,
        /// By default, this player. An organiser may name anyone.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        entrant: Option<u32>,
    },
    /// Makes this player one of the organisers, and follows the tournament.
    TournamentOrganise {
        /// The tournament.
        tournament: TournamentId,
        /// Its `organiser_code`.
        code: Secret,
    },
    /// Enters people who play on real boards: all of them, or none.
    TournamentAdd {
        /// The tournament.
        tournament: TournamentId,
        /// One name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// Or several.
        #[serde(default)]
        names: Vec<String>,
    },
    /// Changes the name of someone who was added.
    TournamentRename {
        /// The tournament.
        tournament: TournamentId,
        /// Whose name.
        entrant: u32,
        /// The new one.
        name: String,
    },
    /// Changes what can be changed during a tournament.
    TournamentAdjust(Adjustment),
    /// Pairs a round and starts its games. Repeating it is harmless.
    TournamentRound {
        /// The tournament.
        tournament: TournamentId,
        /// The round, from 1.
        round: u32,
        /// Lets entrants meet again, as few as possible, if there is no other way.
        #[serde(default)]
        repeats: bool,
    },
    /// Exchanges two entrants' places on real boards that have no result.
    TournamentSwap {
        /// The tournament.
        tournament: TournamentId,
        /// The latest round.
        round: u32,
        /// The two. If they play each other, they swap colours.
        entrants: [u32; 2],
    },
    /// Enters or corrects a result. It takes one of `black_discs`, `absent` and `clear`.
    TournamentResult {
        /// The tournament.
        tournament: TournamentId,
        /// The round.
        round: u32,
        /// The board.
        board: u32,
        /// Black's official score, from 0 to 64.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        black_discs: Option<u8>,
        /// Who did not show up.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        absent: Option<Absent>,
        /// Takes back the result of a real board.
        #[serde(default)]
        clear: bool,
    },
    /// Adds a game between two entrants to the latest round, to decide which stands higher.
    TournamentPlayoff {
        /// The tournament.
        tournament: TournamentId,
        /// The entrant who plays Black.
        black: u32,
        /// The entrant who plays White.
        white: u32,
    },
    /// Ends the tournament as it stands, and calls off its unfinished games unless they are rated.
    TournamentEnd {
        /// The tournament.
        tournament: TournamentId,
    },
}

/// The tournament that an organiser asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TournamentProposal")]
#[non_exhaustive]
pub struct Proposal {
    /// Plain text, of up to 60 characters.
    pub name: String,
    /// How it is paired.
    pub format: Format,
    /// For a Swiss. By default it goes on until an organiser ends it.
    pub rounds: Option<u32>,
    /// For a round robin: play it twice.
    pub double: Option<bool>,
    /// The settings of its games.
    pub settings: Option<SettingsChoice>,
    /// Whether its online games are rated.
    pub rated: Option<bool>,
    /// The time for each side's first move.
    pub no_show_ms: Option<u64>,
    /// Each round after the first starts by itself, this long after the last result.
    pub pause_ms: Option<u64>,
    /// By default, the Brightwell quotient.
    pub tie_break: Option<TieBreak>,
    /// Every game is on a real board, even between players who joined with the invite.
    pub real_boards: Option<bool>,
}

/// What an organiser changes. A field that is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TournamentAdjustment")]
#[non_exhaustive]
pub struct Adjustment {
    /// The tournament.
    pub tournament: TournamentId,
    /// How many rounds a Swiss has.
    pub rounds: Option<u32>,
    /// The pause before a round starts by itself; `null` for none to do so.
    #[serde(default, deserialize_with = "given")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pause_ms: Option<Option<u64>>,
    /// Whether the invite takes nobody new.
    pub entry_closed: Option<bool>,
}

/// Tells a `null` from a field that is left out.
fn given<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<u64>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// Who did not show up for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Absent {
    /// White wins 64–0.
    Black,
    /// Black wins 64–0.
    White,
    /// Both lose, with no discs.
    Both,
}
