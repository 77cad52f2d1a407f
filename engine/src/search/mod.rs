//! The computer player, and analysis of positions.
//!
//! A search counts the boards that it visits and reads no clock, so the same arguments give the
//! same answer on any machine. A caller with a deadline passes it in as `stop`, which is asked
//! many times a second.
//!
//! ```
//! use reversi_engine::search::{Level, Searcher, balanced_opening};
//!
//! let position = balanced_opening(7).position();
//! let mut searcher = Searcher::new();
//!
//! let level = Level::new(3).unwrap();
//! let square = searcher.choose(position, level, 1, &|| false).unwrap();
//! assert!(position.legal().contains(square));
//!
//! let analysis = searcher.analyse(position, &|| false);
//! let (_best, lead) = analysis.moves[0];
//! assert!(lead.abs() <= 2 && !analysis.exact);
//! ```

mod book;
mod endgame;
mod evaluation;
mod level;
mod openings;
mod ordering;
mod patterns;
mod probcut;
mod root;
mod sides;
mod stability;
mod study;
mod table;
#[doc(hidden)]
pub mod training;
mod tree;
mod weights;

use std::cmp::Reverse;
use std::fmt;

pub use level::Level;
pub use openings::balanced_opening;
pub use study::Finding;

use crate::moves::{Kernel, with_kernel};
use crate::{Position, Square};
use level::Style;
use root::Candidate;
use sides::{DISC, Score, Sides};
use table::Table;
use tree::Tree;

/// Grows whenever a release gives other scores, as with new weights or a new search. Whoever keeps
/// analyses can tell by it which are out of date.
pub const VERSION: u32 = 2;

/// Analysis is exact with this many empty squares or fewer.
const EXACT_EMPTIES: u8 = 18;

/// The most boards that analysis visits for estimates.
const ANALYSIS_NODES: u64 = 2_500_000;

/// A score for every legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Each move with the mover's final lead in official score, best first.
    pub moves: Vec<(Square, i8)>,
    /// Whether the scores are those of perfect play, and not estimates.
    pub exact: bool,
}

/// Searches positions, one at a time.
///
/// It owns 8 MiB of working memory, so keep one for each thread. No search depends on an
/// earlier one.
pub struct Searcher {
    table: Table,
}

impl Searcher {
    /// Allocates the working memory.
    pub fn new() -> Self {
        Self {
            table: Table::new(),
        }
    }

    /// The move that `level` plays; `None` only if the game is over.
    ///
    /// The seed decides the level's mistakes, and between equal moves. Once `stop` returns true,
    /// the best move so far is returned.
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Square> {
        let sides = Sides::new(position.board(), position.turn()?);
        // With the board mixed in, a caller may keep one seed for a whole game.
        let mut rng =
            fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ sides.empty());
        with_kernel!(|kernel| {
            let mut tree = Tree::new(kernel, &mut self.table, stop);
            let known = level.knows_book().then(|| book::moves(position)).flatten();
            let searches = known.is_none();
            let mut moves = known.unwrap_or_else(|| tree.candidates(sides));
            for candidate in &mut moves {
                candidate.whim = DISC * Score::from(rng.u8(..=level.error(sides.empties())));
            }
            moves.sort_by_cached_key(|_| rng.u32(..));
            moves.sort_by_key(|candidate| Reverse(candidate.score + candidate.whim));
            if searches && moves.len() > 1 {
                tree.find_best(sides, &mut moves, level.style());
            }
            moves.first().map(|best| scored(best).0)
        })
    }

    /// Scores every legal move: exactly with 18 empty squares or fewer, and otherwise by the opening
    /// book or a short search. A finished game has no moves, and counts as exact.
    ///
    /// Once `stop` returns true, the estimates so far are returned, still one for every move.
    pub fn analyse(&mut self, position: Position, stop: &dyn Fn() -> bool) -> Analysis {
        let Some(mover) = position.turn() else {
            return Analysis {
                moves: Vec::new(),
                exact: true,
            };
        };
        let sides = Sides::new(position.board(), mover);
        with_kernel!(|kernel| {
            let mut tree = Tree::new(kernel, &mut self.table, stop);
            let (moves, exact) = tree.analyse(position, sides);
            Analysis {
                moves: moves.iter().map(scored).collect(),
                exact,
            }
        })
    }

    /// A best move, and the mover's final lead in official score with perfect play. `None` if
    /// the game is over, or if `stop` returned true first.
    ///
    /// The time grows two- to threefold with each empty square, and is about a second at 23.
    pub fn solve(&mut self, position: Position, stop: &dyn Fn() -> bool) -> Option<(Square, i8)> {
        let sides = Sides::new(position.board(), position.turn()?);
        with_kernel!(|kernel| {
            let mut tree = Tree::new(kernel, &mut self.table, stop);
            let mut moves = tree.candidates(sides);
            let exact = tree.find_best(sides, &mut moves, Style::EXACT);
            moves.first().filter(|_| exact).map(scored)
        })
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

impl<K: Kernel> Tree<'_, K> {
    /// Every move with its score, best first, and whether the scores are exact.
    fn analyse(&mut self, position: Position, sides: Sides) -> (Vec<Candidate>, bool) {
        if let Some(moves) = book::moves(position) {
            return (moves, false);
        }
        let mut moves = self.candidates(sides);
        let exact = self.score_all(sides, &mut moves, analysis_style(sides));
        (moves, exact)
    }
}

fn analysis_style(sides: Sides) -> Style {
    if sides.empties() <= EXACT_EMPTIES {
        Style::EXACT
    } else {
        Style::within(ANALYSIS_NODES)
    }
}

fn scored(candidate: &Candidate) -> (Square, i8) {
    let square = Square::from_index(candidate.square).expect("a move is on the board");
    // Halves round toward an even game.
    let discs = (candidate.score + candidate.score.signum() * (DISC / 2 - 1)) / DISC;
    (square, discs as i8)
}
