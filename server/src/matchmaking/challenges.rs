//! Who may challenge whom, and how often.

use reversi_protocol::PlayerId;

use super::Matchmaking;
use crate::live::player_not_found;
use crate::refusal::{Refusal, refusal};
use crate::time::{MINUTE, Millis};

/// How many of a player's challenges may await an answer.
const MOST_WAITING: usize = 10;
/// After this many challenges to one player have come to nothing within [`PESTERING`], the next must wait.
const MOST_FAILED: u32 = 5;
const PESTERING: Millis = 10 * MINUTE;

impl Matchmaking {
    pub(super) async fn check_challenge(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Refusal> {
        if from == to {
            return Err(refusal!(
                BadRequest,
                "self_challenge",
                "You cannot challenge yourself."
            ));
        }
        if !self.rooms.exists(to).await? {
            return Err(player_not_found());
        }
        self.blocks.check_may_meet(from, to).await?;
        if !self.limits_challenges {
            return Ok(());
        }
        let waiting_for = self.rooms.challenged_by(from).await?;
        if waiting_for.contains(to) {
            return Err(refusal!(
                LimitReached,
                "already_challenged",
                "You have already challenged this player. Wait for the answer, or withdraw it."
            ));
        }
        if waiting_for.len() >= MOST_WAITING {
            return Err(refusal!(
                LimitReached,
                "too_many_challenges",
                "You have {most} challenges waiting. Withdraw one first.",
                most = MOST_WAITING
            ));
        }
        let failed = self.rooms.count_failed_challenges(from, to, PESTERING);
        if failed.await? >= MOST_FAILED {
            return Err(refusal!(
                RateLimited,
                "challenged_too_often",
                "You have challenged this player often enough. Try again in {minutes} minutes.",
                minutes = PESTERING / MINUTE
            ));
        }
        Ok(())
    }
}
