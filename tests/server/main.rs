//! The protocol, as clients meet it. `tests/run` runs this against SQLite, and again against two
//! nodes on PostgreSQL with the players on different nodes.

mod actions;
mod chat;
mod clocks;
mod computer;
mod devices;
mod game;
mod http;
mod lobby;
mod offers;
mod players;
mod robustness;
mod starts;
#[path = "../support/mod.rs"]
mod support;
mod wire;
