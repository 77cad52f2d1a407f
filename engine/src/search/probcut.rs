//! Michael Buro's ProbCut: a shallow search that lands far from the window stands in for a deep one.
//!
//! How far is far enough follows from the errors that the `margins` example measures.

use super::sides::{DISC, GRAIN, Score, Sides, WIPEOUT};
use super::table::Draft;
use super::tree::{Stopped, Tree};
use crate::moves::Kernel;

/// For each degree of care, by how many tenths of its standard error a shallow search must miss the
/// window to be believed.
const TENTHS: [Score; 3] = [10, 16, 22];

/// The standard error of an estimate late in the game.
const LATE_ERROR: Score = 7 * DISC;

/// For every eight empty squares beyond this many, that error is a disc less.
const LATE_EMPTIES: u8 = 26;

/// In [`DOUBT`], this stands for an estimate's whole error.
const WHOLE: usize = 64;

/// For a deep and a shallow depth, how much of an estimate's error lies between their scores. A
/// search of depth `d` removes about `d / (d + 4)` of that error's square.
static DOUBT: [[u8; 32]; 64] = {
    const fn removed(depth: usize) -> usize {
        WHOLE * WHOLE * depth / (depth + 4)
    }
    let mut doubt = [[0; 32]; 64];
    let mut at = 0;
    while at < 64 * 32 {
        let (deep, shallow) = (at / 32, at % 32);
        doubt[deep][shallow] = removed(deep).saturating_sub(removed(shallow)).isqrt() as u8;
        at += 1;
    }
    doubt
};

/// The question whether a search would score above some `alpha`.
struct Question {
    /// The bounds that stand for no and for yes.
    low: Score,
    high: Score,
    /// A shallow search is compared with this.
    bar: Score,
    /// It must miss the bar by this much.
    margin: Score,
}

impl Question {
    /// `None` if the draft allows no guesses.
    #[inline(always)]
    fn new(empties: u8, alpha: Score, draft: Draft, shallow: u8) -> Option<Self> {
        let tenths = TENTHS.get(usize::from(draft.care))?;
        let error = LATE_ERROR - Score::from(empties.saturating_sub(LATE_EMPTIES)) * DISC / 8;
        let doubt = DOUBT[usize::from(draft.depth % 64)][usize::from(shallow % 32)];
        let step = if draft.depth == empties { GRAIN } else { 1 };
        // The step is a power of two, so this rounds down to a score that the search could give.
        let low = alpha & -step;
        Some(Self {
            low,
            high: low + step,
            bar: low + step / 2,
            margin: tenths * error * Score::from(doubt) / (10 * WHOLE as Score),
        })
    }
}

/// The depth of the search that stands in for this one. Odd and even depths lean different ways, so
/// the two have the same parity.
#[inline(always)]
fn shallow_depth(empties: u8, depth: u8) -> u8 {
    // Searching to the end is so much faster that its stand-in must be cheaper too.
    let pairs = if depth == empties {
        depth.saturating_sub(4) / 5
    } else {
        depth / 4
    };
    if pairs == 0 { 0 } else { 2 * pairs + depth % 2 }
}

impl<K: Kernel> Tree<'_, K> {
    /// A bound on either side of `alpha` that the board's estimate alone makes likely enough.
    #[inline(always)]
    pub(super) fn guess(&mut self, sides: Sides, alpha: Score, draft: Draft) -> Option<Score> {
        let question = Question::new(sides.empties(), alpha, draft, 0)?;
        let lead = self.estimate(sides) - question.bar;
        if lead > question.margin {
            Some(question.high)
        } else {
            (lead <= -question.margin).then_some(question.low)
        }
    }

    /// A bound on either side of `alpha` that a shallow search makes likely enough.
    #[inline(always)]
    pub(super) fn predict(
        &mut self,
        sides: Sides,
        alpha: Score,
        draft: Draft,
    ) -> Result<Option<Score>, Stopped> {
        let depth = shallow_depth(sides.empties(), draft.depth);
        if depth == 0 {
            return Ok(None);
        }
        let Some(question) = Question::new(sides.empties(), alpha, draft, depth) else {
            return Ok(None);
        };
        // Only the answer to which the estimate leans is worth a search.
        let leans_high = self.estimate(sides) > question.bar;
        let (bar, answer) = if leans_high {
            (question.bar + question.margin, question.high)
        } else {
            (question.bar - question.margin, question.low)
        };
        let confirmed = (-WIPEOUT..WIPEOUT).contains(&bar)
            && (self.search(sides, bar, bar + 1, Draft::hasty(depth))? > bar) == leans_high;
        Ok(confirmed.then_some(answer))
    }
}
