//! Adds each finished game of a match to a file, on a thread of its own.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};
use reversi_protocol::RoomId;
use tokio::task::JoinHandle;

use crate::net::Api;

/// A server that is restarting gets about this many seconds to come back.
const TRIES: u32 = 60;

pub struct PgnFile {
    rooms: mpsc::Sender<RoomId>,
    writer: JoinHandle<Result<()>>,
}

impl PgnFile {
    /// What the file already holds is kept.
    pub fn open(path: &Path, api: Api) -> Result<Self> {
        let failure = format!("cannot write the games to {}", path.display());
        let file = File::options().create(true).append(true).open(path);
        let mut file = file.context(failure.clone())?;
        let (rooms, finished) = mpsc::channel();
        let write = move || {
            let written: Result<()> = finished.iter().try_for_each(|room| {
                let record = fetch(&api, &room)?;
                Ok(file.write_all(&[&record[..], b"\n"].concat())?)
            });
            written.context(failure)
        };
        let writer = tokio::task::spawn_blocking(write);
        Ok(Self { rooms, writer })
    }

    pub fn add(&self, room: RoomId) {
        // If the writer has failed, `close` tells why.
        _ = self.rooms.send(room);
    }

    pub async fn close(self) -> Result<()> {
        drop(self.rooms);
        self.writer.await?
    }
}

fn fetch(api: &Api, room: &RoomId) -> Result<Vec<u8>> {
    let record = || api.record(room, "pgn", false, None);
    for _ in 1..TRIES {
        if let Ok(record) = record() {
            return Ok(record);
        }
        std::thread::sleep(Duration::from_secs(1));
    }
    record()
}
