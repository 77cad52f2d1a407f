//! One socket's conversation: who it is, what it follows, and which feature gets each request.

mod following;
mod greeting;

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use reversi_protocol::bots::Declaration;
use reversi_protocol::rooms::Listing;
use reversi_protocol::{Event, OfferKind, Request, RoomId, Square, actions, online};
use serde::Deserialize;
use serde::Serialize;

use super::inbox::Subscription;
use super::moderation;
use super::pace::Pace;
use super::parse::Message;
use super::players::{self, Afterwards};
use super::tournament;
use super::{history, matches};
use crate::caller::Caller;
use crate::delivery::{Close, Outbox, Registration};
use crate::ids;
use crate::refusal::{Refusal, refusal};
use crate::room::{Action, Command, OpponentKind};
use crate::time::Millis;
use crate::web::identify::Credentials;
use crate::web::state::Web;

/// After this many moves in a row that were refused or repeated, the next must wait its turn.
const FUTILE_MOVES: u8 = 3;

type Outcome = Result<(), Refusal>;

/// The fields of `Request::Move`. Reading them as a struct spares serde from buffering the message.
#[derive(Deserialize)]
struct MoveFields {
    room: RoomId,
    square: Square,
    position: u64,
}

pub struct Session {
    web: Arc<Web>,
    outbox: Arc<Outbox>,
    registration: Registration,
    caller: Caller,
    greeted: bool,
    followed: Vec<RoomId>,
    in_lobby: bool,
    inbox: Option<Subscription>,
    /// How many moves have skipped the queue since one was last stored.
    futile_moves: u8,
    pub pace: Pace,
    /// The socket's last measured round trip.
    pub lag: Millis,
}

impl Session {
    /// `None` if there is no room for another socket.
    pub fn new(web: &Arc<Web>, outbox: &Arc<Outbox>, address: IpAddr) -> Option<Self> {
        Some(Self {
            web: Arc::clone(web),
            outbox: Arc::clone(outbox),
            registration: web.app.sockets.register(outbox, address)?,
            caller: Caller::anonymous(address),
            greeted: false,
            followed: Vec::new(),
            in_lobby: false,
            inbox: None,
            futile_moves: 0,
            pace: Pace::new(&web.app.config.limits),
            lag: 0,
        })
    }

    pub fn is_greeted(&self) -> bool {
        self.greeted
    }

    pub async fn receive(&mut self, text: &str) {
        let message = Message::open(text);
        let id = message.as_ref().ok().and_then(|message| message.id);
        let outcome = match self.pace.message().and(message) {
            Ok(message) if message.kind == "move" && self.may_skip_the_queue() => {
                // Its events and its `ok` then share one write.
                if id.is_some() {
                    self.outbox.hold();
                }
                self.futile_moves += 1;
                self.play(&message).await
            }
            message => self.dispatch_in_turn(message).await,
        };
        self.answer(id, outcome);
        self.outbox.release();
    }

    fn may_skip_the_queue(&self) -> bool {
        self.greeted && self.futile_moves < FUTILE_MOVES
    }

    /// Moves have a path of their own, which copies and allocates far less than `dispatch` does.
    async fn play(&mut self, message: &Message<'_>) -> Outcome {
        let MoveFields {
            room,
            square,
            position,
        } = message.read()?;
        let action = Action::Move {
            square,
            position,
            lag: self.lag,
        };
        let command = Command::Act(self.caller.player.as_ref(), action);
        if self.web.app.rooms.play(&room, &command).await? {
            self.futile_moves = 0;
        }
        Ok(())
    }

    /// Everything but a move takes turns with the other requests from its address. So does a
    /// refusal, or a flood of bad messages would get ahead of everyone.
    fn dispatch_in_turn<'a>(
        &'a mut self,
        message: Result<Message<'a>, Refusal>,
    ) -> BoxFuture<'a, Outcome> {
        let (web, address) = (Arc::clone(&self.web), self.caller.address);
        Box::pin(async move {
            let request = pin!(async { self.dispatch(&message?).await });
            web.turns.run(address, request).await
        })
    }

    pub fn receive_binary(&mut self) {
        let refusal = refusal!(
            BadRequest,
            "binary_frame",
            "Send JSON in text frames, not binary ones."
        );
        let outcome = self.pace.message().and(Err(refusal));
        self.answer(None, outcome);
    }

    fn answer(&self, id: Option<i64>, outcome: Outcome) {
        match (outcome, id) {
            (Ok(()), None) => {}
            (Ok(()), Some(id)) => self.outbox.tell(&Event::Ok { id }),
            (Err(refusal), id) => {
                self.web.app.metrics.count_refusal(refusal.code);
                self.outbox
                    .tell(&refusal.sent_as(|refusal| Event::Error { id, refusal }));
            }
        }
    }

    /// A feature with requests of its own gets an arm here, which reads them as its own type.
    async fn dispatch(&mut self, message: &Message<'_>) -> Outcome {
        match &*message.kind {
            kind if !self.greeted && kind != "hello" => Err(refusal!(
                HelloRequired,
                "hello_required",
                "Say `hello` first."
            )),
            "withdraw" => match message.read()? {
                actions::Request::Withdraw { room, offer } => {
                    self.act(&room, Action::Withdraw { offer }).await
                }
                _ => self.core_request(message).await,
            },
            "devices" | "name_device" | "recovery_code" | "sign_out" => {
                let answer = players::answer(&self.web.app, &self.caller, &self.outbox, message);
                if answer.await? == Afterwards::Nobody {
                    self.become_nobody().await;
                }
                Ok(())
            }
            "inbox" => {
                let (app, following) = (&self.web.app, &mut self.inbox);
                super::inbox::answer(app, &self.caller, &self.outbox, following, message).await
            }
            "notifications" | "ntfy" | "push" | "visibility" => {
                let (app, rooms) = (&self.web.app, &self.followed);
                super::notifications::answer(app, &self.caller, &self.outbox, rooms, message).await
            }
            "mute" | "avoid" | "blocks" | "report" | "tournament_losses" => {
                moderation::answer_player(&self.web.app, &self.caller, &self.outbox, message).await
            }
            kind if kind == "become_host" || kind.starts_with("host_") => {
                moderation::answer_host(&self.web.app, &self.caller, &self.outbox, message).await
            }
            "online" => {
                let players = self.web.app.online.count().await?;
                self.reply(&online::Event::Online { players })
            }
            "decline_challenge" => matches::decline(&self.web.app, &self.caller, message).await,
            "claim" => matches::claim(&self.web.app, &self.caller, message).await,
            "opponents" | "past_games" | "records" => {
                self.reply(&history::answer(&self.web, &self.caller, message).await?)
            }
            kind if kind.starts_with("tournament") => {
                tournament::answer(&self.web.app, &self.caller, &self.outbox, message).await
            }
            _ => self.core_request(message).await,
        }
    }

    /// The requests of the first release.
    async fn core_request(&mut self, message: &Message<'_>) -> Outcome {
        let app = Arc::clone(&self.web.app);
        match message.read_core()? {
            Request::Hello {
                protocol,
                name,
                token,
                code,
            } => {
                let pass = message.read()?;
                let says_bot = message.read::<Declaration>()?.bot == Some(true);
                self.hello(
                    protocol,
                    Credentials {
                        token,
                        code,
                        pass,
                        says_bot,
                    },
                    name.as_deref(),
                )
                .await
            }
            Request::Create {
                opponent,
                color,
                level,
                settings,
            } => {
                let opponent = OpponentKind::new(opponent.unwrap_or_default(), level)?;
                let (choice, rated) = (settings.unwrap_or_default(), message.read()?);
                let plan = app
                    .matchmaking
                    .plan(opponent, choice, rated, message.read()?)?;
                self.check_can_follow(None)?;
                let room = app.matchmaking.create(
                    &self.caller,
                    &plan,
                    color.unwrap_or_default(),
                    message.read()?,
                );
                self.follow(room.await?).await
            }
            Request::Pair { clock } => {
                self.check_can_follow(None)?;
                let room = app.matchmaking.pair(&self.caller, clock, message.read()?);
                self.follow(room.await?).await
            }
            Request::Join { invite, room } => {
                let player = app.players.of(&self.caller).await?.id;
                let invited = invite.is_some();
                let room = self.room_to_follow(room, invite).await?;
                app.matchmaking.join(&player, &room, invited).await?;
                self.follow(room).await
            }
            Request::Watch { room, invite } => {
                self.follow(self.room_to_follow(room, invite).await?).await
            }
            Request::Unwatch { room } => {
                self.followed.retain(|followed| *followed != room);
                app.rooms.unfollow(&room, self.outbox.id()).await;
                Ok(())
            }
            Request::Move { .. } => self.play(message).await,
            Request::Resign { room, color } => self.act(&room, Action::Resign(color)).await,
            Request::Abort { room } => self.act(&room, Action::Abort).await,
            Request::Offer { room, kind } => {
                if kind == OfferKind::Rematch && self.caller.player.is_some() {
                    app.players.of(&self.caller).await?;
                    app.matchmaking.count_new_room(&self.caller)?;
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
                let player = app.players.of(&self.caller).await?;
                app.moderation.check_may_chat(&player.id).await?;
                app.rooms
                    .say(&room, self.caller.address, player, &text)
                    .await
            }
            Request::Lobby { follow: true } => {
                self.in_lobby = true;
                app.lobby.follow(&self.outbox, message.read()?).await
            }
            Request::Lobby { follow: false } => {
                self.in_lobby = false;
                app.lobby.unfollow(self.outbox.id()).await;
                Ok(())
            }
            Request::Games { finished, cursor } => {
                let page = app
                    .rooms
                    .games_of(self.caller.named()?, finished, cursor.as_deref());
                self.reply(&Listing::Games {
                    finished,
                    page: page.await?,
                })
            }
            Request::DeviceCode => self.reply(&app.players.issue_device_code(&self.caller).await?),
            Request::DeletePlayer => {
                app.players
                    .delete(self.caller.named()?, Some(self.outbox.id()))
                    .await?;
                self.become_nobody().await;
                Ok(())
            }
            Request::Ping => self.reply(&Event::Pong),
        }
    }

    fn reply(&self, event: &impl Serialize) -> Outcome {
        self.outbox.tell(event);
        Ok(())
    }

    async fn act(&self, room: &RoomId, action: Action) -> Outcome {
        let command = Command::Act(self.caller.player.as_ref(), action);
        self.web.app.rooms.command(room, &command).await
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.outbox.close(Close::Reload);
            self.leave();
        }
    }
}
