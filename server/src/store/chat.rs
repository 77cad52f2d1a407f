//! Chat, which stays out of a room's log so that it can be deleted.

use reversi_protocol::{Channel, ChatLine, Player};

use super::sql::sql;
use super::{Result, RoomKey, Store};

/// How many lines a latecomer gets, and so how many each channel keeps.
pub const RECENT_LINES: usize = 50;

impl Store {
    /// Adds a line, if the room has had exactly `after` so far.
    pub async fn insert_chat(&self, room: RoomKey, after: u64, line: &ChatLine) -> Result<bool> {
        let number = after + 1;
        let by_spectator = line.channel == Channel::Spectators;
        self.write([
            sql!(
                "UPDATE rooms SET chat_lines = ?3 WHERE key = ?1 AND chat_lines = ?2",
                room.0,
                after,
                number
            ),
            sql!(
                "INSERT INTO chat SELECT ?1, ?2, ?3, id, ?5 FROM players WHERE id = ?4",
                room.0,
                number,
                by_spectator,
                &line.player.id,
                &line.text
            ),
            sql!(
                "DELETE FROM chat WHERE room = ?1 AND by_spectator = ?2 AND line <=
                 (SELECT line FROM chat WHERE room = ?1 AND by_spectator = ?2
                  ORDER BY line DESC LIMIT 1 OFFSET ?3)",
                room.0,
                by_spectator,
                RECENT_LINES as u64
            ),
        ])
        .await
    }

    /// The lines that came after the first `after`, up to the one numbered `last`.
    pub async fn chat(&self, room: RoomKey, after: u64, last: u64) -> Result<Vec<ChatLine>> {
        if after >= last {
            return Ok(Vec::new());
        }
        let query = "SELECT by_spectator, id, name, text FROM chat JOIN players ON id = player
                     WHERE room = ?1 AND line > ?2 AND line <= ?3 ORDER BY line";
        let rows = self.read(sql!(query, room.0, after, last)).await?;
        let lines = rows.into_iter().map(|mut row| {
            Ok(ChatLine {
                channel: if row.take()? {
                    Channel::Spectators
                } else {
                    Channel::Players
                },
                player: Player {
                    id: row.take()?,
                    name: row.take()?,
                },
                text: row.take()?,
            })
        });
        lines.collect()
    }
}
