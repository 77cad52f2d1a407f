//! What is shown of a player: beside their name, on their page, and to those who have played them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::http::RoomPage;
use crate::ratings::{Rating, RatingPoint};
use crate::rooms::Page;
use crate::{ByColor, Color, Player, PlayerId};

/// The public marks that go with a player's name, wherever it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Card {
    /// Whether the player has said that it is a program.
    pub bot: bool,
    /// `null` before a rated game. In a rated game that has been counted, it is as that game left it.
    pub rating: Option<Rating>,
}

/// A player, with their card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Person {
    /// Their id and name.
    #[serde(flatten)]
    pub player: Player,
    /// What goes with the name.
    #[serde(flatten)]
    pub card: Card,
}

impl Person {
    /// This player, with this card.
    pub fn new(player: Player, card: Card) -> Self {
        Self { player, card }
    }
}

/// How some games ended, from one player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tally {
    /// How many they won.
    pub won: u32,
    /// How many were drawn.
    pub drawn: u32,
    /// How many they lost.
    pub lost: u32,
}

impl Tally {
    /// How many games these are.
    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

/// A player's results with one colour in one opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OpeningTally {
    /// The opening's name.
    pub opening: String,
    /// The colour that they had.
    pub color: Color,
    /// How those games ended.
    #[serde(flatten)]
    pub tally: Tally,
}

impl OpeningTally {
    /// These results, with this colour in this opening.
    pub fn new(opening: String, color: Color, tally: Tally) -> Self {
        Self {
            opening,
            color,
            tally,
        }
    }
}

/// The answer of `GET /api/v1/players/ID`. It counts only rated and listed games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Whose page it is.
    #[serde(flatten)]
    pub person: Person,
    /// Their rating at up to 100 evenly spaced games, from the first to the latest.
    pub graph: Vec<RatingPoint>,
    /// Their results with each colour.
    pub record: ByColor<Tally>,
    /// Their results in each opening, the most played first.
    pub openings: Vec<OpeningTally>,
}

impl Profile {
    /// The page of someone who has yet to play.
    pub fn new(person: Person) -> Self {
        Self {
            person,
            graph: Vec::new(),
            record: ByColor::default(),
            openings: Vec::new(),
        }
    }
}

/// Someone whom the asker has played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastOpponent {
    /// Who they are.
    #[serde(flatten)]
    pub person: Person,
    /// The asker's results against them.
    pub score: Tally,
}

impl PastOpponent {
    /// This person, against whom the asker has these results.
    pub fn new(person: Person, score: Tally) -> Self {
        Self { person, score }
    }
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// They won.
    Won,
    /// It was a draw.
    Drawn,
    /// They lost.
    Lost,
}

/// Which of a player's games with a result are wanted. What is left out narrows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Filter {
    /// How they ended for the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Verdict>,
    /// The player's colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// Whether they were rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
    /// The opponent's id, which may be `computer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<PlayerId>,
    /// The `next` of the page before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
}

/// What a player can ask about their own past.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Causes `opponents`.
    Opponents {
        /// Asks about this one alone.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<PlayerId>,
    },
    /// Causes `past_games`.
    PastGames(Filter),
    /// Causes `records`.
    Records {
        /// The `next` of the page before.
        #[serde(skip_serializing_if = "Option::is_none")]
        cursor: Option<String>,
    },
}

/// The answers to those requests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The people whom this player has played last.
    Opponents {
        /// Up to 20, the most recent first.
        opponents: Vec<PastOpponent>,
    },
    /// A page of the games that fit the filter, newest first.
    PastGames(#[schemars(with = "RoomPage")] Page),
    /// A page of all this player's finished games, oldest first.
    Records {
        /// The games. The pages of a download, one after another, are one PGN file.
        pgn: String,
        /// How many they are.
        games: u32,
        /// The `cursor` of the next page; `null` on the last.
        next: Option<String>,
    },
}
