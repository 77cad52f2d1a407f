//! A room's row: making it, adding to its log, and reading it back.

use std::collections::HashMap;

use reversi_engine::ByColor;
use reversi_protocol::{Invite, PlayerId, RoomId};

use super::sql::{Row, Statement, Value, placeholders, sql};
use super::{Presence, Result, Store};
use crate::time::Millis;

/// A room's number inside the database. Keys grow, so the live rooms share a few pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomKey(pub(super) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Unfinished = 0,
    Finished = 1,
    NeverStarted = 2,
}

/// Where the lobby shows a room. It lists the highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Hidden = 0,
    ToWatch = 1,
    Open = 2,
}

/// What queries need to know of a room without reading its log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub stage: Stage,
    pub shelf: Shelf,
    /// People only: the computer has no list of games.
    pub players: ByColor<Option<PlayerId>>,
    pub pairing: Option<String>,
    pub ended_at: Option<Millis>,
}

impl Listing {
    /// Adds the six columns from `stage` to `ended_at` to a statement's parameters.
    fn bind(&self, mut statement: Statement) -> Statement {
        statement.parameters.extend([
            Value::from(self.stage as i64),
            Value::from(self.shelf as i64),
            Value::from(&self.players.black),
            Value::from(&self.players.white),
            Value::from(&self.pairing),
            Value::from(self.ended_at),
        ]);
        statement
    }
}

#[derive(Debug)]
pub struct NewRoom {
    pub id: RoomId,
    pub invite: Option<Invite>,
    pub first_commit: Vec<u8>,
    pub listing: Listing,
    pub wake_at: Option<Millis>,
}

#[derive(Debug)]
pub struct Append {
    pub key: RoomKey,
    /// How many commits the log must hold before this one.
    pub after: u64,
    pub commit: Vec<u8>,
    pub wake_at: Option<Millis>,
    /// `None` if it has not changed and the stored `wake_at` is early enough. That spares the
    /// indexes, and holds for most moves.
    pub listing: Option<Listing>,
    /// Made in the same transaction.
    pub rematch: Option<NewRoom>,
}

/// What can change in a room, short of reading its log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pulse {
    pub seq: u64,
    pub chat_lines: u64,
    pub names: ByColor<Option<String>>,
    /// What this node last published of its own followers.
    pub here: Presence,
    pub elsewhere: Presence,
}

#[derive(Debug)]
pub struct StoredRoom {
    pub key: RoomKey,
    pub invite: Option<Invite>,
    pub wake_at: Option<Millis>,
    pub log: Vec<u8>,
    pub pulse: Pulse,
}

/// Joins a room to its players' names.
macro_rules! named_rooms {
    () => {
        "rooms LEFT JOIN players b ON b.id = rooms.black LEFT JOIN players w ON w.id = rooms.white"
    };
}
pub(super) use named_rooms;

/// A query for some columns and then the pulse, with a row for each node that has followers.
macro_rules! with_pulse {
    ($columns:literal, $condition:literal) => {
        concat!(
            "SELECT ",
            $columns,
            ", seq, chat_lines, b.name, w.name, node, p.black, p.white, spectators FROM ",
            named_rooms!(),
            " LEFT JOIN presence p ON p.room = key WHERE ",
            $condition
        )
    };
}

impl Pulse {
    fn absorb(&mut self, row: &mut Row, this_node: i64) -> Result<()> {
        self.seq = row.take()?;
        self.chat_lines = row.take()?;
        self.names = ByColor {
            black: row.take()?,
            white: row.take()?,
        };
        if let Some(node) = row.take::<Option<i64>>()? {
            let seats = ByColor {
                black: row.take()?,
                white: row.take()?,
            };
            let place = if node == this_node {
                &mut self.here
            } else {
                &mut self.elsewhere
            };
            *place = *place
                + Presence {
                    seats,
                    spectators: row.take()?,
                };
        }
        Ok(())
    }
}

impl NewRoom {
    fn insert(&self, on_conflict: &str) -> Statement {
        let text = format!(
            "INSERT INTO rooms (id, invite, seq, log, wake_at, stage, lobby, black, white, pairing, ended_at)
             VALUES (?1, ?2, 1, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) {on_conflict}"
        );
        self.listing.bind(sql!(
            text,
            &self.id,
            &self.invite,
            &self.first_commit,
            self.wake_at
        ))
    }
}

impl Store {
    /// False if another room has the same id or invite, or waits with the same pairing key.
    pub async fn insert_room(&self, room: &NewRoom) -> Result<bool> {
        self.write([room.insert("ON CONFLICT DO NOTHING")]).await
    }

    /// False if the room is no longer as the caller knew it. Then nothing was written.
    pub async fn append(&self, append: &Append) -> Result<bool> {
        let Append {
            key,
            after,
            ref commit,
            wake_at,
            ..
        } = *append;
        let mut statements = vec![match &append.listing {
            None => sql!(
                "UPDATE rooms SET seq = seq + 1, log = CAST(log || ?3 AS BLOB)
                 WHERE key = ?1 AND seq = ?2 AND wake_at <= ?4",
                key.0,
                after,
                commit,
                wake_at
            ),
            Some(listing) => listing.bind(sql!(
                "UPDATE rooms SET seq = seq + 1, log = CAST(log || ?3 AS BLOB), wake_at = ?4,
                     stage = ?5, lobby = ?6, black = ?7, white = ?8, pairing = ?9, ended_at = ?10
                 WHERE key = ?1 AND seq = ?2",
                key.0,
                after,
                commit,
                wake_at
            )),
        }];
        statements.extend(append.rematch.as_ref().map(|room| room.insert("")));
        self.write(statements).await
    }

    /// Makes `wake_at` exact again, unless the room has moved on from `seq`.
    pub async fn postpone(&self, key: RoomKey, seq: u64, wake_at: Option<Millis>) -> Result<bool> {
        let update = "UPDATE rooms SET wake_at = ?3 WHERE key = ?1 AND seq = ?2";
        self.write([sql!(update, key.0, seq, wake_at)]).await
    }

    pub async fn room(&self, id: &RoomId) -> Result<Option<StoredRoom>> {
        let query = with_pulse!("key, invite, wake_at, log", "rooms.id = ?1");
        let mut found: Option<StoredRoom> = None;
        for mut row in self.read(sql!(query, id)).await? {
            let mut room = StoredRoom {
                key: RoomKey(row.take()?),
                invite: row.take()?,
                wake_at: row.take()?,
                log: row.take()?,
                pulse: found.map(|room| room.pulse).unwrap_or_default(),
            };
            room.pulse.absorb(&mut row, self.node)?;
            found = Some(room);
        }
        Ok(found)
    }

    /// Rooms that have been deleted are left out.
    pub async fn pulses(&self, keys: &[RoomKey]) -> Result<HashMap<RoomKey, Pulse>> {
        // A fixed number of parameters keeps this one prepared statement.
        const AT_ONCE: usize = 100;
        let text = format!(
            "{} ({})",
            with_pulse!("key", "key IN"),
            placeholders(1..=AT_ONCE)
        );
        let mut pulses = HashMap::<_, Pulse>::new();
        for some in keys.chunks(AT_ONCE) {
            let mut query = sql!(text.clone());
            query.parameters.extend(some.iter().map(|key| key.0.into()));
            query.parameters.resize(AT_ONCE, Value::Null);
            for mut row in self.read(query).await? {
                pulses
                    .entry(RoomKey(row.take()?))
                    .or_default()
                    .absorb(&mut row, self.node)?;
            }
        }
        Ok(pulses)
    }

    pub async fn room_with_invite(&self, invite: &Invite) -> Result<Option<RoomId>> {
        self.read_value(sql!("SELECT id FROM rooms WHERE invite = ?1", invite))
            .await
    }

    pub async fn room_pairing_on(&self, key: &str) -> Result<Option<RoomId>> {
        self.read_value(sql!("SELECT id FROM rooms WHERE pairing = ?1", key))
            .await
    }

    /// The rooms that may need attention by then, most urgent first.
    pub async fn rooms_due(&self, by: Millis) -> Result<Vec<RoomId>> {
        self.read_column(sql!(
            "SELECT id FROM rooms WHERE wake_at <= ?1 ORDER BY wake_at",
            by
        ))
        .await
    }
}
