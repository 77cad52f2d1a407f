//! Brings a database up to this release's schema, or refuses it.

use super::sql::sql;
use super::{Error, Purpose, Result, Session};

/// A released migration never changes. The storage version is how many have been applied.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/0001_first_schema.sql")];

/// The storage version, which is 0 for an empty database. It changes nothing.
pub async fn version(session: &mut Session) -> Result<usize> {
    let tables = session.query(match session {
        Session::Sqlite(_) => sql!("SELECT name FROM sqlite_schema WHERE type = 'table'"),
        Session::Postgres(_) => sql!(
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        ),
    });
    let tables: Vec<String> = tables
        .await?
        .iter_mut()
        .map(|row| row.take())
        .collect::<Result<_>>()?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "reversi_schema") {
        return Err(Error::Foreign);
    }
    let mut rows = session
        .query(sql!("SELECT version FROM reversi_schema"))
        .await?;
    let row = rows
        .first_mut()
        .ok_or_else(|| Error::Damaged("its version is missing".into()))?;
    match row.take::<u64>()? {
        version if version > MIGRATIONS.len() as u64 => Err(Error::Newer(version)),
        version => Ok(version as usize),
    }
}

pub async fn prepare(session: &mut Session, purpose: Purpose) -> Result<()> {
    if purpose == Purpose::Serve {
        return migrate(session).await;
    }
    match version(session).await? {
        0 => Err(Error::Unsuitable("it is empty".into())),
        version if version < MIGRATIONS.len() => Err(Error::Unsuitable(
            "it is from an older release; start the server on it once".into(),
        )),
        _ => Ok(()),
    }
}

/// All of it happens or none does, and nodes that start together take turns.
async fn migrate(session: &mut Session) -> Result<()> {
    let begin = match session {
        Session::Sqlite(_) => "BEGIN IMMEDIATE",
        // The key is "reversi" in ASCII.
        Session::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(32199706527560553)",
    };
    session.script(begin).await?;
    let version = version(session).await?;
    if version == 0 {
        let table = "CREATE TABLE reversi_schema (version INTEGER NOT NULL);
                     INSERT INTO reversi_schema VALUES (0)";
        session.script(table).await?;
    }
    for migration in &MIGRATIONS[version..] {
        session.script(migration).await?;
        session
            .script("UPDATE reversi_schema SET version = version + 1")
            .await?;
    }
    session.script("COMMIT").await
}
