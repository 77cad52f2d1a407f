//! Following a room: snapshots, presence and chat.

use std::sync::Arc;

use reversi_engine::record::Record;
use reversi_protocol::{
    Channel, ChatLine, ErrorCode, Event, Player, Refusal, RoomId, Snapshot, Status,
};

use super::commit::contended;
use super::visit::replay;
use super::{ATTEMPTS, Follower, Frames, Hub, SocketId, Visit};
use crate::store::{CHAT_LIFE, Presence, RECENT_LINES};
use crate::text;

impl Hub {
    pub async fn unfollow(self: &Arc<Self>, id: &RoomId, socket: SocketId) {
        if let Some(mut visit) = self.visit_live(id).await
            && visit.live.audience.remove(socket).is_some()
        {
            visit.live.schedule.presence_changed = true;
        }
    }

    /// The room as an anonymous spectator sees it, without chat.
    pub async fn look(self: &Arc<Self>, id: RoomId) -> Result<Snapshot, Refusal> {
        let hub = Arc::clone(self);
        // In a task of its own, so that a caller who hangs up cannot cut a broadcast short.
        let look = tokio::spawn(async move {
            let mut visit = hub.visit_as_guest(&id).await?;
            visit.bring_up_to_date().await?;
            Ok(visit
                .live
                .room
                .snapshot(None, &visit.live.pulse.names, hub.store.now()))
        });
        look.await.map_err(|_| contended())?
    }

    pub async fn record(&self, id: &RoomId, as_played: bool) -> Result<Record, Refusal> {
        let stored = self.stored_room(id).await?;
        Ok(replay(id, &stored.log)?.record(&stored.pulse.names, as_played))
    }
}

impl Visit {
    /// Sends a snapshot and joins the fan-out, with no event between the two.
    pub async fn follow(&mut self, follower: Follower) -> Result<(), Refusal> {
        self.bring_up_to_date().await?;
        let seated = follower.is_seated(&self.live.room);
        let chat = self.recent_chat(seated).await?;

        let live = &mut *self.live;
        let invites = seated && live.room.status() == Status::Waiting;
        let snapshot = Snapshot {
            invite: live.invite.clone().filter(|_| invites),
            chat,
            ..live.room.snapshot(
                follower.player.as_ref(),
                &live.pulse.names,
                self.hub.store.now(),
            )
        };
        follower.outbox.tell(&Event::Snapshot(Box::new(snapshot)));
        live.audience.add(follower, &live.room);
        live.schedule.presence_changed = true;
        Ok(())
    }

    async fn bring_up_to_date(&mut self) -> Result<(), Refusal> {
        if !self.fresh {
            self.refresh().await?;
        }
        // A store that cannot write can still show the game, and the alarm tries again.
        let _ = self.settle().await;
        Ok(())
    }

    pub(super) fn presence(&self) -> Presence {
        self.live.audience.presence(&self.live.room) + self.live.pulse.elsewhere
    }

    pub(super) fn adopt_presence(&mut self, published: Presence, elsewhere: Presence) {
        let live = &mut *self.live;
        // What was published is lost if the other nodes took this one for dead.
        live.schedule.presence_changed |=
            (live.pulse.here, live.pulse.elsewhere) != (published, elsewhere);
        (live.pulse.here, live.pulse.elsewhere) = (published, elsewhere);
    }

    pub(super) async fn announce_presence(&mut self) -> Result<(), Refusal> {
        let Presence { seats, spectators } = self.presence();
        let room = self.live.room.id().clone();
        let event = Event::Presence {
            room,
            black: seats.black,
            white: seats.white,
            spectators,
        };
        self.live.audience.broadcast(&Frames::of([&event])).await;

        let here = self.live.audience.presence(&self.live.room);
        if self.hub.store.is_shared() && here != self.live.pulse.here {
            self.hub.store.publish_presence(self.live.key, here).await?;
            self.live.pulse.here = here;
            self.hint();
        }
        Ok(())
    }

    pub async fn say(&mut self, player: Player, text: &str) -> Result<(), Refusal> {
        if !self.hub.options.chat {
            return Err(ErrorCode::NotAllowed.because("Chat is turned off on this server."));
        }
        let text = text::chat(text)?.to_owned();
        self.bring_up_to_date().await?;
        if !self.has_chat() {
            return Err(ErrorCode::NotAllowed.because("Chat closes a day after the game."));
        }
        let seated = self.live.room.is_seated(&player.id);
        let channel = if seated {
            Channel::Players
        } else {
            Channel::Spectators
        };
        let line = ChatLine {
            channel,
            player,
            text,
        };
        for _ in 0..ATTEMPTS {
            if self
                .hub
                .store
                .insert_chat(self.live.key, self.live.pulse.chat_lines, &line)
                .await?
            {
                self.live.pulse.chat_lines += 1;
                self.hint();
                self.deliver(line).await;
                return Ok(());
            }
            self.refresh().await?;
        }
        Err(contended())
    }

    /// Passes on what was said on other nodes, up to this line.
    pub(super) async fn relay_chat(&mut self, last: u64) -> Result<(), Refusal> {
        for line in self
            .hub
            .store
            .chat(self.live.key, self.live.pulse.chat_lines, last)
            .await?
        {
            self.deliver(line).await;
        }
        self.live.pulse.chat_lines = last;
        Ok(())
    }

    async fn deliver(&self, line: ChatLine) {
        let for_players = self.players_may_read(&line);
        let room = self.live.room.id().clone();
        let frames = Frames::of([&Event::Chat { room, line }]);
        if for_players {
            self.live.audience.broadcast(&frames).await;
        } else {
            self.live.audience.tell_spectators(&frames).await;
        }
    }

    async fn recent_chat(&self, seated: bool) -> Result<Vec<ChatLine>, Refusal> {
        let last = if self.has_chat() {
            self.live.pulse.chat_lines
        } else {
            0
        };
        let mut lines = self.hub.store.chat(self.live.key, 0, last).await?;
        lines.retain(|line| !seated || self.players_may_read(line));
        Ok(lines.split_off(lines.len().saturating_sub(RECENT_LINES)))
    }

    fn players_may_read(&self, line: &ChatLine) -> bool {
        line.channel == Channel::Players || self.live.room.status() == Status::Ended
    }

    fn has_chat(&self) -> bool {
        let is_open = |ended| self.hub.store.now() < ended + CHAT_LIFE;
        self.hub.options.chat && self.live.room.ended_at().is_none_or(is_open)
    }
}
