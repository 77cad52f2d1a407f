//! A whole server inside the test, with real sockets and a real SQLite file, in paused time.

mod claims;
mod inbox;
mod matchmaking;
mod results;
pub mod support;
