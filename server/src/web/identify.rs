//! Who is asking. Every request to `/api` and every `hello` comes through here, so this is the
//! place for any rule on who may come in.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use reversi_protocol::{ErrorCode, Player, Secret};

use super::error::Answer;
use super::peer::Peer;
use super::state::Shared;
use crate::app::App;
use crate::caller::{Caller, Device};
use crate::delivery::SocketId;
use crate::refusal::{Refusal, refusal};
use crate::text;

/// What someone shows to prove who they are.
#[derive(Default)]
pub struct Credentials {
    pub token: Option<Secret>,
    pub code: Option<Secret>,
}

#[derive(Default)]
pub struct Identity {
    pub player: Option<Player>,
    /// A token that has just been issued, for the client to keep.
    pub new_token: Option<Secret>,
    /// The holder of the token that makes them this player.
    pub device: Option<Device>,
}

/// Middleware for `/api`. A route finds the result as an `Extension<Caller>`.
pub async fn api_request(
    State(web): Shared,
    peer: Peer,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    web.api_requests.check(&peer.address)?;
    let mut caller = Caller::anonymous(peer.address);
    let credentials = Credentials {
        token: bearer_token(request.headers()),
        code: None,
    };
    match identify(&web.app, &caller, credentials).await {
        Ok(identity) => caller.player = identity.player.map(|player| player.id),
        // The header may be meant for a proxy in front, and no route needs a player.
        Err(Refusal {
            code: ErrorCode::UnknownToken,
            ..
        }) => {}
        Err(refusal) => return Err(refusal),
    }
    request.extensions_mut().insert(caller);
    Ok(next.run(request).await)
}

/// A socket's `hello`. With a name, it also makes a player or renames one.
pub async fn hello(
    app: &App,
    caller: &Caller,
    socket: SocketId,
    credentials: Credentials,
    name: Option<&str>,
) -> Result<Identity, Refusal> {
    let name = name.map(text::name).transpose()?;
    let mut identity = identify(app, caller, credentials).await?;
    // A device that brings a code takes the player's name.
    let Some(name) = name.filter(|_| identity.new_token.is_none()) else {
        return Ok(identity);
    };
    identity.player = Some(match identity.player {
        Some(player) if player.name.as_deref() == Some(name) => player,
        Some(player) => {
            app.players
                .rename(caller.address, player.id, name, socket)
                .await?
        }
        None => {
            let (player, token) = app.players.create(caller.address, name).await?;
            identity.device = Some(Device::holding(&token));
            identity.new_token = Some(token);
            player
        }
    });
    Ok(identity)
}

/// Without credentials, the caller stays who they were, unless that player has been deleted.
async fn identify(
    app: &App,
    caller: &Caller,
    credentials: Credentials,
) -> Result<Identity, Refusal> {
    let shown = credentials.token.as_ref().map(Device::holding);
    let (player, new_token) = match (credentials.token, credentials.code) {
        (Some(_), Some(_)) => {
            return Err(refusal!(
                BadRequest,
                "token_and_code",
                "Give a `token` or a `code`, not both."
            ));
        }
        (Some(token), None) => (Some(app.players.with_token(&token).await?), None),
        (None, Some(code)) => {
            let (player, token) = app.players.redeem_code(caller.address, &code).await?;
            (Some(player), Some(token))
        }
        (None, None) => match app.players.of(caller).await {
            Err(Refusal {
                code: ErrorCode::NameRequired,
                ..
            }) => (None, None),
            found => (Some(found?), None),
        },
    };
    let device = new_token.as_ref().map(Device::holding).or(shown);
    Ok(Identity {
        device: device.or_else(|| player.as_ref().and(caller.device.clone())),
        player,
        new_token,
    })
}

fn bearer_token(headers: &HeaderMap) -> Option<Secret> {
    let (scheme, token) = headers
        .get(header::AUTHORIZATION)?
        .to_str()
        .ok()?
        .split_once(' ')?;
    scheme
        .eq_ignore_ascii_case("bearer")
        .then(|| token.trim().to_owned().into())
}
