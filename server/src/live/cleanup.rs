//! Deletes old rooms and chat, in pieces small enough not to hold up a move.

use super::Rooms;
use super::chat::CHAT_LIFE;
use super::table::{RoomKey, Stage};
use crate::db::{Result, sql};
use crate::time::{DAY, Millis};

const UNSTARTED_ROOM_LIFE: Millis = DAY;

impl Rooms {
    pub async fn clean_up(&self) -> Result<()> {
        self.delete_rooms(Stage::NeverStarted, UNSTARTED_ROOM_LIFE)
            .await?;
        if let Some(life) = self.options.keep_games {
            self.delete_rooms(Stage::Finished, life).await?;
        }
        self.delete_closed_chats().await
    }

    /// A tournament's games stay for as long as its page does.
    async fn delete_rooms(&self, stage: Stage, life: Millis) -> Result<()> {
        let some = sql!(
            "DELETE FROM rooms WHERE key IN
             (SELECT key FROM rooms WHERE stage = ?1 AND ended_at < ?2
              AND NOT EXISTS (SELECT 1 FROM tournament_games WHERE room = rooms.id) LIMIT 200)",
            stage as i64,
            self.cluster.now().saturating_sub(life)
        );
        while self
            .cluster
            .db
            .try_write([some.clone().or_conflict()])
            .await?
        {}
        Ok(())
    }

    async fn delete_closed_chats(&self) -> Result<()> {
        let db = &self.cluster.db;
        let closed = sql!(
            "SELECT room FROM (SELECT DISTINCT room FROM chat) AS chats
             WHERE (SELECT ended_at FROM rooms WHERE key = room) < ?1",
            self.cluster.now().saturating_sub(CHAT_LIFE)
        );
        for mut row in db.read_slowly(closed).await? {
            let room: RoomKey = row.take()?;
            db.write([sql!("DELETE FROM chat WHERE room = ?1", room)])
                .await?;
        }
        Ok(())
    }
}
