//! A tournament as clients see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::profiles::Card;
use crate::{Invite, PlayerId, RoomId, Secret, Settings, TournamentId};

/// All there is to know about a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tournament {
    /// The tournament.
    pub tournament: TournamentId,
    /// Its name, as plain text.
    pub name: String,
    /// How it is paired.
    pub format: Format,
    /// Whether a round robin is played twice, with the colours swapped.
    pub double: bool,
    /// Whether it has begun or ended.
    pub status: Stage,
    /// The settings of its games.
    pub settings: Settings,
    /// Whether every game is on a real board.
    pub real_boards: bool,
    /// Whether its online games are rated.
    pub rated: bool,
    /// The time for each side's first move.
    pub no_show_ms: u64,
    /// What separates entrants with equal points.
    pub tie_break: TieBreak,
    /// How many rounds it will have; `null` while that is not known.
    pub planned_rounds: Option<u32>,
    /// The pause after which a round starts by itself; `null` if the organiser starts each.
    pub pause_ms: Option<u64>,
    /// What was left of that pause when this was sent.
    pub next_round_in_ms: Option<u64>,
    /// Why the next round did not start by itself.
    pub halted: Option<Halt>,
    /// Whether the invite takes nobody new.
    pub entry_closed: bool,
    /// Whether an organiser has ended it, so that no round or play-off can follow.
    pub closed: bool,
    /// When it was made, in milliseconds since 1970.
    pub created_at: u64,
    /// Everyone who has entered, in that order.
    pub entrants: Vec<Entrant>,
    /// The rounds so far.
    pub rounds: Vec<Round>,
    /// Every entrant, the leader first.
    pub standings: Vec<Standing>,
    /// For an organiser: the code with which players enter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invite: Option<Invite>,
    /// For an organiser: the code that makes someone else one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub organiser_code: Option<Secret>,
}

impl Tournament {
    /// An open Swiss that nobody has entered.
    pub fn new(tournament: TournamentId, name: String, settings: Settings) -> Self {
        Self {
            tournament,
            name,
            format: Format::default(),
            double: false,
            status: Stage::default(),
            settings,
            real_boards: false,
            rated: false,
            no_show_ms: 0,
            tie_break: TieBreak::default(),
            planned_rounds: None,
            pause_ms: None,
            next_round_in_ms: None,
            halted: None,
            entry_closed: false,
            closed: false,
            created_at: 0,
            entrants: Vec::new(),
            rounds: Vec::new(),
            standings: Vec::new(),
            invite: None,
            organiser_code: None,
        }
    }
}

/// How a tournament is paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TournamentFormat")]
#[non_exhaustive]
pub enum Format {
    /// Each round pairs those with close scores who have not met.
    #[default]
    Swiss,
    /// Everyone plays everyone.
    RoundRobin,
    /// Never sent: stands for a format from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The three stages of a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TournamentStage")]
#[non_exhaustive]
pub enum Stage {
    /// No round has been paired.
    #[default]
    Open,
    /// A round is under way, or another is to come.
    Playing,
    /// The last round has all its results, or an organiser has ended it.
    Ended,
}

/// What separates entrants with equal points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TieBreak {
    /// The Brightwell quotient, and then discs.
    #[default]
    Brightwell,
    /// Discs alone.
    Discs,
    /// Never sent: stands for a rule from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Why a round could not be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TournamentHalt")]
#[non_exhaustive]
pub enum Halt {
    /// Fewer than two entrants are there.
    TooFew,
    /// Two who have met would have to meet again.
    OnlyRepeats,
    /// Never sent: stands for a cause from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Someone who has entered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Entrant {
    /// Their number, from 1.
    pub entrant: u32,
    /// `null` once the player has deleted their identity, or the host has removed the name.
    pub name: Option<String>,
    /// `null` for someone whom an organiser added, and for a deleted player.
    pub player: Option<PlayerId>,
    /// What goes with their name.
    pub card: Card,
    /// Whether they are left out of the next pairing.
    pub withdrawn: bool,
    /// Whether that is because they did not show up for a game.
    pub absent: bool,
}

/// One round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TournamentRound")]
#[non_exhaustive]
pub struct Round {
    /// Its number, from 1.
    pub round: u32,
    /// Its games, followed by any play-offs that came after them.
    pub boards: Vec<Pairing>,
    /// The entrant who has no opponent, and gets a point.
    pub bye: Option<u32>,
    /// The moves of the random opening that its boards share, as a transcript.
    pub opening: Option<String>,
}

/// One board of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pairing {
    /// Its number, from 1.
    pub board: u32,
    /// The entrant who plays Black.
    pub black: u32,
    /// The entrant who plays White.
    pub white: u32,
    /// `null` for a game on a real board.
    pub room: Option<RoomId>,
    /// Black's official score; `null` until there is a result.
    pub black_discs: Option<u8>,
    /// White's. Both are 0 where both have lost.
    pub white_discs: Option<u8>,
    /// Whether the result is because someone was not there.
    pub forfeit: bool,
    /// Whether this is an extra game, which decides a place and scores nothing.
    pub playoff: bool,
}

/// An entrant's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Entrants whom nothing separates share one.
    pub rank: u32,
    /// Whose line this is.
    pub entrant: u32,
    /// 1 for a win or a bye, and ½ for a draw.
    pub points: f64,
    /// The sum of their official scores, with 32 for a bye.
    pub discs: u32,
    /// The Brightwell quotient, or the discs again where those are the tie-break.
    pub tie_break: u32,
    /// Whether they have won a play-off, and so stand ahead of its loser.
    pub won_playoff: bool,
}
