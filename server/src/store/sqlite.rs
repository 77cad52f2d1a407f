//! SQLite: one writer that commits whatever has queued up in one transaction, and one reader.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, ToSql, params_from_iter};
use tokio::sync::{mpsc, oneshot};

use super::lane::Lane;
use super::sql::{Row, Statement, Value};
use super::{Error, Purpose, Result, Session, schema};

const LARGEST_BATCH: usize = 1024;
/// A batch this large shows that more writes are on their way, and are worth a short wait.
const BUSY_BATCH: usize = 4;
const BATCH_WAIT: Duration = Duration::from_millis(1);
/// Every page of a file up to this size is checked at start. More would slow the start.
const CHECKED_BYTES: u64 = 16 << 20;

struct Write {
    statements: Vec<Statement>,
    reply: oneshot::Sender<Result<bool>>,
}

pub struct Sqlite {
    reader: Lane,
    writer: Lane,
    queue: mpsc::Sender<Write>,
    data_version: AtomicI64,
    _lock: Option<File>,
}

impl Sqlite {
    pub async fn open(path: &Path, purpose: Purpose) -> Result<Self> {
        let lock = (purpose == Purpose::Serve)
            .then(|| lock(path))
            .transpose()?;
        drop(session(path, purpose).await?);
        let writer = Lane::new("sqlite writer", connect(path)?)?;
        let (queue, writes) = mpsc::channel(LARGEST_BATCH);
        tokio::spawn(write_batches(writes, writer.clone()));
        Ok(Self {
            reader: Lane::new("sqlite reader", connect(path)?)?,
            writer,
            queue,
            data_version: AtomicI64::default(),
            _lock: lock,
        })
    }

    pub async fn read(&self, statement: Statement) -> Result<Vec<Row>> {
        self.reader
            .run(move |connection| query(connection, &statement))
            .await?
    }

    pub async fn write(&self, statements: Vec<Statement>) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        let write = Write { statements, reply };
        self.queue.send(write).await.map_err(|_| Error::Closed)?;
        answer.await.map_err(|_| Error::Closed)?
    }

    /// Whether another process, such as a host's command, has written since the last call.
    pub async fn changed_outside(&self) -> Result<bool> {
        // The version changes when any connection but the one that is asked commits.
        let ask =
            |writer: &mut Connection| writer.query_row("PRAGMA data_version", [], |row| row.get(0));
        let version = self.writer.run(ask).await??;
        Ok(self.data_version.swap(version, Ordering::Relaxed) != version)
    }

    /// The last connection to close moves the write-ahead log into the file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// Keeps a second server off the database. The lock is on a file beside it, because closing any
/// handle to the database itself would drop SQLite's own locks.
pub fn lock(database: &Path) -> Result<File> {
    let mut path = database
        .canonicalize()
        .unwrap_or_else(|_| database.into())
        .into_os_string();
    path.push(".lock");
    let file = File::create(path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// A connection to a database that is sound and has this release's schema.
pub async fn session(path: &Path, purpose: Purpose) -> Result<Session> {
    match path.metadata() {
        Ok(file) if file.is_dir() => return Err(Error::Unsuitable("it is a folder".into())),
        Ok(_) if purpose == Purpose::Serve && is_read_only(path)? => {
            return Err(Error::Unsuitable("it is read-only for this user".into()));
        }
        Ok(file) => inspect(path, file.len()).await.map_err(name_damage)?,
        Err(_) if purpose == Purpose::Serve => drop(File::create_new(path)?),
        Err(error) => return Err(error.into()),
    }
    let mut session = Session::Sqlite(connect(path)?);
    schema::prepare(&mut session, purpose).await?;
    Ok(session)
}

/// SQLite silently falls back to reading a file that it may not write. This asks before any page is
/// read, since reading leaves a `-shm` file with the same permissions, which outlasts a `chmod`.
fn is_read_only(path: &Path) -> Result<bool> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    Ok(connection.is_readonly(MAIN_DB)?)
}

/// Looks without writing, so that a file which is refused stays as it was.
async fn inspect(path: &Path, bytes: u64) -> Result<()> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if bytes <= CHECKED_BYTES {
        check(&connection)?;
    }
    schema::version(&mut Session::Sqlite(connection)).await?;
    Ok(())
}

/// Reads every page.
fn check(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(Error::Damaged(fault.unwrap_or_default().to_owned())),
    }
}

fn name_damage(error: Error) -> Error {
    match &error {
        Error::Sqlite(cause)
            if matches!(
                cause.sqlite_error_code(),
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
            ) =>
        {
            Error::Damaged(cause.to_string())
        }
        _ => error,
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_prepared_statement_cache_capacity(64);
    // `fullfsync` is what makes a sync reach the disk on macOS. `secure_delete` overwrites erased
    // names and chat where that costs no more writes.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = FAST;
         PRAGMA temp_store = MEMORY;
         PRAGMA journal_size_limit = 16777216;",
    )?;
    Ok(connection)
}

async fn write_batches(mut queue: mpsc::Receiver<Write>, writer: Lane) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let busy = batch.len() >= BUSY_BATCH;
        // The writes come back, as memory is cheapest to free on the thread that allocated it.
        let work = move |connection: &mut Connection| (commit_each(connection, &batch), batch);
        let Ok((results, written)) = writer.run(work).await else {
            return;
        };
        batch = written;
        for (write, result) in batch.drain(..).zip(results) {
            // The caller may have gone, and its write stands all the same.
            let _ = write.reply.send(result);
        }
        if busy {
            tokio::time::sleep(BATCH_WAIT).await;
        }
    }
}

/// Commits all together, or else one by one, so that a faulty write fails alone.
fn commit_each(connection: &mut Connection, writes: &[Write]) -> Vec<Result<bool>> {
    match commit(connection, writes) {
        Ok(results) => results.into_iter().map(Ok).collect(),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            writes.iter().map(|_| Err(Error::Timeout)).collect()
        }
        Err(_) => writes
            .chunks(1)
            .map(|alone| Ok(commit(connection, alone)? == [true]))
            .collect(),
    }
}

fn commit(connection: &mut Connection, writes: &[Write]) -> rusqlite::Result<Vec<bool>> {
    let transaction =
        connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    let mut results = Vec::with_capacity(writes.len());
    for write in writes {
        let mut changes = write.statements.iter().map(|statement| {
            let mut prepared = transaction.prepare_cached(&statement.sql)?;
            prepared.execute(params_from_iter(&statement.parameters))
        });
        let guard_held = changes.next().transpose()?.is_some_and(|rows| rows > 0);
        if guard_held {
            changes.try_for_each(|changed| changed.map(drop))?;
        }
        results.push(guard_held);
    }
    transaction.commit()?;
    Ok(results)
}

pub fn query(connection: &Connection, query: &Statement) -> Result<Vec<Row>> {
    let mut prepared = connection.prepare_cached(&query.sql)?;
    let columns = prepared.column_count();
    let rows = prepared.query_map(params_from_iter(&query.parameters), |row| {
        (0..columns)
            .map(|column| row.get(column))
            .collect::<Result<_, _>>()
            .map(Row::new)
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

impl ToSql for Value {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        let value = match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Blob(bytes) => ValueRef::Blob(bytes),
        };
        value.to_sql(parameter)
    }
}

impl FromSql for Value {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value {
            ValueRef::Null => Ok(Self::Null),
            ValueRef::Integer(number) => Ok(Self::Integer(number)),
            ValueRef::Text(_) => Ok(Self::Text(value.as_str()?.to_owned())),
            ValueRef::Blob(bytes) => Ok(Self::Blob(bytes.to_vec())),
            ValueRef::Real(_) => Err(FromSqlError::InvalidType),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sql::sql;

    async fn database() -> (tempfile::TempDir, Sqlite) {
        let folder = tempfile::tempdir().unwrap();
        let sqlite = Sqlite::open(&folder.path().join("test.db"), Purpose::Serve).await;
        (folder, sqlite.unwrap())
    }

    /// Killing the process cannot tell a synced commit from one in the system's cache.
    #[tokio::test]
    async fn the_writer_syncs_every_commit() {
        let (_folder, sqlite) = database().await;
        let settings = sql!("SELECT * FROM pragma_synchronous, pragma_journal_mode");
        let rows = sqlite
            .writer
            .run(move |writer| query(writer, &settings))
            .await;
        let full = Value::Integer(2);
        assert_eq!(rows.unwrap().unwrap()[0].values(), [full, "wal".into()]);
        assert!(
            rusqlite::version_number() >= 3_051_003,
            "older ones can lose a commit when the log resets"
        );
    }

    #[tokio::test]
    async fn a_faulty_write_fails_alone_and_leaves_nothing() {
        let (_folder, sqlite) = database().await;
        let add = |id: i64| sql!("INSERT INTO nodes VALUES (?1, 0)", id);
        let (first, faulty, unguarded, last) = tokio::join!(
            sqlite.write(vec![add(1)]),
            sqlite.write(vec![add(2), add(1)]),
            sqlite.write(vec![sql!("DELETE FROM nodes WHERE id = 9"), add(3)]),
            sqlite.write(vec![add(4)]),
        );
        assert!(first.unwrap() && faulty.is_err() && !unguarded.unwrap() && last.unwrap());
        let rows = sqlite
            .read(sql!("SELECT group_concat(id) FROM nodes"))
            .await;
        assert_eq!(rows.unwrap()[0].values(), ["1,4".into()]);
    }
}
