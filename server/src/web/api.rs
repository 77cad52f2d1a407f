//! The routes under `/api/v1`, but for those about positions.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use reversi_engine::record::{self, FileError, Format};
use reversi_protocol::http::{Import, ImportError, ImportedGame, RoomPage};
use reversi_protocol::{ErrorCode, Event, Refusal, RoomId};
use serde::Deserialize;
use tokio::time::timeout;

use super::client::Client;
use super::positions::{self, start_of};
use super::{Answer, App, HttpError, Shared, bad_request};
use crate::hub::room_not_found;
use crate::store::Shelf;

const UPLOAD_TIME: Duration = Duration::from_mins(1);
/// An upload of this size need not wait for its turn.
const SMALL_FILE: u64 = 64 << 10;
const QR_BYTES: usize = 512;
const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

pub type Parameters<T> = Result<Query<T>, QueryRejection>;
type RoomPath = Result<Path<RoomId>, PathRejection>;

impl From<QueryRejection> for HttpError {
    fn from(rejection: QueryRejection) -> Self {
        let cause = std::error::Error::source(&rejection)
            .map_or_else(|| rejection.body_text(), ToString::to_string);
        bad_request(format!("The query is not valid: {cause}.")).into()
    }
}

impl From<PathRejection> for HttpError {
    fn from(_: PathRejection) -> Self {
        room_not_found().into()
    }
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/rooms", get(rooms))
        .route("/rooms/{room}", get(room))
        .route("/rooms/{room}/record", get(export))
        .route("/import", post(import))
        .route("/position", get(positions::position))
        .route("/analysis", get(positions::analysis))
        .route("/qr", get(qr))
        .route("/schema", get(schema))
}

pub fn busy() -> Refusal {
    ErrorCode::Unavailable.because("The server is busy with other requests. Try again in a moment.")
}

#[derive(Deserialize)]
struct RoomsQuery {
    status: Option<ListedStatus>,
    cursor: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ListedStatus {
    Waiting,
    Playing,
}

async fn rooms(State(app): Shared, query: Parameters<RoomsQuery>) -> Answer<Json<RoomPage>> {
    let Query(RoomsQuery { status, cursor }) = query?;
    let shelves = match status {
        None => Shelf::ToWatch..=Shelf::Open,
        Some(ListedStatus::Waiting) => Shelf::Open..=Shelf::Open,
        Some(ListedStatus::Playing) => Shelf::ToWatch..=Shelf::ToWatch,
    };
    Ok(Json(app.hub.lobby_page(shelves, cursor.as_deref()).await?))
}

async fn room(State(app): Shared, room: RoomPath) -> Answer<Json<Event>> {
    Ok(Json(Event::Snapshot(Box::new(
        app.hub.look(room?.0).await?,
    ))))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RecordQuery {
    format: FormatName,
    numbering: Numbering,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FormatName {
    #[default]
    Transcript,
    Ggf,
    Sgf,
    Pgn,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Numbering {
    #[default]
    Tournament,
    Played,
}

async fn export(
    State(app): Shared,
    room: RoomPath,
    query: Parameters<RecordQuery>,
) -> Answer<impl IntoResponse> {
    let (Path(room), Query(query)) = (room?, query?);
    let (format, extension) = match query.format {
        FormatName::Transcript => (Format::Transcript, "txt"),
        FormatName::Ggf => (Format::Ggf, "ggf"),
        FormatName::Sgf => (Format::Sgf, "sgf"),
        FormatName::Pgn => (Format::Pgn, "pgn"),
    };
    let record = app
        .hub
        .record(&room, query.numbering == Numbering::Played)
        .await?;
    let name = format!("inline; filename=\"reversi-{room}.{extension}\"");
    Ok((
        [(header::CONTENT_DISPOSITION, name)],
        record::export(&record, format),
    ))
}

async fn import(State(app): Shared, client: Client, body: Body) -> Answer<impl IntoResponse> {
    let too_large = || refuse_file(FileError::TooLarge);
    if body.size_hint().lower() > record::MAX_BYTES as u64 {
        return Err(too_large().into());
    }
    let _turn = if body
        .size_hint()
        .upper()
        .is_some_and(|bytes| bytes <= SMALL_FILE)
    {
        None
    } else {
        let place = app.uploading.enter(Some(client.address)).ok_or_else(busy)?;
        let turn = timeout(UPLOAD_TIME, app.uploads.acquire()).await;
        Some((place, turn.map_err(|_| busy())?))
    };
    let file = timeout(UPLOAD_TIME, axum::body::to_bytes(body, record::MAX_BYTES))
        .await
        .map_err(|_| bad_request("The file took more than a minute to arrive."))?
        .map_err(|_| too_large())?;
    let reading = app
        .imports
        .run(move |_| read_games(&file).map(|games| Json(games).into_response()));
    Ok(reading.ok_or_else(busy)?.await.map_err(|_| busy())??)
}

fn refuse_file(error: FileError) -> Refusal {
    let code = if error.is_limit() {
        ErrorCode::LimitReached
    } else {
        ErrorCode::BadRequest
    };
    code.because(error.to_string())
}

fn read_games(file: &[u8]) -> Result<Import, Refusal> {
    let mut import = Import {
        games: Vec::new(),
        errors: Vec::new(),
    };
    for (read, game) in record::import(file)
        .map_err(refuse_file)?
        .into_iter()
        .zip(1..)
    {
        match read {
            Ok(record) => import.games.push(ImportedGame {
                game,
                start: start_of(record.game.start()),
                transcript: record.game.transcript(),
                finished: record.game.position().turn().is_none(),
                score: record.game.position().board().score(),
                names: record.names,
            }),
            Err(error) => import.errors.push(ImportError {
                game,
                message: error.to_string(),
            }),
        }
    }
    match import.errors.first() {
        Some(first) if import.games.is_empty() => Err(bad_request(&first.message)),
        _ => Ok(import),
    }
}

#[derive(Deserialize)]
struct QrQuery {
    text: String,
}

async fn qr(query: Parameters<QrQuery>) -> Answer<impl IntoResponse> {
    let Query(QrQuery { text }) = query?;
    let code = Some(text)
        .filter(|text| text.len() <= QR_BYTES)
        .and_then(|text| QrCode::new(text).ok())
        .ok_or_else(|| bad_request(format!("A QR code can hold at most {QR_BYTES} bytes.")))?;
    Ok((
        [(header::CONTENT_TYPE, "image/svg+xml")],
        code.render::<svg::Color<'_>>().build(),
    ))
}

async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(|| reversi_protocol::schema().to_string());
    (JSON, SCHEMA.as_str())
}
