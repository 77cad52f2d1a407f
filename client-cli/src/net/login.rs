//! The first `hello`: who this client is, and keeping the token that says so.

use anyhow::{Context, Result};
use reversi_protocol::{ErrorCode, Refusal, Request, Secret, VERSION, Welcome};

use super::socket::{Message, Socket};
use crate::address::Server;
use crate::identity::Identities;
use crate::text;

/// Who to be.
pub enum Login {
    Anonymous,
    /// The player with this name on this machine. The first such name becomes the default.
    Person(String),
    /// The same, but never the default: a person's next command must not act as their bot.
    Bot(String),
}

/// A socket that has been welcomed.
pub struct Greeted {
    pub socket: Socket,
    pub welcome: Welcome,
    pub message: Message,
    /// The `hello` that makes another socket the same player.
    pub hello_again: Request,
}

impl Login {
    pub(super) async fn greet(&self, server: &Server) -> Result<Greeted> {
        let (Self::Person(name) | Self::Bot(name)) = self else {
            return greet(server, hello(None, None, None)).await;
        };
        let name = name.trim();
        let known = Identities::load()?.token(server, name);
        let as_new = || hello(Some(name.into()), None, None);
        let greeted = match &known {
            None => greet(server, as_new()).await?,
            Some(token) => match greet(server, returning(token)).await {
                Err(error) if code_of(&error) == Some(ErrorCode::UnknownToken) => {
                    text::warn(format!(
                        "{server} no longer knows {name}: making a new player."
                    ));
                    greet(server, as_new()).await?
                }
                greeted => greeted?,
            },
        };

        // Another client may have made a player with this name meanwhile. The first one stands.
        let rival = Identities::update(server, |players| {
            if matches!(self, Self::Person(_)) {
                players.default_name.get_or_insert_with(|| name.into());
            }
            let issued = greeted.welcome.token.clone()?;
            let stored = players.tokens.get(name);
            if stored.is_some() && stored != known.as_ref() {
                return stored.cloned();
            }
            players.tokens.insert(name.into(), issued);
            None
        });
        match rival {
            Ok(Some(token)) => return greet(server, returning(&token)).await,
            Err(error) if greeted.welcome.token.is_some() => {
                text::warn(format!(
                    "Your seats will last only until you quit: {error:#}"
                ));
            }
            _ => {}
        }
        Ok(greeted)
    }
}

/// What became of a device code.
pub struct Linked {
    /// The name under which the player is now kept, and the default.
    pub name: String,
    /// The new name of another player who was kept under that one.
    pub displaced: Option<String>,
    pub welcome: Message,
}

/// Makes this machine the player who asked for the code.
pub async fn link_device(server: &Server, code: Secret, name: Option<&str>) -> Result<Linked> {
    // The code works once, so find out first whether its token can be kept.
    Identities::update(server, |_| ())?;
    let greeted = greet(server, hello(None, None, Some(code))).await?;
    greeted.socket.close().await;
    let Welcome { player, token, .. } = greeted.welcome;
    let token = token.context("the server sent no token")?;
    let name = name.map(|name| name.trim().into()).or_else(|| player?.name);
    let name = name.unwrap_or_else(|| "Player".into());
    let displaced = Identities::update(server, |players| {
        players.default_name = Some(name.clone());
        players.insert(&name, token)
    })?;
    Ok(Linked {
        name,
        displaced,
        welcome: greeted.message,
    })
}

async fn greet(server: &Server, hello: Request) -> Result<Greeted> {
    let (socket, welcome, message) = match Socket::open(server, &hello).await {
        Err(error) if !error.is::<Refusal>() => {
            Err(error.context(format!("cannot reach {server}")))
        }
        opened => opened,
    }?;
    Ok(Greeted {
        hello_again: welcome.token.as_ref().map_or(hello, returning),
        socket,
        welcome,
        message,
    })
}

/// The name is left out, so that one changed on another device is not changed back.
fn returning(token: &Secret) -> Request {
    hello(None, Some(token.clone()), None)
}

fn hello(name: Option<String>, token: Option<Secret>, code: Option<Secret>) -> Request {
    Request::Hello {
        protocol: VERSION,
        name,
        token,
        code,
    }
}

pub(super) fn code_of(error: &anyhow::Error) -> Option<ErrorCode> {
    error.downcast_ref::<Refusal>().map(|refusal| refusal.code)
}
