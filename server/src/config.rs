//! The command line. Every flag is also an environment variable.

mod house;
mod moderation;
mod notifications;

use std::net::{IpAddr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser, Subcommand, ValueEnum};
use ipnet::IpNet;
use reversi_protocol::Start;
use url::Url;

pub use self::house::{ChatMode, House};
pub use self::moderation::{ModerationCommand, Who};
pub use self::notifications::Notifications;
use crate::public_url::PublicUrl;

pub const DATABASE_CONNECTIONS: u16 = 17;

/// A multiplayer Reversi server. With no command, it serves games.
#[derive(Debug, Parser)]
#[command(name = "reversi-server", version, mut_args = |flag: clap::Arg| flag.global(true))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub config: Config,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write a checked copy of the database to a new SQLite file, even while the server runs
    Backup {
        /// The file to make, or - for standard output
        file: PathBuf,
    },
    /// Put a backup in place of the database, and keep what it replaces; stop the server first
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
    },
    /// Exit with 0 if the server at --listen is healthy
    Healthcheck,
    /// Copy the database, whole and verified, into an empty one; stop the server first
    Copy {
        /// A postgres:// URL, or the path of a new SQLite file
        #[arg(env = "REVERSI_COPY_TO", hide_env_values = true)]
        to: String,
    },
    #[command(flatten)]
    Moderation(ModerationCommand),
}

#[derive(Debug, Args)]
pub struct Config {
    /// The address to serve on
    #[arg(
        long,
        env = "REVERSI_LISTEN",
        value_name = "ADDR",
        default_value = "0.0.0.0:8080"
    )]
    pub listen: SocketAddr,

    /// The address at which players reach the server, for invites and other links [default: the page's own]
    #[arg(long, env = "REVERSI_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,

    /// A SQLite file, or a postgres:// URL that several nodes can share
    #[arg(
        long,
        env = "REVERSI_DATABASE",
        hide_env_values = true,
        default_value = "reversi.db"
    )]
    pub database: String,

    /// The most connections that this node keeps to PostgreSQL; at least 2
    #[arg(long, env = "REVERSI_DATABASE_CONNECTIONS", value_name = "N", default_value_t = DATABASE_CONNECTIONS, value_parser = clap::value_parser!(u16).range(2..))]
    pub database_connections: u16,

    /// The start of a game whose creator names none
    #[arg(
        long,
        env = "REVERSI_DEFAULT_START",
        value_name = "START",
        default_value = "classic"
    )]
    pub default_start: DefaultStart,

    /// Whether games can be rated; off also hides every rating and the leaderboard
    #[arg(long, env = "REVERSI_RATINGS", value_name = "on|off", default_value = "on", action = ArgAction::Set, value_parser = switch())]
    pub ratings: bool,

    /// Delete finished games after this long, such as 90d [default: keep them]
    #[arg(long, env = "REVERSI_KEEP_GAMES", value_name = "TIME", value_parser = duration)]
    pub keep_games: Option<Duration>,

    /// Threads for the computer's moves, and as many for analysis [default: half the cores]
    #[arg(long, env = "REVERSI_SEARCH_THREADS", value_name = "N")]
    pub search_threads: Option<NonZeroUsize>,

    /// A file of game records, or a folder of them, for the opening explorer
    #[arg(long, env = "REVERSI_ARCHIVE", value_name = "PATH")]
    pub archive: Option<PathBuf>,

    /// Proxies whose X-Forwarded-For and X-Forwarded-Host are believed: addresses or ranges, with commas
    #[arg(long, env = "REVERSI_TRUSTED_PROXIES", value_name = "RANGES", value_delimiter = ',', value_parser = range)]
    pub trusted_proxies: Vec<IpNet>,

    /// Other sites whose pages may open a socket, such as https://club.example, with commas
    #[arg(long, env = "REVERSI_ALLOWED_ORIGINS", value_name = "ORIGINS", value_delimiter = ',', value_parser = origin)]
    pub allowed_origins: Vec<String>,

    /// Sites that may show the page in a frame, such as https://dashboard.example, with commas
    #[arg(long, env = "REVERSI_FRAME_ANCESTORS", value_name = "ORIGINS", value_delimiter = ',', value_parser = origin)]
    pub frame_ancestors: Vec<String>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "REVERSI_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<SocketAddr>,

    /// The least severe log lines to write; debug includes clients' addresses
    #[arg(
        long,
        env = "REVERSI_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info"
    )]
    pub log_level: tracing::Level,

    /// How log lines are written to standard error
    #[arg(
        long,
        env = "REVERSI_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    pub log_format: LogFormat,

    #[command(flatten)]
    pub house: House,

    #[command(flatten)]
    pub limits: Limits,

    #[command(flatten)]
    pub notifications: Notifications,
}

impl Config {
    /// The sites whose pages may open a socket, whatever address a proxy says that they came by.
    pub fn welcome_origins(&self) -> Vec<String> {
        let own = self.public_url.as_ref().map(PublicUrl::origin);
        self.allowed_origins.iter().cloned().chain(own).collect()
    }

    pub fn search_threads(&self) -> usize {
        let half_the_cores =
            || std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        self.search_threads
            .map_or_else(half_the_cores, NonZeroUsize::get)
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// With off, every limit on a rate or a count is lifted; sizes and timeouts stay
    #[arg(long, env = "REVERSI_RATE_LIMITS", value_name = "on|off", default_value = "on", action = ArgAction::Set, value_parser = switch())]
    pub rate_limits: bool,

    /// Messages that a socket may send at once
    #[arg(
        long,
        env = "REVERSI_MESSAGE_BURST",
        value_name = "N",
        default_value = "100"
    )]
    pub message_burst: NonZeroU32,

    /// Messages that a socket may send each second after that
    #[arg(
        long,
        env = "REVERSI_MESSAGES_PER_SECOND",
        value_name = "N",
        default_value = "30"
    )]
    pub messages_per_second: NonZeroU32,

    /// New players, renames and tries at a code, from one address
    #[arg(
        long,
        env = "REVERSI_NEW_PLAYERS_PER_MINUTE",
        value_name = "N",
        default_value = "200"
    )]
    pub new_players_per_minute: NonZeroU32,

    /// New rooms from one player; one address may make twenty times as many
    #[arg(
        long,
        env = "REVERSI_NEW_ROOMS_PER_MINUTE",
        value_name = "N",
        default_value = "30"
    )]
    pub new_rooms_per_minute: NonZeroU32,

    /// Requests to /api from one address
    #[arg(
        long,
        env = "REVERSI_API_REQUESTS_PER_MINUTE",
        value_name = "N",
        default_value = "12000"
    )]
    pub api_requests_per_minute: NonZeroU32,

    /// Unfinished games that a player may have
    #[arg(
        long,
        env = "REVERSI_MAX_OPEN_ROOMS",
        value_name = "N",
        default_value = "50"
    )]
    pub max_open_rooms: u32,

    /// Rooms that a socket may follow
    #[arg(
        long,
        env = "REVERSI_MAX_FOLLOWED_ROOMS",
        value_name = "N",
        default_value = "64"
    )]
    pub max_followed_rooms: u32,

    /// Sockets in all
    #[arg(
        long,
        env = "REVERSI_MAX_CONNECTIONS",
        value_name = "N",
        default_value = "20000"
    )]
    pub max_connections: u32,

    /// Sockets from one address
    #[arg(
        long,
        env = "REVERSI_MAX_CONNECTIONS_PER_ADDRESS",
        value_name = "N",
        default_value = "1000"
    )]
    pub max_connections_per_address: u32,

    /// The longest message from a client
    #[arg(
        long,
        env = "REVERSI_MAX_MESSAGE_BYTES",
        value_name = "BYTES",
        default_value = "16384"
    )]
    pub max_message_bytes: usize,

    /// How far a slow reader may fall behind
    #[arg(
        long,
        env = "REVERSI_MAX_BACKLOG_BYTES",
        value_name = "BYTES",
        default_value = "262144"
    )]
    pub max_backlog_bytes: usize,

    /// The time to send a request's headers
    #[arg(long, env = "REVERSI_HEADER_TIMEOUT", value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub header_timeout: Duration,

    /// How long a client may leave an HTTP answer unread
    #[arg(long, env = "REVERSI_ANSWER_TIMEOUT", value_name = "TIME", default_value = "20s", value_parser = duration)]
    pub answer_timeout: Duration,

    /// The time to say hello
    #[arg(long, env = "REVERSI_HELLO_TIMEOUT", value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub hello_timeout: Duration,

    /// The time between pings; a socket that is silent after two is dropped
    #[arg(long, env = "REVERSI_PING_INTERVAL", value_name = "TIME", default_value = "25s", value_parser = duration)]
    pub ping_interval: Duration,
}

impl Limits {
    /// A limit on a rate or a count, unless those are off.
    pub fn enforced<T>(&self, limit: T) -> Option<T> {
        self.rate_limits.then_some(limit)
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum DefaultStart {
    Classic,
    Tournament,
}

impl From<DefaultStart> for Start {
    fn from(start: DefaultStart) -> Self {
        match start {
            DefaultStart::Classic => Self::Classic,
            DefaultStart::Tournament => Self::Tournament,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

fn switch() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["on", "off"]).map(|value| value == "on")
}

fn duration(text: &str) -> Result<Duration, String> {
    const CENTURY: Duration = Duration::from_hours(100 * 366 * 24);
    match humantime::parse_duration(text) {
        Ok(time) if (Duration::from_millis(1)..=CENTURY).contains(&time) => Ok(time),
        Ok(_) => Err("it must be from 1ms to 100y".to_owned()),
        Err(error) => Err(format!("{error}; write a time such as 30s, 12h or 90d")),
    }
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "write an address such as 127.0.0.1, or a range such as 10.0.0.0/8")
}

fn origin(text: &str) -> Result<String, &'static str> {
    Url::parse(text.trim())
        .ok()
        .map(|url| url.origin())
        .filter(url::Origin::is_tuple)
        .map(|origin| origin.ascii_serialization())
        .ok_or("write a site's address, such as https://club.example")
}
