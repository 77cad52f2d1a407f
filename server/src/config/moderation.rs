//! The commands that do what the host's page does.

use std::path::PathBuf;

use clap::{Args, Subcommand};

#[derive(Debug, Subcommand)]
pub enum ModerationCommand {
    /// Print a link that makes its opener a host; it works once, for a day
    HostLink,
    /// Make a host an ordinary player again
    RemoveHost(Who),
    /// Print the link that lets people into a closed server
    EntryLink,
    /// Have all but hosts and holders of cards give the passphrase again, and void the entry link
    ResetAdmissions,
    /// List the hosts and those who are silenced or banned, or search all players
    Players {
        /// An id, or a part of a name
        search: Option<String>,
    },
    /// End a game with no result
    EndGame {
        /// The room's id, or the address of its page
        room: String,
    },
    /// Close a tournament for good, and erase its name and those that its organisers typed
    EndTournament {
        /// Its id, or the address of its page
        tournament: String,
    },
    /// Erase a player's name and chat; they cannot take that name again
    RemoveName(Who),
    /// Erase a line of chat
    RemoveLine {
        /// The room's id, or the address of its page
        room: String,
        #[command(flatten)]
        who: Who,
        /// The line's exact text
        #[arg(allow_hyphen_values = true)]
        line: String,
    },
    /// Keep a player from chatting and from changing their name
    Silence(Who),
    /// Let a silenced player chat again
    Unsilence(Who),
    /// Shut a player out
    Ban(Who),
    /// Let a banned player back in
    Unban(Who),
    /// List the open reports
    Reports,
    /// Take a report off the list
    CloseReport {
        /// Its number in the list
        number: u64,
    },
    /// List what hosts have done
    Record,
    /// Reverse something that a host has done
    Undo {
        /// Its number in the record
        number: u64,
    },
    /// Make a player for each name, and print their sign-in codes
    MakeCards {
        /// A text file with a name on each line, or - for standard input
        file: PathBuf,
    },
    /// Give a card a new code, and sign its player out everywhere
    ResetCard(Who),
    /// Delete a player who was made for a card
    DeleteCard(Who),
}

#[derive(Debug, Args)]
pub struct Who {
    /// The player's id, or their exact name
    pub player: String,
}
