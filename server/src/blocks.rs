//! Whom each player has muted or avoids. Matchmaking asks here, and chat reads the mutes itself.

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::Quota;
use reversi_protocol::moderation::Event;
use reversi_protocol::{Player, PlayerId};

use crate::caller::Caller;
use crate::cluster::Cluster;
use crate::config::Limits;
use crate::db::{self, sql};
use crate::ids;
use crate::limits::RateLimit;
use crate::live::{MUTE, player_not_found};
use crate::refusal::{Refusal, refusal};

const CHANGES: Quota = Quota::per_minute(NonZeroU32::new(30).unwrap());
const MOST_OF_A_KIND: u64 = 200;

/// The `kind` column.
#[derive(Clone, Copy)]
#[repr(i64)]
pub enum Block {
    Mute = MUTE,
    Avoid = 1,
}

pub struct Blocks {
    cluster: Arc<Cluster>,
    changes: RateLimit<PlayerId>,
    most: Option<u64>,
}

impl Blocks {
    pub fn new(cluster: &Arc<Cluster>, limits: &Limits) -> Self {
        let refusal = refusal!(
            RateLimited,
            "too_many_block_changes",
            "You are muting and avoiding too fast. Wait a moment, then try again."
        );
        Self {
            cluster: Arc::clone(cluster),
            changes: RateLimit::new(limits, CHANGES, refusal),
            most: limits.enforced(MOST_OF_A_KIND),
        }
    }

    pub async fn set(
        &self,
        caller: &Caller,
        block: Block,
        other: &PlayerId,
        on: bool,
    ) -> Result<(), Refusal> {
        let player = caller.named()?;
        self.changes.check(player)?;
        if !ids::is_plausible_player(other) {
            return Err(player_not_found());
        }
        let (db, kind) = (&self.cluster.db, block as i64);
        if !on {
            let delete = "DELETE FROM blocks WHERE player = ?1 AND kind = ?2 AND other = ?3";
            return Ok(db.write([sql!(delete, player, kind, other)]).await?);
        }
        if player == other {
            return Err(refusal!(
                BadRequest,
                "blocking_oneself",
                "You cannot mute or avoid yourself."
            ));
        }
        let count = "SELECT count(*) FROM blocks WHERE player = ?1 AND kind = ?2 AND other <> ?3";
        if let Some(most) = self.most
            && db.read_value(sql!(count, player, kind, other)).await? >= Some(most)
        {
            return Err(refusal!(
                LimitReached,
                "too_many_blocks",
                "You can mute {most} players, and avoid as many. Take someone off the list first.",
                most
            ));
        }
        // The update makes a repeat count as a change, so that a conflict means an unknown player.
        let insert = "INSERT INTO blocks SELECT ?1, ?2, id FROM players WHERE id = ?3
                      ON CONFLICT (player, kind, other) DO UPDATE SET kind = ?2";
        let insert = sql!(insert, player, kind, other).or_conflict();
        let is_stored = db.try_write([insert]).await?;
        is_stored.then_some(()).ok_or_else(player_not_found)
    }

    /// The answer to `blocks`.
    pub async fn list(&self, player: &PlayerId) -> db::Result<Event> {
        Ok(Event::Blocks {
            muted: self.of_kind(player, Block::Mute).await?,
            avoided: self.of_kind(player, Block::Avoid).await?,
        })
    }

    async fn of_kind(&self, player: &PlayerId, block: Block) -> db::Result<Vec<Player>> {
        let query = "SELECT id, name FROM blocks JOIN players ON id = other
                     WHERE player = ?1 AND kind = ?2 ORDER BY id";
        let query = sql!(query, player, block as i64);
        let rows = self.cluster.db.read(query).await?;
        let player = |mut row: db::Row| {
            let (id, name) = (row.take()?, row.take()?);
            Ok(Player { id, name })
        };
        rows.into_iter().map(player).collect()
    }

    /// Those whom this player must not be matched with, whichever of the two has asked for that.
    pub async fn kept_apart_from(&self, player: &PlayerId) -> db::Result<Vec<PlayerId>> {
        let query = "SELECT other FROM blocks WHERE player = ?1 AND kind = ?2
                     UNION SELECT player FROM blocks WHERE other = ?1 AND kind = ?2";
        let query = sql!(query, player, Block::Avoid as i64);
        self.cluster.db.read_column(query).await
    }

    /// Refuses to match two players of whom one avoids the other. It does not say which.
    pub async fn check_may_meet(&self, player: &PlayerId, other: &PlayerId) -> Result<(), Refusal> {
        if self.kept_apart_from(player).await?.contains(other) {
            return Err(refusal!(
                NotAllowed,
                "kept_apart",
                "You cannot be matched with this player."
            ));
        }
        Ok(())
    }
}
