//! A tournament's rows: reading them, and writing what a change has made different.

use std::collections::HashSet;

use reversi_protocol::tournament::{Listing, Stage};
use reversi_protocol::{Invite, Player, PlayerId, RoomId, TournamentId};

use super::machine::{Entrant, Number, Person, Presence, Report, Tournament, Verdict};
use crate::cards::{person_columns, take_card};
use crate::db::{Db, Error, Result, Row, Statement, Value, sql};
use crate::room::Summary;
use crate::time::Millis;

/// A tournament as it was read.
pub struct Stored {
    pub tournament: Tournament,
    pub version: u64,
    /// Its games that have ended since it last changed.
    pub reports: Vec<Report>,
}

/// The games whose results are yet to be taken. One whose room cannot be read counts as ended.
///
/// Tournaments keep this list in place of reading the results feed, which lags: a round that is
/// asked for a moment after the last game's `ended` must find that game over.
macro_rules! ended_games {
    () => {
        "tournament_games LEFT JOIN rooms ON rooms.id = tournament_games.room
         WHERE in_play = 1 AND (ended_at IS NOT NULL OR summary IS NULL)"
    };
}

/// In this order, the reads need no transaction. A result that another node takes meanwhile is
/// among the reports or in the row. Entrants are never removed, so those that are read later cover
/// all that the rounds name. And a write that rests on a mixed view meets a newer version.
pub async fn read(db: &Db, id: &TournamentId) -> Result<Option<Stored>> {
    let reports = concat!(
        "SELECT room, summary FROM ",
        ended_games!(),
        " AND tournament = ?1"
    );
    let reports = db.read(sql!(reports, id)).await?.into_iter();
    let query = "SELECT name, invite, organiser_code, created_at, progress, version
                 FROM tournaments WHERE id = ?1";
    let Some(mut row) = db.read(sql!(query, id)).await?.pop() else {
        return Ok(None);
    };
    let organisers = "SELECT player FROM tournament_organisers WHERE tournament = ?1";
    let entrants = concat!(
        "SELECT tournament_entrants.name, presence, ",
        person_columns!(),
        " FROM tournament_entrants LEFT JOIN players ON players.id = tournament_entrants.player
          LEFT JOIN ratings ON ratings.player = players.id WHERE tournament = ?1 ORDER BY entrant"
    );
    let entrants = db.read(sql!(entrants, id)).await?.into_iter();
    let tournament = Tournament {
        id: id.clone(),
        name: row.take()?,
        invite: row.take()?,
        organiser_code: row.take::<String>()?.into(),
        created_at: row.take()?,
        progress: serde_json::from_str(&row.take::<String>()?).map_err(|_| Error::WrongType)?,
        organisers: db.read_column(sql!(organisers, id)).await?,
        entrants: entrants.map(take_entrant).collect::<Result<_>>()?,
    };
    Ok(Some(Stored {
        tournament,
        version: row.take()?,
        reports: reports.map(take_report).collect::<Result<_>>()?,
    }))
}

fn take_entrant(mut row: Row) -> Result<Entrant> {
    let typed_name = row.take()?;
    let presence = match row.take::<u32>()? {
        0 => Presence::Here,
        1 => Presence::Withdrawn,
        2 => Presence::Absent,
        _ => Presence::Removed,
    };
    let person = match (row.take()?, row.take()?, typed_name) {
        (Some(id), name, _) => Person::Player(Player { id, name }),
        (None, _, Some(name)) => Person::Added(name),
        (None, _, None) => Person::Deleted,
    };
    let card = take_card(&mut row)?;
    Ok(Entrant {
        person,
        card,
        presence,
    })
}

fn take_report(mut row: Row) -> Result<Report> {
    let (room, stored) = (row.take()?, row.take::<Option<Vec<u8>>>()?);
    let summary = stored.as_deref().and_then(Summary::decode);
    let outcome = summary.and_then(|summary| summary.outcome());
    Ok((room, outcome.map_or(Verdict::Void, Verdict::from)))
}

const STAGES: [(Stage, &str); 3] = [
    (Stage::Open, "open"),
    (Stage::Playing, "playing"),
    (Stage::Ended, "ended"),
];

/// Puts `status`, `rounds`, `changed_at`, `wake_at`, `progress` and `id` ahead of a statement's own
/// parameters, which begin at `?7`.
fn with_columns(tournament: &Tournament, mut statement: Statement) -> Statement {
    let (progress, stage) = (&tournament.progress, tournament.stage());
    let status = STAGES.into_iter().find(|&(known, _)| known == stage);
    let columns = [
        Value::from(status.map(|(_, name)| name)),
        Value::from(progress.rounds.len() as u64),
        Value::from(progress.changed_at),
        Value::from(tournament.deadline()),
        Value::from(serde_json::to_string(progress).expect("every key is a string")),
        Value::from(&tournament.id),
    ];
    statement.parameters.splice(..0, columns);
    statement
}

/// Conflicts if the id or the invite is taken, or the organiser has been deleted.
pub fn insert(tournament: &Tournament) -> Vec<Statement> {
    let insert = sql!(
        "INSERT INTO tournaments (status, rounds, changed_at, wake_at, progress, id,
                                  name, invite, organiser_code, created_at, version)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, 1)",
        &tournament.name,
        &tournament.invite,
        tournament.organiser_code.as_str(),
        tournament.created_at
    );
    let mut statements = vec![with_columns(tournament, insert)];
    statements.extend(add_organisers(tournament, 0));
    statements
}

/// Conflicts unless the tournament is still as it was read.
pub fn update(stored: &Stored, after: &Tournament) -> Vec<Statement> {
    let (before, id) = (&stored.tournament, &after.id);
    let update = sql!(
        "UPDATE tournaments SET status = ?1, rounds = ?2, changed_at = ?3, wake_at = ?4,
                                progress = ?5, version = version + 1
         WHERE id = ?6 AND version = ?7",
        stored.version
    );
    let mut statements = vec![with_columns(after, update).or_conflict()];
    statements.extend(add_organisers(after, before.organisers.len()));
    if after.name != before.name {
        let rename = "UPDATE tournaments SET name = ?2 WHERE id = ?1";
        statements.push(sql!(rename, id, &after.name));
    }

    for (place, entrant) in after.entrants.iter().enumerate() {
        if before.entrants.get(place) != Some(entrant) {
            statements.push(put_entrant(id, place as Number + 1, entrant));
        }
    }

    let (began, ended) = (rooms_in_play(after), rooms_in_play(before));
    let add = "INSERT INTO tournament_games VALUES (?1, ?2, 1)";
    statements.extend(began.difference(&ended).map(|&room| sql!(add, room, id)));
    let take = "UPDATE tournament_games SET in_play = 0 WHERE room = ?1";
    statements.extend(ended.difference(&began).map(|&room| sql!(take, room)));
    statements
}

fn rooms_in_play(tournament: &Tournament) -> HashSet<&RoomId> {
    let boards = tournament.boards().filter(|board| board.in_play);
    boards.filter_map(|board| board.room.as_ref()).collect()
}

fn add_organisers(tournament: &Tournament, known: usize) -> impl Iterator<Item = Statement> {
    let insert = "INSERT INTO tournament_organisers VALUES (?1, ?2)";
    let new = tournament.organisers.iter().skip(known);
    new.map(move |player| sql!(insert, &tournament.id, player))
}

fn put_entrant(id: &TournamentId, number: Number, entrant: &Entrant) -> Statement {
    let typed_name = entrant.name().filter(|_| entrant.player().is_none());
    sql!(
        "INSERT INTO tournament_entrants VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT (tournament, entrant) DO UPDATE SET name = ?4, presence = ?5",
        id,
        number,
        entrant.player(),
        typed_name,
        entrant.presence as i64
    )
}

pub async fn with_invite(db: &Db, invite: Invite) -> Result<Option<TournamentId>> {
    let query = sql!("SELECT id FROM tournaments WHERE invite = ?1", invite);
    db.read_value(query).await
}

/// The tournaments that are due, or have results to take.
pub async fn needing_attention(db: &Db, now: Millis) -> Result<Vec<TournamentId>> {
    let query = concat!(
        "SELECT id FROM tournaments WHERE wake_at <= ?1 UNION ALL SELECT tournament FROM ",
        ended_games!()
    );
    let mut rows = db.read_slowly(sql!(query, now)).await?;
    let ids: HashSet<_> = rows.iter_mut().map(Row::take).collect::<Result<_>>()?;
    Ok(ids.into_iter().collect())
}

/// How many unfinished tournaments the player organises, besides this one.
pub async fn count_organised(db: &Db, player: &PlayerId, besides: &TournamentId) -> Result<u32> {
    let query = "SELECT count(*) FROM tournament_organisers JOIN tournaments ON id = tournament
                 WHERE player = ?1 AND id <> ?2 AND status <> 'ended'";
    let count = db.read_value(sql!(query, player, besides)).await?;
    Ok(count.unwrap_or(0))
}

/// In how many unfinished tournaments the player is to be paired, besides this one.
pub async fn count_entered(db: &Db, player: &PlayerId, besides: &TournamentId) -> Result<u32> {
    let query = "SELECT count(*) FROM tournament_entrants JOIN tournaments ON id = tournament
                 WHERE player = ?1 AND id <> ?2 AND status <> 'ended' AND presence = 0";
    let count = db.read_value(sql!(query, player, besides)).await?;
    Ok(count.unwrap_or(0))
}

pub async fn of_player(db: &Db, player: &PlayerId) -> Result<Vec<Listing>> {
    let query = "SELECT id, name, status, created_at FROM tournaments
                 WHERE id IN (SELECT tournament FROM tournament_organisers WHERE player = ?1
                              UNION SELECT tournament FROM tournament_entrants WHERE player = ?1)
                 ORDER BY status = 'ended', created_at DESC LIMIT 100";
    let rows = db.read_slowly(sql!(query, player)).await?;
    rows.into_iter().map(take_listing).collect()
}

/// Everyone's, for a host.
pub async fn newest(db: &Db) -> Result<Vec<Listing>> {
    let query = "SELECT id, name, status, created_at FROM tournaments
                 ORDER BY status = 'ended', created_at DESC LIMIT 50";
    let rows = db.read_slowly(sql!(query)).await?;
    rows.into_iter().map(take_listing).collect()
}

fn take_listing(mut row: Row) -> Result<Listing> {
    let mut listing = Listing::default();
    (listing.tournament, listing.name) = (row.take()?, row.take()?);
    let status: String = row.take()?;
    let stage = STAGES.into_iter().find(|&(_, name)| name == status);
    listing.status = stage.ok_or(Error::WrongType)?.0;
    listing.created_at = row.take()?;
    Ok(listing)
}

pub fn delete_never_begun(ended_before: Millis) -> Statement {
    let delete =
        "DELETE FROM tournaments WHERE rounds = 0 AND changed_at < ?1 AND status = 'ended'";
    sql!(delete, ended_before)
}
