//! The requests for a player's own past: their opponents, their games by filter, and all as PGN.

use reversi_engine::record::{self, Format};
use reversi_protocol::PlayerId;
use reversi_protocol::profiles::Event;
use serde::Deserialize;

use super::parse::Message;
use crate::caller::Caller;
use crate::live::StoredGame;
use crate::refusal::Refusal;
use crate::web::state::Web;

#[derive(Deserialize)]
struct Opponents {
    player: Option<PlayerId>,
}

#[derive(Deserialize)]
struct Records {
    cursor: Option<String>,
}

pub async fn answer(web: &Web, caller: &Caller, message: &Message<'_>) -> Result<Event, Refusal> {
    let (app, asker) = (&web.app, caller.named()?);
    match &*message.kind {
        "opponents" => {
            let Opponents { player } = message.read()?;
            let opponents = app.history.opponents(asker, player.as_ref()).await?;
            Ok(Event::Opponents { opponents })
        }
        "past_games" => {
            let filter = message.read()?;
            app.history
                .own_games(asker, &filter)
                .await
                .map(Event::PastGames)
        }
        _ => {
            let Records { cursor } = message.read()?;
            let (games, next) = app
                .rooms
                .finished_games_of(asker, cursor.as_deref())
                .await?;
            web.drawings
                .run(caller.address, move |_| records(&games, next))
                .await
        }
    }
}

fn records(stored: &[StoredGame], next: Option<String>) -> Event {
    let (mut pgn, mut games) = (String::new(), 0);
    for game in stored.iter().filter_map(StoredGame::record) {
        pgn.extend([&record::export(&game, Format::Pgn), "\n"]);
        games += 1;
    }
    Event::Records { pgn, games, next }
}
