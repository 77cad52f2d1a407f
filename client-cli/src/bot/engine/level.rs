//! One of the computer's levels, run here. A room has only one seat for the server's computer, so a
//! match between two levels needs this for the other.

use anyhow::{Context, Result};
use reversi_engine::search::{Level, Searcher};
use reversi_engine::{Game, Position};

use super::{Choice, Question};

pub async fn choose(level: Level, question: &Question) -> Result<Choice> {
    let first_move = question.moves.first();
    let first = first_move.map_or(question.color, |&(color, _)| color);
    let mut game = Game::new(Position::new(question.first_board, first));
    for &(_, square) in &question.moves {
        game.play(square)?;
    }
    let search = move || Searcher::new().choose(game.position(), level, rand::random(), &|| false);
    let square = tokio::task::spawn_blocking(search).await?;
    square.map(Choice::Move).context("the game is over")
}
