//! The routes that show rooms.

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use reversi_protocol::RoomId;
use reversi_protocol::rooms::Page;
use serde::Deserialize;

use crate::caller::Caller;
use crate::live::{Section, room_not_found};
use crate::room::Whole;
use crate::web::error::{Answer, Parameters};
use crate::web::state::Shared;

pub type RoomPath = Result<Path<RoomId>, PathRejection>;

pub fn room_in(path: RoomPath) -> Answer<RoomId> {
    path.map(|Path(room)| room).map_err(|_| room_not_found())
}

#[derive(Deserialize)]
pub struct ListQuery {
    status: Option<ListedStatus>,
    cursor: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ListedStatus {
    Waiting,
    Playing,
}

pub async fn list(State(web): Shared, query: Parameters<ListQuery>) -> Answer<Json<Page>> {
    let Query(ListQuery { status, cursor }) = query?;
    let sections = match status {
        None => Section::ToWatch..=Section::Open,
        Some(ListedStatus::Waiting) => Section::Open..=Section::Open,
        Some(ListedStatus::Playing) => Section::ToWatch..=Section::ToWatch,
    };
    Ok(Json(
        web.app.rooms.in_lobby(sections, cursor.as_deref()).await?,
    ))
}

pub async fn snapshot(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    path: RoomPath,
) -> Answer<Json<Whole>> {
    let snapshot = web
        .app
        .rooms
        .snapshot(room_in(path)?, caller.player)
        .await?;
    Ok(Json(snapshot))
}
