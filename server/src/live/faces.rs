//! The names and cards of a room's players: reading them with its row, and telling of changes.

use reversi_engine::{ByColor, Color};
use reversi_protocol::rooms::Details;
use reversi_protocol::{Event, rooms};

use super::Rooms;
use super::guard::Guard;
use crate::cards::{take_card, take_rating};
use crate::db::{Result, Row};
use crate::delivery::Frames;
use crate::room::{Face, Faces};

/// Joins a room to its players and their ratings. A challenged player stands in for the free seat.
macro_rules! named_rooms {
    () => {
        "rooms
         LEFT JOIN players b ON b.id = coalesce(rooms.black, rooms.against)
         LEFT JOIN players w ON w.id = coalesce(rooms.white, rooms.against)
         LEFT JOIN ratings b_now ON b_now.player = b.id
         LEFT JOIN ratings w_now ON w_now.player = w.id
         LEFT JOIN rating_changes b_then ON b_then.room = rooms.key AND b_then.player = b.id
         LEFT JOIN rating_changes w_then ON w_then.room = rooms.key AND w_then.player = w.id"
    };
}
pub(super) use named_rooms;

/// The columns of `named_rooms` that [`take_faces`] reads.
macro_rules! face_columns {
    () => {
        concat!(
            $crate::cards::name_and_card!("b", "b_now"),
            ", ",
            $crate::cards::rating_columns!("b_then"),
            ", b_then.change, ",
            $crate::cards::name_and_card!("w", "w_now"),
            ", ",
            $crate::cards::rating_columns!("w_then"),
            ", w_then.change"
        )
    };
}
pub(super) use face_columns;

pub fn take_faces(row: &mut Row) -> Result<Faces> {
    Ok(ByColor {
        black: take_face(row)?,
        white: take_face(row)?,
    })
}

fn take_face(row: &mut Row) -> Result<Face> {
    let (name, mut card) = (row.take()?, take_card(row)?);
    card.rating = take_rating(row)?.or(card.rating);
    Ok(Face {
        name,
        card,
        rating_change: row.take()?,
    })
}

impl Rooms {
    /// A host who turns ratings off hides those that were stored before, too.
    pub(super) fn as_shown(&self, mut details: Details) -> Details {
        if !self.options.ratings {
            details.rated = false;
            details.rating_changes = ByColor::default();
            (details.cards.black.rating, details.cards.white.rating) = (None, None);
        }
        details
    }
}

impl Guard {
    pub fn details(&self) -> Details {
        let details = self.room().details(&self.live.version.faces);
        self.rooms.as_shown(details)
    }

    /// Takes these as the players' faces, and tells the followers what is new in them.
    pub async fn adopt_faces(&mut self, faces: Faces) {
        if faces == self.live.version.faces {
            return;
        }
        let shown = self.details();
        let before = std::mem::replace(&mut self.live.version.faces, faces);

        let (room, faces) = (self.room(), &self.live.version.faces);
        let renamed =
            |color| room.seats()[color].is_some() && before[color].name != faces[color].name;
        if Color::ALL.into_iter().any(renamed) {
            let (room, players) = (room.id().clone(), room.players(faces));
            let frames = Frames::of([Event::Renamed { room, players }]);
            self.live.audience.broadcast(&frames).await;
        }

        let now = self.details();
        if now != shown {
            let frames = Frames::of([rooms::Event::Cards {
                room: room.id().clone(),
                cards: now.cards,
                rating_changes: now.rating_changes,
                challenge: now.challenge,
            }]);
            self.live.audience.broadcast(&frames).await;
        }
    }
}
