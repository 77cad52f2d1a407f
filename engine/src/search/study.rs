//! Analysis for someone who studies a position: with the best line, and for as long as they like.

use std::cmp::Reverse;

use super::level::Style;
use super::root::{Candidate, passes};
use super::sides::{INFINITY, Sides};
use super::table::Draft;
use super::tree::{Stopped, Tree};
use super::{Analysis, Searcher, scored};
use crate::moves::{Kernel, with_kernel};
use crate::{Position, Square, SquareSet};

/// A line that rests on estimates is this long at most, and each of its moves gets so many boards.
const ESTIMATED_MOVES: usize = 10;
const NODES_PER_ESTIMATED_MOVE: u64 = 50_000;

/// What a search has found out about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// A score for every legal move.
    pub analysis: Analysis,
    /// The moves whose scores are exact. If there are any, the first move is proven to be best.
    pub proven: SquareSet,
    /// The best play, beginning with the first move. If that is proven, so is the line.
    pub line: Vec<Square>,
}

impl Searcher {
    /// What [`analyse`](Self::analyse) gives, with the best line.
    pub fn examine(&mut self, position: Position, stop: &dyn Fn() -> bool) -> Finding {
        let Some(mover) = position.turn() else {
            return self.think(position, stop, &mut |_| {});
        };
        let sides = Sides::new(position.board(), mover);
        with_kernel!(|kernel| {
            let mut tree = Tree::new(kernel, &mut self.table, stop);
            let (moves, exact) = tree.analyse(position, sides);
            tree.finding(position, &moves, if exact { moves.len() } else { 0 })
        })
    }

    /// Searches ever deeper, until every score is exact or `stop` returns true. Each finding goes
    /// to `report` as it is made, and the last is returned.
    pub fn think(
        &mut self,
        position: Position,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&Finding),
    ) -> Finding {
        with_kernel!(|kernel| {
            let mut tree = Tree::new(kernel, &mut self.table, stop);
            let Some(mover) = position.turn() else {
                return tree.finding(position, &[], 0);
            };
            let sides = Sides::new(position.board(), mover);
            let mut moves = tree.candidates(sides);
            moves.sort_by_key(|candidate| Reverse(candidate.score));
            let mut latest = tree.finding(position, &moves, 0);
            // Being stopped only means that the latest finding is the last.
            let _ = tree.think(position, sides, moves, &mut |finding| {
                report(&finding);
                latest = finding;
            });
            latest
        })
    }
}

impl<K: Kernel> Tree<'_, K> {
    /// Proves which move is best before it proves the others' scores, which takes far longer.
    fn think(
        &mut self,
        position: Position,
        sides: Sides,
        mut moves: Vec<Candidate>,
        found: &mut dyn FnMut(Finding),
    ) -> Result<(), Stopped> {
        let certain = Draft::certain(sides.empties());
        for draft in passes(sides.empties(), Style::EXACT) {
            if draft.care == 0 {
                self.rescore(sides, &mut moves, draft)?;
                moves.sort_by_key(|candidate| Reverse(candidate.score));
            } else {
                self.promote_best(sides, &mut moves, draft)?;
            }
            found(self.finding(position, &moves, usize::from(draft == certain)));
        }
        for at in 1..moves.len() {
            moves[at].score = self.score(sides, moves[at], -INFINITY, certain)?;
            found(self.finding(position, &moves, at + 1));
        }
        Ok(())
    }

    /// `moves` has the best in front, and the first `proven` of them have exact scores.
    fn finding(&mut self, position: Position, moves: &[Candidate], proven: usize) -> Finding {
        let mut moves: Vec<_> = moves.iter().map(scored).collect();
        let exact = proven == moves.len();
        let proven: SquareSet = moves[..proven].iter().map(|&(square, _)| square).collect();
        let mut line = Vec::new();
        if let Some(&(best, ceiling)) = moves.first() {
            // The other scores may be from an earlier pass, in which they came out higher.
            for (_, score) in &mut moves {
                *score = ceiling.min(*score);
            }
            line = self.best_line(position, best, !proven.is_empty());
        }
        moves.sort_by_key(|&(_, score)| Reverse(score));
        Finding {
            analysis: Analysis { moves, exact },
            proven,
            line,
        }
    }

    /// Searches for each move of the line in turn, which is quick with what the table holds.
    fn best_line(&mut self, mut position: Position, first: Square, exact: bool) -> Vec<Square> {
        let style = match exact {
            true => Style::EXACT,
            false => Style::within(NODES_PER_ESTIMATED_MOVE),
        };
        let mut line = vec![first];
        while (exact || line.len() < ESTIMATED_MOVES)
            && position.play(line[line.len() - 1]).is_ok()
            && let Some(mover) = position.turn()
        {
            let sides = Sides::new(position.board(), mover);
            let mut moves = self.candidates(sides);
            self.renew_budget();
            if !self.find_best(sides, &mut moves, style) && self.is_stopped() {
                break;
            }
            line.push(scored(&moves[0]).0);
        }
        self.renew_budget();
        line
    }
}
