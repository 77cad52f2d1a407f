//! The answers of the routes for getting better: reviews, puzzles, lessons and the explorer.

mod exercises;
mod explorer;
mod review;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::exercises::{Attempt, AttemptStatus, Goal, Lesson, LessonStep, Lessons, Puzzle};
pub use self::explorer::{ArchivedGame, Exploration, ExploredMove, NamedOpening, Openings};
pub use self::review::{Mark, PhaseLoss, Review, Totals, Verdict};
use crate::SquareSet;

/// What an [`Analysis`](crate::http::Analysis) says beside its scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct BestPlay {
    /// The best play, as a transcript.
    pub line: String,
    /// The moves whose scores are exact. If there are any, the first move and the line are proven.
    pub proven: SquareSet,
}
