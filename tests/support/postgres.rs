//! A real PostgreSQL, by way of the script beside this file.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::{find_program, loopback};

/// A new, empty database in a running PostgreSQL.
pub struct Database {
    /// Where the Unix socket is.
    folder: PathBuf,
    pub name: String,
}

impl Database {
    pub fn create(folder: &Path) -> Self {
        let mut database = Self {
            folder: folder.into(),
            name: "postgres".into(),
        };
        let name = format!("test_{}", rand::random::<u64>());
        database.sql(&format!("CREATE DATABASE {name}"));
        database.name = name;
        database
    }

    pub fn url(&self) -> String {
        format!(
            "postgres://reversi@/{}?host={}",
            self.name,
            self.folder.display()
        )
    }

    /// Runs a statement, and returns what it selects.
    pub fn sql(&self, sql: &str) -> String {
        let mut psql = Command::new("psql");
        let output = psql
            .args(["-XAtq", "-c", sql, &self.url()])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }
}

/// A PostgreSQL of the test's own, which also listens on a loopback address.
pub struct Postgres {
    pub address: SocketAddr,
    pub folder: TempDir,
    pub settings: String,
}

impl Postgres {
    /// `None`, with a notice, where PostgreSQL is not installed.
    pub fn stopped() -> Option<Self> {
        find_program("initdb")?;
        let address = SocketAddr::new(loopback().into(), 5432);
        let settings = format!("-c listen_addresses={}", address.ip());
        Some(Self {
            address,
            folder: TempDir::new().unwrap(),
            settings,
        })
    }

    pub fn start() -> Option<Self> {
        Self::stopped().inspect(Self::launch)
    }

    pub fn launch(&self) {
        assert!(self.script("start"), "PostgreSQL did not start");
    }

    pub fn crash(&self) {
        assert!(self.script("stop"), "PostgreSQL did not stop");
    }

    pub fn database(&self) -> Database {
        Database::create(self.folder.path())
    }

    fn script(&self, action: &str) -> bool {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/postgres");
        let mut bash = Command::new("bash");
        bash.args([script, action])
            .arg(self.folder.path())
            .arg(&self.settings);
        bash.status().unwrap().success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.script("stop");
    }
}
