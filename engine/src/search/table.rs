//! The transposition table: what the search has learnt about boards that it may meet again.

use super::sides::{Score, Sides, WIPEOUT};
use crate::moves::Kernel;

/// With 64 bytes a bucket, the table takes 8 MiB.
const BUCKET_BITS: u32 = 17;

const WAYS: usize = 3;

/// How thoroughly a board is searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    /// Moves to look ahead, passes apart. Never more than there are empty squares.
    pub depth: u8,
    /// An index into the margins of selective search, or [`CERTAIN`](Self::CERTAIN).
    pub care: u8,
}

impl Draft {
    /// The care of a search that prunes nothing on a guess.
    pub const CERTAIN: u8 = u8::MAX;

    #[inline(always)]
    pub fn certain(depth: u8) -> Self {
        Self {
            depth,
            care: Self::CERTAIN,
        }
    }

    /// The draft for the board after a move.
    #[inline(always)]
    pub fn next(self) -> Self {
        Self {
            depth: self.depth - 1,
            ..self
        }
    }

    #[inline(always)]
    fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.care >= wanted.care
    }
}

/// Bounds on a board's score, and the move that did best.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    draft: Draft,
    lower: i8,
    upper: i8,
    pub best: u8,
}

impl Entry {
    /// A score that makes a search of this draft and window needless.
    #[inline(always)]
    pub fn settles(self, draft: Draft, alpha: Score, beta: Score) -> Option<Score> {
        let (lower, upper) = (Score::from(self.lower), Score::from(self.upper));
        if !self.draft.covers(draft) {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// One cache line. The keys are whole boards, so no collision can spoil an exact score.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    keys: [Sides; WAYS],
    entries: [Entry; WAYS],
    /// The bucket counts as empty unless this is the table's generation.
    generation: u8,
}

const _: () = assert!(size_of::<Bucket>() == 64);

pub(super) struct Table {
    buckets: Box<[Bucket]>,
    generation: u8,
}

impl Table {
    pub fn new() -> Self {
        Self {
            buckets: vec![Bucket::default(); 1 << BUCKET_BITS].into(),
            generation: 0,
        }
    }

    /// Forgets everything, nearly always without touching the buckets.
    pub fn clear(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        if self.generation == 0 {
            self.buckets.fill(Bucket::default());
        }
    }

    #[inline(always)]
    fn index(sides: Sides) -> usize {
        let product = u128::from(sides.own ^ 0x9e37_79b9_7f4a_7c15)
            * u128::from(sides.other ^ 0xd1b5_4a32_d192_ed03);
        let folded = (product >> 64) as u64 ^ product as u64;
        folded as usize % (1 << BUCKET_BITS)
    }

    /// Starts loading a board's bucket into the CPU's cache.
    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, sides: Sides) {
        kernel.prefetch(&self.buckets[Self::index(sides)]);
    }

    #[inline(always)]
    pub fn get(&self, sides: Sides) -> Option<Entry> {
        let bucket = &self.buckets[Self::index(sides)];
        let way = bucket.keys.iter().position(|&key| key == sides)?;
        (bucket.generation == self.generation).then_some(bucket.entries[way])
    }

    /// Records the result of a search with the window `(alpha, beta)`.
    #[inline(always)]
    pub fn put(
        &mut self,
        sides: Sides,
        draft: Draft,
        (alpha, beta): (Score, Score),
        score: Score,
        best: u8,
    ) {
        let bucket = &mut self.buckets[Self::index(sides)];
        if bucket.generation != self.generation {
            *bucket = Bucket {
                generation: self.generation,
                ..Bucket::default()
            };
        }
        let mut new = Entry {
            draft,
            lower: if score > alpha { score } else { -WIPEOUT } as i8,
            upper: if score < beta { score } else { WIPEOUT } as i8,
            best,
        };
        let Some(way) = bucket.keys.iter().position(|&key| key == sides) else {
            let cheapest = (0..WAYS)
                .min_by_key(|&way| bucket.entries[way].draft.depth)
                .unwrap_or(0);
            (bucket.keys[cheapest], bucket.entries[cheapest]) = (sides, new);
            return;
        };
        let old = &mut bucket.entries[way];
        if old.draft.depth > draft.depth {
            return;
        }
        if score <= alpha {
            // Every move failed, which says little about which is best.
            new.best = old.best;
        }
        if old.draft == draft && old.lower <= new.upper && new.lower <= old.upper {
            new.lower = new.lower.max(old.lower);
            new.upper = new.upper.min(old.upper);
        }
        *old = new;
    }
}
