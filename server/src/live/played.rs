//! A finished game as it was played, for those who look back on it.

use reversi_engine::Game;
use reversi_protocol::RoomId;

use super::Rooms;
use super::load::room_not_found;
use crate::refusal::{Refusal, refusal};
use crate::room::{Commit, Room};
use crate::time::Millis;

impl Rooms {
    /// The game, and the time used for each move but those of a random opening.
    pub async fn finished_game(&self, id: &RoomId) -> Result<(Game, Vec<Millis>), Refusal> {
        let (room, stored) = self.read_room(id).await?;
        if room.ended_at().is_none() {
            return Err(refusal!(
                NotAllowed,
                "game_not_over",
                "A game can be reviewed only once it is over."
            ));
        }
        let commits = Commit::decode_all(&stored.log).ok();
        let times = commits.and_then(|commits| Room::times_used(id.clone(), &commits));
        Ok((room.game().clone(), times.ok_or_else(room_not_found)?))
    }
}
