//! A tournament's board: its terms, and the forfeit of whoever does not show up.

use reversi_engine::Color;
use reversi_protocol::PlayerId;
use reversi_protocol::tournament::Place;

use super::fact::{Ending, Fact, Liberty, Term};
use super::{Room, Summary};
use crate::time::Millis;

impl Term {
    /// The terms of a game at this place, in which each side has so long for its first move.
    pub fn of_a_board(place: &Place, no_show: Millis) -> Vec<Self> {
        let board = Self::Tournament {
            id: place.tournament.to_string(),
            name: place.name.clone(),
            round: place.round,
            board: place.board,
        };
        let forbidden = [Liberty::Abort, Liberty::Takeback, Liberty::Rematch].map(Self::Forbids);
        [board, Self::NoShowAfter(no_show)]
            .into_iter()
            .chain(forbidden)
            .collect()
    }
}

impl Summary {
    pub(super) fn place(&self) -> Option<Place> {
        self.terms.iter().find_map(|term| match term {
            Term::Tournament {
                id,
                name,
                round,
                board,
            } => Some(Place::new(id.clone().into(), name.clone(), *round, *board)),
            _ => None,
        })
    }
}

impl Room {
    /// While a first move is awaited: how long it may take, and how the game ends without it.
    pub(super) fn no_show_timer(&self) -> Option<(Millis, Ending)> {
        let waiting = !self.turn().filter(|_| !self.both_have_moved())?;
        let time = self.terms.iter().find_map(|term| match *term {
            Term::NoShowAfter(time) => Some(time),
            _ => None,
        })?;
        let winner = self.has_shown_up(waiting).then_some(waiting);
        Some((time, Ending::NoShow { winner }))
    }

    fn has_shown_up(&self, color: Color) -> bool {
        self.arrived[color] || self.made[color] > 0
    }

    /// The side that moves second cannot prove by a move that it came, so its coming is a fact.
    /// `None` for anyone else, and once it is known.
    pub fn arrival_of(&self, player: &PlayerId) -> Option<Fact> {
        self.no_show_timer()?;
        let color = !self.turn()?;
        let is_news = self.seats[color].as_ref() == Some(player) && !self.has_shown_up(color);
        is_news.then_some(Fact::Arrived { color })
    }
}
