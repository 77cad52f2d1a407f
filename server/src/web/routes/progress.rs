//! Answers for work that takes a while: its last state, or each state as it comes.

use std::convert::Infallible;

use axum::Json;
use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;

use crate::pool::queue_full;
use crate::web::error::Answer;

const JSON_LINES: &str = "application/x-ndjson";

/// A request that accepts JSON lines gets one for each state, or for a refusal after the first.
pub async fn answer<T: Serialize + Send + 'static>(
    request: &HeaderMap,
    states: impl Stream<Item = Answer<T>> + Send + 'static,
) -> Answer<Response> {
    let mut states = states.boxed();
    let mut state = states.next().await.ok_or_else(queue_full)??;
    let accepted = request.get(header::ACCEPT).and_then(|it| it.to_str().ok());
    if !accepted.is_some_and(|kinds| kinds.contains(JSON_LINES)) {
        while let Some(later) = states.next().await {
            state = later?;
        }
        return Ok(Json(state).into_response());
    }
    let lines = stream::iter([Ok(state)]).chain(states).map(|state| {
        let json = match state {
            Ok(state) => serde_json::to_string(&state),
            Err(refusal) => serde_json::to_string(&refusal.sent_as(|body| body)),
        };
        Ok::<_, Infallible>(json.expect("an answer is JSON") + "\n")
    });
    // Without the second header, nginx would hold the lines back.
    let headers = [("content-type", JSON_LINES), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(lines)).into_response())
}
