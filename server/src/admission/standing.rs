//! Where a player stands with the hosts.

use std::collections::HashSet;

use reversi_protocol::PlayerId;

use crate::db::{Db, Result, Statement, sql};

/// Hosts and the holders of cards were let in one by one, so a reset does not shut them out.
const IS_MEMBER: &str = "(admitted = 1 OR host = 1 OR card IS NOT NULL)";

#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// Whether their token is enough on a closed server.
    pub is_member: bool,
    pub host: bool,
    pub silenced: bool,
    pub banned: bool,
    /// The name on their sign-in card, if a host made them.
    pub card: Option<String>,
}

/// A part of a standing that is on or off.
#[derive(Clone, Copy)]
pub enum Mark {
    Admitted,
    Host,
    Silenced,
    Banned,
}

impl Mark {
    /// It conflicts if the mark is as it should be already, or if there is no such player.
    pub fn set(self, player: &PlayerId, on: bool) -> Statement {
        let mark = match self {
            Self::Admitted => "admitted",
            Self::Host => "host",
            Self::Silenced => "silenced",
            Self::Banned => "banned",
        };
        let change = if on {
            format!(
                "INSERT INTO standings (player, {mark}) SELECT id, 1 FROM players WHERE id = ?1
                 ON CONFLICT (player) DO UPDATE SET {mark} = 1 WHERE standings.{mark} = 0"
            )
        } else {
            format!("UPDATE standings SET {mark} = 0 WHERE player = ?1 AND {mark} = 1")
        };
        sql!(change, player).or_conflict()
    }
}

impl Standing {
    pub(super) async fn read(db: &Db, player: &PlayerId) -> Result<Self> {
        let query = format!(
            "SELECT CAST(CASE WHEN {IS_MEMBER} THEN 1 ELSE 0 END AS INTEGER),
                    host, silenced, banned, card FROM standings WHERE player = ?1"
        );
        let Some(mut row) = db.read(sql!(query, player)).await?.pop() else {
            return Ok(Self::default());
        };
        Ok(Self {
            is_member: row.take()?,
            host: row.take()?,
            silenced: row.take()?,
            banned: row.take()?,
            card: row.take()?,
        })
    }

    pub(super) async fn banned(db: &Db) -> Result<HashSet<PlayerId>> {
        Self::all_where(db, "banned = 1").await
    }

    pub(super) async fn members(db: &Db) -> Result<HashSet<PlayerId>> {
        Self::all_where(db, IS_MEMBER).await
    }

    async fn all_where(db: &Db, condition: &str) -> Result<HashSet<PlayerId>> {
        let query = sql!(format!("SELECT player FROM standings WHERE {condition}"));
        let rows = db.read_slowly(query).await?;
        rows.into_iter().map(|mut row| row.take()).collect()
    }
}
