//! Identities: making, finding, renaming, moving and deleting a player.

use std::sync::Arc;

use reversi_protocol::{ErrorCode, Player, PlayerId, Refusal, Secret};

use super::Hub;
use crate::ids;
use crate::room::{Action, Command};
use crate::store::Stage;
use crate::time::{MINUTE, Millis};

pub const DEVICE_CODE_LIFE: Millis = 5 * MINUTE;

fn deleted() -> Refusal {
    ErrorCode::NameRequired.because("This player has been deleted. Choose a name to play again.")
}

impl Hub {
    /// `name` must have been checked.
    pub async fn new_player(&self, name: &str) -> Result<(Player, Secret), Refusal> {
        let player = Player {
            id: ids::player(),
            name: Some(name.to_owned()),
        };
        let token = ids::token();
        self.store.insert_player(&player, &token).await?;
        Ok((player, token))
    }

    /// The player as they are now: another socket may have renamed or deleted them.
    pub async fn player(&self, id: &PlayerId) -> Result<Player, Refusal> {
        self.store.player(id).await?.ok_or_else(deleted)
    }

    pub async fn player_with_token(&self, token: &Secret) -> Result<Player, Refusal> {
        self.store.player_with_token(token).await?.ok_or_else(|| {
            ErrorCode::UnknownToken
                .because("This server does not know that token. Choose a name to start afresh.")
        })
    }

    pub async fn issue_device_code(&self, id: &PlayerId) -> Result<Secret, Refusal> {
        let code = ids::device_code();
        let expires_at = self.store.now() + DEVICE_CODE_LIFE;
        let issued = self.store.insert_device_code(&code, id, expires_at).await?;
        issued.then_some(code).ok_or_else(deleted)
    }

    /// The code's player, and a token of their own for the new device.
    pub async fn redeem_device_code(&self, typed: &Secret) -> Result<(Player, Secret), Refusal> {
        let (code, token) = (ids::as_issued(typed.as_str()).into(), ids::token());
        match self.store.redeem_device_code(&code, &token).await? {
            Some(player) => Ok((player, token)),
            None => Err(ErrorCode::UnknownCode
                .because("That code is wrong, used or too old. Ask for a new one.")),
        }
    }

    /// `name` must have been checked.
    pub async fn rename(self: &Arc<Self>, id: &PlayerId, name: &str) -> Result<(), Refusal> {
        if !self.store.rename_player(id, name).await? {
            return Err(deleted());
        }
        self.spread_name(id).await;
        Ok(())
    }

    pub async fn delete_player(self: &Arc<Self>, id: &PlayerId) -> Result<(), Refusal> {
        for room in self.store.rooms_of(id, Stage::Unfinished).await? {
            let leave = Command::Act(Some(id), Action::Leave);
            self.visit(&room).await?.command(&leave).await?;
        }
        self.store.delete_player(id).await?;
        self.spread_name(id).await;
        Ok(())
    }

    /// For the host. Returns everyone who had this id or this name.
    pub async fn remove_name(&self, id_or_name: &str) -> crate::store::Result<Vec<PlayerId>> {
        let players = self.store.players_called(id_or_name).await?;
        for player in &players {
            self.store.erase_name_and_chat(player).await?;
        }
        Ok(players)
    }

    /// Shows a changed name in this node's live rooms. Other nodes find it when they poll.
    async fn spread_name(self: &Arc<Self>, id: &PlayerId) {
        let mut rooms = self
            .store
            .rooms_of(id, Stage::NeverStarted)
            .await
            .unwrap_or_default();
        rooms.retain(|room| self.rooms.lock().contains_key(room));
        self.for_each_room(rooms, Self::refresh).await;
        self.lobby_changed();
    }
}
