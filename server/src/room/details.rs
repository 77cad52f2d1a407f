//! What a snapshot and a list's entry show of a room's terms, and of its players besides their ids.

use reversi_engine::ByColor;
use reversi_protocol::PlayerId;
use reversi_protocol::profiles::Card;
use reversi_protocol::rooms::Details;

use super::{Room, Summary};

/// How a player is shown. None of it is in the log, as it can change and be erased.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub name: Option<String>,
    pub card: Card,
    /// What this game has added to their rating.
    pub rating_change: Option<i32>,
}

/// The free seat of a challenge has the face of the player whom it is kept for.
pub type Faces = ByColor<Face>;

impl Summary {
    /// `people` are those of [`Room::people`].
    pub fn details(&self, people: &ByColor<Option<PlayerId>>, faces: &Faces) -> Details {
        let mut details = Details::default();
        details.rated = self.is_rated();
        details.tournament = self.place();
        details.challenge = self.challenge(people, faces);
        details.cards = ByColor::from_fn(|color| faces[color].card);
        details.rating_changes = ByColor::from_fn(|color| faces[color].rating_change);
        details
    }
}

impl Room {
    pub fn details(&self, faces: &Faces) -> Details {
        self.summary().details(&self.people(), faces)
    }
}
