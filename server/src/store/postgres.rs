//! PostgreSQL: a pool of connections, with a time limit on everything.

use std::error::Error as StdError;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use bytes::BytesMut;
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool, PoolError, Runtime, TimeoutType};
use futures_util::TryStreamExt;
use tokio::time::timeout;
use tokio_postgres::config::Host;
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{Client, Config, ToStatement};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::hints::Hints;
use super::sql::{Row, Statement, Value};
use super::{Error, Purpose, Result, Session, Vitals, schema, tls};

const CONNECTIONS: usize = 16;
pub const PATIENCE: Duration = Duration::from_secs(3);

/// A node that hangs must not keep rows locked, and a commit must be on disk before it is answered.
const SETTINGS: &str = "
    SET statement_timeout = '3s';
    SET idle_in_transaction_session_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self> {
        let (url, tls) = tls::configure(url)?;
        let mut config: Config = url.parse()?;
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        config.connect_timeout(PATIENCE);
        Ok(Self { config, tls })
    }

    /// A connection to a database that has this release's schema.
    pub(super) async fn session(&self, purpose: Purpose) -> Result<Session> {
        let (client, connection) = patiently(self.config.connect(self.tls.clone())).await?;
        tokio::spawn(connection);
        let mut session = Session::Postgres(client);
        schema::prepare(&mut session, purpose).await?;
        Ok(session)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("postgres://")?;
        if let Some(Host::Tcp(host)) = self.config.get_hosts().first() {
            f.write_str(host)?;
        }
        if let Some(port) = self.config.get_ports().first() {
            write!(f, ":{port}")?;
        }
        write!(f, "/{}", self.config.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub struct Postgres {
    pool: Pool,
    pub hints: Hints,
}

impl Postgres {
    pub(super) async fn open(
        address: &Address,
        purpose: Purpose,
        node: i64,
        vitals: &Arc<Vitals>,
    ) -> Result<Self> {
        drop(address.session(purpose).await?);
        let mut address = address.clone();
        if purpose == Purpose::Serve {
            address
                .config
                .application_name(format!("reversi node {node}"));
        }
        let pool = Pool::builder(Manager::new(address.config.clone(), address.tls.clone()))
            .max_size(CONNECTIONS)
            .runtime(Runtime::Tokio1)
            .wait_timeout(Some(PATIENCE))
            .create_timeout(Some(PATIENCE))
            .post_create(Hook::async_fn(|client, _| {
                Box::pin(async {
                    let applied = patiently(client.batch_execute(SETTINGS)).await;
                    applied.map_err(|error| HookError::message(error.to_string()))
                })
            }))
            .build()
            .map_err(|error| Error::Unsuitable(error.to_string()))?;
        let hints = Hints::start(address, node, Arc::clone(vitals));
        Ok(Self { pool, hints })
    }

    pub async fn read(&self, statement: &Statement) -> Result<Vec<Row>> {
        let client = self.client().await?;
        let rows = patiently(async {
            let prepared = client.prepare_cached(&translate(&statement.sql)).await?;
            query(&client, &prepared, &statement.parameters).await
        });
        discard_on_error(rows.await, client)
    }

    pub async fn write(&self, statements: &[Statement]) -> Result<bool> {
        let Some((guard, rest)) = statements.split_first() else {
            return Ok(false);
        };
        let client = self.client().await?;
        let written = patiently(async {
            if rest.is_empty() {
                return execute(&client, guard).await;
            }
            client.batch_execute("BEGIN").await?;
            let guard_held = execute(&client, guard).await?;
            for statement in rest.iter().filter(|_| guard_held) {
                execute(&client, statement).await?;
            }
            client.batch_execute("COMMIT").await?;
            Ok(guard_held)
        });
        discard_on_error(written.await, client)
    }

    async fn client(&self) -> Result<Object> {
        self.pool.get().await.map_err(|error| match error {
            PoolError::Backend(error) => error.into(),
            PoolError::Timeout(TimeoutType::Wait) => Error::Busy,
            _ => Error::Timeout,
        })
    }
}

/// Closing the connection rolls back what it left open, and drops a reply that may yet come.
fn discard_on_error<T>(result: Result<T>, client: Object) -> Result<T> {
    result.inspect_err(|_| drop(Object::take(client)))
}

/// The driver would wait for ever on a connection that has gone silent.
pub async fn patiently<T, E: Into<Error>>(work: impl Future<Output = Result<T, E>>) -> Result<T> {
    timeout(PATIENCE, work)
        .await
        .map_err(|_| Error::Timeout)?
        .map_err(Into::into)
}

/// Whether the statement changed any row.
async fn execute(client: &Object, statement: &Statement) -> Result<bool> {
    let prepared = client.prepare_cached(&translate(&statement.sql)).await?;
    Ok(client.execute_raw(&prepared, &statement.parameters).await? > 0)
}

pub async fn query(
    client: &Client,
    sql: &(impl ToStatement + ?Sized),
    parameters: &[Value],
) -> Result<Vec<Row>> {
    let rows: Vec<_> = client
        .query_raw(sql, parameters)
        .await?
        .try_collect()
        .await?;
    let convert = |row: &tokio_postgres::Row| {
        let values = (0..row.len()).map(|column| row.try_get(column));
        Ok(Row::new(values.collect::<Result<_, _>>()?))
    };
    rows.iter().map(convert).collect()
}

/// From SQLite's spelling to PostgreSQL's.
pub fn translate(sql: &str) -> String {
    sql.replace('?', "$")
        .replace("INTEGER", "BIGINT")
        .replace("BLOB", "BYTEA")
        .replace("AUTOINCREMENT", "GENERATED BY DEFAULT AS IDENTITY")
}

/// One line with the cause. It leaves out the database's detail, which can quote a row.
pub fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

type Conversion<T> = Result<T, Box<dyn StdError + Send + Sync>>;

impl ToSql for Value {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Conversion<IsNull> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) => number.to_sql_checked(kind, out),
            Self::Text(text) => text.to_sql_checked(kind, out),
            Self::Blob(bytes) => bytes.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl FromSql<'_> for Value {
    fn from_sql(kind: &Type, raw: &[u8]) -> Conversion<Self> {
        match *kind {
            Type::INT8 => i64::from_sql(kind, raw).map(Self::Integer),
            Type::TEXT => String::from_sql(kind, raw).map(Self::Text),
            _ => Ok(Self::Blob(raw.to_vec())),
        }
    }

    fn from_sql_null(_: &Type) -> Conversion<Self> {
        Ok(Self::Null)
    }

    fn accepts(kind: &Type) -> bool {
        matches!(*kind, Type::INT8 | Type::TEXT | Type::BYTEA)
    }
}
