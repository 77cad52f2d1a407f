//! The routes for getting better: reviews, puzzles, lessons and the explorer.

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::{Extension, Json};
use reversi_engine::Position;
use reversi_protocol::study::{Attempt, Exploration, Lessons, Openings, Puzzle};
use serde::Deserialize;

use super::positions::{PositionQuery, read_moves};
use super::progress;
use super::rooms::{RoomPath, room_in};
use crate::caller::Caller;
use crate::pool::with_searcher;
use crate::study::{lessons, openings, puzzles};
use crate::web::error::{Answer, Parameters};
use crate::web::state::Shared;

type PuzzlePath = Result<Path<String>, PathRejection>;

#[derive(Deserialize)]
pub struct LevelQuery {
    level: Option<u8>,
}

#[derive(Deserialize)]
pub struct AttemptQuery {
    #[serde(default)]
    moves: String,
}

pub async fn review_of_room(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    path: RoomPath,
    request: HeaderMap,
) -> Answer<Response> {
    web.app.config.house.check_analysis()?;
    let reviews = &web.app.study.reviews;
    let review = reviews.of_room(caller.address, &room_in(path)?).await?;
    progress::answer(&request, review).await
}

pub async fn review_of_moves(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    query: Parameters<PositionQuery>,
    request: HeaderMap,
) -> Answer<Response> {
    web.app.config.house.check_analysis()?;
    let (reviews, game) = (&web.app.study.reviews, query?.0.game()?);
    progress::answer(&request, reviews.of_game(caller.address, game, None).await?).await
}

pub async fn explorer(
    State(web): Shared,
    query: Parameters<PositionQuery>,
) -> Answer<Json<Exploration>> {
    let position = query?.0.game()?.position();
    Ok(Json(web.app.study.explorer.explore(position)?))
}

pub async fn named_openings(query: Parameters<PositionQuery>) -> Answer<Json<Openings>> {
    Ok(Json(openings::through(query?.0.game()?.position())))
}

pub async fn all_lessons() -> Json<Lessons> {
    Json(lessons::all())
}

pub async fn random_puzzle(query: Parameters<LevelQuery>) -> Answer<Json<Puzzle>> {
    Ok(Json(puzzles::at_random(query?.level)?))
}

pub async fn daily_puzzle(State(web): Shared) -> Json<Puzzle> {
    Json(web.app.study.daily_puzzle())
}

pub async fn puzzle(path: PuzzlePath) -> Answer<Json<Puzzle>> {
    Ok(Json(puzzle_in(path)?))
}

pub async fn attempt(
    State(web): Shared,
    Extension(caller): Extension<Caller>,
    path: PuzzlePath,
    query: Parameters<AttemptQuery>,
) -> Answer<Json<Attempt>> {
    let (puzzle, Query(query)) = (puzzle_in(path)?, query?);
    let tried = read_moves(&query.moves, Some(Position::new(puzzle.board, puzzle.turn)))?;
    let judged = web.drawings.run(caller.address, move |_| {
        with_searcher(|searcher| puzzles::attempt(searcher, &puzzle, &tried))
    });
    Ok(Json(judged.await?))
}

fn puzzle_in(path: PuzzlePath) -> Answer<Puzzle> {
    puzzles::with_id(path.as_ref().map_or("", |Path(id)| id))
}
