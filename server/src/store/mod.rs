//! Everything that is kept: in a SQLite file, or in a PostgreSQL database that nodes share.

mod chat;
mod cleanup;
mod copy;
mod hints;
mod lane;
mod lists;
mod nodes;
mod players;
mod postgres;
mod rooms;
mod schema;
mod sql;
mod sqlite;
mod tls;
mod vitals;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use reversi_protocol::{ErrorCode, Refusal};

pub use self::chat::RECENT_LINES;
pub use self::cleanup::CHAT_LIFE;
pub use self::copy::{backup, copy};
pub use self::hints::Hint;
pub use self::lists::{Cursor, Page};
pub use self::nodes::Presence;
use self::postgres::Postgres;
pub use self::rooms::{Append, Listing, NewRoom, Pulse, RoomKey, Shelf, Stage, StoredRoom};
use self::sql::{Column, Row, Statement};
use self::sqlite::Sqlite;
use self::vitals::Vitals;
use crate::time::Millis;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("{}", postgres::describe(.0))]
    Postgres(tokio_postgres::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it did not answer in time")]
    Timeout,
    #[error("all its connections are busy")]
    Busy,
    #[error("it is closed")]
    Closed,
    #[error("it holds a value of the wrong type")]
    WrongType,
    #[error("another server is using it")]
    InUse,
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error("it belongs to another program")]
    Foreign,
    #[error("it is from a newer release (storage version {0}); upgrade this server")]
    Newer(u64),
    #[error("{0}")]
    Unsuitable(String),
}

// Not `#[from]`, which would print each cause twice.
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Postgres(error)
    }
}

/// The cause is for the host's log. A player learns only what to do.
impl From<Error> for Refusal {
    fn from(_: Error) -> Self {
        ErrorCode::Unavailable
            .because("The server cannot reach its storage. Try again in a moment.")
    }
}

/// Where a database is. It prints without the password.
#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    Postgres(Box<postgres::Address>),
}

impl Location {
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::Postgres(Box::new(postgres::Address::parse(text)?)))
            }
            Some(_) => Err(Error::Unsuitable(
                "give a file's path or a postgres:// URL".into(),
            )),
            None => Ok(Self::File(std::path::absolute(text)?)),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}

/// Why a database is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Makes and migrates it as needed, and keeps a second server off a file.
    Serve,
    /// Works on one that exists, beside a running server.
    Visit,
}

/// PostgreSQL's futures are large, and are boxed so that a move on SQLite does not carry them.
enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

pub struct Store {
    database: Database,
    vitals: Arc<Vitals>,
    /// Tells this process from the others that share the database.
    node: i64,
}

impl Store {
    pub async fn open(location: &Location, purpose: Purpose) -> Result<Self> {
        let node = rand::random_range(1..i64::MAX);
        let vitals = Arc::<Vitals>::default();
        let database = match location {
            Location::File(path) => Database::Sqlite(Sqlite::open(path, purpose).await?),
            Location::Postgres(address) => {
                Database::Postgres(Postgres::open(address, purpose, node, &vitals).await?)
            }
        };
        let store = Self {
            database,
            vitals,
            node,
        };
        store.set_clock().await?;
        Ok(store)
    }

    /// Whether other nodes may be writing too.
    pub fn is_shared(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    pub fn now(&self) -> Millis {
        self.vitals.clock.now()
    }

    /// Whether anyone else may have written since the last call.
    pub async fn may_have_changed(&self) -> bool {
        match &self.database {
            Database::Sqlite(sqlite) => sqlite.changed_outside().await.unwrap_or(true),
            Database::Postgres(_) => true,
        }
    }

    /// Finishes the writes that are queued, and leaves a SQLite database as a single file.
    pub async fn close(&self) {
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.close().await;
        }
    }

    async fn read(&self, query: Statement) -> Result<Vec<Row>> {
        let rows = match &self.database {
            Database::Sqlite(sqlite) => sqlite.read(query).await,
            Database::Postgres(postgres) => Box::pin(postgres.read(&query)).await,
        };
        rows.inspect_err(|error| match error {
            Error::Postgres(_) | Error::Timeout => self.vitals.note_failure(error),
            _ => tracing::error!(%error, "cannot read the database"),
        })
    }

    /// The first column of every row.
    async fn read_column<T: Column>(&self, query: Statement) -> Result<Vec<T>> {
        self.read(query).await?.iter_mut().map(Row::take).collect()
    }

    /// The first column of the only row, if there is one.
    async fn read_value<T: Column>(&self, query: Statement) -> Result<Option<T>> {
        Ok(self.read_column(query).await?.pop())
    }

    /// Runs statements as one durable transaction. The first is a guard: if it changes no row,
    /// the rest are not run and the answer is false. After an error, the outcome is unknown.
    async fn write(&self, statements: impl Into<Vec<Statement>>) -> Result<bool> {
        let written = match &self.database {
            Database::Sqlite(sqlite) => sqlite.write(statements.into()).await,
            Database::Postgres(postgres) => Box::pin(postgres.write(&statements.into())).await,
        };
        written.inspect_err(|error| match error {
            Error::Busy | Error::Closed => tracing::warn!(%error, "cannot write to the database"),
            _ => self.vitals.note_failure(error),
        })
    }
}

/// A connection of one's own, for work that spans many statements.
enum Session {
    Sqlite(rusqlite::Connection),
    Postgres(tokio_postgres::Client),
}

impl Session {
    /// Runs statements that have no parameters.
    async fn script(&mut self, sql: &str) -> Result<()> {
        match self {
            Self::Sqlite(connection) => connection.execute_batch(sql)?,
            Self::Postgres(client) => client.batch_execute(&postgres::translate(sql)).await?,
        }
        Ok(())
    }

    async fn query(&mut self, query: Statement) -> Result<Vec<Row>> {
        match self {
            Self::Sqlite(connection) => sqlite::query(connection, &query),
            Self::Postgres(client) => {
                postgres::query(client, &*postgres::translate(&query.sql), &query.parameters).await
            }
        }
    }
}
