//! Players' reports of a game or a line, which stay until a host closes them.

use reversi_protocol::host::Report;
use reversi_protocol::{PlayerId, RoomId};

use super::record::{self, Actor, Deed, Draft};
use super::{Moderation, no_such_line};
use crate::caller::{Caller, player_deleted};
use crate::db::{self, Row, sql};
use crate::ids;
use crate::refusal::{Refusal, refusal};
use crate::text;

/// What someone reports.
pub struct Complaint {
    pub room: RoomId,
    pub player: Option<PlayerId>,
    pub line: Option<String>,
    pub note: Option<String>,
}

fn report_of(mut row: Row) -> db::Result<Report> {
    let mut report = Report::default();
    (report.number, report.at, report.by, report.subject) = record::take_head(&mut row)?;
    report.note = row.take()?;
    Ok(report)
}

impl Moderation {
    pub async fn report(&self, caller: &Caller, complaint: &Complaint) -> Result<(), Refusal> {
        let author = caller.named()?;
        self.reports_by_player.check(author)?;
        self.reports_by_address.check(&caller.address)?;
        let note = complaint.note.as_deref();
        let note = note.filter(|note| !note.trim().is_empty());
        let note = note.map(text::note).transpose()?;
        self.check_subject(complaint).await?;

        // A second report of the same thing takes the place of the first.
        let Complaint {
            room, player, line, ..
        } = complaint;
        let same = "author = ?1 AND room = ?2 AND coalesce(player, '') = ?3
                    AND coalesce(text, '') = ?4";
        let where_same = |start: &str, end: &str| {
            let player = player.as_ref().map_or("", PlayerId::as_str);
            let line = line.as_deref().unwrap_or_default();
            sql!(
                format!("{start} ({same}) {end}"),
                author,
                room,
                player,
                line
            )
        };
        let others = where_same("SELECT count(*) FROM reports WHERE NOT", "AND author = ?1");
        if let Some(most) = self.most_reports
            && self.cluster.db.read_value(others).await? >= Some(most)
        {
            return Err(refusal!(
                LimitReached,
                "too_many_open_reports",
                "You have {most} reports that the host has yet to read.",
                most
            ));
        }
        let insert = "INSERT INTO reports (at, author, room, player, text, note)
                      VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        let insert = sql!(insert, self.cluster.now(), author, room, player, line, note);
        let statements = [where_same("DELETE FROM reports WHERE", ""), insert];
        let is_stored = self.cluster.db.try_write(statements).await?;
        is_stored.then_some(()).ok_or_else(player_deleted)
    }

    /// A host must be able to believe that a reported line was said, and by that player.
    async fn check_subject(&self, complaint: &Complaint) -> Result<(), Refusal> {
        let Complaint {
            room, player, line, ..
        } = complaint;
        let people = self.rooms.inspect(room, |room| room.people()).await?;
        let said = match player {
            Some(player) if ids::is_plausible_player(player) => {
                self.rooms.lines_of(room, player).await?
            }
            _ => Vec::new(),
        };
        let is_seated = people.black == *player || people.white == *player;
        match line {
            Some(line) if !said.contains(line) => Err(no_such_line()),
            None if player.is_some() && !is_seated && said.is_empty() => Err(refusal!(
                NotFound,
                "not_in_that_game",
                "That player has neither played nor chatted in this game."
            )),
            _ => Ok(()),
        }
    }

    /// The newest of those that are open.
    pub async fn reports(&self, most: u64) -> db::Result<Vec<Report>> {
        let query = record::select("reports", "note") + " ORDER BY number DESC LIMIT ?1";
        let rows = self.cluster.db.read_slowly(sql!(query, most)).await?;
        rows.into_iter().map(report_of).collect()
    }

    pub(super) async fn close_report(&self, actor: Actor<'_>, number: u64) -> Result<(), Refusal> {
        let query = record::select("reports", "note") + " WHERE number = ?1";
        let Some(row) = self.cluster.db.read(sql!(query, number)).await?.pop() else {
            return Err(refusal!(
                NotFound,
                "no_such_report",
                "No open report has that number."
            ));
        };
        let subject = report_of(row)?.subject;
        let draft = Draft {
            room: subject.room.as_ref(),
            player: subject.player.as_ref().map(|player| &player.id),
            ..Draft::of(Deed::CloseReport)
        };
        let delete = sql!("DELETE FROM reports WHERE number = ?1", number).or_conflict();
        self.commit(actor, draft, [delete]).await?;
        Ok(())
    }
}
