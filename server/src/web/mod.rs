//! The server as the network sees it: HTTP routes, and the WebSocket.

mod api;
mod client;
mod limits;
mod listen;
mod pages;
mod parse;
mod positions;
mod session;
mod socket;
mod sockets;
mod tally;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use reversi_protocol::{ErrorCode, Refusal};
use tokio::sync::Semaphore;

use self::limits::Rates;
pub use self::listen::{bind, serve};
use self::sockets::Sockets;
use self::tally::Tally;
use crate::config::Config;
use crate::hub::Hub;
use crate::metrics::Readings;
use crate::pool::Pool;

/// How many analyses, and how many imports, may wait for a thread.
const QUEUE: usize = 64;
/// How many large files are held in memory at once.
const UPLOADS: usize = 4;

/// What every request can reach.
pub struct App {
    pub config: Config,
    pub hub: Arc<Hub>,
    pub sockets: Sockets,
    rates: Rates,
    analyses: Pool,
    imports: Pool,
    uploads: Semaphore,
    analysing: Arc<Tally>,
    uploading: Arc<Tally>,
}

type Shared = State<Arc<App>>;

impl App {
    pub fn new(config: Config, hub: Arc<Hub>) -> std::io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            rates: Rates::new(&config.limits),
            sockets: Sockets::new(&config.limits),
            analyses: Pool::new("analysis", hub.options.search_threads, QUEUE)?,
            imports: Pool::new("import", 1, QUEUE)?,
            uploads: Semaphore::new(UPLOADS),
            // No one address can take all the places.
            analysing: Tally::new(&config.limits, u32::MAX, QUEUE as u32 * 3 / 4),
            uploading: Tally::new(&config.limits, u32::MAX, UPLOADS as u32 / 2),
            config,
            hub,
        }))
    }

    pub fn routes(self: &Arc<Self>) -> Router {
        tokio::spawn(limits::forget_old_rates(Arc::clone(self)));
        let limit_rate = middleware::from_fn_with_state(Arc::clone(self), limits::limit_api_rate);
        Router::new()
            .route("/ws", get(socket::upgrade))
            .route("/healthz", get(health))
            .nest("/api/v1", api::routes().route_layer(limit_rate))
            .fallback(pages::serve)
            .method_not_allowed_fallback(async || {
                let refusal = bad_request("This route does not take that method.");
                (StatusCode::METHOD_NOT_ALLOWED, Json(refusal))
            })
            .layer(middleware::map_response(secure))
            .with_state(Arc::clone(self))
    }

    pub fn metrics_routes(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/metrics", get(metrics))
            .with_state(Arc::clone(self))
    }
}

/// A refusal as an HTTP answer.
struct HttpError(Refusal);

type Answer<T> = Result<T, HttpError>;

impl From<Refusal> for HttpError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            ErrorCode::NotFound | ErrorCode::RoomNotFound => StatusCode::NOT_FOUND,
            ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::LimitReached => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}

fn bad_request(message: impl Into<String>) -> Refusal {
    ErrorCode::BadRequest.because(message)
}

async fn secure(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn health(State(app): Shared) -> Answer<&'static str> {
    if app.hub.is_healthy().await {
        return Ok("ok\n");
    }
    let message = "The database cannot store moves. The server's log has the cause.";
    Err(ErrorCode::Unavailable.because(message).into())
}

async fn metrics(State(app): Shared) -> impl IntoResponse {
    let readings = Readings {
        healthy: app.hub.is_healthy().await,
        sockets: app.sockets.count(),
        live_rooms: app.hub.live_rooms(),
    };
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    (
        [(header::CONTENT_TYPE, format)],
        app.hub.metrics.render(&readings),
    )
}
