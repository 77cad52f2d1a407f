//! The review of a game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::http::{Analysis, ScoredMove};
use crate::{ByColor, Color, Square};

/// What each move of a game was worth. A move's number counts from 1, and passes are not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    /// The moves that have been judged, in the order of play. A random opening's are left out.
    pub moves: Vec<Verdict>,
    /// How many moves are still to be judged. The review is complete at 0.
    pub remaining: u8,
    /// Each side's moves, added up.
    pub totals: ByColor<Totals>,
    /// The numbers of the few moves that mattered most: the deciding one, then the rest in order.
    pub turning_points: Vec<u8>,
    /// The number of the last move that changed the result, if any did.
    pub deciding: Option<u8>,
    /// The scores for the last board, where the game stopped with moves left to make.
    pub last: Option<Analysis>,
}

/// One move, judged. Scores are the mover's final lead in official score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Verdict {
    /// The move's number.
    #[serde(rename = "move")]
    pub number: u8,
    /// Who moved.
    pub color: Color,
    /// Where.
    pub square: Square,
    /// What the move was worth.
    pub score: i8,
    /// The best move, which is this one if none was better.
    pub best: Square,
    /// How many discs it gave up against the best.
    pub loss: u8,
    /// Whether the scores are proven, or estimates.
    pub exact: bool,
    /// How bad the move was; `null` if it was good enough.
    pub mark: Option<Mark>,
    /// How long the player took over it; `null` outside a room.
    pub time_ms: Option<u64>,
    /// Every move that could have been played, best first.
    pub choices: Vec<ScoredMove>,
}

impl Verdict {
    /// The verdict on a move, without a mark or a time. `None` unless it is among the choices.
    pub fn new(
        number: u8,
        color: Color,
        square: Square,
        choices: Vec<ScoredMove>,
        exact: bool,
    ) -> Option<Self> {
        let played = *choices.iter().find(|choice| choice.square == square)?;
        let better = choices.first().filter(|best| best.score > played.score);
        let best = *better.unwrap_or(&played);
        Some(Self {
            number,
            color,
            square,
            score: played.score,
            best: best.square,
            loss: best.score.abs_diff(played.score),
            exact,
            mark: None,
            time_ms: None,
            choices,
        })
    }
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// It lost a little.
    Slip,
    /// It lost more than an estimate is usually off by.
    Mistake,
    /// It lost a great deal, or is proven to have changed the result.
    Blunder,
    /// Never sent: stands for a mark from a newer server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// One side's judged moves, added up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Totals {
    /// How many there are.
    pub moves: u8,
    /// How many of them lost nothing.
    pub best_moves: u8,
    /// The discs that they lost.
    pub loss: u16,
    /// The same, by phase.
    pub phases: PhaseLoss,
    /// The time that they took; `null` outside a room.
    pub time_ms: Option<u64>,
    /// As the review's own, but among this side's moves alone.
    pub turning_points: Vec<u8>,
}

/// Discs lost in each part of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PhaseLoss {
    /// With more than 40 squares empty.
    pub opening: u16,
    /// With 21 to 40.
    pub middle: u16,
    /// With 20 or fewer.
    pub endgame: u16,
}
