//! What a server's hosts can see and do. Anyone else who sends a `host_` request gets `not_allowed`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::tournament::Listing;
use crate::{Player, PlayerId, RoomId, RoomSummary, Secret, TournamentId};

/// What a host can ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Uses up a host link, and makes the sender a host.
    BecomeHost {
        /// What follows `#key=` in the link.
        key: Secret,
    },
    /// Causes `host_overview`.
    HostOverview {
        /// A player's id, or a part of their name, to fill `found`.
        #[serde(skip_serializing_if = "Option::is_none")]
        search: Option<String>,
    },
    /// Carries out an action and records it.
    HostAct {
        /// What to do.
        action: HostAction,
    },
    /// Causes `host_cards`, with every player who has a sign-in card, but no code.
    HostCards,
    /// Makes an admitted player for each name, or none at all. Causes `host_cards` with their codes.
    HostMakeCards {
        /// At most 100. Blank ones are passed over.
        names: Vec<String>,
    },
    /// Replaces a card's code, and signs out its player's devices. Causes `host_cards` with the code.
    HostResetCard {
        /// The card's player.
        player: PlayerId,
    },
}

/// Something that a host does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum HostAction {
    /// Ends a game with no result.
    EndGame {
        /// The game.
        room: RoomId,
    },
    /// Closes a tournament for good, and erases its name and those that its organisers typed.
    EndTournament {
        /// The tournament.
        tournament: TournamentId,
    },
    /// Erases a player's name and chat. They cannot take that name again.
    EraseName {
        /// Whose.
        player: PlayerId,
    },
    /// Erases a line of chat, however often it was said there.
    EraseLine {
        /// Where it was said.
        room: RoomId,
        /// Who said it.
        player: PlayerId,
        /// Its text.
        line: String,
    },
    /// Keeps a player from chatting and from changing their name.
    Silence {
        /// Whom.
        player: PlayerId,
        /// `false` lifts it.
        on: bool,
    },
    /// Closes a player's sockets, and refuses their tokens and codes.
    Ban {
        /// Whom.
        player: PlayerId,
        /// `false` lifts it.
        on: bool,
    },
    /// Takes a report off the list.
    CloseReport {
        /// Its `number`.
        report: u64,
    },
    /// Has all but hosts and holders of cards give the passphrase again, and voids the entry link.
    ResetAdmissions,
    /// Deletes a player who was made for a card, as if they had deleted themself.
    DeleteCard {
        /// The card's player.
        player: PlayerId,
    },
    /// Reverses an entry of the record that is `undoable`.
    Undo {
        /// Its `number`.
        entry: u64,
    },
}

/// What the server tells a host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The state of the server.
    HostOverview(Box<Overview>),
    /// Sign-in cards.
    HostCards {
        /// New ones in the order of their names in the request, and others by name.
        cards: Vec<SignInCard>,
    },
}

/// What the host's page shows. Each list has a limit, and has the newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Overview {
    /// How the server is.
    pub health: Health,
    /// On a closed server, what follows `#key=` in the entry link.
    pub entry_key: Option<Secret>,
    /// Players who have a socket open, on any node.
    pub online: Vec<Member>,
    /// Hosts, and those who are silenced or banned.
    pub marked: Vec<Member>,
    /// The players that the request's `search` fits.
    pub found: Vec<Member>,
    /// Unfinished games, listed or not.
    pub games: Vec<RoomSummary>,
    /// Tournaments, with those that have ended last.
    pub tournaments: Vec<Listing>,
    /// The reports that are open.
    pub reports: Vec<Report>,
    /// What hosts have done.
    pub record: Vec<RecordEntry>,
}

/// Figures for the whole server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Health {
    /// Whether moves can be stored.
    pub healthy: bool,
    /// The release of the node that answered.
    pub version: String,
    /// How many nodes are running.
    pub nodes: u64,
    /// How many players are online.
    pub online: u64,
    /// How many players are stored.
    pub players: u64,
    /// How many games are unfinished.
    pub games: u64,
    /// How many reports are open.
    pub reports: u64,
    /// When the server last came back from an outage, in milliseconds since 1970, if it remembers.
    pub last_outage_at: Option<u64>,
}

/// A player, and where they stand with the hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Member {
    /// Who.
    pub player: Player,
    /// Whether they are a host.
    pub host: bool,
    /// Whether they are silenced.
    pub silenced: bool,
    /// Whether they are banned.
    pub banned: bool,
}

impl Member {
    /// A player like any other.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            host: false,
            silenced: false,
            banned: false,
        }
    }
}

/// What a report or an action is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Subject {
    /// The game.
    pub room: Option<RoomId>,
    /// The player, as they are called now.
    pub player: Option<Player>,
    /// The line of chat, the name that was erased, or a tournament's id.
    pub text: Option<String>,
}

/// A player's complaint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// For `close_report`.
    pub number: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    /// Who made it.
    pub by: Option<Player>,
    /// What it is about.
    pub subject: Subject,
    /// What they wrote.
    pub note: Option<String>,
}

/// Something that a host has done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordEntry {
    /// For `undo`.
    pub number: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    /// Which host; `null` for a command, or for a host who has been deleted.
    pub by: Option<Player>,
    /// Whether it was a command.
    pub by_command: bool,
    /// What they did, such as `ban` or `restore_name`. The kinds may grow.
    pub kind: String,
    /// What they did it to.
    pub subject: Subject,
    /// Whether `undo` takes it.
    pub undoable: bool,
}

/// What lets someone sign in as a player whom a host has made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SignInCard {
    /// The name on the card, which stays when the player renames themself.
    pub name: String,
    /// The player as they are now.
    pub player: Player,
    /// Their recovery code, when it has just been made. The server keeps only its hash.
    pub code: Option<Secret>,
}

impl SignInCard {
    /// A card without its code.
    pub fn new(name: String, player: Player) -> Self {
        let code = None;
        Self { name, player, code }
    }
}
