//! The request that follows a player's inbox. For a bot, that is to wait for challenges.

use std::sync::Arc;

use reversi_protocol::bots::Serving;
use reversi_protocol::challenges::Against;
use reversi_protocol::inbox::Request;
use reversi_protocol::ratings::Rated;

use super::parse::Message;
use crate::app::App;
use crate::bots::Waiting;
use crate::caller::Caller;
use crate::delivery::Outbox;
use crate::inbox::Following;
use crate::refusal::Refusal;
use crate::room::OpponentKind;

/// What a socket holds while it follows its inbox.
pub struct Subscription {
    _following: Following,
    _waiting: Option<Box<Waiting>>,
}

pub async fn answer(
    app: &App,
    caller: &Caller,
    outbox: &Arc<Outbox>,
    subscription: &mut Option<Subscription>,
    message: &Message<'_>,
) -> Result<(), Refusal> {
    let follow = matches!(message.read()?, Request::Inbox { follow: true });
    let suggests = message.read::<Serving>()?.suggests.unwrap_or_default();
    // Nobody is to be offered a game that cannot be made.
    let (unrated, anyone) = (Rated::default(), Against::default());
    app.matchmaking
        .plan(OpponentKind::Friend, suggests, unrated, anyone)?;

    *subscription = None;
    if !follow {
        return Ok(());
    }
    let waiting = match caller.says_bot {
        true => Some(app.bots.wait(caller, outbox.id(), suggests).await?),
        false => None,
    };
    *subscription = Some(Subscription {
        _following: app.inboxes.follow(caller.named()?, outbox).await?,
        _waiting: waiting.map(Box::new),
    });
    Ok(())
}
