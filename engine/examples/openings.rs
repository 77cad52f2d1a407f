//! Writes the list of balanced openings: random ones that analysis finds close to even.
//!
//! The same arguments give the same file.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use fastrand::Rng;
use indicatif::ProgressBar;
use reversi_engine::search::Searcher;
use reversi_engine::{Game, Position, Square, Symmetry};

const MOVES: usize = 8;

/// The largest lead that counts as even.
const EVEN: i8 = 2;

/// A first, quick analysis is stopped when it has asked this many times whether to stop.
const GLANCE: u32 = 10;

/// Finds balanced openings.
#[derive(Parser)]
struct Arguments {
    /// Where to write the list.
    output: PathBuf,
    /// How many openings to find.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=5000))]
    count: u64,
    /// Decides the random moves.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Eight random moves, unless a side has to pass among them.
fn random_opening(rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new(Position::TOURNAMENT);
    for _ in 0..MOVES {
        let legal: Vec<Square> = game.position().legal().iter().collect();
        game.play(legal[usize::from(rng.u8(..legal.len() as u8))])
            .ok()?;
        if game.passed().is_some() {
            return None;
        }
    }
    Some(game)
}

/// The same value for positions that are rotations or reflections of each other.
fn shape(position: Position) -> Position {
    Symmetry::normalizing(position, None).position(position)
}

fn is_even(searcher: &mut Searcher, position: Position) -> bool {
    // A search that is stopped early rules out most openings at a small part of the cost.
    let polls = Cell::new(0);
    let glance = searcher.analyse(position, &|| polls.replace(polls.get() + 1) == GLANCE);
    glance.moves[0].1.abs() < EVEN && searcher.analyse(position, &|| false).moves[0].1.abs() <= EVEN
}

fn main() -> anyhow::Result<()> {
    let Arguments {
        output,
        count,
        seed,
    } = Arguments::parse();
    let progress = ProgressBar::new(count);
    let mut rng = Rng::with_seed(seed);
    let mut searcher = Searcher::new();
    let mut seen = HashSet::new();
    let mut lines = Vec::new();
    while (lines.len() as u64) < count {
        if let Some(game) = random_opening(&mut rng)
            && seen.insert(shape(game.position()))
            && is_even(&mut searcher, game.position())
        {
            lines.push(game.transcript() + "\n");
            progress.inc(1);
        }
    }
    progress.finish_and_clear();

    lines.sort();
    std::fs::write(&output, lines.concat())
        .with_context(|| format!("cannot write {}", output.display()))?;
    println!("kept {count} of {} openings", seen.len());
    Ok(())
}
