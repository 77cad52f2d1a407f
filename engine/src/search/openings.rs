//! Openings that leave the game close to even.

use crate::{Game, Position};

/// One transcript a line, written by the `openings` example.
const OPENINGS: &str = include_str!("openings.txt");

/// The tournament start and eight moves that leave it within two discs of even.
///
/// The seed picks one from a built-in list, so this takes no search.
pub fn balanced_opening(seed: u64) -> Game {
    let count = OPENINGS.lines().count() as u64;
    let line = OPENINGS.lines().nth((seed % count) as usize);
    line.and_then(replay)
        .expect("the built-in openings are legal")
}

pub(super) fn replay(transcript: &str) -> Option<Game> {
    let mut game = Game::new(Position::TOURNAMENT);
    for at in (0..transcript.len()).step_by(2) {
        game.play(transcript.get(at..at + 2)?.parse().ok()?).ok()?;
    }
    Some(game)
}
