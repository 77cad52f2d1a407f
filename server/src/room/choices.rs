//! What each side may do now, by the same checks that judge it when they try.

use reversi_engine::{ByColor, Color};
use reversi_protocol::actions::{Action, Choices, ClosedOffer, Recap};
use reversi_protocol::rooms::Details;
use reversi_protocol::{Event, Extended, Snapshot, Status};

use super::Room;
use super::fact::Proposal;

/// More than can be open at once, so that a short absence misses none.
const RECALLED_OFFERS: usize = 8;

/// A `snapshot`, with the fields that it has gained since the first release.
pub type Whole = Extended<Extended<Extended<Event, Choices>, Recap>, Details>;

impl Room {
    pub fn whole(&self, snapshot: Snapshot, details: Details) -> Whole {
        let message = Extended {
            message: Event::Snapshot(Box::new(snapshot)),
            fields: self.choices(),
        };
        let fields = self.recap();
        Extended {
            message: Extended { message, fields },
            fields: details,
        }
    }

    pub fn choices(&self) -> Choices {
        let mut open = self.offers.pending.iter();
        let mut choices = Choices::default();
        choices.actions = ByColor::from_fn(|color| self.actions_of(color));
        choices.takeback_moves = open
            .any(|offer| offer.proposal == Proposal::Takeback)
            .then(|| ByColor::from_fn(|color| self.moves_to_take_back(color)));
        choices.first_move_ms = self.time_for_a_first_move();
        choices
    }

    fn recap(&self) -> Recap {
        let closed = &self.offers.closed;
        let mut recap = Recap::default();
        recap.closed_offers = closed[closed.len().saturating_sub(RECALLED_OFFERS)..]
            .iter()
            .map(|closed| ClosedOffer::new(closed.offer.number, closed.answer.into()))
            .collect();
        recap.adjusted_seq = self.adjusted_seq;
        recap.creator_must_stay = self.creator_must_stay();
        recap
    }

    fn actions_of(&self, color: Color) -> Vec<Action> {
        if self.seats[color].is_none() {
            return Vec::new();
        }
        let playing = self.status() == Status::Playing;
        let may_offer = |proposal| self.is_worth_offering(color, proposal);
        let actions = [
            (Action::Abort, self.bar_to_abort().is_none()),
            (Action::Resign, playing),
            (Action::Draw, playing && may_offer(Proposal::Draw)),
            (Action::Takeback, playing && may_offer(Proposal::Takeback)),
            (Action::Rematch, !playing && may_offer(Proposal::Rematch)),
        ];
        let open = actions.into_iter().filter(|&(_, is_open)| is_open);
        open.map(|(action, _)| action).collect()
    }
}
