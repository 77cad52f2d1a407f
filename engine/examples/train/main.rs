//! Trains the evaluation from nothing, in rounds of two steps: `play` makes samples by self-play,
//! and `fit` makes better weights from them. The same arguments give the same files.

mod network;
mod play;
mod samples;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{Parser, Subcommand};
use fastrand::Rng;
use indicatif::ProgressIterator;
use network::Network;
use reversi_engine::search::training::{Pupil, Weights};

/// Trains the evaluation by self-play.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    step: Step,
    /// The weights to start from. Without them, the network knows nothing.
    #[arg(long, global = true)]
    from: Option<PathBuf>,
    /// Decides the random moves, and the order of the samples.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Step {
    /// Plays games, and writes their positions with scores.
    Play {
        /// Where to write the samples.
        output: PathBuf,
        /// How many games to play.
        #[arg(long)]
        games: u32,
        #[command(flatten)]
        effort: play::Effort,
    },
    /// Fits the weights to samples.
    Fit {
        /// Where to write the weights.
        output: PathBuf,
        /// Files that `play` wrote.
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// How many times to go through the samples.
        #[arg(long, default_value_t = 1)]
        epochs: usize,
        /// The speed of learning at the start. It falls evenly to zero.
        #[arg(long, default_value_t = 1.0)]
        pace: f32,
    },
}

fn read_weights(path: &Path) -> anyhow::Result<Weights> {
    let file = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::unpack(&file).with_context(|| format!("{} holds no weights", path.display()))
}

/// Finds a bad path before the work, and leaves an old file as it is until the new one is whole.
fn write(
    path: &Path,
    work: impl FnOnce(&mut BufWriter<File>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    let partial = path.with_added_extension("partial");
    let mut file = BufWriter::new(File::create(&partial).with_context(cannot_write)?);
    work(&mut file)?;
    file.flush().with_context(cannot_write)?;
    std::fs::rename(partial, path).with_context(cannot_write)
}

fn fit(
    network: &mut Network,
    files: &[PathBuf],
    epochs: usize,
    pace: f32,
    rng: &mut Rng,
) -> anyhow::Result<()> {
    let mut samples = Vec::new();
    for path in files {
        samples::read(path, &mut samples)?;
    }
    ensure!(!samples.is_empty(), "the files hold no samples");
    let total = epochs * samples.len();
    let mut left = total;
    for epoch in 1..=epochs {
        rng.shuffle(&mut samples);
        let error = network.epoch(&samples, || {
            left -= 1;
            pace * left as f32 / total as f32
        });
        println!("epoch {epoch} of {epochs}: standard error {error:.3} discs");
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let Arguments { step, from, seed } = Arguments::parse();
    let mut rng = Rng::with_seed(seed);
    let mut network = Network::new(&mut rng);
    if let Some(path) = from {
        network.load(&read_weights(&path)?);
    }
    match step {
        Step::Play {
            output,
            games,
            effort,
        } => write(&output, |file| {
            let mut pupil = Pupil::new(&network.weights());
            for _ in (0..games).progress() {
                for sample in play::game(&mut pupil, effort, &mut rng) {
                    sample.write(file)?;
                }
            }
            Ok(())
        }),
        Step::Fit {
            output,
            samples,
            epochs,
            pace,
        } => write(&output, |file| {
            fit(&mut network, &samples, epochs, pace, &mut rng)?;
            Ok(file.write_all(&network.weights().pack())?)
        }),
    }
}
