//! Draws QR codes, for links that go from one screen to another.

use axum::Extension;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use tokio::time::timeout;

use crate::caller::Caller;
use crate::refusal::{Refusal, refusal};
use crate::web::error::{Answer, Parameters};
use crate::web::state::{Shared, Web};

const MOST_BYTES: usize = 512;

#[derive(Deserialize)]
pub struct QrQuery {
    text: String,
}

pub async fn of_query(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    query: Parameters<QrQuery>,
) -> Answer<Response> {
    let Query(QrQuery { text }) = query?;
    draw(&web, &caller, text.into()).await
}

/// For a link that holds a secret, since proxies log queries.
pub async fn of_body(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Answer<Response> {
    let patience = web.app.config.limits.header_timeout;
    match timeout(patience, to_bytes(body, MOST_BYTES)).await {
        Ok(text) => draw(&web, &caller, text.map_err(|_| too_long())?).await,
        Err(_) => Err(refusal!(
            BadRequest,
            "qr_too_slow",
            "The text for the QR code did not arrive in time."
        )),
    }
}

async fn draw(web: &Web, caller: &Caller, text: Bytes) -> Answer<Response> {
    if text.len() > MOST_BYTES {
        return Err(too_long());
    }
    let drawing = web.drawings.run(caller.address, |_| {
        QrCode::new(text).map(|code| code.render::<svg::Color<'_>>().build())
    });
    let picture = drawing.await?.map_err(|_| too_long())?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response())
}

fn too_long() -> Refusal {
    refusal!(
        BadRequest,
        "qr_too_long",
        "A QR code can hold at most {most} bytes.",
        most = MOST_BYTES
    )
}
