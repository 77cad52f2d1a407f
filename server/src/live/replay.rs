//! From stored logs to rooms, and what happens to a log that cannot be read.

use reversi_protocol::RoomId;

use super::table::{self, RoomKey};
use crate::db::{ATTEMPTS, Db, Result, Statement, sql};
use crate::refusal::{Refusal, refusal};
use crate::room::{BadLog, Commit, Room};

/// The room that a log of this many commits leads to.
pub fn replay(id: &RoomId, log: &[u8], commits: u64) -> Result<Room, BadLog> {
    let room = Room::replay(id.clone(), &Commit::decode_all(log)?)?;
    if room.seq() != commits {
        return Err(BadLog::Miscounted);
    }
    Ok(room)
}

/// Whether this refusal means that the room is set aside, and that asking again will not help.
pub fn is_set_aside(refusal: &Refusal) -> bool {
    refusal.key == unreadable(&BadLog::Miscounted).key
}

pub fn unreadable(cause: &BadLog) -> Refusal {
    refusal!(
        Unavailable,
        "room_unreadable",
        "This game cannot be loaded: {cause}.",
        cause = cause.to_string()
    )
}

/// Takes an unreadable room out of every list, queue and count, so that it stands in nobody's way.
/// Its log stays as it is, for a release that can read it: each start tries it again.
pub fn set_aside(key: RoomKey) -> [Statement; 2] {
    [
        sql!(
            "INSERT INTO rooms_to_replay SELECT key FROM rooms WHERE key = ?1 ON CONFLICT DO NOTHING",
            key
        ),
        sql!(
            "UPDATE rooms SET summary = NULL, wake_at = NULL, lobby = 0, pairing = NULL
             WHERE key = ?1 AND (summary IS NOT NULL OR wake_at IS NOT NULL)",
            key
        ),
    ]
}

/// Works out the summaries and results that are missing, as after an upgrade. Nodes that start
/// together may both do it, and a start that is cut short leaves the rest for the next.
pub async fn fill_in_columns(db: &Db) -> Result<()> {
    let (mut done, mut clashed) = (0, Vec::new());
    while let Some((last, statements)) = next_batch(db, done).await? {
        if db.try_write(statements).await? {
            done = last;
            continue;
        }
        // Another node was at these rooms. Reading again leaves out those that it has done.
        clashed.retain(|&batch| batch == last);
        clashed.push(last);
        if clashed.len() == ATTEMPTS {
            tracing::warn!("some rooms kept changing, and stay out of lists until the next start");
            done = last;
        }
    }
    Ok(())
}

/// What to write for the next few rooms after this key, and the key of the last of them.
async fn next_batch(db: &Db, after: RoomKey) -> Result<Option<(RoomKey, Vec<Statement>)>> {
    let next_rooms = "SELECT key, id, log, commits
                      FROM (SELECT room FROM rooms_to_replay WHERE room > ?1 ORDER BY room LIMIT 200) AS next
                      JOIN rooms ON key = room ORDER BY key";
    let (mut statements, mut last) = (Vec::new(), None);
    for mut row in db.read(sql!(next_rooms, after)).await? {
        let key = *last.insert(row.take()?);
        let (id, log) = (row.take()?, row.take::<Vec<u8>>()?);
        match replay(&id, &log, row.take()?) {
            Ok(room) => {
                statements.extend(free_pairing_place(&room));
                statements.extend(table::rewrite_columns(key, &room));
                statements.push(sql!("DELETE FROM rooms_to_replay WHERE room = ?1", key));
            }
            Err(error) => {
                tracing::warn!(room = %id, %error, "a room is set aside");
                statements.extend(set_aside(key));
            }
        }
    }
    Ok(last.map(|last| (last, statements)))
}

/// While a waiting room was set aside, another may have taken its place in quick pairing. The two
/// cannot share it, so the other goes on waiting in the lobby alone.
fn free_pairing_place(room: &Room) -> Option<Statement> {
    let clock = room.pairing_key()?;
    Some(sql!(
        "UPDATE rooms SET pairing = NULL WHERE pairing = ?1",
        clock
    ))
}
