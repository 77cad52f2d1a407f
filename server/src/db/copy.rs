//! Copies a database into an empty one, of either kind, and checks the copy.

use std::fmt;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::error::Error;
use super::location::Location;
use super::schema::{self, LATEST, Purpose};
use super::session::Session;
use super::sqlite;
use super::tables::Table;

/// A database on which a server has only been started has rows in these, and still counts as empty.
const FILLED_BY_A_START: [&str; 3] = ["heartbeat", "outages", "push_key"];

/// How much was copied.
#[derive(Debug, Default)]
pub struct Copied {
    players: u64,
    rooms: u64,
}

impl fmt::Display for Copied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        let Self { players, rooms } = *self;
        write!(
            f,
            "{rooms} game{} and {players} player{}",
            plural(rooms),
            plural(players)
        )
    }
}

/// Moves to another database. A SQLite source must be at rest, or later moves would stay behind.
pub async fn copy(from: &Location, to: &Location) -> anyhow::Result<Copied> {
    let mut source = Source::open(from).await?;
    let lock = |location: &Location| match location {
        Location::File(path) => sqlite::file::lock(path).map(Some),
        Location::Postgres(_) => Ok(None),
    };
    let _source_lock = match lock(from) {
        // A backup may lie where no lock can be made. Then no server has made one either.
        Err(Error::Io(_)) => None,
        locked => locked.with_context(|| format!("cannot use {from}"))?,
    };
    let _target_lock = lock(to).with_context(|| format!("cannot use {to}"))?;

    // An older database is migrated in a scratch copy, so that the source stays as it is.
    let scratch = (source.version < LATEST)
        .then(tempfile::tempdir)
        .transpose()?;
    if let Some(folder) = &scratch {
        let file = folder.path().join("migrated.db");
        source.save_as(&file).await?;
        let mut session = Location::File(file).connect(Purpose::Serve).await?;
        schema::migrate(&mut session, LATEST).await?;
        source = Source::new(session).await?;
    }
    source.copy_to(to).await
}

/// A database that is open to be read whole.
pub(super) struct Source {
    session: Session,
    /// The storage version, which a copy has too.
    pub version: usize,
}

impl Source {
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        let opening = async {
            Self::new(match location {
                Location::File(path) => sqlite::file::open_to_read(path)?,
                Location::Postgres(_) => location.connect(Purpose::Command).await?,
            })
            .await
        };
        let opened = opening.await;
        opened.with_context(|| format!("cannot open the database {location}"))
    }

    pub async fn new(mut session: Session) -> Result<Self, Error> {
        let version = schema::version_in_use(&mut session).await?;
        Ok(Self { session, version })
    }

    /// Copies it to a new SQLite file, which has no log beside it afterwards.
    pub async fn save_as(self, file: &Path) -> anyhow::Result<Copied> {
        self.copy_to(&Location::File(file.into())).await
    }

    /// The target gets all of it or nothing.
    async fn copy_to(mut self, location: &Location) -> anyhow::Result<Copied> {
        let opening = async {
            let mut target = location.connect(Purpose::Serve).await?;
            schema::begin_alone(&mut target).await?;
            schema::apply(&mut target, self.version).await?;
            Ok::<_, Error>(target)
        };
        let opened = opening.await;
        let mut target = opened.with_context(|| format!("cannot open the database {location}"))?;
        let copied = self.fill(&mut target).await?;
        target.commit().await?;
        if let Session::Sqlite(_) = target {
            // Closing would do the same, but could not report a full disk.
            target.script("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(copied)
    }

    /// Copies the rows, as of one moment, and reads them back. The target must be in a transaction,
    /// and have empty tables of the same version.
    pub async fn fill(&mut self, target: &mut Session) -> anyhow::Result<Copied> {
        let source = &mut self.session;
        let begin = match source {
            Session::Sqlite(_) => "BEGIN",
            Session::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        source.script(begin).await?;
        let tables = Table::all_in(source, self.version).await?;

        for table in &tables {
            if FILLED_BY_A_START.contains(&table.name()) {
                target.script(&format!("DELETE FROM {table}")).await?;
            } else if !table.is_empty(target).await? {
                bail!("the target already holds {table}; copy into an empty database");
            }
        }
        let mut copied = Copied::default();
        for table in &tables {
            let read = table
                .copy(source, target)
                .await
                .with_context(|| format!("cannot copy the {table}"))?;
            let written = table.digest(target).await?;
            ensure!(
                read == written,
                "the copy of the {table} differs from the original"
            );
            match table.name() {
                "players" => copied.players = read.rows,
                "rooms" => copied.rooms = read.rows,
                _ => {}
            }
        }
        source.script("COMMIT").await?;
        Ok(copied)
    }
}
