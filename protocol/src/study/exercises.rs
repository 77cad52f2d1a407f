//! Puzzles and lessons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::http::PositionReport;
use crate::{Board, Color, Square, SquareSet};

/// An ending in which exactly one move wins, or exactly one saves the draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its id, which is the same on every server and in every release.
    pub puzzle: String,
    /// Its grade, from 1 to 5.
    pub level: u8,
    /// The discs, in tournament numbering.
    pub board: Board,
    /// The solver's colour.
    pub turn: Color,
    /// What the solver can reach.
    pub goal: Goal,
    /// For the daily puzzle, its day in UTC, as `2025-03-09`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
}

impl Puzzle {
    /// A puzzle that belongs to no day.
    pub fn new(puzzle: String, level: u8, board: Board, turn: Color, goal: Goal) -> Self {
        Self {
            puzzle,
            level,
            board,
            turn,
            goal,
            day: None,
        }
    }
}

/// The result that a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Any win.
    Win,
    /// A draw.
    Draw,
}

/// How a puzzle stands after the solver's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether it goes on.
    pub status: AttemptStatus,
    /// The moves with the defence's replies. After a wrong move, perfect play to the end.
    pub game: PositionReport,
    /// The number of the wrong move, from 1.
    pub wrong_move: Option<u8>,
    /// The best move now, or in place of the wrong one; `null` once it is solved.
    pub best: Option<Square>,
}

impl Attempt {
    /// An attempt whose status follows from its wrong move, and from whether a move is left.
    pub fn new(game: PositionReport, wrong_move: Option<u8>, best: Option<Square>) -> Self {
        let status = match (wrong_move, game.state.turn) {
            (Some(_), _) => AttemptStatus::Failed,
            (None, Some(_)) => AttemptStatus::Playing,
            (None, None) => AttemptStatus::Solved,
        };
        Self {
            status,
            game,
            wrong_move,
            best,
        }
    }
}

/// Whether an attempt at a puzzle goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AttemptStatus {
    /// The goal is still in reach, and the solver is to move.
    Playing,
    /// The game is over, and the goal was reached.
    Solved,
    /// A move has thrown the goal away.
    Failed,
}

/// The boards of the lessons. Their words are the client's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lessons {
    /// In the order in which to take them.
    pub lessons: Vec<Lesson>,
}

/// One idea, and the boards on which to try it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lesson {
    /// Its name, such as `corners`.
    pub lesson: String,
    /// Its boards.
    pub steps: Vec<LessonStep>,
}

/// A board on which Black is to find a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct LessonStep {
    /// The discs, in tournament numbering.
    pub board: Board,
    /// The right moves.
    pub answers: SquareSet,
    /// The squares that the words point at.
    pub marked: SquareSet,
    /// Transcripts that show what a move leads to. Each begins with that move, right or wrong.
    pub lines: Vec<String>,
}

impl LessonStep {
    /// A step without marks or lines.
    pub fn new(board: Board, answers: SquareSet) -> Self {
        Self {
            board,
            answers,
            marked: SquareSet::default(),
            lines: Vec::new(),
        }
    }
}
