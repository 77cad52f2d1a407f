//! The estimate of a board's final score, by the network of [`weights`] in whole numbers.

use std::array::from_fn;
use std::sync::LazyLock;

use super::patterns::{self, ALONG_AN_EDGE, REACH, Reader};
use super::sides::{DISC, Score, Sides, WIPEOUT};
use super::weights::{
    self, BIASES, HEAD_ONE, HEADS, HIDDEN, OFFSET, OUTPUT_DISCS, OUTPUTS, ROWS, VECTOR_ONE, WIDTH,
    Weights,
};
use crate::moves::{Kernel, Matrix};

/// Hidden units drop this many bits, so that the output fits in 32.
const SPARE_BITS: u32 = 7;

/// In a hidden unit, this then stands for 1.
const HIDDEN_ONE: i32 = (VECTOR_ONE * HEAD_ONE) >> SPARE_BITS;

/// So much of the output makes one step of a [`Score`].
const STEP: i32 = HIDDEN_ONE * HEAD_ONE / (OUTPUT_DISCS * DISC);

/// Aligned, so that it never lies across two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Vector([i8; WIDTH]);

#[repr(C, align(32))]
struct Head {
    matrix: Matrix,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
    offset: i32,
}

impl Head {
    fn new(rows: &[[i16; HIDDEN]; ROWS]) -> Self {
        Self {
            matrix: from_fn(|pair| from_fn(|unit| from_fn(|half| rows[2 * pair + half][unit]))),
            biases: rows[BIASES].map(|bias| i32::from(bias) * VECTOR_ONE),
            outputs: rows[OUTPUTS].map(i32::from),
            offset: i32::from(rows[OFFSET][0]) * HIDDEN_ONE,
        }
    }

    #[inline(always)]
    fn lead(&self, kernel: impl Kernel, inputs: &[i16; WIDTH]) -> Score {
        let sums = kernel.multiply(inputs, &self.matrix);
        // Nothing overflows, but checks for it would keep the compiler from using vectors.
        let mut output = self.offset + STEP / 2;
        for (unit, sum) in sums.into_iter().enumerate() {
            let hidden = sum.wrapping_add(self.biases[unit]).max(0) >> SPARE_BITS;
            output = output.wrapping_add(hidden.wrapping_mul(self.outputs[unit]));
        }
        output.div_euclid(STEP)
    }
}

pub(super) struct Evaluator {
    reader: Reader,
    vectors: Box<[Vector; REACH]>,
    heads: Box<[Head; HEADS]>,
}

impl Evaluator {
    /// The evaluator that all searches share. The first call unpacks its weights.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Evaluator> = LazyLock::new(|| Evaluator::new(&Weights::built_in()));
        &SHARED
    }

    pub fn new(weights: &Weights) -> Self {
        let mut vectors = vec![Vector([0; WIDTH]); REACH];
        let twins = patterns::twins().into_iter().enumerate();
        let firsts = twins.filter(|(entry, twin)| entry <= twin);
        for ((entry, twin), &vector) in firsts.zip(&weights.vectors) {
            (vectors[entry], vectors[twin]) = (Vector(vector), Vector(vector));
        }
        let heads: Vec<Head> = weights.heads.iter().map(Head::new).collect();
        Self {
            reader: Reader::default(),
            vectors: vectors.try_into().ok().expect("the length is right"),
            heads: heads.try_into().ok().expect("every stage has its heads"),
        }
    }

    /// The mover's likely lead. Only a real wipe-out scores as one.
    #[inline(always)]
    pub fn estimate(&self, kernel: impl Kernel, sides: Sides) -> Score {
        kernel.run(
            #[inline(always)]
            move || self.work_out(kernel, sides),
        )
    }

    #[inline(always)]
    fn work_out(&self, kernel: impl Kernel, mut sides: Sides) -> Score {
        let mut moves = [sides.legal(kernel), sides.pass().legal(kernel)];
        let mut sign = 1;
        if moves[0] == 0 {
            if moves[1] == 0 {
                return DISC * sides.final_lead();
            }
            (sides, moves, sign) = (sides.pass(), [moves[1], 0], -1);
        }
        let reading = self.reader.read([sides.own, sides.other], moves);
        let mut inputs = [0_i16; WIDTH];
        for corner in 0..4 {
            let selected = reading.selected(corner);
            let (one_edge, rest) = selected.split_at(ALONG_AN_EDGE);
            let (other_edge, even) = rest.split_at(ALONG_AN_EDGE);
            // Sums that saturate depend on their order. This one treats both edges alike.
            let edges = kernel.add(&self.sum(kernel, one_edge), &self.sum(kernel, other_edge));
            let sum = kernel.add(&edges, &self.sum(kernel, even));
            kernel.add_positive(&mut inputs, &sum);
        }
        let lead = self.heads[weights::head(sides.empties())].lead(kernel, &inputs);
        sign * lead.clamp(DISC - WIPEOUT, WIPEOUT - DISC)
    }

    #[inline(always)]
    fn sum(&self, kernel: impl Kernel, entries: &[usize]) -> [i8; WIDTH] {
        let mut sum = self.vectors[entries[0]].0;
        for &entry in &entries[1..] {
            sum = kernel.add(&sum, &self.vectors[entry].0);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::{Portable, with_kernel};
    use crate::search::sides::squares;

    #[test]
    fn no_turn_reflection_or_kernel_changes_an_estimate() {
        let transpose = |bits| squares(bits).map(|at| 1 << (at % 8 * 8 + at / 8)).sum();
        let reflections: [fn(u64) -> u64; 2] = [u64::swap_bytes, transpose];
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let density = rng.u8(..);
            let taken: u64 = (0..64)
                .map(|at| u64::from(rng.u8(..) <= density) << at)
                .sum();
            let own = taken & rng.u64(..);
            let image = |reflect: fn(u64) -> u64| Sides {
                own: reflect(own),
                other: reflect(taken ^ own),
            };
            let evaluator = Evaluator::shared();
            let estimate = |sides| with_kernel!(|kernel| evaluator.estimate(kernel, sides));
            let expected = evaluator.estimate(Portable, image(|bits| bits));
            assert_eq!(reflections.map(image).map(estimate), [expected; 2]);
        }
    }
}
