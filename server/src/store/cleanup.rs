//! Deletes what is no longer needed, in pieces small enough not to hold up a move.

use super::sql::{Statement, sql};
use super::{Result, Stage, Store};
use crate::time::{DAY, Millis};

/// How long after a game its chat stays.
pub const CHAT_LIFE: Millis = DAY;
const UNSTARTED_ROOM_LIFE: Millis = DAY;
const UNPLAYED_PLAYER_DAYS: u64 = 30;
/// Longer than any timer that an outage could have delayed.
const OUTAGE_LIFE: Millis = 90 * DAY;

impl Store {
    pub async fn clean_up(&self, keep_games: Option<Millis>) -> Result<()> {
        let now = self.now();
        let ago = |life: Millis| now.saturating_sub(life);
        let rooms = "DELETE FROM rooms WHERE key IN
                     (SELECT key FROM rooms WHERE stage = ?1 AND ended_at < ?2 LIMIT 200)";
        self.repeat(sql!(
            rooms,
            Stage::NeverStarted as i64,
            ago(UNSTARTED_ROOM_LIFE)
        ))
        .await?;
        if let Some(life) = keep_games {
            self.repeat(sql!(rooms, Stage::Finished as i64, ago(life)))
                .await?;
        }
        self.repeat(sql!("DELETE FROM device_codes WHERE expires_at < ?1", now))
            .await?;
        self.repeat(sql!(
            "DELETE FROM outages WHERE ended_at < ?1",
            ago(OUTAGE_LIFE)
        ))
        .await?;

        // These two searches read a whole table, so they are kept off the writer.
        let closed_chats = "SELECT room FROM (SELECT DISTINCT room FROM chat) AS chats
                            WHERE (SELECT ended_at FROM rooms WHERE key = room) < ?1";
        for room in self
            .read_column::<i64>(sql!(closed_chats, ago(CHAT_LIFE)))
            .await?
        {
            self.write([sql!("DELETE FROM chat WHERE room = ?1", room)])
                .await?;
        }
        let unplayed = "FROM players WHERE seen_day < ?1
                        AND NOT EXISTS (SELECT 1 FROM rooms WHERE black = players.id)
                        AND NOT EXISTS (SELECT 1 FROM rooms WHERE white = players.id)";
        let day = (now / DAY).saturating_sub(UNPLAYED_PLAYER_DAYS);
        for player in self
            .read_column::<String>(sql!(format!("SELECT id {unplayed}"), day))
            .await?
        {
            self.write([sql!(format!("DELETE {unplayed} AND id = ?2"), day, player)])
                .await?;
        }
        Ok(())
    }

    /// Runs a deletion until it finds nothing.
    async fn repeat(&self, deletion: Statement) -> Result<()> {
        while self.write([deletion.clone()]).await? {}
        Ok(())
    }
}
