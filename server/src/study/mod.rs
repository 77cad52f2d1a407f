//! Getting better at the game: analysis, reviews, puzzles, lessons and the explorer.

mod analyst;
mod explorer;
pub mod lessons;
pub mod openings;
pub mod puzzles;
mod reviews;
mod scores;
mod verdicts;

use std::sync::Arc;

use reversi_engine::{Color, Game, Position, Square};
use reversi_protocol::Start;
use reversi_protocol::http::PositionReport;
use reversi_protocol::study::Puzzle;

use self::analyst::Analyst;
use self::explorer::Explorer;
use self::reviews::Reviews;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::live::Rooms;
use crate::room::state_of;
use crate::tasks::Tasks;

pub struct Study {
    pub analyst: Arc<Analyst>,
    pub reviews: Arc<Reviews>,
    pub explorer: Arc<Explorer>,
    cluster: Arc<Cluster>,
}

impl Study {
    pub fn new(
        cluster: &Arc<Cluster>,
        rooms: &Arc<Rooms>,
        config: &Config,
    ) -> std::io::Result<Self> {
        let analyst = Arc::new(Analyst::new(config)?);
        Ok(Self {
            reviews: Arc::new(Reviews::new(cluster, rooms, &analyst, &config.limits)),
            explorer: Arc::new(Explorer::new(config.archive.clone())),
            analyst,
            cluster: Arc::clone(cluster),
        })
    }

    /// Begins to read the archive, if there is one and it can be opened.
    pub fn start(&self, tasks: &mut Tasks) -> anyhow::Result<()> {
        self.explorer.check()?;
        tasks.keep_running("archive", &self.explorer, Explorer::load);
        Ok(())
    }

    /// By the time that all nodes share.
    pub fn daily_puzzle(&self) -> Puzzle {
        puzzles::daily(self.cluster.now())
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

pub fn report_of(game: &Game) -> PositionReport {
    PositionReport {
        start: start_of(game.start()),
        state: state_of(game),
        history: game.moves().to_vec(),
        opening: game.opening().map(str::to_owned),
    }
}

/// The position before each move of a game.
fn positions_of(game: &Game) -> impl Iterator<Item = Position> {
    game.moves().iter().scan(game.start(), |position, played| {
        let before = *position;
        position.play(played.square).ok().map(|_| before)
    })
}

/// Spelt out here, as a string for each square would be much of an explorer query's cost.
fn transcript(squares: impl IntoIterator<Item = Square>) -> String {
    let mut text = String::new();
    for square in squares {
        text.push(char::from(b'a' + square.column()));
        text.push(char::from(b'1' + square.row()));
    }
    text
}
