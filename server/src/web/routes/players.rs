//! The routes that show players: each one's page, the leaderboards, and the bots that wait.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use reversi_protocol::PlayerId;
use reversi_protocol::bots::BotList;
use reversi_protocol::profiles::Profile;
use reversi_protocol::ratings::Leaderboard;
use reversi_protocol::rooms::Page;
use serde::Deserialize;

use crate::live::player_not_found;
use crate::web::error::{Answer, Parameters};
use crate::web::state::Shared;

type PlayerPath = Result<Path<PlayerId>, PathRejection>;

#[derive(Deserialize)]
pub struct GamesQuery {
    cursor: Option<String>,
}

fn player_in(path: PlayerPath) -> Answer<PlayerId> {
    path.map(|Path(id)| id).map_err(|_| player_not_found())
}

pub async fn profile(State(web): Shared, path: PlayerPath) -> Answer<Json<Profile>> {
    web.app.history.profile(&player_in(path)?).await.map(Json)
}

pub async fn games(
    State(web): Shared,
    path: PlayerPath,
    query: Parameters<GamesQuery>,
) -> Answer<Json<Page>> {
    let (player, Query(GamesQuery { cursor })) = (player_in(path)?, query?);
    web.app
        .history
        .public_games(&player, cursor.as_deref())
        .await
        .map(Json)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LeaderboardQuery {
    bots: bool,
}

pub async fn leaderboard(
    State(web): Shared,
    query: Parameters<LeaderboardQuery>,
) -> Answer<Json<Leaderboard>> {
    web.app.ratings.leaderboard(query?.bots).await.map(Json)
}

pub async fn bots(State(web): Shared) -> Answer<Json<BotList>> {
    Ok(Json(web.app.bots.list().await?))
}
