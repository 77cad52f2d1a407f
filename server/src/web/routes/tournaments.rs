//! The routes that show a tournament, and export it.

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use reversi_protocol::TournamentId;
use reversi_protocol::tournament::Tournament;
use serde::Deserialize;

use crate::caller::Caller;
use crate::tournament::not_found;
use crate::web::error::{Answer, Parameters};
use crate::web::state::Shared;

type TournamentPath = Result<Path<TournamentId>, PathRejection>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RecordQuery {
    format: FormatName,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FormatName {
    #[default]
    Pgn,
    Csv,
}

pub async fn show(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    path: TournamentPath,
) -> Answer<Json<Tournament>> {
    let Path(id) = path.map_err(|_| not_found())?;
    web.app.tournaments.check_may_look(&caller)?;
    Ok(Json(web.app.tournaments.view(&id).await?))
}

pub async fn record(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    path: TournamentPath,
    query: Parameters<RecordQuery>,
) -> Answer<impl IntoResponse> {
    let (Path(id), Query(query)) = (path.map_err(|_| not_found())?, query?);
    let tournaments = &web.app.tournaments;
    let (file, kind, extension) = match query.format {
        FormatName::Pgn => (tournaments.pgn(&caller, &id).await?, "text/plain", "pgn"),
        FormatName::Csv => (tournaments.csv(&caller, &id).await?, "text/csv", "csv"),
    };
    let name = format!("inline; filename=\"reversi-{id}.{extension}\"");
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, name),
    ];
    Ok((headers, file))
}
