//! Who is asking. Every request to `/api` and every `hello` comes through here, so this is the
//! place for any rule on who may come in.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use reversi_protocol::admission::Pass;
use reversi_protocol::{ErrorCode, Player, Secret};

use super::error::Answer;
use super::peer::Peer;
use super::state::Shared;
use crate::admission::{Standing, not_admitted};
use crate::app::App;
use crate::caller::{Caller, Device, Ticket};
use crate::delivery::SocketId;
use crate::refusal::{Refusal, refusal};
use crate::text;

/// What someone shows to prove who they are.
#[derive(Default)]
pub struct Credentials {
    pub token: Option<Secret>,
    pub code: Option<Secret>,
    pub pass: Pass,
    pub says_bot: bool,
}

#[derive(Default)]
pub struct Identity {
    pub player: Option<Player>,
    /// A token that has just been issued, for the client to keep.
    pub new_token: Option<Secret>,
    /// The holder of the token that makes them this player.
    pub device: Option<Device>,
    pub standing: Standing,
    /// As in [`Caller`].
    pub ticket: Ticket,
    /// As in [`Caller`].
    pub says_bot: bool,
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
        ..Credentials::default()
    };
    match identify(&web.app, &caller, credentials).await {
        Ok(identity) => caller.player = identity.player.map(|player| player.id),
        // The header may be meant for a proxy in front, and an open server needs no player.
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
    let says_bot = credentials.says_bot;
    let mut identity = identify(app, caller, credentials).await?;
    // A device that brings a code takes the player's name.
    if let Some(name) = name.filter(|_| identity.new_token.is_none()) {
        take_name(app, caller, socket, &mut identity, name).await?;
    }
    if let Some(player) = &identity.player {
        // A key admits one player, so the socket does not keep it.
        let ticket = std::mem::replace(&mut identity.ticket, Ticket::Of(player.id.clone()));
        if let Ticket::Key { resets } = ticket {
            app.admission.admit(&player.id, resets).await?;
        }
    }
    if let Some(player) = identity.player.as_ref().filter(|_| says_bot) {
        app.bots.mark(&player.id).await?;
        identity.says_bot = true;
    }
    Ok(identity)
}

async fn take_name(
    app: &App,
    caller: &Caller,
    socket: SocketId,
    identity: &mut Identity,
    name: &str,
) -> Result<(), Refusal> {
    identity.player = Some(match identity.player.take() {
        Some(player) if player.name.as_deref() == Some(name) => player,
        Some(player) => {
            app.moderation.check_may_rename(&player.id, name).await?;
            app.players
                .rename(caller.address, player.id, name, socket)
                .await?
        }
        // A member's token lets a socket watch. It makes no new members.
        None if app.admission.is_closed() && !identity.ticket.is_key() => {
            return Err(not_admitted());
        }
        None => {
            let (player, token) = app.players.create(caller.address, name).await?;
            identity.device = Some(Device::holding(&token));
            identity.new_token = Some(token);
            player
        }
    });
    Ok(())
}

/// Without credentials, the caller stays who they were, unless that player has been deleted.
/// Nothing is changed, and no code is used up, until the caller is known to be welcome.
async fn identify(
    app: &App,
    caller: &Caller,
    credentials: Credentials,
) -> Result<Identity, Refusal> {
    let Credentials {
        token, code, pass, ..
    } = &credentials;
    let mut identity = Identity::default();
    let mut unknown_token = None;
    let mut owner_of_code = None;
    match (token, code) {
        (Some(_), Some(_)) => {
            return Err(refusal!(
                BadRequest,
                "token_and_code",
                "Give a `token` or a `code`, not both."
            ));
        }
        (Some(token), None) => match app.players.with_token(token).await {
            Err(refusal) if refusal.code == ErrorCode::UnknownToken => {
                unknown_token = Some(refusal)
            }
            found => identity.player = Some(found?),
        },
        (None, Some(code)) => {
            owner_of_code = app.players.owner_of_code(caller.address, code).await?
        }
        (None, None) => match app.players.of(caller).await {
            Err(refusal) if refusal.code == ErrorCode::NameRequired => {}
            found => identity.player = Some(found?),
        },
    }

    let claimed = identity.player.as_ref().map(|player| &player.id);
    if let Some(player) = claimed.or(owner_of_code.as_ref()) {
        identity.standing = app.admission.unless_banned(player).await?;
    }
    identity.ticket.clone_from(&caller.ticket);
    if app.admission.is_closed() && !identity.standing.is_member && !identity.ticket.is_key() {
        let is_nobody = token.is_none() && code.is_none() && claimed.is_none();
        identity.ticket = match (&pass.passphrase, &pass.member_token) {
            (Some(given), _) => app.admission.check_key(caller.address, given).await?,
            (None, Some(token)) if is_nobody => check_member(app, token).await?,
            _ if code.is_some() && owner_of_code.is_none() => return Err(code_opens_nothing()),
            _ => return Err(not_admitted()),
        };
    }

    if let Some(refusal) = unknown_token {
        return Err(refusal);
    }
    if let Some(code) = code {
        let (player, token) = app.players.redeem_code(code).await?;
        (identity.player, identity.new_token) = (Some(player), Some(token));
    }
    let shown = identity.new_token.as_ref().or(token.as_ref());
    let kept = identity.player.as_ref().and(caller.device.clone());
    identity.device = shown.map(Device::holding).or(kept);
    Ok(identity)
}

async fn check_member(app: &App, token: &Secret) -> Result<Ticket, Refusal> {
    let player = match app.players.with_token(token).await {
        Err(refusal) if refusal.code == ErrorCode::UnknownToken => return Err(not_admitted()),
        found => found?,
    };
    let standing = app.admission.unless_banned(&player.id).await?;
    standing
        .is_member
        .then_some(Ticket::Lent(player.id, Device::holding(token)))
        .ok_or_else(not_admitted)
}

fn code_opens_nothing() -> Refusal {
    refusal!(
        NotAdmitted,
        "code_opens_nothing",
        "That code is wrong, used or replaced. Check it, or ask for a new one."
    )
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
