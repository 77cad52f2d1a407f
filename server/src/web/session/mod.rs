//! One socket's conversation: who it is, what it follows, and what each request does.

mod hello;

use std::net::IpAddr;
use std::sync::Arc;

use reversi_protocol::{
    ErrorCode, Event, Invite, OfferKind, Player, PlayerId, Refusal, Request, RoomId,
};

use super::limits::Pace;
use super::{App, bad_request, parse};
use crate::hub::{Close, DEVICE_CODE_LIFE, Follower, Outbox, Visit};
use crate::ids;
use crate::room::{Action, Command, Rival};
use crate::time::Millis;

type Outcome = Result<(), Refusal>;

pub struct Session {
    app: Arc<App>,
    outbox: Arc<Outbox>,
    address: IpAddr,
    greeted: bool,
    player: Option<PlayerId>,
    rooms: Vec<RoomId>,
    in_lobby: bool,
    pub pace: Pace,
    /// The socket's last measured round trip.
    pub lag: Millis,
}

impl Session {
    pub fn new(app: &Arc<App>, outbox: &Arc<Outbox>, address: IpAddr) -> Self {
        Self {
            app: Arc::clone(app),
            outbox: Arc::clone(outbox),
            address,
            greeted: false,
            player: None,
            rooms: Vec::new(),
            in_lobby: false,
            pace: Pace::new(&app.config.limits),
            lag: 0,
        }
    }

    pub fn is_greeted(&self) -> bool {
        self.greeted
    }

    pub async fn receive(&mut self, text: &str) {
        let (id, request) = parse::request(text);
        if id.is_some() {
            self.outbox.hold();
        }
        let outcome = match self.pace.message().and(request) {
            Ok(request) => self.carry_out(request).await,
            Err(refusal) => Err(refusal),
        };
        self.answer(id, outcome);
        self.outbox.release();
    }

    pub fn receive_binary(&mut self) {
        let refusal = bad_request("Send JSON in text frames, not binary ones.");
        let outcome = self.pace.message().and(Err(refusal));
        self.answer(None, outcome);
    }

    fn answer(&self, id: Option<i64>, outcome: Outcome) {
        match (outcome, id) {
            (Ok(()), None) => {}
            (Ok(()), Some(id)) => self.outbox.tell(&Event::Ok { id }),
            (Err(refusal), id) => {
                self.app.hub.metrics.count_refusal(refusal.code);
                self.outbox.tell(&Event::Error { id, refusal });
            }
        }
    }

    async fn carry_out(&mut self, request: Request) -> Outcome {
        let hub = Arc::clone(&self.app.hub);
        match request {
            Request::Hello {
                protocol,
                name,
                token,
                code,
            } => self.hello(protocol, name.as_deref(), token, code).await,
            _ if !self.greeted => Err(ErrorCode::HelloRequired.because("Say `hello` first.")),
            Request::Create {
                opponent,
                color,
                level,
                settings,
            } => {
                let rival = Rival::new(opponent.unwrap_or_default(), level)?;
                let setup = hub.setup(rival, settings.unwrap_or_default())?;
                self.check_can_follow(None)?;
                let player = self.room_maker().await?;
                self.follow(
                    hub.create(&player, &setup, color.unwrap_or_default())
                        .await?,
                )
                .await
            }
            Request::Pair { clock } => {
                self.check_can_follow(None)?;
                let player = self.room_maker().await?;
                self.follow(hub.pair(&player, clock).await?).await
            }
            Request::Join { invite, room } => {
                let player = self.current_player().await?;
                let invited = invite.is_some();
                let room = self.room_to_follow(room, invite).await?;
                self.follow(hub.join(&player.id, &room, invited).await?)
                    .await
            }
            Request::Watch { room, invite } => {
                let room = self.room_to_follow(room, invite).await?;
                self.follow(hub.visit_as_guest(&room).await?).await
            }
            Request::Unwatch { room } => {
                self.rooms.retain(|followed| *followed != room);
                hub.unfollow(&room, self.outbox.id()).await;
                Ok(())
            }
            Request::Move {
                room,
                square,
                position,
            } => {
                let lag = self.lag;
                self.act(
                    &room,
                    Action::Move {
                        square,
                        position,
                        lag,
                    },
                )
                .await
            }
            Request::Resign { room, color } => self.act(&room, Action::Resign(color)).await,
            Request::Abort { room } => self.act(&room, Action::Abort).await,
            Request::Offer { room, kind } => {
                if kind == OfferKind::Rematch && self.player.is_some() {
                    self.room_maker().await?;
                }
                let spare = ids::room();
                self.act(&room, Action::Offer { kind, spare }).await
            }
            Request::Accept { room, offer } => {
                let spare = ids::room();
                self.act(&room, Action::Accept { offer, spare }).await
            }
            Request::Decline { room, offer } => self.act(&room, Action::Decline { offer }).await,
            Request::Chat { room, text } => {
                let player = self.current_player().await?;
                self.pace.chat()?;
                hub.visit_as_guest(&room).await?.say(player, &text).await
            }
            Request::Lobby { follow: true } => {
                self.in_lobby = true;
                hub.follow_lobby(&self.outbox).await
            }
            Request::Lobby { follow: false } => {
                self.in_lobby = false;
                hub.unfollow_lobby(self.outbox.id()).await;
                Ok(())
            }
            Request::Games { finished, cursor } => {
                let page = hub
                    .games_of(self.player_id()?, finished, cursor.as_deref())
                    .await?;
                self.reply(&Event::Games { finished, page })
            }
            Request::DeviceCode => {
                let code = hub.issue_device_code(self.player_id()?).await?;
                let expires_in_ms = DEVICE_CODE_LIFE;
                self.reply(&Event::DeviceCode {
                    code,
                    expires_in_ms,
                })
            }
            Request::DeletePlayer => {
                hub.delete_player(self.player_id()?).await?;
                self.welcome(None, None).await;
                Ok(())
            }
            Request::Ping => self.reply(&Event::Pong),
        }
    }

    fn reply(&self, event: &Event) -> Outcome {
        self.outbox.tell(event);
        Ok(())
    }

    async fn act(&self, room: &RoomId, action: Action) -> Outcome {
        let command = Command::Act(self.player.as_ref(), action);
        self.app.hub.visit(room).await?.command(&command).await
    }

    fn player_id(&self) -> Result<&PlayerId, Refusal> {
        self.player
            .as_ref()
            .ok_or_else(|| ErrorCode::NameRequired.because("Choose a name first."))
    }

    async fn current_player(&self) -> Result<Player, Refusal> {
        self.app.hub.player(self.player_id()?).await
    }

    /// This socket's player, if they may make another room now.
    async fn room_maker(&self) -> Result<PlayerId, Refusal> {
        let player = self.current_player().await?.id;
        self.app.rates.new_room(&player, self.address)?;
        Ok(player)
    }

    async fn room_to_follow(
        &self,
        room: Option<RoomId>,
        invite: Option<Invite>,
    ) -> Result<RoomId, Refusal> {
        let room = match (room, invite) {
            (_, Some(invite)) => self.app.hub.find_invite(&invite).await?,
            (Some(room), None) => room,
            (None, None) => return Err(bad_request("Give a `room` or an `invite`.")),
        };
        self.check_can_follow(Some(&room))?;
        Ok(room)
    }

    fn check_can_follow(&self, room: Option<&RoomId>) -> Outcome {
        let limits = &self.app.config.limits;
        let is_new = || room.is_none_or(|room| !self.rooms.contains(room));
        match limits.enforced(limits.max_followed_rooms) {
            Some(most) if self.rooms.len() >= most as usize && is_new() => {
                let message = format!("A connection can follow {most} games. Leave one first.");
                Err(ErrorCode::LimitReached.because(message))
            }
            _ => Ok(()),
        }
    }

    async fn follow(&mut self, mut visit: Visit) -> Outcome {
        let follower = Follower {
            outbox: Arc::clone(&self.outbox),
            player: self.player.clone(),
        };
        visit.follow(follower).await?;
        if !self.rooms.contains(visit.room().id()) {
            self.rooms.push(visit.room().id().clone());
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.outbox.close(Close::Reload);
        }
        let (hub, socket) = (Arc::clone(&self.app.hub), self.outbox.id());
        let (rooms, in_lobby) = (std::mem::take(&mut self.rooms), self.in_lobby);
        tokio::spawn(async move {
            for room in rooms {
                hub.unfollow(&room, socket).await;
            }
            if in_lobby {
                hub.unfollow_lobby(socket).await;
            }
        });
    }
}
