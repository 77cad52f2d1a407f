//! A player's games with a result: the public ones for anyone, and all by filter for themself.

use reversi_engine::Color;
use reversi_protocol::PlayerId;
use reversi_protocol::profiles::Filter;
use reversi_protocol::rooms::Page;

use super::History;
use super::totals::half_points;
use crate::db::{Value, sql};
use crate::ids;
use crate::live::player_not_found;
use crate::refusal::Refusal;
use crate::room::computer_id;

impl History {
    /// A page of the games that a player's page shows. It takes no filter, as one that few games
    /// fit would let a stranger have a long history read through.
    pub async fn public_games(
        &self,
        player: &PlayerId,
        cursor: Option<&str>,
    ) -> Result<Page, Refusal> {
        self.person(player).await?;
        let keys = sql!(
            "SELECT room FROM played WHERE player = ?1 AND public = 1",
            player
        );
        self.rooms.page_among(keys, "room", cursor).await
    }

    /// A page of all a player's games that fit the filter, for their own eyes.
    pub async fn own_games(&self, player: &PlayerId, filter: &Filter) -> Result<Page, Refusal> {
        let is_nobody = |id: &PlayerId| !ids::is_plausible_player(id) && *id != computer_id();
        if filter.against.as_ref().is_some_and(is_nobody) {
            return Err(player_not_found());
        }
        let wanted = [
            ("result", Value::from(filter.result.map(half_points))),
            ("as_black", filter.color.map(|it| it == Color::Black).into()),
            ("rated", filter.rated.into()),
            ("opponent", filter.against.clone().into()),
        ];
        let mut keys = sql!("SELECT room FROM played WHERE player = ?1", player);
        for (column, value) in wanted.into_iter().filter(|it| it.1 != Value::Null) {
            keys.parameters.push(value);
            let condition = format!(" AND {column} = ?{}", keys.parameters.len());
            keys.sql.to_mut().push_str(&condition);
        }
        self.catch_up().await;
        self.rooms
            .page_among(keys, "room", filter.cursor.as_deref())
            .await
    }
}
