//! Lets someone who posts an open game meet whoever already waits for just that in quick pairing.

use reversi_engine::Color;
use reversi_protocol::{ColorChoice, PlayerId, RoomId};

use super::{Matchmaking, Plan};
use crate::cards::is_bot;
use crate::live::is_set_aside;
use crate::refusal::Refusal;
use crate::room::{OpponentKind, Room, Setup};

impl Matchmaking {
    /// Seats the poster in the waiting room, if it gives them all that they have chosen.
    pub(super) async fn meet_the_waiting(
        &self,
        player: &PlayerId,
        plan: &Plan,
        color: ColorChoice,
    ) -> Result<Option<RoomId>, Refusal> {
        if plan.setup.opponent != OpponentKind::Stranger {
            return Ok(None);
        }
        let key = plan.setup.pairing_key(&plan.terms());
        let Some(waiting) = self.rooms.waiting_to_pair(&key).await? else {
            return Ok(None);
        };
        if is_bot(&self.cluster.db, player).await? {
            return Ok(None);
        }
        let unwanted = self.blocks.kept_apart_from(player).await?;
        let fits = |room: &Room| {
            let offered = room.summary().setup;
            let wanted = Setup {
                opponent: offered.opponent,
                listed: offered.listed,
                ..plan.setup.clone()
            };
            let seat_is_free = match color {
                ColorChoice::Black => room.seats()[Color::Black].is_none(),
                ColorChoice::White => room.seats()[Color::White].is_none(),
                ColorChoice::Random => true,
            };
            let is_unwanted = unwanted.iter().any(|other| room.is_seated(other));
            wanted == *offered && seat_is_free && !room.is_seated(player) && !is_unwanted
        };
        match self.rooms.inspect(&waiting, fits).await {
            Ok(true) => {}
            Err(refusal) if !is_set_aside(&refusal) => return Err(refusal),
            _ => return Ok(None),
        }
        // Whoever asks for quick pairing takes a game listed or not. The poster has chosen.
        self.try_pair(player, waiting, !plan.setup.listed).await
    }
}
