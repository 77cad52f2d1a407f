//! Watches for a stranger who has left their game, so that the other can claim the win.
//!
//! Each node keeps its own watch, from when it loaded the room. One that began late only makes the
//! countdown longer.

use reversi_engine::{ByColor, Color};
use reversi_protocol::{PlayerId, claims};

use super::guard::Guard;
use crate::refusal::Refusal;
use crate::room::{Action, Command, Countdown, Whereabouts};
use crate::time::{Millis, SECOND};

/// The watch is kept for this long after the last player has left, so that a reload of the page
/// does not set the countdown back.
const RELOAD: Millis = 15 * SECOND;

#[derive(Default)]
pub struct Watch {
    sides: ByColor<Whereabouts>,
    /// What the followers were last told.
    told: Option<Countdown>,
}

impl Watch {
    /// Until when what is known stays worth keeping, should nobody be here.
    fn kept_until(&self, now: Millis) -> Option<Millis> {
        let left_at = |color| match self.sides[color] {
            Whereabouts::Left(at) => Some(at),
            _ => None,
        };
        let latest = Color::ALL.into_iter().filter_map(left_at).max()?;
        Some(latest + RELOAD).filter(|&until| until > now)
    }

    fn look(&mut self, here: ByColor<bool>, now: Millis) {
        // No countdown is shown while both are away, so none may have run when one comes back.
        let was_deserted = ![self.sides.black, self.sides.white].contains(&Whereabouts::Here);
        if was_deserted && self.kept_until(now).is_none() {
            self.sides = ByColor::default();
        }
        self.sides = ByColor::from_fn(|color| self.sides[color].updated(here[color], now));
    }
}

impl Guard {
    /// Takes another look at who is here. Returns until when the room should stay in memory for that.
    pub fn keep_watch(&mut self, now: Millis) -> Option<Millis> {
        if self.room().allows_claims() {
            let here = self.presence().seats;
            self.live.watch.look(here, now);
        } else {
            self.live.watch.sides = ByColor::default();
        }
        if self.countdown() != self.live.watch.told {
            self.live.schedule.presence_changed = true;
        }
        self.live.watch.kept_until(now)
    }

    fn countdown(&self) -> Option<Countdown> {
        let sides = self.live.watch.sides;
        // Every move comes by here, and most need not wait for the account's lock.
        if sides.black == sides.white {
            return None;
        }
        let outages = self.rooms.cluster.uptime.account().outages;
        self.room().countdown(sides, &outages)
    }

    /// The countdown, for a `presence` event. A new one is also sent to the player who has left.
    pub fn announce_countdown(&mut self) -> claims::Countdown {
        let now = self.now();
        self.keep_watch(now);
        let countdown = self.countdown();
        let is_new = std::mem::replace(&mut self.live.watch.told, countdown).is_none();
        let mut fields = claims::Countdown::default();
        let Some(Countdown { absent, due }) = countdown else {
            return fields;
        };
        let (room, claim_in_ms) = (self.room(), due.saturating_sub(now));
        // A node with only spectators leaves this to the one that would judge the claim.
        let would_judge = self.live.audience.presence(room).seats[!absent];
        if let Some(player) = room.seats()[absent].as_ref()
            && is_new
            && would_judge
        {
            let room = room.id().clone();
            let missed = claims::Event::Missed { room, claim_in_ms };
            self.rooms.sockets.tell_player(player, &missed, None);
        }
        (fields.absent, fields.claim_in_ms) = (Some(absent), Some(claim_in_ms));
        fields
    }

    pub async fn claim(&mut self, player: Option<&PlayerId>) -> Result<(), Refusal> {
        let now = self.now();
        self.rooms.cluster.uptime.complete_account().await?;
        if let Some(Countdown { due, .. }) = self.countdown().filter(|it| it.due <= now) {
            // Another node may have yet to report that it could not hear the absent player.
            self.rooms.cluster.uptime.wait_for_others(due).await?;
        }
        self.make_current().await?;
        self.keep_watch(now);
        let claim = Action::Claim {
            sides: self.live.watch.sides,
            outages: self.rooms.cluster.uptime.account().outages,
        };
        self.command(&Command::Act(player, claim)).await.map(drop)
    }
}
