//! Recovery codes, with which a player who has lost every device comes back.

use reversi_protocol::{Player, PlayerId, Secret, players};

use super::Players;
use crate::caller::{Caller, Device, player_deleted};
use crate::db::{self, Statement, sql};
use crate::ids::{self, hash};
use crate::refusal::{Refusal, refusal};

/// A code, and the statement that makes it the player's. It conflicts if there is no such player.
fn new_code(player: &PlayerId, made_on: Option<&Device>) -> (Secret, Statement) {
    let code = ids::recovery_code();
    let insert = "INSERT INTO recovery_codes
                  SELECT ?1, id, CAST(?3 AS BLOB) FROM players WHERE id = ?2
                  ON CONFLICT (player) DO UPDATE SET hash = ?1, made_on = excluded.made_on";
    let insert = sql!(insert, hash(&code), player, made_on.map(Device::hash)).or_conflict();
    (code, insert)
}

impl Players {
    /// The answer to `recovery_code`.
    pub async fn issue_recovery_code(&self, caller: &Caller) -> Result<players::Event, Refusal> {
        let (player, device) = caller.on_device()?;
        self.changes.check(player)?;
        let code = self.replace_recovery_code(player, Some(device)).await?;
        Ok(players::Event::RecoveryCode { code })
    }

    /// For the host, who hands the code to its player.
    pub async fn new_recovery_code(&self, player: &PlayerId) -> Result<Secret, Refusal> {
        self.replace_recovery_code(player, None).await
    }

    /// Only the code's hash is kept, so this is the one time that it is seen.
    async fn replace_recovery_code(
        &self,
        player: &PlayerId,
        made_on: Option<&Device>,
    ) -> Result<Secret, Refusal> {
        let (code, insert) = new_code(player, made_on);
        // A device that has just been signed out must not make itself a way back in.
        let hold = "UPDATE tokens SET player = player WHERE hash = ?1";
        let signed_in = made_on.map(|device| sql!(hold, device.hash()).or_conflict());
        let statements: Vec<_> = signed_in.into_iter().chain([insert]).collect();
        match self.cluster.db.try_write(statements).await? {
            true => Ok(code),
            false => Err(player_deleted()),
        }
    }

    /// A new player who has no device yet, their code, and the statements that store the two.
    /// `name` must have been checked.
    pub fn prepare_with_code(&self, name: &str) -> (Player, Secret, [Statement; 2]) {
        let player = Player {
            id: ids::player(),
            name: Some(name.to_owned()),
        };
        let (code, insert) = new_code(&player.id, None);
        let statements = [self.table.add(&player), insert];
        (player, code, statements)
    }

    pub(super) async fn has_recovery_code(&self, player: &PlayerId) -> db::Result<bool> {
        let query = sql!("SELECT hash FROM recovery_codes WHERE player = ?1", player);
        Ok(!self.cluster.db.read(query).await?.is_empty())
    }

    /// Gives the code's player this new token. The code goes on working.
    pub(super) async fn recover(&self, code: &Secret, token: &Secret) -> Result<Player, Refusal> {
        let unknown = || {
            refusal!(
                UnknownCode,
                "unknown_recovery_code",
                "That recovery code is wrong, or a newer one has replaced it."
            )
        };
        let player = self.table.with_recovery_code(code).await?;
        let player = player.ok_or_else(unknown)?;
        // Refusing would lock out a player whose devices are all lost.
        self.make_room_for_a_device(&player.id).await?;
        // The code may have been replaced since it was looked up.
        let still_valid = "UPDATE recovery_codes SET player = player WHERE hash = ?1";
        let statements = [
            sql!(still_valid, hash(code)).or_conflict(),
            self.table.add_token(token, &player.id),
        ];
        match self.cluster.db.try_write(statements).await? {
            true => Ok(player),
            false => Err(unknown()),
        }
    }
}
