//! Trains the evaluation from nothing, by self-play, and writes its weights.
//!
//! The method is TD(λ) on the final lead, with greedy play and a few random moves. The same
//! arguments give the same file.

#[path = "../src/search/patterns.rs"]
mod patterns;

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use patterns::{DISC, FEATURES, PHASE_LEN, PHASES, Reader};
use reversi_engine::{Color, Position};

/// How much of a position's target comes from the rest of the game, and not the next estimate.
const LAMBDA: f32 = 0.7;

/// Games advance this many at a time, which keeps one phase's weights in the CPU's cache.
const BATCH: u32 = 1000;

/// The most moves in a game.
const MOVES: usize = 60;

/// Games open with random moves: each number of them below this, in turn.
const RANDOM_OPENINGS: usize = 13;

/// Later, one move in this many is random, so that the positions of weak players are learnt too.
const RANDOM_MOVE: u32 = 25;

/// Trains the evaluation by self-play.
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights.
    output: PathBuf,
    /// How many games to play, rounded up to a thousand.
    #[arg(long, default_value_t = 10_000_000)]
    games: u32,
    /// The learning rate at the start. It falls evenly to zero.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Decides the random moves.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The estimates, in discs, that are being learnt.
struct Model {
    reader: Reader,
    twins: Vec<usize>,
    phases: Vec<Vec<f32>>,
}

/// One move of a game.
struct Step {
    mover: Color,
    after: Position,
    /// The mover's lead after the move that looked best.
    best: f32,
    /// Whether a random move was played in its place.
    random: bool,
}

impl Model {
    fn new() -> Self {
        Self {
            reader: Reader::new(),
            twins: patterns::twins(),
            phases: vec![vec![0.0; PHASE_LEN]; PHASES],
        }
    }

    /// The phase of a board, and the weights in it that apply.
    fn read(&self, after: Position, mover: Color) -> (usize, [u32; FEATURES]) {
        // As the search meets a board: from the opponent's side, even if the opponent must pass.
        let [own, other] = [!mover, mover].map(|color| after.board().discs(color).bits());
        let active = self.reader.read(own, other);
        (
            patterns::phase(own, other),
            std::array::from_fn(|feature| active[feature]),
        )
    }

    fn sum(&self, phase: usize, active: &[u32; FEATURES]) -> f32 {
        let weights = &self.phases[phase];
        active.iter().map(|&at| weights[at as usize]).sum()
    }

    /// The final lead that the side which has just moved can expect.
    fn lead(&self, after: Position, mover: Color) -> f32 {
        if after.turn().is_none() {
            let score = after.board().official_score().map(f32::from);
            return score[mover] - score[!mover];
        }
        let (phase, active) = self.read(after, mover);
        -self.sum(phase, &active)
    }

    /// Moves [`lead`](Self::lead) toward `target`.
    fn adjust(&mut self, step: &Step, target: f32, rate: f32) {
        let (phase, active) = self.read(step.after, step.mover);
        let change = rate * (-target - self.sum(phase, &active));
        let weights = &mut self.phases[phase];
        for at in active.map(|at| at as usize) {
            weights[at] += change;
            weights[self.twins[at]] = weights[at];
        }
    }

    /// Makes the best-looking move, or any move if `explore` is set. `None` if the game is over.
    fn step(&self, position: Position, explore: bool, rng: &mut Rng) -> Option<Step> {
        let mover = position.turn()?;
        let play = |square| {
            let mut after = position;
            after.play(square).expect("the move is legal");
            after
        };
        let legal = position.legal();
        let leads = legal
            .iter()
            .map(|square| (square, self.lead(play(square), mover)));
        let (greedy, best) = leads.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let square = if explore {
            legal.iter().nth(rng.u8(..legal.len()).into())?
        } else {
            greedy
        };
        Some(Step {
            mover,
            after: play(square),
            best,
            random: square != greedy,
        })
    }

    /// Plays a batch of games side by side.
    fn play(&self, rng: &mut Rng) -> Vec<Vec<Step>> {
        let mut games: Vec<Vec<Step>> = (0..BATCH).map(|_| Vec::with_capacity(MOVES)).collect();
        for number in 0..MOVES {
            for (index, game) in games.iter_mut().enumerate() {
                let position = game.last().map_or(Position::TOURNAMENT, |last| last.after);
                let explore = number < index % RANDOM_OPENINGS || rng.u32(..RANDOM_MOVE) == 0;
                game.extend(self.step(position, explore, rng));
            }
        }
        games
    }

    /// Learns from a batch of games side by side, last moves first.
    fn learn(&mut self, games: &[Vec<Step>], rate: f32) {
        let mut targets = vec![0.0; games.len()];
        for number in (0..MOVES).rev() {
            for (game, target) in games.iter().zip(&mut targets) {
                let Some(step) = game.get(number) else {
                    continue;
                };
                *target = match game.get(number + 1) {
                    None => self.lead(step.after, step.mover),
                    Some(next) => {
                        // What follows a random move says nothing about the position before it.
                        let lambda = if next.random { 0.0 } else { LAMBDA };
                        let ahead = next.best + lambda * (*target - next.best);
                        if next.mover == step.mover {
                            ahead
                        } else {
                            -ahead
                        }
                    }
                };
                self.adjust(step, *target, rate);
            }
        }
    }

    /// The file of weights: a signed byte for each pair of twins, phase by phase, deflated.
    fn file(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weights in &self.phases {
            let firsts = (0..PHASE_LEN).filter(|&at| at <= self.twins[at]);
            bytes.extend(
                firsts.map(|at| ((weights[at] * DISC as f32).round() as i8).cast_unsigned()),
            );
        }
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }
}

fn main() -> anyhow::Result<()> {
    let Arguments {
        output,
        games,
        rate,
        seed,
    } = Arguments::parse();
    let cannot_write = || format!("cannot write {}", output.display());
    // Find a bad path now, and leave the old weights as they are until there are new ones.
    std::fs::File::options()
        .append(true)
        .create(true)
        .open(&output)
        .with_context(cannot_write)?;

    let style = ProgressStyle::with_template("{wide_bar} {human_pos} games, {eta} left")?;
    let progress = ProgressBar::new(games.into()).with_style(style);
    let mut rng = Rng::with_seed(seed);
    let mut model = Model::new();
    let batches = games.div_ceil(BATCH);
    for left in (1..=batches).rev() {
        let games = model.play(&mut rng);
        model.learn(&games, rate * left as f32 / batches as f32);
        progress.inc(BATCH.into());
    }
    progress.finish_and_clear();

    let file = model.file();
    std::fs::write(&output, &file).with_context(cannot_write)?;
    println!("wrote {} bytes to {}", file.len(), output.display());
    Ok(())
}
