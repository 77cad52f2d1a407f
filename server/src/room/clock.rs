//! The players' clocks, and the timers that keep a game without them from hanging.

use reversi_engine::{Color, Move};
use reversi_protocol::{ClockState, Status};

use super::Room;
use super::fact::{Ending, Fact, TimeControl};
use crate::time::{DAY, Millis, Outage, SECOND};

/// The most that a move is credited for a slow connection.
pub const MAX_LAG: Millis = 300;
const FIRST_MOVE: Millis = 30 * SECOND;
const INVITE_LIFE: Millis = 7 * DAY;
const IDLE_LIFE: Millis = 30 * DAY;
/// Given on top of an outage that cut players off.
pub(super) const TIME_TO_RECONNECT: Millis = 20 * SECOND;
/// Returning an increment that has been spent leaves at least this, so that it loses no game.
const LEFT_AFTER_TAKEBACK: Millis = 3 * SECOND;
/// More than the nodes' clocks ever differ by.
const CLOCK_DISAGREEMENT: Millis = 5 * SECOND;

impl TimeControl {
    pub(super) fn initial(self) -> Millis {
        match self {
            Self::None => 0,
            Self::Fischer { initial, .. } => initial,
            Self::PerMove { each } => each,
        }
    }

    /// The time for a side's next turn, once a move has ended this one.
    pub(super) fn after_move(self, left: Millis) -> Millis {
        match self {
            Self::Fischer { increment, .. } => left + increment,
            Self::None | Self::PerMove { .. } => self.initial(),
        }
    }

    /// How long a stranger has for their first move.
    fn first_move(self) -> Millis {
        if self.is_correspondence() {
            self.initial()
        } else {
            FIRST_MOVE
        }
    }
}

impl Room {
    /// Whose time is running down.
    pub fn running_clock(&self) -> Option<Color> {
        if self.setup.time == TimeControl::None || !self.both_have_moved() {
            return None;
        }
        self.turn()
    }

    pub fn time_left(&self, color: Color, now: Millis) -> Millis {
        let running = self.running_clock() == Some(color);
        let used = if running {
            now.saturating_sub(self.since)
        } else {
            0
        };
        self.time_left[color].saturating_sub(used)
    }

    pub(super) fn clock_state(&self, now: Millis) -> Option<ClockState> {
        (self.setup.time != TimeControl::None).then(|| ClockState {
            black_ms: self.time_left(Color::Black, now),
            white_ms: self.time_left(Color::White, now),
            running: self.running_clock(),
        })
    }

    /// Stops the running clock, if there is one, at what `keep` makes of its time.
    pub(super) fn stop_clock(
        &self,
        now: Millis,
        keep: impl FnOnce(Millis) -> Millis,
    ) -> Option<Fact> {
        let color = self.running_clock()?;
        let ms = keep(self.time_left(color, now));
        Some(Fact::TimeLeft { color, ms })
    }

    /// When and how the game ends if nobody acts. Every unfinished room has such a moment.
    fn timer(&self) -> Option<(Millis, Ending)> {
        let (length, ending) = match (self.status(), self.running_clock()) {
            (Status::Ended, _) => return None,
            (Status::Waiting, _) if self.challenged().is_some() => {
                (self.setup.time.challenge_life(), Ending::Abandoned)
            }
            (Status::Waiting, _) => (INVITE_LIFE, Ending::Abandoned),
            // A move made in time may still be on its way when the clock shows zero.
            (_, Some(color)) => (
                self.time_left[color] + MAX_LAG,
                Ending::Timeout { winner: !color },
            ),
            _ if self.setup.opponent.is_stranger() && !self.both_have_moved() => {
                (self.setup.time.first_move(), Ending::Aborted)
            }
            _ => self
                .no_show_timer()
                .unwrap_or((IDLE_LIFE, Ending::Abandoned)),
        };
        Some((self.since + length + self.grace, ending))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.timer().map(|(deadline, _)| deadline)
    }

    /// When the side to move runs out of time, unless they can take as long as they like.
    pub(super) fn due_at(&self) -> Option<Millis> {
        self.turn()?;
        match self.timer()? {
            (_, Ending::Abandoned) => None,
            (deadline, Ending::Timeout { .. }) => Some(deadline - MAX_LAG),
            (deadline, _) => Some(deadline),
        }
    }

    /// While a missing first move would end the game: how long it may take.
    pub(super) fn time_for_a_first_move(&self) -> Option<Millis> {
        let (deadline, ending) = self.timer()?;
        matches!(ending, Ending::Aborted | Ending::NoShow { .. })
            .then(|| deadline - self.since - self.grace)
    }

    /// Whether an outage would make a difference to this room now.
    pub fn minds_the_time(&self, now: Millis) -> bool {
        let has_expired = self.deadline().is_some_and(|deadline| deadline <= now);
        self.running_clock().is_some() || has_expired || self.began_in_the_future(now)
    }

    fn began_in_the_future(&self, now: Millis) -> bool {
        self.end.is_none() && self.since > now + CLOCK_DISAGREEMENT
    }

    /// The facts that make good what the running timer has lost to the server's faults. `outages`
    /// must be in order, and apart from each other.
    pub fn repay(&self, now: Millis, outages: &[Outage]) -> Vec<Fact> {
        let give = |ms| Fact::TimeGiven {
            to: self.running_clock(),
            ms,
            until: now,
        };
        match self.deadline().filter(|_| self.minds_the_time(now)) {
            None => Vec::new(),
            Some(_) if self.began_in_the_future(now) => {
                vec![Fact::TimerRestarted, give(TIME_TO_RECONNECT)]
            }
            Some(deadline) => {
                let owed = self.time_lost(deadline - self.repaid, outages);
                Vec::from_iter((owed > self.repaid).then(|| give(owed - self.repaid)))
            }
        }
    }

    /// All that outages have cost the running timer, which would have ended at `deadline` without
    /// them. Counting afresh each time means that an outage may be reported late, or grow.
    fn time_lost(&self, deadline: Millis, outages: &[Outage]) -> Millis {
        let before_the_timer = outages.partition_point(|outage| outage.until <= self.since);
        let (mut lost, mut last_return) = (0, None);
        for outage in &outages[before_the_timer..] {
            if outage.from >= deadline + lost {
                break;
            }
            lost += outage.until.saturating_sub(outage.from.max(self.since));
            if outage.cut_off {
                // Outages in quick succession only top the gift up, or a flapping server would
                // pile up time.
                let used = last_return.map_or(Millis::MAX, |at| outage.from.saturating_sub(at));
                lost += used.min(TIME_TO_RECONNECT);
                last_return = Some(outage.until);
            }
        }
        lost
    }

    /// The facts that end the game once its deadline has passed. [`Room::repay`] comes first.
    pub fn expire(&self, now: Millis) -> Vec<Fact> {
        match (
            self.timer().filter(|&(deadline, _)| deadline <= now),
            self.turn(),
        ) {
            (Some((_, Ending::Aborted)), Some(absent)) => {
                self.leave_as(absent, Ending::Aborted, now)
            }
            (Some((_, ending)), _) => self.finish(ending, now),
            (None, _) => Vec::new(),
        }
    }

    /// Whether the side to move has kept a stranger waiting so long that leaving is no rudeness.
    pub(super) fn first_move_is_late(&self, now: Millis) -> bool {
        now >= self.since + self.setup.time.first_move() / 3
    }

    /// The clocks once the last so many moves are taken back. Each side keeps its own time, and
    /// returns the increments that those moves earned.
    pub(super) fn clocks_after_takeback(&self, moves: u8, now: Millis) -> Vec<Fact> {
        let TimeControl::Fischer { increment, .. } = self.setup.time else {
            return Vec::from_iter(self.stop_clock(now, |_| self.setup.time.initial()));
        };
        let undone = self
            .game
            .moves()
            .iter()
            .enumerate()
            .rev()
            .take(moves.into());
        let reading = |color| {
            let earned = |&(number, played): &(usize, &Move)| {
                played.color == color && self.earned >> number & 1 == 1
            };
            let returned = undone.clone().filter(earned).count() as Millis * increment;
            let left = self.time_left(color, now);
            let ms = left
                .saturating_sub(returned)
                .max(left.min(LEFT_AFTER_TAKEBACK));
            Fact::TimeLeft { color, ms }
        };
        Color::ALL.map(reading).into()
    }
}
