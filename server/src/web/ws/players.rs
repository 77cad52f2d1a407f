//! The requests that a player makes about their own identity.

use std::sync::Arc;

use reversi_protocol::players::Request;

use super::parse::Message;
use crate::app::App;
use crate::caller::Caller;
use crate::delivery::Outbox;
use crate::refusal::Refusal;

/// Who the socket is after a request.
#[derive(PartialEq, Eq)]
pub enum Afterwards {
    Same,
    Nobody,
}

pub async fn answer(
    app: &App,
    caller: &Caller,
    outbox: &Arc<Outbox>,
    message: &Message<'_>,
) -> Result<Afterwards, Refusal> {
    let players = &app.players;
    match message.read()? {
        Request::Devices => outbox.tell(&players.devices(caller).await?),
        Request::RecoveryCode => outbox.tell(&players.issue_recovery_code(caller).await?),
        Request::NameDevice { name } => players.name_device(caller, &name).await?,
        Request::SignOut { device } => {
            players.sign_out(caller, &device, outbox.id()).await?;
            if caller.device.as_ref().is_some_and(|own| own.id() == device) {
                return Ok(Afterwards::Nobody);
            }
        }
        _ => _ = message.read_core()?,
    }
    Ok(Afterwards::Same)
}
