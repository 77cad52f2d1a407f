//! Players, and the hashes of their tokens and device codes.

use reversi_protocol::{Player, PlayerId, Secret};

use super::sql::{Statement, sql};
use super::{Result, Store};
use crate::ids::hash;
use crate::time::{DAY, Millis};

fn add_token(token: &Secret, player: &PlayerId) -> Statement {
    sql!("INSERT INTO tokens VALUES (?1, ?2)", hash(token), player)
}

impl Store {
    pub async fn insert_player(&self, player: &Player, token: &Secret) -> Result<()> {
        let insert = sql!(
            "INSERT INTO players VALUES (?1, ?2, ?3)",
            &player.id,
            &player.name,
            self.now() / DAY
        );
        self.write([insert, add_token(token, &player.id)])
            .await
            .map(drop)
    }

    pub async fn player(&self, id: &PlayerId) -> Result<Option<Player>> {
        self.see_player(sql!(
            "SELECT id, name, seen_day FROM players WHERE id = ?1",
            id
        ))
        .await
    }

    pub async fn player_with_token(&self, token: &Secret) -> Result<Option<Player>> {
        let query =
            "SELECT id, name, seen_day FROM players JOIN tokens ON player = id WHERE hash = ?1";
        self.see_player(sql!(query, hash(token))).await
    }

    /// Finds a player, and notes that they were here today.
    async fn see_player(&self, query: Statement) -> Result<Option<Player>> {
        let Some(mut row) = self.read(query).await?.pop() else {
            return Ok(None);
        };
        let player = Player {
            id: row.take()?,
            name: row.take()?,
        };
        let today = self.now() / DAY;
        if row.take::<u64>()? < today {
            // A player may come in and look around even while the disk is full.
            let _ = self
                .write([sql!(
                    "UPDATE players SET seen_day = ?2 WHERE id = ?1",
                    &player.id,
                    today
                )])
                .await;
        }
        Ok(Some(player))
    }

    /// The players who have this id or this name.
    pub async fn players_called(&self, id_or_name: &str) -> Result<Vec<PlayerId>> {
        self.read_column(sql!(
            "SELECT id FROM players WHERE id = ?1 OR name = ?1",
            id_or_name
        ))
        .await
    }

    /// False if there is no such player.
    pub async fn rename_player(&self, id: &PlayerId, name: &str) -> Result<bool> {
        self.write([sql!("UPDATE players SET name = ?2 WHERE id = ?1", id, name)])
            .await
    }

    pub async fn erase_name_and_chat(&self, id: &PlayerId) -> Result<()> {
        let statements = [
            sql!("UPDATE players SET name = NULL WHERE id = ?1", id),
            sql!("DELETE FROM chat WHERE player = ?1", id),
        ];
        self.write(statements).await.map(drop)
    }

    /// Their tokens, device code and chat go with them.
    pub async fn delete_player(&self, id: &PlayerId) -> Result<()> {
        self.write([sql!("DELETE FROM players WHERE id = ?1", id)])
            .await
            .map(drop)
    }

    /// Replaces any earlier code of the player's.
    pub async fn insert_device_code(
        &self,
        code: &Secret,
        player: &PlayerId,
        expires_at: Millis,
    ) -> Result<bool> {
        let insert = "INSERT INTO device_codes SELECT ?1, id, ?3 FROM players WHERE id = ?2
                      ON CONFLICT (player) DO UPDATE SET hash = ?1, expires_at = ?3";
        self.write([sql!(insert, hash(code), player, expires_at)])
            .await
    }

    /// Uses up a code, and gives its player this new token.
    pub async fn redeem_device_code(
        &self,
        code: &Secret,
        token: &Secret,
    ) -> Result<Option<Player>> {
        let query = "SELECT id, name, seen_day FROM players JOIN device_codes ON player = id
                     WHERE hash = ?1 AND expires_at > ?2";
        let Some(player) = self.see_player(sql!(query, hash(code), self.now())).await? else {
            return Ok(None);
        };
        let use_up = sql!("DELETE FROM device_codes WHERE hash = ?1", hash(code));
        let was_first = self.write([use_up, add_token(token, &player.id)]).await?;
        Ok(was_first.then_some(player))
    }
}
