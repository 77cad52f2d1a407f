//! One game of a resident bot, on a socket of its own.

use std::time::Duration;

use anyhow::{Context, Result};
use reversi_protocol::{Clock, RoomId};
use tokio::time::{Instant, timeout, timeout_at};

use super::{Resident, terms};
use crate::action::Action;
use crate::address::Target;
use crate::bot::bridge::Bridge;
use crate::room::Room;
use crate::session::Session;
use crate::{text, words};

/// How long the bot waits for a silent opponent whom no clock will hurry, and for a rematch.
const PATIENCE: Duration = Duration::from_secs(120);
/// In a game that gives a side longer than this, the players come and go.
const LONGEST_SITTING_MS: u64 = 3 * 60 * 60 * 1000;

/// Whether the bot must stay at the board from the first move to the last.
pub fn is_one_sitting(clock: Clock) -> bool {
    terms::length(clock) <= LONGEST_SITTING_MS
}

impl Resident {
    /// Takes the seat or returns to it, and stays until the game ends or falls asleep.
    pub(super) async fn attend(&self, room: &RoomId) -> Result<()> {
        let session = Session::open(self.server.clone(), &self.login).await?;
        let mut bridge = Bridge::new(session, self.engine.twin());
        let played = self.play(&mut bridge, room).await;
        bridge.close().await;
        played
    }

    async fn play(&self, bridge: &mut Bridge, id: &RoomId) -> Result<()> {
        let link = self.server.room_page(id);
        let join = Target::Room(id.clone()).join();
        bridge.seat.session.enter_now(join).await?;
        let room = bridge.room().context("the game is gone")?;
        let (seats, settings) = (
            words::seats(&room.players, &room.details),
            words::settings(room),
        );
        self.say(format!("Playing {link} ({settings}). {seats}"))?;

        let result = loop {
            let room = bridge.room().context("the game is gone")?;
            if let Some(result) = words::result(&room.state) {
                break result;
            }
            // The engine has a limit of its own.
            let patience = room.my_turn().map_or(PATIENCE, |_| Duration::MAX);
            let (may_call_off, must_stay) =
                (has_not_begun(room), is_one_sitting(room.settings.clock));
            match timeout(patience, bridge.step_or_resign()).await {
                Ok(stepped) => {
                    if let Some(fault) = stepped? {
                        text::warn(format!("Resigning {link}: {fault}"));
                    }
                }
                Err(_) if !bridge.seat.session.is_settled() => {}
                Err(_) if may_call_off => bridge.seat.send(Action::Abort)?,
                Err(_) if must_stay => {}
                Err(_) => return self.say(format!("Leaving {link} until the opponent moves.")),
            }
        };
        self.say(format!("Finished {link}: {result}"))?;
        bridge.engine.quit().await;
        self.await_rematch(bridge, id).await
    }

    /// The next game comes through the inbox, like any other.
    async fn await_rematch(&self, bridge: &mut Bridge, id: &RoomId) -> Result<()> {
        let until = Instant::now() + PATIENCE;
        while bridge
            .room()
            .is_some_and(|room| room.next.is_none() && room.id() == id)
        {
            let Ok(update) = timeout_at(until, bridge.seat.session.next()).await else {
                break;
            };
            bridge.seat.grants_rematch = self.has_place_beside(id);
            _ = bridge.seat.take_in(update?)?;
        }
        Ok(())
    }
}

/// Whether the opponent is yet to make a first move, in a game that is not by correspondence.
fn has_not_begun(room: &Room) -> bool {
    let mut played = room.history.iter().skip(room.preset_moves.into());
    let clock = room.settings.clock;
    played.all(|played| room.you.contains(&played.color))
        && (clock == Clock::None || is_one_sitting(clock))
}
