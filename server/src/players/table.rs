//! Players' rows, and the hashes of their tokens and device codes.

use std::sync::Arc;

use reversi_protocol::{Player, PlayerId, Secret};

use crate::cluster::Cluster;
use crate::db::{Result, Statement, retry_conflicts, sql};
use crate::ids::hash;
use crate::live::Rooms;
use crate::time::{DAY, Millis};

/// Someone with no stored game, rating, recovery code or standing with the hosts is forgotten this
/// many days after they were last seen.
const UNPLAYED_PLAYER_DAYS: u64 = 30;

pub struct Table(pub Arc<Cluster>);

impl Table {
    fn today(&self) -> u64 {
        self.0.now() / DAY
    }

    pub fn add_token(&self, token: &Secret, player: &PlayerId) -> Statement {
        let insert =
            "INSERT INTO tokens (hash, player, made_day, used_day) VALUES (?1, ?2, ?3, ?3)";
        sql!(insert, hash(token), player, self.today())
    }

    pub fn add(&self, player: &Player) -> Statement {
        let insert = "INSERT INTO players (id, name, seen_day) VALUES (?1, ?2, ?3)";
        sql!(insert, &player.id, &player.name, self.today())
    }

    pub async fn insert(&self, player: &Player, token: &Secret) -> Result<()> {
        let statements = [self.add(player), self.add_token(token, &player.id)];
        self.0.db.write(statements).await
    }

    pub async fn with_id(&self, id: &PlayerId) -> Result<Option<Player>> {
        let query = "SELECT id, name, seen_day FROM players WHERE id = ?1";
        self.see(sql!(query, id), None).await
    }

    /// The outer `None` is for no such player, and the inner for an erased name.
    pub async fn name_of(&self, id: &PlayerId) -> Result<Option<Option<String>>> {
        let query = sql!("SELECT name FROM players WHERE id = ?1", id);
        self.0.db.read_value(query).await
    }

    pub async fn with_token(&self, token: &Secret) -> Result<Option<Player>> {
        let query = "SELECT id, players.name, coalesce(used_day, 0)
                     FROM players JOIN tokens ON player = id WHERE hash = ?1";
        self.see(sql!(query, hash(token)), Some(token)).await
    }

    pub async fn with_recovery_code(&self, code: &Secret) -> Result<Option<Player>> {
        let query = "SELECT id, name, seen_day FROM players JOIN recovery_codes ON player = id
                     WHERE hash = ?1";
        self.see(sql!(query, hash(code)), None).await
    }

    /// Finds a player, and notes that they were here today, as was the token that they came with.
    async fn see(&self, query: Statement, token: Option<&Secret>) -> Result<Option<Player>> {
        let Some(mut row) = self.0.db.read(query).await?.pop() else {
            return Ok(None);
        };
        let player = Player {
            id: row.take()?,
            name: row.take()?,
        };
        if row.take::<u64>()? < self.today() {
            let seen = "UPDATE players SET seen_day = ?2 WHERE id = ?1";
            let used = "UPDATE tokens SET used_day = ?2 WHERE hash = ?1";
            let mut statements = vec![sql!(seen, &player.id, self.today())];
            statements.extend(token.map(|token| sql!(used, hash(token), self.today())));
            // A player may come in and look around even while the disk is full.
            let _ = self.0.db.write(statements).await;
        }
        Ok(Some(player))
    }

    /// The players who have this id or this name.
    pub async fn called(&self, id_or_name: &str) -> Result<Vec<PlayerId>> {
        let query = "SELECT id FROM players WHERE id = ?1 OR name = ?1 ORDER BY id";
        self.0.db.read_column(sql!(query, id_or_name)).await
    }

    /// False if there is no such player.
    pub async fn rename(&self, id: &PlayerId, name: &str) -> Result<bool> {
        let update = sql!("UPDATE players SET name = ?2 WHERE id = ?1", id, name);
        self.0.db.try_write([update.or_conflict()]).await
    }

    pub async fn erase_name_and_chat(&self, id: &PlayerId, mut also: Vec<Statement>) -> Result<()> {
        also.extend(Rooms::erase_chat(id));
        also.push(sql!("UPDATE players SET name = NULL WHERE id = ?1", id));
        self.0.db.write(also).await
    }

    pub async fn restore_name(
        &self,
        id: &PlayerId,
        name: &str,
        mut also: Vec<Statement>,
    ) -> Result<bool> {
        let update = "UPDATE players SET name = ?2 WHERE id = ?1 AND name IS NULL";
        also.push(sql!(update, id, name));
        self.0.db.try_write(also).await
    }

    pub async fn owner_of_code(&self, code: &Secret) -> Result<Option<PlayerId>> {
        let query = "SELECT player FROM recovery_codes WHERE hash = ?1
                     UNION SELECT player FROM device_codes WHERE hash = ?1 AND expires_at > ?2";
        let query = sql!(query, hash(code), self.0.now());
        self.0.db.read_value(query).await
    }

    pub async fn count_tokens(&self, id: &PlayerId) -> Result<u32> {
        let query = sql!("SELECT count(*) FROM tokens WHERE player = ?1", id);
        Ok(self.0.db.read_value(query).await?.unwrap_or_default())
    }

    /// Deletes a player, and with them every row that refers to them. False if they sit in an
    /// unfinished game, which may have begun only this moment.
    pub async fn delete(&self, id: &PlayerId) -> Result<bool> {
        retry_conflicts(|| async {
            let mut transaction = self.0.db.begin().await?;
            if Rooms::has_unfinished(&mut transaction, id).await? {
                return Ok(false);
            }
            for statement in Rooms::erase_chat(id) {
                transaction.write(statement).await?;
            }
            transaction
                .write(sql!("DELETE FROM players WHERE id = ?1", id))
                .await?;
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    /// Replaces any earlier code of the player's. False if there is no such player.
    pub async fn insert_device_code(
        &self,
        code: &Secret,
        player: &PlayerId,
        life: Millis,
    ) -> Result<bool> {
        let insert = "INSERT INTO device_codes SELECT ?1, id, ?3 FROM players WHERE id = ?2
                      ON CONFLICT (player) DO UPDATE SET hash = ?1, expires_at = ?3";
        let insert = sql!(insert, hash(code), player, self.0.now() + life);
        self.0.db.try_write([insert.or_conflict()]).await
    }

    /// Uses up a code, and gives its player this new token.
    pub async fn redeem_device_code(
        &self,
        code: &Secret,
        token: &Secret,
    ) -> Result<Option<Player>> {
        let query = "SELECT id, name, seen_day FROM players JOIN device_codes ON player = id
                     WHERE hash = ?1 AND expires_at > ?2";
        let Some(player) = self
            .see(sql!(query, hash(code), self.0.now()), None)
            .await?
        else {
            return Ok(None);
        };
        let use_up = sql!("DELETE FROM device_codes WHERE hash = ?1", hash(code));
        let statements = [use_up.or_conflict(), self.add_token(token, &player.id)];
        let was_first = self.0.db.try_write(statements).await?;
        Ok(was_first.then_some(player))
    }

    pub async fn clean_up(&self) -> Result<()> {
        let db = &self.0.db;
        let old_codes = "DELETE FROM device_codes WHERE expires_at < ?1";
        db.write([sql!(old_codes, self.0.now())]).await?;

        // The search reads the whole table, so it is kept off the writer.
        let unplayed = "FROM players WHERE seen_day < ?1
                        AND NOT EXISTS (SELECT 1 FROM standings WHERE player = players.id
                                        AND admitted + host + silenced + banned > 0)
                        AND NOT EXISTS (SELECT 1 FROM recovery_codes WHERE player = players.id)
                        AND NOT EXISTS (SELECT 1 FROM ratings WHERE player = players.id)
                        AND NOT EXISTS (SELECT 1 FROM tournament_entrants WHERE player = players.id)
                        AND NOT EXISTS (SELECT 1 FROM tournament_organisers WHERE player = players.id)
                        AND NOT EXISTS (SELECT 1 FROM rooms WHERE black = players.id)
                        AND NOT EXISTS (SELECT 1 FROM rooms WHERE white = players.id)";
        let day = self.today().saturating_sub(UNPLAYED_PLAYER_DAYS);
        for mut row in db
            .read_slowly(sql!(format!("SELECT id {unplayed}"), day))
            .await?
        {
            let player: PlayerId = row.take()?;
            db.write([sql!(format!("DELETE {unplayed} AND id = ?2"), day, player)])
                .await?;
        }
        Ok(())
    }
}
