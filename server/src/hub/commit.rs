//! The path of every change to a room: decide, store, and only then broadcast.

use std::time::Instant;

use reversi_engine::Color;
use reversi_protocol::{ErrorCode, Event, Invite, Refusal, RoomId, Status};

use super::visit::unreadable;
use super::{ATTEMPTS, Frames, Hub, Visit, alarm};
use crate::room::{Command, Commit, Fact, Names, Room, computer_id};
use crate::store::{self, Append, Hint, Listing, NewRoom, Shelf, Stage};
use crate::time::Millis;

fn listing(room: &Room) -> Listing {
    let (stage, shelf) = match room.status() {
        Status::Ended if room.never_started() => (Stage::NeverStarted, Shelf::Hidden),
        Status::Ended => (Stage::Finished, Shelf::Hidden),
        Status::Waiting if room.is_open() => (Stage::Unfinished, Shelf::Open),
        Status::Playing if room.is_listed() => (Stage::Unfinished, Shelf::ToWatch),
        Status::Waiting | Status::Playing => (Stage::Unfinished, Shelf::Hidden),
    };
    Listing {
        stage,
        shelf,
        players: room
            .seats()
            .clone()
            .map(|seat| seat.filter(|id| *id != computer_id())),
        pairing: room.pairing_key(),
        ended_at: room.ended_at(),
    }
}

pub(super) fn contended() -> Refusal {
    ErrorCode::Unavailable.because("The server is too busy. Try again in a moment.")
}

impl Hub {
    /// The row for a room with these first facts.
    pub(super) fn new_room(
        &self,
        id: RoomId,
        invite: Option<Invite>,
        facts: Vec<Fact>,
    ) -> Result<NewRoom, Refusal> {
        let commits = [Commit {
            id: 0,
            at: self.store.now(),
            facts,
        }];
        let room = Room::replay(id.clone(), &commits).map_err(|error| unreadable(&id, &error))?;
        Ok(NewRoom {
            id,
            invite,
            first_commit: commits[0].encode(),
            listing: listing(&room),
            wake_at: alarm::stored_wake(&room),
        })
    }

    pub(super) fn room_made(&self, room: &NewRoom) {
        self.metrics.rooms_made.inc();
        if room.listing.shelf != Shelf::Hidden {
            self.lobby_changed();
        }
    }
}

impl Visit {
    /// Carries out a command. If another node got in first, it catches up and decides again.
    pub async fn command(&mut self, command: &Command<'_>) -> Result<(), Refusal> {
        for _ in 0..ATTEMPTS {
            let now = self.settle().await?;
            match self.live.room.decide(command, now) {
                Ok(facts) if !facts.is_empty() => {
                    if self.commit(facts, now).await? {
                        return Ok(());
                    }
                }
                verdict if self.fresh => return verdict.map(drop),
                // A stale copy would refuse a good move.
                _ => self.refresh().await?,
            }
        }
        Err(contended())
    }

    /// Stores what time alone has brought about, and returns the moment up to which it has.
    pub(super) async fn settle(&mut self) -> Result<Millis, Refusal> {
        if self.live.in_doubt {
            self.refresh().await?;
        }
        loop {
            let now = self.hub.store.now();
            if !self.live.room.minds_the_time(now) {
                return Ok(now);
            }
            let outages = self.hub.uptime.outages(&self.hub.store).await?;
            let now = self.hub.store.now();
            let facts = self.live.room.overdue(now, &outages);
            if facts.is_empty() {
                return Ok(now);
            }
            self.commit(facts, now).await?;
        }
    }

    /// False if the room had moved on, in which case this copy has now caught up with it.
    async fn commit(&mut self, facts: Vec<Fact>, at: Millis) -> Result<bool, Refusal> {
        let id = if self.hub.store.is_shared() {
            rand::random()
        } else {
            0
        };
        let commit = Commit { id, at, facts };
        let mut after = self.live.room.clone();
        after
            .apply(&commit)
            .map_err(|error| unreadable(after.id(), &error))?;
        let append = self.append_for(&commit, &after)?;
        if let Some(rematch) = &append.rematch {
            Box::pin(self.hub.check_rematch(&rematch.listing.players)).await?;
        }

        self.live.in_doubt = true;
        let started = Instant::now();
        let stored = self.store(&append).await?;
        self.hub
            .metrics
            .commit_seconds
            .observe(started.elapsed().as_secs_f64());

        let seats_someone = self.live.room.seats() != after.seats();
        if append
            .listing
            .as_ref()
            .is_some_and(|new| new.shelf != listing(&self.live.room).shelf)
        {
            self.hub.lobby_changed();
        }
        if stored && !seats_someone {
            self.live.room = after;
            self.live.in_doubt = false;
            self.fresh = true;
            if append.listing.is_some() {
                self.live.wake_at = append.wake_at;
            }
            self.hint();
            self.announce(&commit).await;
        } else if Box::pin(self.catch_up()).await?.first() == Some(&commit) {
            // Reading back brings a newcomer's name, and finds a commit whose reply was lost.
            self.hint();
        } else {
            return Ok(false);
        }

        self.live.schedule.wrote_last = true;
        self.hub.metrics.count(&commit.facts);
        if let Some(rematch) = &append.rematch {
            self.hub.room_made(rematch);
        }

        Ok(true)
    }

    fn append_for(&self, commit: &Commit, after: &Room) -> Result<Append, Refusal> {
        let before = &self.live.room;
        let wake_at = alarm::stored_wake(after);
        let wakes_in_time = self
            .live
            .wake_at
            .zip(wake_at)
            .is_some_and(|(stored, due)| stored <= due);
        let rematch = commit.facts.iter().find_map(|fact| match fact {
            Fact::Rematch { next } => Some(self.hub.new_room(
                next.clone().into(),
                None,
                before.open_rematch(),
            )),
            _ => None,
        });
        Ok(Append {
            key: self.live.key,
            after: before.seq(),
            commit: commit.encode(),
            wake_at,
            listing: (before.status() != after.status() || !wakes_in_time).then(|| listing(after)),
            rematch: rematch.transpose()?,
        })
    }

    /// Repeats an append whose reply was lost. Reading instead could miss a commit that is still
    /// in flight, whereas the repeat waits for it.
    async fn store(&self, append: &Append) -> store::Result<bool> {
        let store = &self.hub.store;
        match store.append(append).await {
            Err(_) if store.is_shared() => store.append(append).await,
            answer => answer,
        }
    }

    pub(super) fn hint(&self) {
        self.hub
            .store
            .hint(|| Hint::Room(self.live.room.id().clone()));
    }

    async fn announce(&mut self, commit: &Commit) {
        let live = &mut *self.live;
        live.pulse.seq = live.room.seq();
        if !live.audience.is_empty() {
            let events = live
                .room
                .events(commit, &live.pulse.names, self.hub.store.now());
            live.audience.broadcast(&Frames::of(&events)).await;
        }
    }

    /// Reads the room's row again, and tells the followers what is new in it.
    pub(super) async fn refresh(&mut self) -> Result<(), Refusal> {
        Box::pin(self.catch_up()).await.map(drop)
    }

    /// Returns the commits that this copy had missed.
    async fn catch_up(&mut self) -> Result<Vec<Commit>, Refusal> {
        let id = self.live.room.id().clone();
        let stored = self.hub.stored_room(&id).await.inspect_err(|refusal| {
            if refusal.code == ErrorCode::RoomNotFound {
                self.evict();
            }
        })?;
        let known = self.live.room.seq() as usize;
        let missed = match Commit::decode_all(&stored.log) {
            Ok(mut commits)
                if commits.len() >= known && commits.len() as u64 == stored.pulse.seq =>
            {
                commits.split_off(known)
            }
            // The database has been set back, or a newer node has written to it.
            _ => {
                self.evict();
                return Err(contended());
            }
        };

        self.adopt_names(stored.pulse.names).await;
        for commit in &missed {
            let was_waiting = self.live.room.status() == Status::Waiting;
            if let Err(error) = self.live.room.apply(commit) {
                self.evict();
                return Err(unreadable(&id, &error));
            }
            let live = &mut *self.live;
            live.schedule.wrote_last = false;
            if was_waiting {
                live.audience.reseat(&live.room);
                live.schedule.presence_changed = true;
            }
            self.announce(commit).await;
        }
        self.adopt_presence(stored.pulse.here, stored.pulse.elsewhere);
        self.relay_chat(stored.pulse.chat_lines).await?;
        self.live.wake_at = stored.wake_at;
        self.live.in_doubt = false;
        self.fresh = true;
        Ok(missed)
    }

    async fn adopt_names(&mut self, names: Names) {
        let live = &mut *self.live;
        let changed =
            |color| live.room.seats()[color].is_some() && live.pulse.names[color] != names[color];
        let renamed = Color::ALL.into_iter().any(changed);
        live.pulse.names = names;
        if renamed {
            let (room, players) = (live.room.id().clone(), live.room.players(&live.pulse.names));
            live.audience
                .broadcast(&Frames::of([&Event::Renamed { room, players }]))
                .await;
        }
    }
}
