//! A refusal as an HTTP answer.

use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::http::header::WWW_AUTHENTICATE;
use axum::response::{IntoResponse, Response};
use reversi_protocol::ErrorCode;

use crate::refusal::{Refusal, refusal};

pub type Answer<T> = Result<T, Refusal>;
/// A route's query. `?` turns a malformed one into a refusal.
pub type Parameters<T> = Result<Query<T>, QueryRejection>;

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.code {
            ErrorCode::NotFound | ErrorCode::RoomNotFound => StatusCode::NOT_FOUND,
            ErrorCode::NotAdmitted => StatusCode::UNAUTHORIZED,
            ErrorCode::Banned | ErrorCode::NotAllowed => StatusCode::FORBIDDEN,
            ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::LimitReached => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (status, challenge, Json(self.sent_as(|body| body))).into_response()
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        let cause = std::error::Error::source(&rejection)
            .map_or_else(|| rejection.body_text(), ToString::to_string);
        refusal!(
            BadRequest,
            "bad_query",
            "The query is not valid: {cause}.",
            cause
        )
    }
}
