//! Who a socket is: its `hello`, and what follows when it becomes someone else.

use reversi_protocol::VERSION;

use super::{Outcome, Session};
use crate::delivery::Close;
use crate::refusal::refusal;
use crate::web::identify::{self, Credentials, Identity};
use crate::web::ws::welcome::welcome;

impl Session {
    pub(super) async fn hello(
        &mut self,
        protocol: u32,
        credentials: Credentials,
        name: Option<&str>,
    ) -> Outcome {
        if protocol != VERSION {
            return Err(refusal!(
                UnsupportedProtocol,
                "unsupported_protocol",
                "This server speaks protocol {spoken}, not {protocol}.",
                spoken = VERSION,
                protocol
            ));
        }
        let round = self.web.app.admission.round();
        let identity = identify::hello(
            &self.web.app,
            &self.caller,
            self.outbox.id(),
            credentials,
            name,
        );
        self.take_identity(identity.await?).await;
        if self.web.app.admission.catch_up(round).await.is_err() {
            self.outbox.close(Close::Reload);
        }
        Ok(())
    }

    /// For a socket that has deleted its player, or signed its own device out.
    pub(super) async fn become_nobody(&mut self) {
        self.take_identity(Identity::default()).await;
        if self.web.app.admission.see_out().await.is_err() {
            self.outbox.close(Close::Reload);
        }
    }

    async fn take_identity(&mut self, identity: Identity) {
        let player = identity.player.as_ref().map(|player| player.id.clone());
        self.greeted = true;
        self.caller.ticket.clone_from(&identity.ticket);
        self.registration.set_ticket(identity.ticket.clone());
        self.caller.device.clone_from(&identity.device);
        self.caller.says_bot = identity.says_bot;
        self.registration.set_device(identity.device.clone());
        self.outbox.tell(&welcome(&self.web.app, identity));
        if player == self.caller.player {
            return;
        }
        self.registration.set_player(player.clone());
        self.web
            .app
            .tournaments
            .reseat(self.outbox.id(), player.as_ref());
        self.caller.player = player;
        self.inbox = None;
        // Another player has other seats, and may read other chat.
        for room in self.followed.clone() {
            if self.follow(room).await.is_err() {
                return self.outbox.close(Close::Reload);
            }
        }
    }
}
