//! The tables that a copy takes along, and reading and writing each as a whole.
//!
//! The list is worked out from the migrations, so a new table is in every backup without anyone
//! thinking of it.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::error::{Error, Result};
use super::schema;
use super::session::Session;
use super::sql::{Row, Value, placeholders, sql};

/// These describe the running nodes or the database itself, and mean nothing elsewhere.
const LEFT_BEHIND: [&str; 4] = ["nodes", "online", "presence", "reversi_schema"];

pub struct Table {
    name: String,
    /// The primary key's columns, each with its place in a row.
    key: Vec<(usize, String)>,
}

/// A table's rows, in a form that does not depend on their order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Digest {
    pub rows: u64,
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

impl Table {
    /// The tables to copy from a database of this storage version. They come in the order in which
    /// they were made, which satisfies the foreign keys.
    pub async fn all_in(source: &mut Session, version: usize) -> Result<Vec<Self>> {
        let mut model = Session::Sqlite(rusqlite::Connection::open_in_memory()?);
        schema::migrate(&mut model, version).await?;
        let mut names = model.tables().await?;
        if let Some(stranger) = source
            .tables()
            .await?
            .iter()
            .find(|name| !names.contains(name))
        {
            return Err(Error::Unsuitable(format!(
                "the database has a table {stranger:?} that is not this server's, which a copy \
                 would lose; move it elsewhere"
            )));
        }

        names.retain(|name| !LEFT_BEHIND.contains(&name.as_str()));
        let mut tables = Vec::new();
        for name in names {
            let query = "SELECT cid, name FROM pragma_table_info(?1) WHERE pk > 0 ORDER BY pk";
            let mut key = Vec::new();
            for mut column in model.query(sql!(query, &name)).await? {
                key.push((column.take::<u32>()? as usize, column.take()?));
            }
            if key.is_empty() {
                return Err(Error::Unsuitable(format!(
                    "the table {name} has no primary key"
                )));
            }
            tables.push(Self { name, key });
        }
        Ok(tables)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub async fn is_empty(&self, session: &mut Session) -> Result<bool> {
        Ok(self.rows_after(session, None).await?.is_empty())
    }

    pub async fn digest(&self, session: &mut Session) -> Result<Digest> {
        self.read(session, None).await
    }

    /// Returns the digest of what was read.
    pub async fn copy(&self, from: &mut Session, to: &mut Session) -> Result<Digest> {
        let digest = self.read(from, Some(to)).await?;
        if let Session::Postgres(_) = to {
            self.advance_sequence(to).await?;
        }
        Ok(digest)
    }

    /// PostgreSQL does not notice the keys that were copied in, and would give them out again.
    async fn advance_sequence(&self, session: &mut Session) -> Result<()> {
        let (name, (_, key)) = (&self.name, &self.key[0]);
        let find = sql!("SELECT pg_get_serial_sequence(?1, ?2)", name, key);
        if let Some(Some(sequence)) = session.column::<Option<String>>(find).await?.pop() {
            let advance = format!("SELECT setval('{sequence}', max({key})) FROM {name}");
            session.script(&advance).await?;
        }
        Ok(())
    }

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
        let columns: Vec<_> = self.key.iter().map(|(_, name)| name.as_str()).collect();
        let (name, key) = (&self.name, columns.join(", "));
        let parameters: Vec<Value> = last
            .iter()
            .flat_map(|row| self.key.iter().filter_map(|&(at, _)| row.values().get(at)))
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

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
