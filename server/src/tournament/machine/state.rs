//! What a tournament is made of.
//!
//! [`Progress`] and all within it is stored as JSON, so **rename nothing**, and give a new field a
//! default.

use reversi_engine::{ByColor, Color};
use reversi_protocol::profiles::Card;
use reversi_protocol::tournament::Halt;
use reversi_protocol::{Outcome, Player, PlayerId, Reason, RoomId};
use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::time::Millis;

/// An entrant, a round or a board, counted from 1.
pub type Number = u32;

/// Where the thing with this number stands in its list. For 0 that is past the end of any list.
pub fn index(number: Number) -> usize {
    (number as usize).wrapping_sub(1)
}

pub const ALL_DISCS: u8 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub person: Person,
    /// Only for showing. It is read with their name.
    pub card: Card,
    pub presence: Presence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Person {
    Player(Player),
    /// A name that an organiser typed.
    Added(String),
    /// A player who has since deleted their identity.
    Deleted,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here = 0,
    Withdrawn = 1,
    /// They did not show up for a game.
    Absent = 2,
    /// An organiser withdrew them, so they need the invite to come back.
    Removed = 3,
}

impl Entrant {
    pub fn player(&self) -> Option<&PlayerId> {
        match &self.person {
            Person::Player(player) => Some(&player.id),
            Person::Added(_) | Person::Deleted => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match &self.person {
            Person::Player(player) => player.name.as_deref(),
            Person::Added(name) => Some(name),
            Person::Deleted => None,
        }
    }

    /// A deleted player has withdrawn only once a round is paired without them, so that deleting
    /// cannot change the tie-breaks of a tournament that is over.
    pub fn has_withdrawn(&self) -> bool {
        self.presence != Presence::Here
    }

    /// Whether the next round pairs them.
    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here && self.person != Person::Deleted
    }
}

/// The part of a tournament that names nobody, and so never has to be erased.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub rules: Rules,
    pub rounds: Vec<Round>,
    /// A round robin's seats, drawn with its first round. An odd field leaves one vacant.
    pub table: Vec<Option<Number>>,
    /// It was ended by an organiser, or for lying idle.
    pub closed: bool,
    /// When the pause before the next round began.
    pub resting_since: Option<Millis>,
    /// Why that round did not start when the pause was over.
    pub halt: Option<Halt>,
    pub changed_at: Millis,
}

impl Progress {
    pub fn new(rules: Rules, now: Millis) -> Self {
        Self {
            rules,
            rounds: Vec::new(),
            table: Vec::new(),
            closed: false,
            resting_since: None,
            halt: None,
            changed_at: now,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub boards: Vec<Board>,
    pub bye: Option<Number>,
    /// The transcript of a random opening.
    pub opening: Option<String>,
}

impl Round {
    /// The boards that score points.
    pub fn games(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| !board.playoff)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub entrants: ByColor<Number>,
    /// `None` for a real board.
    pub room: Option<RoomId>,
    /// Its room has not been reported as ended.
    pub in_play: bool,
    pub verdict: Option<Verdict>,
    pub playoff: bool,
}

impl Board {
    pub fn color_of(&self, entrant: Number) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.entrants[color] == entrant)
    }
}

/// A board's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Black's official score.
    Score(u8),
    /// Whoever is not the winner did not show up.
    Forfeit { winner: Option<Color> },
    /// The game was called off or abandoned. Both lose, so that the tournament can go on.
    Void,
}

impl Verdict {
    pub fn discs(self) -> ByColor<u8> {
        match self {
            Self::Score(black) => ByColor {
                black,
                white: ALL_DISCS.saturating_sub(black),
            },
            Self::Forfeit { winner } => {
                ByColor::from_fn(|color| if winner == Some(color) { ALL_DISCS } else { 0 })
            }
            Self::Void => ByColor::default(),
        }
    }

    /// Twice each side's points, which keeps them whole numbers.
    pub fn half_points(self) -> ByColor<u32> {
        self.discs().map(|discs| match discs {
            ..32 => 0,
            32 => 1,
            33.. => 2,
        })
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match (outcome.reason, outcome.official_score) {
            (Reason::NoShow, score) => {
                let has_won = |&color: &Color| score.is_some_and(|score| score[color] > 0);
                let winner = Color::ALL.into_iter().find(has_won);
                Self::Forfeit { winner }
            }
            (_, Some(score)) => Self::Score(score.black),
            (_, None) => Self::Void,
        }
    }
}

/// Who plays whom in a round that has yet to begin.
#[derive(Debug, PartialEq, Eq)]
pub struct Pairings {
    pub pairs: Vec<ByColor<Number>>,
    pub bye: Option<Number>,
}
