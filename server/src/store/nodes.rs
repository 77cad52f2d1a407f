//! What nodes record of themselves: that they are alive, when none was, and whom they serve.

use std::ops::Add;
use std::time::Instant;

use reversi_engine::ByColor;

use super::sql::sql;
use super::{Error, Result, RoomKey, Store};
use crate::time::{Millis, Outage, SECOND, millis};

/// A longer silence from all nodes is an outage; from one, it means that the node is gone.
pub const LONGEST_SILENCE: Millis = 5 * SECOND;

/// Who follows a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    pub seats: ByColor<bool>,
    pub spectators: u32,
}

impl Add for Presence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            seats: ByColor::from_fn(|color| self.seats[color] || other.seats[color]),
            spectators: self.spectators.saturating_add(other.spectators),
        }
    }
}

impl Store {
    /// Whether a heartbeat at that time still shows that there has been no outage since.
    pub fn is_unbroken_since(&self, beat: Millis) -> bool {
        !self.vitals.is_in_doubt() && self.now() <= beat + LONGEST_SILENCE
    }

    /// Resolves when something has failed, and a heartbeat should find out how much.
    pub async fn doubt_raised(&self) {
        self.vitals.doubt_raised().await;
    }

    /// Stores a heartbeat and returns its time. If play was impossible since the last one from
    /// any node, the same transaction records an outage.
    pub async fn beat(&self, just_started: bool) -> Result<Millis> {
        let beat = self.store_beat(just_started).await;
        match beat {
            Ok(_) => self.vitals.note_beat(),
            Err(Error::Busy) => {}
            Err(_) => self.vitals.note_missed_beat(),
        }
        beat
    }

    async fn store_beat(&self, just_started: bool) -> Result<Millis> {
        self.set_clock().await?;
        let started_alone = just_started && self.is_alone().await?;
        loop {
            let last = self.read_value(sql!("SELECT at FROM heartbeat")).await?;
            let (last, now): (Millis, _) = (last.ok_or(Error::WrongType)?, self.now());
            let was_down = self.vitals.down_since().is_some_and(|since| since >= last);
            let broken = started_alone || was_down || now > last + LONGEST_SILENCE;

            let update = "UPDATE heartbeat SET at = ?2 WHERE at = ?1";
            let mut statements = vec![sql!(update, last, now)];
            if broken && 0 < last && last < now {
                let insert = "INSERT INTO outages VALUES (?2, ?1) ON CONFLICT DO NOTHING";
                statements.push(sql!(insert, last, now));
            }
            if self.write(statements).await? {
                self.register_node(now).await?;
                return Ok(now);
            }
        }
    }

    /// The outages that ended after this moment, oldest first.
    pub async fn outages(&self, after: Millis) -> Result<Vec<Outage>> {
        let query = "SELECT began_at, ended_at FROM outages WHERE ended_at > ?1 ORDER BY ended_at";
        let rows = self.read(sql!(query, after)).await?;
        rows.into_iter()
            .map(|mut row| {
                Ok(Outage {
                    from: row.take()?,
                    until: row.take()?,
                })
            })
            .collect()
    }

    /// Tells the other nodes who follows a room here.
    pub async fn publish_presence(&self, room: RoomKey, here: Presence) -> Result<()> {
        let statement = if here == Presence::default() {
            sql!(
                "DELETE FROM presence WHERE room = ?1 AND node = ?2",
                room.0,
                self.node
            )
        } else {
            sql!(
                "INSERT INTO presence SELECT key, nodes.id, ?3, ?4, ?5 FROM rooms, nodes
                 WHERE key = ?1 AND nodes.id = ?2
                 ON CONFLICT (room, node) DO UPDATE SET black = ?3, white = ?4, spectators = ?5",
                room.0,
                self.node,
                here.seats.black,
                here.seats.white,
                here.spectators
            )
        };
        self.write([statement]).await.map(drop)
    }

    pub(super) async fn set_clock(&self) -> Result<()> {
        if self.is_shared() {
            let asked = Instant::now();
            let query = "SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS INTEGER)";
            let now: Option<Millis> = self.read_value(sql!(query)).await?;
            let round_trip = millis(asked.elapsed());
            if let Some(now) = now {
                self.vitals
                    .clock
                    .correct(now + round_trip / 2, round_trip / 2);
            }
        }
        Ok(())
    }

    /// A node is in `nodes` only after its first beat, so two that start together both say yes.
    async fn is_alone(&self) -> Result<bool> {
        let others = "SELECT count(*) FROM pg_stat_activity
                      WHERE datname = current_database() AND application_name IN
                      (SELECT 'reversi node ' || id FROM nodes)";
        Ok(!self.is_shared() || self.read_value(sql!(others)).await? == Some(0_u64))
    }

    /// Also removes the nodes that are gone, and with them their followers.
    async fn register_node(&self, now: Millis) -> Result<()> {
        if self.is_shared() {
            let upsert =
                "INSERT INTO nodes VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET seen_at = ?2";
            self.write([sql!(upsert, self.node, now)]).await?;
            self.write([sql!(
                "DELETE FROM nodes WHERE seen_at < ?1",
                now - LONGEST_SILENCE
            )])
            .await?;
        }
        Ok(())
    }
}
