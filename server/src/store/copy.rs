//! Copies a database into an empty one, of either kind, and checks the copy.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::sql::{Row, Value, placeholders, sql};
use super::{Location, Purpose, Result, Session, sqlite};

struct Table {
    name: &'static str,
    /// The primary key, which is the table's first columns.
    key: &'static [&'static str],
}

/// In an order that satisfies the foreign keys. Presence belongs to running nodes, and stays behind.
const TABLES: [Table; 7] = [
    Table {
        name: "players",
        key: &["id"],
    },
    Table {
        name: "tokens",
        key: &["hash"],
    },
    Table {
        name: "device_codes",
        key: &["hash"],
    },
    Table {
        name: "rooms",
        key: &["key"],
    },
    Table {
        name: "chat",
        key: &["room", "line"],
    },
    Table {
        name: "outages",
        key: &["ended_at"],
    },
    Table {
        name: "heartbeat",
        key: &["at"],
    },
];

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

/// A table's rows, in a form that does not depend on their order.
#[derive(Debug, Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, rows: &[Row]) {
        for row in rows {
            let mut hasher = DefaultHasher::new();
            row.values().hash(&mut hasher);
            self.rows += 1;
            self.sum = self.sum.wrapping_add(hasher.finish());
        }
    }
}

/// Moves to another database. A SQLite source must be at rest, or later moves would stay behind.
pub async fn copy(from: &Location, to: &Location) -> anyhow::Result<Copied> {
    let source = open(from, Purpose::Visit).await?;
    let lock = |location: &Location| match location {
        Location::File(path) => sqlite::lock(path)
            .map(Some)
            .with_context(|| format!("cannot use {location}")),
        Location::Postgres(_) => Ok(None),
    };
    let _locks = (lock(from)?, lock(to)?);
    transfer(source, open(to, Purpose::Serve).await?).await
}

/// Copies a database as it stands at one moment. The file appears only once it is complete.
pub async fn backup(from: &Location, file: &Path) -> anyhow::Result<Copied> {
    ensure!(
        !file.exists(),
        "{} exists already; name a new file",
        file.display()
    );
    let source = open(from, Purpose::Visit).await?;
    let file = std::path::absolute(file)?;
    let folder = file.parent().unwrap_or(&file);
    let cannot_write = || format!("cannot write {}", file.display());
    let workspace = tempfile::tempdir_in(folder)
        .map_err(|error| std::io::Error::from(error.kind()))
        .with_context(cannot_write)?;
    let draft = workspace.path().join("backup.db");
    let copied = transfer(
        source,
        open(&Location::File(draft.clone()), Purpose::Serve).await?,
    )
    .await?;
    std::fs::rename(draft, &file).with_context(cannot_write)?;
    #[cfg(unix)]
    std::fs::File::open(folder)?
        .sync_all()
        .with_context(cannot_write)?;
    Ok(copied)
}

async fn open(location: &Location, purpose: Purpose) -> anyhow::Result<Session> {
    let session = match location {
        Location::File(path) => sqlite::session(path, purpose).await,
        Location::Postgres(address) => address.session(purpose).await,
    };
    session.with_context(|| format!("cannot open the database {location}"))
}

/// One transaction on each side: the source is read as of one moment, and the target gets all
/// of it or nothing.
async fn transfer(mut source: Session, mut target: Session) -> anyhow::Result<Copied> {
    let begin = match source {
        Session::Sqlite(_) => "BEGIN",
        Session::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    };
    source.script(begin).await?;
    target
        .script("BEGIN; DELETE FROM heartbeat; DELETE FROM outages")
        .await?;

    let mut copied = Copied::default();
    for table in &TABLES {
        if !table.rows_after(&mut target, None).await?.is_empty() {
            bail!(
                "the target already holds {}; copy into an empty database",
                table.name
            );
        }
    }
    for table in &TABLES {
        let read = table
            .read(&mut source, Some(&mut target))
            .await
            .with_context(|| format!("cannot copy the {}", table.name))?;
        let written = table.read(&mut target, None).await?;
        ensure!(
            read == written,
            "the copy of the {} differs from the original",
            table.name
        );
        match table.name {
            "players" => copied.players = read.rows,
            "rooms" => copied.rooms = read.rows,
            _ => {}
        }
    }
    if let Session::Postgres(_) = target {
        let keys = "SELECT setval(pg_get_serial_sequence('rooms', 'key'), max(key)) FROM rooms";
        target.script(keys).await?;
    }
    target.script("COMMIT").await?;
    if let Session::Sqlite(_) = target {
        // Closing would do the same, but could not report a full disk.
        target.script("PRAGMA wal_checkpoint(TRUNCATE)").await?;
    }
    Ok(copied)
}

impl Table {
    /// Reads every row, and writes it to `copy` if there is one.
    async fn read(&self, from: &mut Session, mut copy: Option<&mut Session>) -> Result<Digest> {
        let mut digest = Digest::default();
        let mut rows = self.rows_after(from, None).await?;
        while !rows.is_empty() {
            digest.add(&rows);
            if let Some(copy) = &mut copy {
                self.insert(copy, &rows).await?;
            }
            rows = self.rows_after(from, rows.last()).await?;
        }
        Ok(digest)
    }

    async fn rows_after(&self, session: &mut Session, last: Option<&Row>) -> Result<Vec<Row>> {
        let (name, key) = (self.name, self.key.join(", "));
        let parameters: Vec<Value> = last
            .iter()
            .flat_map(|row| row.values().iter().take(self.key.len()))
            .cloned()
            .collect();
        let condition = match parameters.len() {
            0 => String::new(),
            count => format!("WHERE ({key}) > ({})", placeholders(1..=count)),
        };
        let mut query = sql!(format!(
            "SELECT * FROM {name} {condition} ORDER BY {key} LIMIT 200"
        ));
        query.parameters = parameters;
        session.query(query).await
    }

    async fn insert(&self, session: &mut Session, rows: &[Row]) -> Result<()> {
        let mut parameters = Vec::new();
        let mut tuples = Vec::new();
        for row in rows {
            let first = parameters.len() + 1;
            parameters.extend_from_slice(row.values());
            tuples.push(format!("({})", placeholders(first..=parameters.len())));
        }
        let mut insert = sql!(format!(
            "INSERT INTO {} VALUES {}",
            self.name,
            tuples.join(", ")
        ));
        insert.parameters = parameters;
        session.query(insert).await.map(drop)
    }
}
