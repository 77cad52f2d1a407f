//! Going on with a game that the host has ended by mistake.

use super::Room;
use super::fact::{OpponentKind, Setup};
use super::setup::{NewGame, squares_of};

impl Room {
    /// A game with the same players and the moves so far, on fresh clocks and the usual terms.
    /// `None` if a seat was never taken.
    pub fn continuation(&self) -> Option<NewGame> {
        let opponent = match self.setup.opponent {
            // Strangers must make their first moves at once, and these two may not be here.
            stranger if stranger.is_stranger() => OpponentKind::Friend,
            other => other,
        };
        let setup = Setup {
            opponent,
            preset: squares_of(&self.game),
            previous: None,
            ..Setup::clone(&self.setup)
        };
        self.had_two_sides().then(|| NewGame {
            setup,
            seats: self.seats.clone(),
            terms: Vec::new(),
        })
    }
}
