//! All of a player's finished games, a few at a time, for export.

use reversi_engine::record::Record;
use reversi_protocol::{PlayerId, RoomId};

use super::Rooms;
use super::faces::{face_columns, named_rooms, take_faces};
use super::lists::bad_cursor;
use super::replay::replay;
use super::table::{RoomKey, Stage};
use crate::db::sql;
use crate::refusal::Refusal;
use crate::room::Faces;

const AT_ONCE: u32 = 100;

/// A game whose log has yet to be replayed, which is work for a pool.
pub struct StoredGame {
    id: RoomId,
    log: Vec<u8>,
    commits: u64,
    faces: Faces,
}

impl StoredGame {
    /// In tournament numbering. `None` for a log that cannot be read, which no list shows either.
    pub fn record(&self) -> Option<Record> {
        let room = replay(&self.id, &self.log, self.commits).ok()?;
        Some(room.record(&self.faces, false))
    }
}

impl Rooms {
    /// The player's next few games, oldest first, and the cursor of those after them.
    pub async fn finished_games_of(
        &self,
        player: &PlayerId,
        cursor: Option<&str>,
    ) -> Result<(Vec<StoredGame>, Option<String>), Refusal> {
        let mut after: RoomKey = cursor.map_or(Ok(0), str::parse).map_err(|_| bad_cursor())?;
        let query = concat!(
            "SELECT key, rooms.id, log, commits, ",
            face_columns!(),
            " FROM ",
            named_rooms!(),
            " WHERE key IN (
                SELECT key FROM (SELECT key FROM rooms WHERE black = ?1 AND stage = ?2 AND key > ?3
                                 ORDER BY key LIMIT ?4) AS as_black
                UNION
                SELECT key FROM (SELECT key FROM rooms WHERE white = ?1 AND stage = ?2 AND key > ?3
                                 ORDER BY key LIMIT ?4) AS as_white
             ) ORDER BY key LIMIT ?4"
        );
        let query = sql!(query, player, Stage::Finished as i64, after, AT_ONCE);
        let mut games = Vec::new();
        for mut row in self.cluster.db.read_slowly(query).await? {
            after = row.take()?;
            games.push(StoredGame {
                id: row.take()?,
                log: row.take()?,
                commits: row.take()?,
                faces: take_faces(&mut row)?,
            });
        }
        let next = (games.len() == AT_ONCE as usize).then(|| after.to_string());
        Ok((games, next))
    }
}
