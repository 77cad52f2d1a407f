//! Who follows a room, on this node and on the others. None of this is in the room's log.

use std::ops::Add;

use reversi_engine::ByColor;

use crate::db::{Statement, sql};

/// Who follows a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    pub seats: ByColor<bool>,
    /// Whether that player also has it in sight, and not in a hidden tab.
    pub looking: ByColor<bool>,
    pub spectators: u32,
}

impl Add for Presence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            seats: ByColor::from_fn(|color| self.seats[color] || other.seats[color]),
            looking: ByColor::from_fn(|color| self.looking[color] || other.looking[color]),
            spectators: self.spectators.saturating_add(other.spectators),
        }
    }
}

impl Presence {
    /// Stores this as what a node has in the room with this key.
    pub fn publish(self, room: i64, node: i64) -> Statement {
        if self == Self::default() {
            sql!(
                "DELETE FROM presence WHERE room = ?1 AND node = ?2",
                room,
                node
            )
        } else {
            sql!(
                "INSERT INTO presence SELECT key, nodes.id, ?3, ?4, ?5, ?6, ?7 FROM rooms, nodes
                 WHERE key = ?1 AND nodes.id = ?2
                 ON CONFLICT (room, node) DO UPDATE
                 SET black = ?3, white = ?4, spectators = ?5, black_looks = ?6, white_looks = ?7",
                room,
                node,
                self.seats.black,
                self.seats.white,
                self.spectators,
                self.looking.black,
                self.looking.white
            )
        }
    }
}
