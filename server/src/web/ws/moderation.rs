//! The requests with which players protect themselves, and those of hosts.

use std::sync::Arc;

use reversi_protocol::{host, moderation};

use super::parse::Message;
use crate::app::App;
use crate::blocks::Block;
use crate::caller::Caller;
use crate::delivery::Outbox;
use crate::moderation::{Complaint, losses};
use crate::refusal::Refusal;

type Outcome = Result<(), Refusal>;

pub async fn answer_player(
    app: &App,
    caller: &Caller,
    outbox: &Arc<Outbox>,
    message: &Message<'_>,
) -> Outcome {
    use moderation::Request;
    match message.read()? {
        Request::Mute { player, on } => app.blocks.set(caller, Block::Mute, &player, on).await?,
        Request::Avoid { player, on } => app.blocks.set(caller, Block::Avoid, &player, on).await?,
        Request::Report {
            room,
            player,
            line,
            note,
        } => {
            let complaint = Complaint {
                room,
                player,
                line,
                note,
            };
            return app.moderation.report(caller, &complaint).await;
        }
        Request::TournamentLosses { tournament, from } => {
            let losses = losses(&app.tournaments, &app.study, caller, &tournament, from);
            outbox.tell(&losses.await?);
            return Ok(());
        }
        _ => {}
    }
    outbox.tell(&app.blocks.list(caller.named()?).await?);
    Ok(())
}

/// Everything but `become_host` is for hosts alone, which is checked before it is even read.
pub async fn answer_host(
    app: &App,
    caller: &Caller,
    outbox: &Arc<Outbox>,
    message: &Message<'_>,
) -> Outcome {
    use host::{Event, Request};
    let moderation = &app.moderation;
    if message.kind == "become_host"
        && let Request::BecomeHost { key } = message.read()?
    {
        return moderation.become_host(caller, &key).await;
    }
    let host = moderation.host(caller).await?;
    let event = match message.read()? {
        Request::HostAct { action } => return moderation.act(host, &action).await,
        Request::HostOverview { search } => {
            Event::HostOverview(moderation.overview(search.as_deref()).await?.into())
        }
        Request::HostCards => Event::HostCards {
            cards: moderation.cards().await?,
        },
        Request::HostMakeCards { names } => Event::HostCards {
            cards: moderation.make_cards(host, &names).await?,
        },
        Request::HostResetCard { player } => Event::HostCards {
            cards: vec![moderation.reset_card(host, &player).await?],
        },
        _ => return message.read_core().map(drop),
    };
    outbox.tell(&event);
    Ok(())
}
