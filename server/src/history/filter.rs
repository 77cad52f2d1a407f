//! A player's games with a result, narrowed by a filter.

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
    /// A page of all a player's games, for their own eyes.
    pub async fn own_games(&self, player: &PlayerId, filter: &Filter) -> Result<Page, Refusal> {
        self.games(player, "", filter).await
    }

    /// A page of the games that a player's page shows to anyone.
    pub async fn public_games(&self, player: &PlayerId, filter: &Filter) -> Result<Page, Refusal> {
        self.person(player).await?;
        self.games(player, " AND public = 1", filter).await
    }

    async fn games(
        &self,
        player: &PlayerId,
        scope: &str,
        filter: &Filter,
    ) -> Result<Page, Refusal> {
        let mut keys = sql!(
            format!("SELECT key FROM played JOIN rooms ON key = room WHERE player = ?1{scope}"),
            player
        );
        let mut require = |column: &str, value: Value| {
            keys.parameters.push(value);
            let condition = format!(" AND {column} = ?{}", keys.parameters.len());
            keys.sql.to_mut().push_str(&condition);
        };
        if let Some(verdict) = filter.result {
            require("result", half_points(verdict).into());
        }
        if let Some(color) = filter.color {
            require("as_black", (color == Color::Black).into());
        }
        if let Some(rated) = filter.rated {
            require("rated", rated.into());
        }
        if let Some(opponent) = &filter.against {
            if !ids::is_plausible_player(opponent) && *opponent != computer_id() {
                return Err(player_not_found());
            }
            // The computer's seat has no id in the table.
            let other_seat = "coalesce(CASE as_black WHEN 1 THEN white ELSE black END, 'computer')";
            require(other_seat, opponent.into());
        }
        self.catch_up().await;
        self.rooms
            .page_among(keys, "room", filter.cursor.as_deref())
            .await
    }
}
