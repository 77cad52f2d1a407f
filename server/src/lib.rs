//! The Reversi server: rooms, storage and WebSockets. Its one entry point is [`main`].
//!
//! `docs/architecture.md` has a map. Dependencies point one way, and `tests/layers.rs` checks that.

mod admission;
mod alerts;
mod app;
mod blocks;
mod bots;
mod caller;
mod cards;
mod cluster;
mod config;
mod db;
mod delivery;
mod history;
mod host;
mod ids;
mod inbox;
mod limits;
mod live;
mod lobby;
mod matchmaking;
mod metrics;
mod moderation;
mod notify;
mod online;
mod players;
mod pool;
mod public_url;
mod ratings;
mod refusal;
mod results;
mod room;
mod server;
mod study;
mod tasks;
#[cfg(test)]
mod tests;
mod text;
mod time;
mod tournament;
mod variables;
mod web;

use std::io::{IsTerminal, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use tokio::runtime::Builder;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{Cli, Config, LogFormat};

/// Runs `reversi-server` with this process's arguments and environment.
pub fn main() -> ExitCode {
    let (error, status) = match variables::parse::<Cli>() {
        // As for a mistake in a flag.
        Err(error) => (error, ExitCode::from(2)),
        Ok(cli) => match run(cli) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => (error, ExitCode::FAILURE),
        },
    };
    let _ = writeln!(std::io::stderr(), "reversi-server: {error:#}");
    status
}

fn run(Cli { command, config }: Cli) -> anyhow::Result<()> {
    start_logging(&config);
    let mut builder = match std::thread::available_parallelism() {
        // With one core there is nobody to share work with, and preparing to has a cost.
        Ok(NonZeroUsize::MIN) => Builder::new_current_thread(),
        _ => Builder::new_multi_thread(),
    };
    let runtime = builder.enable_all().build()?;
    let result = match command {
        Some(command) => runtime.block_on(host::commands::run(command, config)),
        None => runtime.block_on(host::serve::run(config)),
    };
    // Dropping it would wait for a thread that a dead disk holds.
    runtime.shutdown_background();
    result
}

fn start_logging(config: &Config) {
    // Libraries stay quiet: at their finer levels they log queries and messages, secrets included.
    let only_ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), config.log_level);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines = match config.log_format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().boxed(),
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(only_ours)
        .init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a task failed")));
}
