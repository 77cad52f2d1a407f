//! Alpha-beta search of the game tree, to a depth or to the end.
//!
//! Scores are fail-soft: one at or below `alpha` is a ceiling on the true score, one at or above
//! `beta` is a floor, and one between them is the true score.

use super::endgame;
use super::evaluation::Evaluator;
use super::ordering::MoveList;
use super::sides::{INFINITY, Score, Sides, WIPEOUT, squares};
use super::stability;
use super::table::{Draft, Table};
use crate::moves::Kernel;

/// The caller is asked whether to stop once in this many nodes, a fraction of a millisecond.
const NODES_PER_POLL: u64 = 4096;

/// For each degree of care, how many standard errors a shallow search must lie outside the
/// window to be believed.
pub(super) const MARGINS: [f32; 2] = [1.1, 2.0];

/// The search was cut short, by its caller or its budget.
#[derive(Debug)]
pub(super) struct Stopped;

/// One search in progress.
pub(super) struct Tree<'a, K> {
    pub kernel: K,
    pub evaluator: &'static Evaluator,
    pub table: &'a mut Table,
    /// Boards visited so far: the engine's measure of time.
    pub nodes: u64,
    /// The search stops after this many nodes.
    pub budget: u64,
    next_poll: u64,
    stop: &'a dyn Fn() -> bool,
}

impl<'a, K: Kernel> Tree<'a, K> {
    /// Starts from an empty table, so that no result depends on the searches before it.
    pub fn new(kernel: K, table: &'a mut Table, stop: &'a dyn Fn() -> bool) -> Self {
        table.clear();
        Self {
            kernel,
            evaluator: Evaluator::shared(),
            table,
            nodes: 0,
            budget: u64::MAX,
            next_poll: 0,
            stop,
        }
    }

    /// Begins another search with the same table.
    pub fn renew_budget(&mut self) {
        (self.nodes, self.budget, self.next_poll) = (0, u64::MAX, 0);
    }

    /// Whether the caller wants the search to end.
    pub fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// The mover's score.
    #[inline(always)]
    pub fn search(
        &mut self,
        sides: Sides,
        alpha: Score,
        beta: Score,
        draft: Draft,
    ) -> Result<Score, Stopped> {
        let empties = sides.empties();
        if draft.depth == empties
            && empties <= endgame::EMPTIES
            && (alpha + 1 == beta || empties <= 1)
        {
            return Ok(self.solve(sides, alpha));
        }
        self.kernel.run(
            #[inline(always)]
            || match draft.depth {
                0 => {
                    self.nodes += 1;
                    Ok(self.evaluator.estimate(sides))
                }
                _ => self.search_moves(sides, alpha, beta, draft),
            },
        )
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        sides: Sides,
        alpha: Score,
        beta: Score,
        draft: Draft,
    ) -> Result<Score, Stopped> {
        self.nodes += 1;
        if draft.depth > 1 {
            self.table.prefetch(self.kernel, sides);
        }
        let mut moves = sides.legal(self.kernel);
        if moves == 0 {
            return match sides.pass().legal(self.kernel) {
                0 => Ok(sides.final_score()),
                _ => Ok(-self.search(sides.pass(), -beta, -alpha, draft)?),
            };
        }
        if draft.depth == 1 {
            return Ok(self.best_estimate(sides, moves, beta));
        }
        self.poll()?;

        let entry = self.table.get(sides);
        if let Some(score) = entry.and_then(|entry| entry.settles(draft, alpha, beta)) {
            return Ok(score);
        }
        if alpha + 1 == beta
            && let Some(score) = self.shortcut(sides, moves, alpha, draft)?
        {
            return Ok(score);
        }

        // The move that did best before often ends the search, which spares ranking the rest.
        let mut list = MoveList::new();
        if let Some(entry) = entry {
            list.push(entry.best, 0);
            moves ^= 1 << entry.best;
        }
        let (mut best, mut best_square) = (-INFINITY, 0);
        while best < beta {
            let Some(square) = list.pop() else {
                if moves == 0 {
                    break;
                }
                self.rank(&mut list, sides, std::mem::take(&mut moves), draft, alpha)?;
                continue;
            };
            let child = sides.play(self.kernel, square);
            let score = if best == -INFINITY {
                -self.search(child, -beta, -alpha, draft.next())?
            } else {
                self.challenge(child, alpha.max(best), beta, draft)?
            };
            if score > best {
                (best, best_square) = (score, square);
            }
        }
        self.table
            .put(sides, draft, (alpha, beta), best, best_square);
        Ok(best)
    }

    /// The score of the move that leads to `child`, which is not expected to beat `alpha`. The
    /// narrowest window shows that most cheaply.
    #[inline(always)]
    fn challenge(
        &mut self,
        child: Sides,
        alpha: Score,
        beta: Score,
        draft: Draft,
    ) -> Result<Score, Stopped> {
        let score = -self.search(child, -alpha - 1, -alpha, draft.next())?;
        if alpha < score && score < beta {
            return Ok(-self.search(child, -beta, -alpha, draft.next())?);
        }
        Ok(score)
    }

    /// A search of depth 1.
    #[inline(always)]
    fn best_estimate(&mut self, sides: Sides, moves: u64, beta: Score) -> Score {
        let mut best = -INFINITY;
        for square in squares(moves) {
            self.nodes += 1;
            best = best.max(-self.evaluator.estimate(sides.play(self.kernel, square)));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Ways to tell whether the score is above `alpha` without searching the moves in full.
    #[inline(always)]
    fn shortcut(
        &mut self,
        sides: Sides,
        moves: u64,
        alpha: Score,
        draft: Draft,
    ) -> Result<Option<Score>, Stopped> {
        if draft.depth == sides.empties()
            && let Some(ceiling) = stability::ceiling(sides, alpha)
        {
            return Ok(Some(ceiling));
        }
        if draft.depth >= 6
            && let Some(floor) = self.known_floor(sides, moves, alpha, draft)
        {
            return Ok(Some(floor));
        }
        match MARGINS.get(usize::from(draft.care)) {
            Some(&errors) if draft.depth >= 3 => self.predict(sides, alpha, draft.depth, errors),
            _ => Ok(None),
        }
    }

    /// A score above `alpha` that the table already holds for one of the moves.
    #[inline(always)]
    fn known_floor(&self, sides: Sides, moves: u64, alpha: Score, draft: Draft) -> Option<Score> {
        for square in squares(moves) {
            self.table
                .prefetch(self.kernel, sides.play(self.kernel, square));
        }
        for square in squares(moves) {
            if let Some(entry) = self.table.get(sides.play(self.kernel, square))
                && let Some(reply) = entry.settles(draft.next(), -alpha - 1, -alpha)
                && -reply > alpha
            {
                return Some(-reply);
            }
        }
        None
    }

    /// Michael Buro's ProbCut: a shallow search that lands far from `alpha` stands in for the
    /// deep one.
    #[inline(always)]
    fn predict(
        &mut self,
        sides: Sides,
        alpha: Score,
        depth: u8,
        errors: f32,
    ) -> Result<Option<Score>, Stopped> {
        // Odd and even depths lean different ways, so the two searches keep the same parity.
        let shallow = Draft {
            depth: depth / 6 * 2 + depth % 2,
            care: 0,
        };
        // A rough model of the standard error, which grows toward the end and with the gap in depth.
        let error = 5.5 - f32::from(sides.empties()) / 18.0 + f32::from(depth) / 12.0
            - f32::from(shallow.depth) / 4.0;
        let margin = (errors * error + 0.5) as Score;
        let estimate = self.evaluator.estimate(sides);

        let high = alpha + margin;
        if estimate > alpha - margin / 2
            && high < WIPEOUT
            && self.search(sides, high, high + 1, shallow)? > high
        {
            return Ok(Some(alpha + 1));
        }
        let low = alpha - margin;
        if estimate <= alpha + margin / 2
            && low >= -WIPEOUT
            && self.search(sides, low, low + 1, shallow)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }

    #[inline(always)]
    fn poll(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            if self.nodes >= self.budget || (self.stop)() {
                return Err(Stopped);
            }
            self.next_poll = self.nodes + NODES_PER_POLL;
        }
        Ok(())
    }
}
