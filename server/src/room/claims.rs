//! When a player may claim the win from a stranger who has left the game.

use reversi_engine::{ByColor, Color};
use reversi_protocol::{PlayerId, Status};

use super::Room;
use super::clock::TIME_TO_RECONNECT;
use super::decide::Decision;
use super::fact::{Ending, TimeControl};
use crate::refusal::refusal;
use crate::time::{MINUTE, Millis, Outage, SECOND};

const SHORTEST_WAIT: Millis = 30 * SECOND;
const LONGEST_WAIT: Millis = 10 * MINUTE;
const MOVES_A_SIDE: u64 = 30;

/// What a node knows of whether a player follows the room. It is not in the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    #[default]
    Unknown,
    Here,
    /// They were seen to leave at this moment.
    Left(Millis),
    /// They were already gone when the node first looked, at this moment.
    Missing(Millis),
}

impl Whereabouts {
    /// What is known after another look.
    pub fn updated(self, is_here: bool, now: Millis) -> Self {
        match self {
            _ if is_here => Self::Here,
            Self::Unknown => Self::Missing(now),
            Self::Here => Self::Left(now),
            Self::Left(_) | Self::Missing(_) => self,
        }
    }
}

/// The win can be claimed from the `absent` side once it is `due`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub absent: Color,
    pub due: Millis,
}

impl TimeControl {
    /// How long an opponent may stay away: a tenth of the time that a side has for a whole game.
    fn allowed_absence(self) -> Millis {
        let whole_game = match self {
            Self::None => return LONGEST_WAIT,
            Self::Fischer { initial, increment } => initial + MOVES_A_SIDE * increment,
            Self::PerMove { each } => MOVES_A_SIDE * each,
        };
        (whole_game / 10).clamp(SHORTEST_WAIT, LONGEST_WAIT)
    }
}

impl Room {
    /// Until both have moved, a stranger's game is aborted instead.
    pub fn allows_claims(&self) -> bool {
        self.setup.opponent.is_stranger()
            && !self.setup.time.is_correspondence()
            && self.status() == Status::Playing
            && self.both_have_moved()
    }

    /// The countdown that runs while one player is here and the other is not. `outages` must be in
    /// order, and apart from each other.
    pub fn countdown(&self, sides: ByColor<Whereabouts>, outages: &[Outage]) -> Option<Countdown> {
        let is_here = |&color: &Color| sides[color] == Whereabouts::Here;
        let absent = !Color::ALL.into_iter().find(is_here)?;
        let (noticed_at, left_at) = match sides[absent] {
            _ if !self.allows_claims() => return None,
            Whereabouts::Unknown | Whereabouts::Here => return None,
            Whereabouts::Left(at) => (at, at),
            Whereabouts::Missing(at) => (at, 0),
        };
        // A move shows that its player was there, even if they do not follow the room.
        let moved_at = self.moved_at[absent];
        let since_the_move = &outages[outages.partition_point(|outage| outage.until < moved_at)..];

        // A node that dies goes on listing its players for some seconds, so someone who seems to
        // leave just after an outage may have been cut off by it too.
        let may_be_to_blame =
            |outage: &Outage| outage.cut_off && left_at < outage.until + TIME_TO_RECONNECT;
        if since_the_move.iter().any(may_be_to_blame) {
            return None;
        }

        let began = noticed_at.max(moved_at);
        let mut due = began + self.setup.time.allowed_absence();
        for stall in since_the_move {
            if stall.from < due {
                due += stall.until.saturating_sub(stall.from.max(began));
            }
        }
        Some(Countdown { absent, due })
    }

    pub(super) fn claim(
        &self,
        player: &PlayerId,
        countdown: Option<Countdown>,
        now: Millis,
    ) -> Decision {
        let winner = self.side_of(player, Color::Black);
        match countdown.filter(|countdown| countdown.absent != winner) {
            Some(Countdown { due, .. }) if due <= now => {
                Ok(self.finish(Ending::Absence { winner }, now))
            }
            Some(Countdown { due, .. }) => Err(refusal!(
                NotAllowed,
                "claim_too_early",
                "Your opponent has {seconds} s more to come back.",
                seconds = (due - now).div_ceil(SECOND)
            )),
            None if self.allows_claims() => Err(refusal!(
                NotAllowed,
                "nobody_has_left",
                "Your opponent is here, or was cut off by a fault of the server's."
            )),
            None => Err(refusal!(
                NotAllowed,
                "no_claims",
                "A win can be claimed only in a live game with a stranger, once both have moved."
            )),
        }
    }
}
