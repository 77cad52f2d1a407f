//! `hello`, which settles who a socket is.

use std::sync::Arc;

use reversi_engine::record;
use reversi_protocol::{ErrorCode, Event, Limits, Player, Refusal, Secret, VERSION, Welcome};

use super::{Outcome, Session};
use crate::hub::Close;
use crate::text;
use crate::web::{App, bad_request};

impl Session {
    pub(super) async fn hello(
        &mut self,
        protocol: u32,
        name: Option<&str>,
        token: Option<Secret>,
        code: Option<Secret>,
    ) -> Outcome {
        if protocol != VERSION {
            let message = format!("This server speaks protocol {VERSION}, not {protocol}.");
            return Err(ErrorCode::UnsupportedProtocol.because(message));
        }
        let name = name.map(text::name).transpose()?;
        let app = Arc::clone(&self.app);
        let check_rate = || app.rates.new_identity(self.address);

        let (known, mut new_token) = match (token, code) {
            (Some(_), Some(_)) => return Err(bad_request("Give a `token` or a `code`, not both.")),
            (Some(token), None) => (Some(app.hub.player_with_token(&token).await?), None),
            (None, Some(code)) => {
                check_rate()?;
                let (player, token) = app.hub.redeem_device_code(&code).await?;
                (Some(player), Some(token))
            }
            (None, None) => (self.surviving_player().await?, None),
        };
        let player = match (known, name) {
            // A device that brings a code takes the player's name.
            (Some(player), Some(name))
                if new_token.is_none() && player.name.as_deref() != Some(name) =>
            {
                check_rate()?;
                app.hub.rename(&player.id, name).await?;
                Some(Player {
                    name: Some(name.to_owned()),
                    ..player
                })
            }
            (None, Some(name)) => {
                check_rate()?;
                let (player, token) = app.hub.new_player(name).await?;
                new_token = Some(token);
                Some(player)
            }
            (known, _) => known,
        };
        self.welcome(player, new_token).await;
        Ok(())
    }

    /// This socket's player, unless it has none or another socket has deleted them.
    async fn surviving_player(&self) -> Result<Option<Player>, Refusal> {
        match self.current_player().await {
            Err(refusal) if refusal.code == ErrorCode::NameRequired => Ok(None),
            found => found.map(Some),
        }
    }

    pub(super) async fn welcome(&mut self, player: Option<Player>, token: Option<Secret>) {
        let before = std::mem::replace(
            &mut self.player,
            player.as_ref().map(|player| player.id.clone()),
        );
        self.greeted = true;
        self.outbox.tell(&Event::Welcome(Welcome {
            protocol: VERSION,
            player,
            token,
            features: features(&self.app),
            limits: limits(&self.app),
            default_start: self.app.hub.options.default_start,
        }));
        if before != self.player && self.follow_again().await.is_err() {
            self.outbox.close(Close::Reload);
        }
    }

    /// Another player has other seats, and may read other chat.
    async fn follow_again(&mut self) -> Outcome {
        for room in self.rooms.clone() {
            self.follow(self.app.hub.visit_as_guest(&room).await?)
                .await?;
        }
        Ok(())
    }
}

fn features(app: &App) -> Vec<String> {
    let chat = app.config.chat.then_some("chat");
    chat.into_iter()
        .chain(["computer", "analysis", "import"])
        .map(str::to_owned)
        .collect()
}

fn limits(app: &App) -> Limits {
    let limits = &app.config.limits;
    Limits {
        message_bytes: limits.max_message_bytes as u64,
        name_chars: text::NAME_CHARS,
        chat_chars: text::CHAT_CHARS,
        import_bytes: record::MAX_BYTES as u64,
        message_burst: limits.enforced(limits.message_burst.get()),
        messages_per_second: limits.enforced(limits.messages_per_second.get()),
        open_rooms: app.hub.options.open_rooms,
        followed_rooms: limits.enforced(limits.max_followed_rooms),
        keep_games_ms: app.hub.options.keep_games,
    }
}
