//! What a live room must do later, with nobody asking: end on time, tell who is there, and so on.

use std::sync::Arc;
use std::time::Duration;

use reversi_protocol::{Refusal, RoomId};
use tokio::task::AbortHandle;

use super::{Hub, Visit};
use crate::room::{Command, Room};
use crate::store::Presence;
use crate::time::{Millis, SECOND};

/// The sweep loads a room this long before it is due, which is longer than between two sweeps.
pub const LOOK_AHEAD: Millis = 3 * SECOND;
/// An open game is withdrawn once its creator has been away this long.
const LONGEST_ABSENCE: Millis = 15 * SECOND;
/// A room without followers stays in memory if it is due within this time.
const LINGER: Millis = LONGEST_ABSENCE;
const PRESENCE_PAUSE: Millis = SECOND;
const RETRY_PAUSE: Millis = SECOND;
/// Any node makes the computer's move if the one that got the turn has not by then.
const TAKEOVER: Millis = 5 * SECOND;

#[derive(Default)]
pub struct Schedule {
    pub presence_changed: bool,
    /// The latest commit is this node's own.
    pub wrote_last: bool,
    pub thinking: bool,
    /// Since when the creator of an open game has been away.
    pub absent_since: Option<Millis>,
    presence_told_at: Millis,
    /// After a failure, nothing is tried before this.
    resting_until: Millis,
    alarm: Option<Alarm>,
}

impl Schedule {
    pub fn rest(&mut self, now: Millis) {
        self.resting_until = now + RETRY_PAUSE;
    }
}

struct Alarm {
    at: Millis,
    task: AbortHandle,
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// When some node must look at the room, even if all that hold it die.
pub fn stored_wake(room: &Room) -> Option<Millis> {
    if room.is_open() {
        // Its creator may leave at any moment.
        return Some(0);
    }
    let computer = room
        .computer_to_move()
        .map(|_| room.turn_began() + TAKEOVER);
    room.deadline().into_iter().chain(computer).min()
}

impl Hub {
    /// Does whatever is due in a room.
    pub(super) async fn attend(self: Arc<Self>, id: RoomId) {
        let Ok(mut visit) = self.visit(&id).await else {
            return;
        };
        visit.live.schedule.alarm = None;
        if Box::pin(visit.do_what_is_due()).await.is_err() {
            visit.live.schedule.rest(self.store.now());
        }
    }
}

impl Visit {
    async fn do_what_is_due(&mut self) -> Result<(), Refusal> {
        let is_due = |at: Option<Millis>, now| at.is_some_and(|at| at <= now);
        let now = self.hub.store.now();
        if is_due(self.presence_due(), now) {
            self.live.schedule.presence_told_at = now;
            self.announce_presence().await?;
            self.live.schedule.presence_changed = false;
        }
        let now = self.settle().await?;
        if is_due(self.withdrawal_due(), now) && self.creator_is_gone(LONGEST_ABSENCE).await? {
            self.command(&Command::Withdraw).await?;
        }

        // Most moves leave the stored time as it was, so it can be too early.
        let wake_at = stored_wake(&self.live.room);
        if is_due(self.live.wake_at, now + LOOK_AHEAD) && !is_due(wake_at, now + LOOK_AHEAD) {
            if self
                .hub
                .store
                .postpone(self.live.key, self.live.room.seq(), wake_at)
                .await?
            {
                self.live.wake_at = wake_at;
            } else {
                self.refresh().await?;
            }
        }
        Ok(())
    }

    /// Whether this is an open game whose creator has been away for so long, on every node.
    pub(super) async fn creator_is_gone(&mut self, for_at_least: Millis) -> Result<bool, Refusal> {
        if !self.fresh {
            self.refresh().await?;
        }
        let now = self.hub.store.now();
        self.note_absence(now);
        Ok(self
            .live
            .schedule
            .absent_since
            .is_some_and(|since| since + for_at_least <= now))
    }

    fn note_absence(&mut self, now: Millis) {
        let absent = self.live.room.is_open() && self.presence().seats == Presence::default().seats;
        let since = &mut self.live.schedule.absent_since;
        *since = absent.then(|| since.unwrap_or(now));
    }

    fn withdrawal_due(&self) -> Option<Millis> {
        Some(self.live.schedule.absent_since? + LONGEST_ABSENCE)
    }

    fn presence_due(&self) -> Option<Millis> {
        let live = &self.live;
        let anyone_to_tell = !live.audience.is_empty() || live.pulse.here != Presence::default();
        (live.schedule.presence_changed && anyone_to_tell)
            .then_some(live.schedule.presence_told_at + PRESENCE_PAUSE)
    }

    fn computer_due(&self) -> Option<Millis> {
        let (room, schedule) = (&self.live.room, &self.live.schedule);
        room.computer_to_move().filter(|_| !schedule.thinking)?;
        let ours = schedule.wrote_last || room.seq() == 1 || !self.hub.store.is_shared();
        Some(if ours {
            0
        } else {
            room.turn_began() + TAKEOVER
        })
    }

    /// Starts the computer and sets the alarm. False if the room has no reason to stay in memory.
    pub(super) fn plan_ahead(&mut self) -> bool {
        let now = self.hub.store.now();
        self.note_absence(now);
        if self
            .computer_due()
            .is_some_and(|at| at.max(self.live.schedule.resting_until) <= now)
        {
            self.think(now);
        }
        let due = [
            self.live.room.deadline(),
            self.presence_due(),
            self.withdrawal_due(),
            self.computer_due(),
            self.live.in_doubt.then_some(now),
        ];
        let next = due
            .into_iter()
            .flatten()
            .min()
            .map(|at| at.max(self.live.schedule.resting_until));

        let in_use = !self.live.audience.is_empty() || self.live.schedule.thinking;
        if !in_use && next.is_none_or(|at| at > now + LINGER) {
            return false;
        }
        // An alarm that rings too early costs less than moving it on every move.
        let set_for = self
            .live
            .schedule
            .alarm
            .as_ref()
            .map_or(Millis::MAX, |alarm| alarm.at);
        if let Some(at) = next.filter(|&at| at < set_for) {
            self.set_alarm(at, now);
        }
        true
    }

    fn set_alarm(&mut self, at: Millis, now: Millis) {
        let (hub, id) = (Arc::clone(&self.hub), self.live.room.id().clone());
        let task = tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(at.saturating_sub(now))).await;
            // Only the waiting can be aborted, never the work.
            tokio::spawn(hub.attend(id));
        });
        self.live.schedule.alarm = Some(Alarm {
            at,
            task: task.abort_handle(),
        });
    }
}
