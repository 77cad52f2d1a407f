//! The request that follows a player's inbox.

use std::sync::Arc;

use reversi_protocol::inbox::Request;

use super::parse::Message;
use crate::app::App;
use crate::caller::Caller;
use crate::delivery::Outbox;
use crate::inbox::Following;
use crate::refusal::Refusal;

pub async fn answer(
    app: &App,
    caller: &Caller,
    outbox: &Arc<Outbox>,
    following: &mut Option<Following>,
    message: &Message<'_>,
) -> Result<(), Refusal> {
    let follow = matches!(message.read()?, Request::Inbox { follow: true });
    *following = None;
    if follow {
        *following = Some(app.inboxes.follow(caller.named()?, outbox).await?);
    }
    Ok(())
}
