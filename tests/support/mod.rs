//! What the black-box tests share: a real server on loopback, and a socket to talk to it.
#![allow(dead_code, reason = "each test program uses a part")]

mod client;
pub mod faults;
mod hosting;
mod postgres;
mod programs;
mod released;
mod server;
mod site;

use std::time::{Duration, Instant};

#[allow(unused_imports, reason = "each test program uses a part")]
pub use {
    client::Client,
    hosting::PASSPHRASE,
    postgres::{Database, Postgres},
    programs::{
        command, failure, find_program, libfaketime, missing, skipped, success, tools, wrapped,
    },
    released::{released_program, released_source},
    server::{Answer, Server, agent, free_address, loopback},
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

/// A file of outside data, or `None`, with a notice, where `REVERSI_TEST_DATA` is not set.
pub fn data_file(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = std::env::var_os("REVERSI_TEST_DATA") else {
        skipped(&format!("the check against {name} needs REVERSI_TEST_DATA"));
        return None;
    };
    Some(std::fs::read(std::path::Path::new(&folder).join(name)).unwrap())
}
