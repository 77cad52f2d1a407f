//! The estimate of a board's final score: the sum of one trained weight for each pattern.

use std::sync::LazyLock;

use super::patterns::{self, DISC, FEATURES, PHASE_LEN, PHASES, Reader};
use super::sides::{Score, Sides, WIPEOUT};

/// Written by the `train` example.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

const _: () = assert!(WEIGHTS.len() < 1_000_000);

/// Indexes are taken modulo this, which changes none of them but spares the bounds checks.
const REACH: usize = PHASE_LEN.next_power_of_two();

pub(super) struct Evaluator {
    reader: Reader,
    weights: Vec<i8>,
}

impl Evaluator {
    /// The evaluator that all searches share. The first call unpacks its weights.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Evaluator> = LazyLock::new(Evaluator::unpack);
        &SHARED
    }

    fn unpack() -> Self {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(WEIGHTS);
        let mut bytes = bytes
            .expect("the built-in weights are deflated")
            .into_iter();
        let twins = patterns::twins();
        let mut weights = vec![0; (PHASES - 1) * PHASE_LEN + REACH];
        for phase in weights.chunks_exact_mut(PHASE_LEN) {
            for (at, &twin) in twins.iter().enumerate().filter(|&(at, &twin)| at <= twin) {
                phase[at] = bytes
                    .next()
                    .expect("the weights fit the patterns")
                    .cast_signed();
                phase[twin] = phase[at];
            }
        }
        assert_eq!(bytes.len(), 0, "the weights fit the patterns");
        Self {
            reader: Reader::new(),
            weights,
        }
    }

    /// The mover's likely lead, in steps of which [`DISC`] make a disc.
    #[inline(always)]
    pub fn fine(&self, Sides { own, other }: Sides) -> i32 {
        let weights = &self.weights[patterns::phase(own, other) * PHASE_LEN..][..REACH];
        let mut sum = 0;
        for &at in &self.reader.read(own, other)[..FEATURES] {
            sum += i32::from(weights[at as usize % REACH]);
        }
        sum
    }

    /// The mover's likely lead in whole discs. Only a real wipe-out scores as one.
    #[inline(always)]
    pub fn estimate(&self, sides: Sides) -> Score {
        if sides.own == 0 {
            return -WIPEOUT;
        }
        let fine = self.fine(sides);
        ((fine + fine.signum() * DISC / 2) / DISC).clamp(1 - WIPEOUT, WIPEOUT - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::sides::squares;

    #[test]
    fn turning_or_reflecting_the_board_changes_nothing() {
        let transpose = |bits| squares(bits).map(|at| 1 << (at % 8 * 8 + at / 8)).sum();
        let reflections: [fn(u64) -> u64; 2] = [u64::swap_bytes, transpose];
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let density = rng.u8(..);
            let taken: u64 = (0..64)
                .map(|at| u64::from(rng.u8(..) <= density) << at)
                .sum();
            let own = taken & rng.u64(..);
            let estimate = |reflect: fn(u64) -> u64| {
                Evaluator::shared().fine(Sides {
                    own: reflect(own),
                    other: reflect(taken ^ own),
                })
            };
            assert_eq!(reflections.map(estimate), [estimate(|bits| bits); 2]);
        }
    }
}
