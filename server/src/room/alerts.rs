//! What a room's players should hear of while they are away from it.

use reversi_engine::{ByColor, Color};
use reversi_protocol::Status;

use super::Room;
use super::fact::{Commit, Fact, OpponentKind, TimeControl};
use crate::alerts::Alert;
use crate::time::{HOUR, Millis, SECOND};

/// A reminder comes when this part of the time for a turn is left: a fifth.
const SHORT: Millis = 5;
/// In a turn with less time than this, a reminder would come too late to help.
const WORTH_A_REMINDER: Millis = 30 * SECOND;

impl TimeControl {
    /// Whether a player may well leave between moves, with their clock running.
    fn is_leisurely(self) -> bool {
        self.initial() >= HOUR
    }
}

impl Room {
    /// The alerts that the commit which was applied last brings about, each for one side.
    ///
    /// Each costs a statement. So that a game which both are watching costs none, `looking` says who
    /// is believed to be. That belief can be a moment old, so it never decides a rare event.
    pub fn alerts(&self, commit: &Commit, looking: ByColor<bool>) -> Vec<(Color, Alert)> {
        let mut alerts = Vec::new();
        if !self.is_between_people() {
            return alerts;
        }
        let room = || self.id.clone();
        for fact in &commit.facts {
            alerts.extend(match *fact {
                Fact::Seated { color, .. } => Some((!color, Alert::Joined { room: room() })),
                // After a forced pass, the turn is back with the one who has just moved.
                Fact::Moved { .. } if self.game.passed().is_some() => None,
                Fact::Moved { .. } | Fact::TakenBack { .. } => self.turn_alert(looking),
                Fact::Offered { color, proposal } => {
                    let alert = Alert::Offer {
                        room: room(),
                        offer: self.offers.latest_number(),
                        proposal: proposal.into(),
                    };
                    Some((!color, alert))
                }
                Fact::Rematch { ref next } => self.offers.closed.last().map(|accepted| {
                    let room = next.clone().into();
                    (accepted.offer.color, Alert::Rematch { room })
                }),
                _ => None,
            });
        }
        alerts
    }

    fn turn_alert(&self, looking: ByColor<bool>) -> Option<(Color, Alert)> {
        let (turn, time) = (self.turn()?, self.setup.time);
        let is_wanted = time.is_leisurely() || time == TimeControl::None && !looking[turn];
        is_wanted.then(|| {
            let (room, position) = (self.id.clone(), self.position());
            (turn, Alert::Turn { room, position })
        })
    }

    /// The alert for the side to move that their time is short, and when it is due.
    pub fn reminder(&self, looking: ByColor<bool>) -> Option<(Color, Alert, Millis)> {
        let turn = self.turn().filter(|_| self.is_between_people())?;
        if looking[turn] && !self.setup.time.is_leisurely() {
            return None;
        }
        let due_at = self.due_at()?;
        let time = due_at.saturating_sub(self.since);
        (time >= WORTH_A_REMINDER).then(|| {
            let (room, position) = (self.id.clone(), self.position());
            let alert = Alert::TimeShort { room, position };
            (turn, alert, due_at - time / SHORT)
        })
    }

    /// Whether an alert about this room is still true.
    pub fn bears_out(&self, alert: &Alert) -> bool {
        match *alert {
            Alert::Turn { position, .. } | Alert::TimeShort { position, .. } => {
                self.status() == Status::Playing && self.position() == position
            }
            Alert::Challenge { .. } => self.status() == Status::Waiting,
            Alert::Offer { offer, .. } => self.offers.pending.iter().any(|it| it.number == offer),
            // These stay news even if the game has ended without the player.
            Alert::Joined { .. } | Alert::Rematch { .. } | Alert::Round { .. } => true,
        }
    }

    fn is_between_people(&self) -> bool {
        !matches!(
            self.setup.opponent,
            OpponentKind::Oneself | OpponentKind::Computer { .. }
        )
    }
}
