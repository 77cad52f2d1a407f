//! Iterative deepening: the same board searched ever more thoroughly, each pass guiding the next.

use std::cmp::Reverse;

use super::level::Style;
use super::sides::{INFINITY, Score, Sides, WIPEOUT, squares};
use super::table::Draft;
use super::tree::{MARGINS, Stopped, Tree};
use crate::moves::Kernel;

/// A legal move at the root.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub square: u8,
    /// From the latest pass that scored this move.
    pub score: Score,
    /// What the player mistakenly adds to the score.
    pub whim: Score,
}

/// The passes that follow the first look at each move.
pub(super) fn passes(empties: u8, style: Style) -> impl Iterator<Item = Draft> {
    let solves = empties <= style.solves_from;
    // Close to the end, searching all the way costs less than stopping short of it.
    let deepest = if solves {
        empties.saturating_sub(10)
    } else {
        style.depth.min(empties - 1)
    };
    let estimates = (2..=deepest).map(|depth| Draft { depth, care: 0 });
    // Selective solutions find the move order for a large exact one, and stand in if it is cut short.
    let cares = if empties > 16 {
        0..MARGINS.len() as u8
    } else {
        0..0
    };
    let solutions = cares.chain([Draft::CERTAIN]).map(move |care| Draft {
        depth: empties,
        care,
    });
    estimates.chain(solutions.filter(move |_| solves))
}

impl<K: Kernel> Tree<'_, K> {
    /// The legal moves, each with the score of the board that it leaves.
    pub(super) fn candidates(&mut self, sides: Sides) -> Vec<Candidate> {
        let candidate = |square| {
            let child = sides.play(self.kernel, square);
            let over = child.legal(self.kernel) | child.pass().legal(self.kernel) == 0;
            let score = -if over {
                child.final_score()
            } else {
                self.evaluator.estimate(child)
            };
            Candidate {
                square,
                score,
                whim: 0,
            }
        };
        squares(sides.legal(self.kernel)).map(candidate).collect()
    }

    /// Brings the best of `moves` to the front. Tells whether its score is exact.
    pub(super) fn find_best(
        &mut self,
        sides: Sides,
        moves: &mut [Candidate],
        style: Style,
    ) -> bool {
        moves.sort_by_key(|candidate| Reverse(candidate.score + candidate.whim));
        self.deepen(sides, style, |tree, draft| {
            tree.promote_best(sides, moves, draft)
        })
    }

    /// One pass that scores the best move, and only shows that the others are no better.
    pub(super) fn promote_best(
        &mut self,
        sides: Sides,
        moves: &mut [Candidate],
        draft: Draft,
    ) -> Result<(), Stopped> {
        moves[0].score = self.score(sides, moves[0], -INFINITY, draft)?;
        for at in 1..moves.len() {
            let to_beat = moves[0].score + moves[0].whim - moves[at].whim;
            let child = sides.play(self.kernel, moves[at].square);
            let floor = self.test(child, to_beat, draft)?;
            if floor > to_beat {
                moves[at].score = floor;
                moves[..=at].rotate_right(1);
                moves[0].score = self.score(sides, moves[0], floor, draft)?;
            }
        }
        Ok(())
    }

    /// Scores all `moves` at one depth, and sorts them best first. Tells whether the scores are
    /// exact.
    pub(super) fn score_all(
        &mut self,
        sides: Sides,
        moves: &mut Vec<Candidate>,
        style: Style,
    ) -> bool {
        let exact = self.deepen(sides, style, |tree, draft| {
            tree.rescore(sides, moves, draft)
        });
        moves.sort_by_key(|candidate| Reverse(candidate.score));
        exact
    }

    /// One pass that scores every move. If it is stopped, the scores stay as they were.
    pub(super) fn rescore(
        &mut self,
        sides: Sides,
        moves: &mut Vec<Candidate>,
        draft: Draft,
    ) -> Result<(), Stopped> {
        let rescore = |&old| {
            Ok(Candidate {
                score: self.score(sides, old, -INFINITY, draft)?,
                ..old
            })
        };
        *moves = moves.iter().map(rescore).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Runs each pass that the style allows. Tells whether the last one was exact.
    fn deepen(
        &mut self,
        sides: Sides,
        style: Style,
        mut pass: impl FnMut(&mut Self, Draft) -> Result<(), Stopped>,
    ) -> bool {
        self.budget = style.nodes;
        for draft in passes(sides.empties(), style) {
            // A pass costs about as much as all before it, so a late one would not finish.
            if self.nodes > style.nodes / 2 || pass(self, draft).is_err() {
                return false;
            }
            if draft == Draft::certain(sides.empties()) {
                return true;
            }
        }
        false
    }

    /// A bound that tells whether the move which leads to `child` scores above `bar`.
    fn test(&mut self, child: Sides, bar: Score, draft: Draft) -> Result<Score, Stopped> {
        if !(-WIPEOUT..WIPEOUT).contains(&bar) {
            return Ok(bar.clamp(-WIPEOUT, WIPEOUT));
        }
        Ok(-self.search(child, -bar - 1, -bar, draft.next())?)
    }

    /// The score of a move that is known to reach `floor`, found by tests that start from its
    /// previous score (Aske Plaat's MTD(f)).
    pub(super) fn score(
        &mut self,
        sides: Sides,
        candidate: Candidate,
        floor: Score,
        draft: Draft,
    ) -> Result<Score, Stopped> {
        let child = sides.play(self.kernel, candidate.square);
        let (mut lower, mut upper) = (floor.max(-WIPEOUT), WIPEOUT);
        let mut guess = candidate.score;
        while lower < upper {
            let bar = (guess - 1).clamp(lower, upper - 1);
            guess = self.test(child, bar, draft)?;
            if guess > bar {
                lower = guess.min(upper);
            } else {
                upper = guess.max(lower);
            }
        }
        Ok(lower)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::moves::{Portable, with_kernel};
    use crate::search::table::Table;

    /// The scores of all moves, and the nodes that they took.
    fn trace(kernel: impl Kernel, sides: Sides) -> (Vec<Score>, u64) {
        let mut table = Table::new();
        let mut tree = Tree::new(kernel, &mut table, &|| false);
        let mut moves = tree.candidates(sides);
        tree.score_all(sides, &mut moves, Style::within(200_000));
        (
            moves.iter().map(|scored| scored.score).collect(),
            tree.nodes,
        )
    }

    #[test]
    fn every_kernel_searches_the_same_tree() {
        let mut position = Position::TOURNAMENT;
        while let (Some(turn), Some(square)) = (position.turn(), position.legal().iter().last()) {
            let sides = Sides::new(position.board(), turn);
            assert_eq!(
                with_kernel!(|kernel| trace(kernel, sides)),
                trace(Portable, sides)
            );
            position.play(square).unwrap();
        }
        assert!(
            position.board().empty().len() < 4,
            "the game reaches the solver"
        );
    }
}
