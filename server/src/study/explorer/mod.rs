//! The explorer: what was played from a position in the games that the host has supplied.
//!
//! Each node reads the archive into its own memory, in the background.

mod files;
mod games;
mod index;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use anyhow::Context;
use reversi_engine::Position;
use reversi_protocol::study::Exploration;

use self::index::Index;
use crate::pool::{Pool, Priority};
use crate::refusal::{Refusal, refusal};

pub struct Explorer {
    archive: Option<PathBuf>,
    index: OnceLock<Index>,
}

impl Explorer {
    pub fn new(archive: Option<PathBuf>) -> Self {
        let index = OnceLock::new();
        Self { archive, index }
    }

    /// A mistyped path is told at the start, and not only in the log.
    pub fn check(&self) -> anyhow::Result<()> {
        let Some(path) = &self.archive else {
            return Ok(());
        };
        let opened = path.metadata().and_then(|found| match found.file_type() {
            kind if kind.is_dir() => path.read_dir().map(drop),
            kind if kind.is_file() => std::fs::File::open(path).map(drop),
            // Opening a pipe would wait for its writer.
            _ => Ok(()),
        });
        opened.with_context(|| format!("cannot read --archive {}", path.display()))
    }

    pub async fn load(self: Arc<Self>) {
        let Some(path) = self.archive.clone() else {
            return;
        };
        let began = Instant::now();
        let read = async {
            // Its thread ends with it.
            let pool = Pool::new("archive", 1, 1, Priority::Low)?;
            anyhow::Ok(
                pool.run((), move |_| Index::new(files::read(&path)))
                    .await?,
            )
        };
        let index = read.await.unwrap_or_else(|error| {
            tracing::error!(%error, "the archive could not be read");
            Index::default()
        });
        let (games, took) = (index.games(), began.elapsed());
        self.index.get_or_init(|| index);
        tracing::info!(games, ?took, "the archive is ready");
    }

    pub fn explore(&self, position: Position) -> Result<Exploration, Refusal> {
        match (self.index.get(), &self.archive) {
            (Some(index), _) => Ok(index.explore(position)),
            (None, None) => Ok(Exploration::default()),
            (None, Some(_)) => Err(refusal!(
                Unavailable,
                "archive_loading",
                "The server is still reading its archive of games. Try again in a moment."
            )),
        }
    }
}
