//! Whose chat each reader has chosen not to be sent.

use std::collections::{HashMap, HashSet};

use reversi_protocol::PlayerId;

use super::table::RoomKey;
use crate::db::{self, Db, sql};

/// The `kind` of a row of `blocks` that mutes.
pub const MUTE: i64 = 0;

/// Who has muted which of the authors of a room's chat.
#[derive(Default)]
pub struct Mutes(HashMap<PlayerId, HashSet<PlayerId>>);

impl Mutes {
    /// `speaker` is someone whose line is about to be added.
    pub async fn read(db: &Db, room: RoomKey, speaker: Option<&PlayerId>) -> db::Result<Self> {
        let query = "SELECT player, other FROM blocks WHERE kind = ?1
                     AND other IN (SELECT player FROM chat WHERE room = ?2 UNION SELECT ?3)";
        let speaker = speaker.map_or("", PlayerId::as_str);
        let query = sql!(query, MUTE, room, speaker);
        let mut mutes = Self::default();
        for mut row in db.read(query).await? {
            let muted = mutes.0.entry(row.take()?).or_default();
            muted.insert(row.take()?);
        }
        Ok(mutes)
    }

    /// Whether the reader has muted any of the authors.
    pub fn concern(&self, reader: Option<&PlayerId>) -> bool {
        reader.is_some_and(|reader| self.0.contains_key(reader))
    }

    pub fn hide(&self, author: &PlayerId, reader: Option<&PlayerId>) -> bool {
        let muted = reader.and_then(|reader| self.0.get(reader));
        muted.is_some_and(|muted| muted.contains(author))
    }
}
