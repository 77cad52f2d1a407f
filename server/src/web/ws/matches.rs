//! The requests about a match that the first release lacked: declining a challenge, and claiming a win.

use reversi_protocol::RoomId;
use reversi_protocol::challenges::DeclineReason;
use serde::Deserialize;

use super::parse::Message;
use crate::app::App;
use crate::caller::Caller;
use crate::refusal::Refusal;
use crate::room::Command;

#[derive(Deserialize)]
struct Decline {
    room: RoomId,
    reason: Option<DeclineReason>,
}

#[derive(Deserialize)]
struct Claim {
    room: RoomId,
}

pub async fn decline(app: &App, caller: &Caller, message: &Message<'_>) -> Result<(), Refusal> {
    let Decline { room, reason } = message.read()?;
    let command = Command::Decline {
        player: caller.named()?,
        excuse: reason.unwrap_or_default().try_into()?,
    };
    app.rooms.command(&room, &command).await
}

pub async fn claim(app: &App, caller: &Caller, message: &Message<'_>) -> Result<(), Refusal> {
    let Claim { room } = message.read()?;
    app.rooms.claim(&room, caller.player.as_ref()).await
}
