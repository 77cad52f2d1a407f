//! Self-play, in which every position that is searched becomes a sample.

use fastrand::Rng;
use reversi_engine::search::training::{DISC, Pupil};
use reversi_engine::{Color, Position, Square};

use crate::samples::Sample;

/// A game opens with up to this many random moves.
const RANDOM_OPENING: u8 = 12;

/// Later, one move in this many is random, because a search meets mostly boards after bad moves.
const RANDOM_MOVE: u32 = 30;

/// In most games a side that leads by this many discs errs far more often. That keeps the game
/// close, and close games are where a search needs its estimates most.
const CLEAR_LEAD: f32 = 6.0;
const RANDOM_MOVE_WHEN_AHEAD: u32 = 4;

/// How thoroughly the games are played.
#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// How many moves to look ahead.
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: u8,
    /// Play perfectly with this many empty squares or fewer.
    #[arg(long)]
    exact: u8,
    /// How much of a sample's lead comes from the rest of the game, and not from its own search.
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
}

struct Step {
    sample: Sample,
    mover: Color,
    /// Whether the game went on with the best move, and so says more about this position.
    followed: bool,
}

fn random_move(position: Position, rng: &mut Rng) -> Option<Square> {
    let legal = position.legal();
    legal.iter().nth(rng.u8(..legal.len().max(1)).into())
}

/// The samples of one game.
pub fn game(pupil: &mut Pupil, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
    let mut position = Position::TOURNAMENT;
    for _ in 0..rng.u8(1..=RANDOM_OPENING) {
        if let Some(square) = random_move(position, rng) {
            position.play(square).expect("the move is legal");
        }
    }
    let stays_close = rng.u8(..4) > 0;
    let mut steps = Vec::new();
    pupil.forget();
    while let Some(mover) = position.turn() {
        let exact = position.board().empty().len() <= effort.exact;
        let depth = if exact { effort.exact } else { effort.depth };
        let (best, score) = pupil.look(position, depth).expect("the game goes on");
        let lead = score as f32 / DISC as f32;
        let odds = match stays_close && lead > CLEAR_LEAD {
            true => RANDOM_MOVE_WHEN_AHEAD,
            false => RANDOM_MOVE,
        };
        let slip = random_move(position, rng).filter(|_| rng.u32(..odds) == 0);
        let square = slip.unwrap_or(best);
        let discs = [mover, !mover].map(|color| position.board().discs(color).bits());
        steps.push(Step {
            sample: Sample { discs, lead },
            mover,
            followed: square == best && !exact,
        });
        position.play(square).expect("the move is legal");
    }
    look_back(&mut steps, effort.lambda);
    steps.into_iter().map(|step| step.sample).collect()
}

/// Corrects each score by those that followed it, as in TD(λ).
fn look_back(steps: &mut [Step], lambda: f32) {
    for at in (1..steps.len()).rev() {
        let (mover, lead) = (steps[at].mover, steps[at].sample.lead);
        let before = &mut steps[at - 1];
        if before.followed {
            let later = if before.mover == mover { lead } else { -lead };
            before.sample.lead += lambda * (later - before.sample.lead);
        }
    }
}
