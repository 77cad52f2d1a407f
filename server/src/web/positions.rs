//! The routes that lend the rules and the search to clients, for a position outside any room.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{Query, State};
use reversi_engine::{Board, Color, Game, Position, record};
use reversi_protocol::http::{Analysis, PositionReport, ScoredMove};
use reversi_protocol::{Refusal, Start};
use serde::Deserialize;
use tokio::time::timeout;

use super::api::{Parameters, busy};
use super::client::Client;
use super::{Answer, Shared, bad_request};
use crate::pool::with_searcher;
use crate::room::state_of;

const ANALYSIS_TIME: Duration = Duration::from_secs(5);
/// With the time in the queue.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct PositionQuery {
    #[serde(default)]
    moves: String,
    board: Option<String>,
    turn: Option<Color>,
    start: Option<Numbering>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Numbering {
    Classic,
    Tournament,
}

impl PositionQuery {
    fn game(self) -> Result<Game, Refusal> {
        let start = match (self.board, self.turn, self.start) {
            (None, None, None) => None,
            (None, None, Some(Numbering::Classic)) => Some(Position::CLASSIC),
            (None, None, Some(Numbering::Tournament)) => Some(Position::TOURNAMENT),
            (Some(board), Some(turn), None) => {
                let board: Board = board
                    .parse()
                    .map_err(|why| bad_request(format!("The board is not valid: {why}.")))?;
                Some(Position::new(board, turn))
            }
            _ => {
                return Err(bad_request(
                    "Give `board` and `turn` together, and without `start`.",
                ));
            }
        };
        record::read_moves(&self.moves, start).map_err(|error| bad_request(error.to_string()))
    }
}

/// The `start` setting that gives this position.
pub fn start_of(position: Position) -> Start {
    match position {
        Position::CLASSIC => Start::Classic,
        Position::TOURNAMENT => Start::Tournament,
        _ => Start::Position {
            board: position.board(),
            turn: position.turn().unwrap_or(Color::Black),
        },
    }
}

pub async fn position(query: Parameters<PositionQuery>) -> Answer<Json<PositionReport>> {
    let Query(query) = query?;
    let game = query.game()?;
    Ok(Json(PositionReport {
        start: start_of(game.start()),
        state: state_of(&game),
        history: game.moves().to_vec(),
        opening: game.opening().map(str::to_owned),
    }))
}

/// When the caller hangs up, this future is dropped, and that stops the search.
pub async fn analysis(
    State(app): Shared,
    client: Client,
    query: Parameters<PositionQuery>,
) -> Answer<Json<Analysis>> {
    let Query(query) = query?;
    let position = query.game()?.position();
    let _place = app.analysing.enter(Some(client.address)).ok_or_else(busy)?;
    let search = app.analyses.run(move |abandoned| {
        let until = Instant::now() + ANALYSIS_TIME;
        with_searcher(|searcher| {
            searcher.analyse(position, &|| abandoned() || Instant::now() >= until)
        })
    });
    let Ok(Ok(found)) = timeout(LONGEST_WAIT, search.ok_or_else(busy)?).await else {
        return Err(busy().into());
    };
    let moves = found
        .moves
        .into_iter()
        .map(|(square, score)| ScoredMove { square, score });
    Ok(Json(Analysis {
        moves: moves.collect(),
        exact: found.exact,
    }))
}
