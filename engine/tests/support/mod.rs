//! What the engine's test programs share.
#![allow(dead_code, reason = "each test program uses a part")]

use std::io::Write;
use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use reversi_engine::{Game, Position, Square};

/// A file of outside data, or `None`, with a notice, where `REVERSI_TEST_DATA` is not set.
pub fn data_file(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = std::env::var_os("REVERSI_TEST_DATA") else {
        // Written directly, because the test harness hides what `eprintln!` prints.
        let notice = format!("skipped: the check against {name} needs REVERSI_TEST_DATA\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    };
    // Cargo runs tests in the crate's folder; a relative path counts from the workspace.
    let workspace = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
    let path = workspace.join(folder).join(name);
    Some(std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())))
}

/// The rows of a tab-separated data file, without its comments.
pub fn data_rows(name: &str) -> Option<Vec<Vec<String>>> {
    let text = String::from_utf8(data_file(name)?).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let cells = |row: &str| row.split('\t').map(String::from).collect();
    Some(rows.map(cells).collect())
}

pub fn squares(transcript: &str) -> Vec<Square> {
    let name = |at| transcript[at..at + 2].parse().unwrap();
    (0..transcript.len()).step_by(2).map(name).collect()
}

/// Plays a transcript from the tournament start.
pub fn play(transcript: &str) -> Game {
    let mut game = Game::new(Position::TOURNAMENT);
    for square in squares(transcript) {
        game.play(square).unwrap();
    }
    game
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    }
}
