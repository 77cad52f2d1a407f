//! Brings a database up to this release's schema, or refuses it.

use super::error::{Error, Result};
use super::session::Session;
use super::sql::sql;

/// A released migration never changes. The storage version is how many have been applied.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_first_schema.sql"),
    include_str!("../../migrations/0002_summaries_and_results.sql"),
    include_str!("../../migrations/0003_devices.sql"),
    include_str!("../../migrations/0004_ratings_and_challenges.sql"),
    include_str!("../../migrations/0005_reviews.sql"),
    include_str!("../../migrations/0006_tournaments.sql"),
    include_str!("../../migrations/0007_notifications.sql"),
    include_str!("../../migrations/0008_moderation.sql"),
    include_str!("../../migrations/0009_bots.sql"),
];

pub const LATEST: usize = MIGRATIONS.len();

/// Why a database is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To serve games. It is made and migrated as needed, and a second server is kept off a file.
    Serve,
    /// For a host's command. It must exist, and a server may be running on it.
    Command,
}

/// The storage version, which is 0 for an empty database. It changes nothing.
pub async fn version(session: &mut Session) -> Result<usize> {
    let tables = session.tables().await?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "reversi_schema") {
        return Err(Error::Foreign);
    }
    let versions = session.column(sql!("SELECT version FROM reversi_schema"));
    match versions.await?.pop() {
        None => Err(Error::Damaged("its version is missing".into())),
        Some(version) if version > LATEST as u64 => Err(Error::Newer(version)),
        Some(version) => Ok(version as usize),
    }
}

/// The storage version of a database that must not be empty.
pub async fn version_in_use(session: &mut Session) -> Result<usize> {
    match version(session).await? {
        0 => Err(Error::Unsuitable("it is empty".into())),
        version => Ok(version),
    }
}

/// Makes sure that the database has this release's schema.
pub async fn prepare(session: &mut Session, purpose: Purpose) -> Result<()> {
    match purpose {
        Purpose::Serve => migrate(session, LATEST).await,
        Purpose::Command if version_in_use(session).await? < LATEST => Err(Error::Unsuitable(
            "it is from an older release; start the server on it once".into(),
        )),
        Purpose::Command => Ok(()),
    }
}

/// Migrates up to a version. All of it happens or none does, and nodes that start together take
/// turns.
pub async fn migrate(session: &mut Session, up_to: usize) -> Result<()> {
    begin_alone(session).await?;
    apply(session, up_to).await?;
    session.commit().await
}

/// Begins a transaction during which no server can start on the database.
pub async fn begin_alone(session: &mut Session) -> Result<()> {
    let begin = match session {
        Session::Sqlite(_) => "BEGIN IMMEDIATE",
        // The key is "reversi" in ASCII.
        Session::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(32199706527560553)",
    };
    session.script(begin).await
}

/// Migrates up to a version, inside [`begin_alone`].
pub async fn apply(session: &mut Session, up_to: usize) -> Result<()> {
    let version = version(session).await?;
    if version == 0 {
        let table = "CREATE TABLE reversi_schema (version INTEGER NOT NULL);
                     INSERT INTO reversi_schema VALUES (0)";
        session.script(table).await?;
    }
    for migration in MIGRATIONS.iter().take(up_to).skip(version) {
        session.script(migration).await?;
        session
            .script("UPDATE reversi_schema SET version = version + 1")
            .await?;
    }
    Ok(())
}
