//! The table of HTTP routes.

use std::sync::Arc;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Router, middleware};

use super::routes::{
    export, health, pages, players, positions, qr, records, rooms, schema, study, tournaments,
};
use super::state::Web;
use super::{fairness, identify, ws};
use crate::refusal::refusal;

type Route = (&'static str, MethodRouter<Arc<Web>>);

/// The routes under `/api/v1`, where a new one belongs. Each asks who the caller is before it runs.
fn api() -> Vec<Route> {
    vec![
        ("/rooms", get(rooms::list)),
        ("/rooms/{room}", get(rooms::snapshot)),
        ("/rooms/{room}/record", get(export::record)),
        ("/players/{player}", get(players::profile)),
        ("/players/{player}/games", get(players::games)),
        ("/bots", get(players::bots)),
        ("/leaderboard", get(players::leaderboard)),
        ("/tournaments/{tournament}", get(tournaments::show)),
        ("/tournaments/{tournament}/record", get(tournaments::record)),
        ("/import", post(records::import)),
        ("/position", get(positions::position)),
        ("/diagram", get(export::diagram)),
        ("/analysis", get(positions::analysis)),
        ("/review", get(study::review_of_moves)),
        ("/rooms/{room}/review", get(study::review_of_room)),
        ("/explorer", get(study::explorer)),
        ("/openings", get(study::named_openings)),
        ("/lessons", get(study::all_lessons)),
        ("/puzzles", get(study::random_puzzle)),
        ("/puzzles/daily", get(study::daily_puzzle)),
        ("/puzzles/{puzzle}", get(study::puzzle)),
        ("/puzzles/{puzzle}/attempt", get(study::attempt)),
        ("/qr", get(qr::of_query).post(qr::of_body)),
        ("/schema", get(schema::serve)),
    ]
}

/// What anyone may reach, besides the client's own files. None of it tells of a player or a game:
/// a socket does nothing until its `hello` has been accepted.
fn open_to_all() -> Vec<Route> {
    vec![("/ws", get(ws::upgrade)), ("/healthz", get(health::health))]
}

fn router_of(table: Vec<Route>) -> Router<Arc<Web>> {
    let add = |router: Router<_>, (path, handlers)| router.route(path, handlers);
    table.into_iter().fold(Router::new(), add)
}

pub fn routes(web: &Arc<Web>) -> Router {
    let api = router_of(api())
        .route_layer(middleware::from_fn_with_state(
            Arc::clone(web),
            identify::api_request,
        ))
        .route_layer(middleware::from_fn_with_state(
            Arc::clone(web),
            fairness::count_answer,
        ));
    router_of(open_to_all())
        .nest("/api/v1", api)
        .fallback(pages::serve)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(
            Arc::clone(web),
            fairness::take_turn,
        ))
        .layer(middleware::map_response(secure))
        .with_state(Arc::clone(web))
}

/// These have an address of their own, which the host keeps private.
pub fn metrics_routes(web: &Arc<Web>) -> Router {
    Router::new()
        .route("/metrics", get(health::metrics))
        .with_state(Arc::clone(web))
}

async fn wrong_method() -> impl IntoResponse {
    let refusal = refusal!(
        BadRequest,
        "wrong_method",
        "This route does not take that method."
    );
    (StatusCode::METHOD_NOT_ALLOWED, refusal)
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
