//! How long each move took, which only the log tells.

use reversi_protocol::RoomId;

use super::Room;
use super::fact::Commit;
use crate::time::Millis;

impl Room {
    /// The time used for each move that the players made and did not take back, less what outages
    /// gave back. `None` if the log is not sound.
    pub fn times_used(id: RoomId, commits: &[Commit]) -> Option<Vec<Millis>> {
        let (first, rest) = commits.split_first()?;
        let mut room = Self::new(id, first)?;
        let preset = room.game.moves().len();
        let mut times = Vec::new();
        for commit in rest {
            for fact in &commit.facts {
                let used = commit.at.saturating_sub(room.since + room.repaid);
                room.learn(fact, commit.at)?;
                // A move makes the list longer by one, and a takeback makes it shorter.
                times.resize(room.game.moves().len().checked_sub(preset)?, used);
            }
        }
        Some(times)
    }
}
