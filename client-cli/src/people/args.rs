//! The commands about other players, and about one's own past.

use clap::{Args, Subcommand, ValueEnum};
use reversi_protocol::challenges::DeclineReason;

use crate::args::{Setup, Side};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Ask one player for a game; they accept with `join`
    Challenge {
        /// A recent opponent's name or #tag, a player's page or id, or a game that you played with them
        player: String,
        /// Your colour
        #[arg(long, alias = "colour", default_value = "random")]
        color: Side,
        /// Count the game for both ratings; it needs a clock and an even start
        #[arg(long)]
        rated: bool,
        #[command(flatten)]
        setup: Setup,
    },
    /// Say no to a challenge
    Decline {
        /// The game's page address or, with --server, its id
        link: String,
        /// What the challenger is told
        #[arg(long)]
        reason: Option<Reason>,
    },
    /// Show a player's rating, record and public games
    Player {
        /// As for `challenge` [default: you]
        player: Option<String>,
    },
    /// List the people whom you played last, with the running scores
    Opponents,
    /// List the best of the established, active players
    Leaderboard {
        /// List the bots instead
        #[arg(long)]
        bots: bool,
    },
    /// Search your past games, or write them all as PGN
    History(History),
}

#[derive(Debug, Args)]
pub struct History {
    /// Only games that ended so for you
    #[arg(long)]
    pub result: Option<Outcome>,
    /// Only games with this colour
    #[arg(
        long,
        alias = "colour",
        default_value = "random",
        hide_default_value = true
    )]
    pub color: Side,
    /// Only rated games
    #[arg(long, conflicts_with = "unrated")]
    pub rated: bool,
    /// Only unrated games
    #[arg(long)]
    pub unrated: bool,
    /// Only games against this player, named as for `challenge`, or against `computer`
    #[arg(long, value_name = "PLAYER")]
    pub against: Option<String>,
    /// Write every finished game to standard output, as PGN
    #[arg(long, conflicts_with_all = ["result", "color", "rated", "unrated", "against", "json"])]
    pub pgn: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Reason {
    /// Not just now
    Busy,
    /// Not with this clock
    Clock,
    /// Not from this start
    Start,
    /// Not as a rated game
    Rated,
    /// Only as a rated game
    Unrated,
}

impl From<Reason> for DeclineReason {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Busy => Self::Busy,
            Reason::Clock => Self::Clock,
            Reason::Start => Self::Start,
            Reason::Rated => Self::Rated,
            Reason::Unrated => Self::Unrated,
        }
    }
}
