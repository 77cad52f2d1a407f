//! What the black-box tests share: a real server on loopback, and a socket to talk to it.
#![allow(dead_code, reason = "each test program uses a part")]

mod client;
mod postgres;
mod server;
mod site;

use std::io::Write;
use std::time::{Duration, Instant};

#[allow(unused_imports, reason = "each test program uses a part")]
pub use {
    client::Client,
    postgres::{Database, Postgres},
    server::{Answer, Server, agent, failure, loopback, success},
    site::{Site, Table},
};

/// How long a test waits for something that must happen.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Black must then pass at 8–4, and White may play e3 or f6. Tournament numbering, as below.
pub const PASS: &str = "d3c3b3b2f5a3a1c1";
/// The game is then over at 13–0.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Black passes after move 58, and the game ends 32–32.
pub const DRAW: &str = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2\
                        c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";

pub fn squares(transcript: &str) -> Vec<&str> {
    let starts = (0..transcript.len()).step_by(2);
    starts.map(|at| &transcript[at..at + 2]).collect()
}

/// Polls for something that announces itself by no event.
#[track_caller]
pub fn wait_until<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Says that a test did not run. Written directly, as the harness hides what `eprintln!` prints.
pub fn skipped(why: &str) {
    let notice = format!("skipped: {why}\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// Says that a test lacks a program which `tests/run` installs. Under CI that is a failure.
#[track_caller]
pub fn missing(program: &str) {
    assert!(std::env::var_os("CI").is_none(), "{program} is missing");
    skipped(&format!("a test that needs {program}"));
}

/// Looks for a program on the path, and where Debian puts games and servers.
#[track_caller]
pub fn find_program(name: &str) -> Option<std::path::PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path)
        .chain(["/usr/games".into(), "/usr/sbin".into()])
        .map(|folder| folder.join(name))
        .find(|file| file.is_file());
    if found.is_none() {
        missing(name);
    }
    found
}

/// A file of outside data, or `None`, with a notice, where `REVERSI_TEST_DATA` is not set.
pub fn data_file(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = std::env::var_os("REVERSI_TEST_DATA") else {
        skipped(&format!("the check against {name} needs REVERSI_TEST_DATA"));
        return None;
    };
    Some(std::fs::read(std::path::Path::new(&folder).join(name)).unwrap())
}
