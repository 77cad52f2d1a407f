//! The record of what hosts have done. An action and its entry are one write.

use reversi_protocol::host::{RecordEntry, Subject};
use reversi_protocol::{Player, PlayerId, RoomId};

use super::Moderation;
use crate::db::{self, Row, Statement, sql};

/// What an entry says was done. The names are stored, and sent as `kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    EndGame,
    ResumeGame,
    EndTournament,
    EraseName,
    RestoreName,
    EraseLine,
    RestoreLine,
    Silence,
    Unsilence,
    Ban,
    Unban,
    CloseReport,
    ResetAdmissions,
    MakeCards,
    ResetCard,
    DeleteCard,
    MakeHostLink,
    BecomeHost,
    RemoveHost,
}

impl Deed {
    /// Those that `undo` takes.
    pub const REVERSIBLE: [Self; 5] = [
        Self::EndGame,
        Self::EraseName,
        Self::EraseLine,
        Self::Silence,
        Self::Ban,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::EndGame => "end_game",
            Self::ResumeGame => "resume_game",
            Self::EndTournament => "end_tournament",
            Self::EraseName => "erase_name",
            Self::RestoreName => "restore_name",
            Self::EraseLine => "erase_line",
            Self::RestoreLine => "restore_line",
            Self::Silence => "silence",
            Self::Unsilence => "unsilence",
            Self::Ban => "ban",
            Self::Unban => "unban",
            Self::CloseReport => "close_report",
            Self::ResetAdmissions => "reset_admissions",
            Self::MakeCards => "make_cards",
            Self::ResetCard => "reset_card",
            Self::DeleteCard => "delete_card",
            Self::MakeHostLink => "make_host_link",
            Self::BecomeHost => "become_host",
            Self::RemoveHost => "remove_host",
        }
    }
}

/// Who acts.
#[derive(Clone, Copy)]
pub enum Actor<'a> {
    /// A player who has been found to be a host.
    Host(&'a PlayerId),
    /// Whoever can run commands on the database.
    Command,
}

/// An entry that has yet to be written.
pub struct Draft<'a> {
    pub deed: Deed,
    pub room: Option<&'a RoomId>,
    pub player: Option<&'a PlayerId>,
    pub text: Option<&'a str>,
    pub undoable: bool,
}

impl<'a> Draft<'a> {
    pub fn of(deed: Deed) -> Self {
        Self {
            deed,
            room: None,
            player: None,
            text: None,
            undoable: Deed::REVERSIBLE.contains(&deed),
        }
    }

    pub fn about(deed: Deed, player: &'a PlayerId) -> Self {
        Self {
            player: Some(player),
            ..Self::of(deed)
        }
    }
}

/// The start of a query of `reports` or `host_record`, which begin with the same columns.
pub fn select(table: &str, further_columns: &str) -> String {
    format!(
        "SELECT number, at, author, a.name, room, player, p.name, text, {further_columns}
         FROM {table} LEFT JOIN players a ON a.id = author LEFT JOIN players p ON p.id = player"
    )
}

/// Takes the first columns of [`select`]: the number, the time, the author and the subject.
pub fn take_head(row: &mut Row) -> db::Result<(u64, u64, Option<Player>, Subject)> {
    let (number, at, author) = (row.take()?, row.take()?, take_player(row)?);
    let mut subject = Subject::default();
    subject.room = row.take()?;
    subject.player = take_player(row)?;
    subject.text = row.take()?;
    Ok((number, at, author, subject))
}

fn take_player(row: &mut Row) -> db::Result<Option<Player>> {
    let (id, name): (Option<PlayerId>, _) = (row.take()?, row.take()?);
    Ok(id.map(|id| Player { id, name }))
}

fn entry_of(mut row: Row) -> db::Result<RecordEntry> {
    let mut entry = RecordEntry::default();
    (entry.number, entry.at, entry.by, entry.subject) = take_head(&mut row)?;
    (entry.kind, entry.undoable) = (row.take()?, row.take()?);
    entry.by_command = row.take()?;
    Ok(entry)
}

impl Moderation {
    /// Makes the changes and records them, or does neither: false after a conflict.
    pub(super) async fn commit(
        &self,
        actor: Actor<'_>,
        draft: Draft<'_>,
        changes: impl Into<Vec<Statement>>,
    ) -> db::Result<bool> {
        let mut statements = changes.into();
        statements.push(self.entry(actor, &draft));
        self.cluster.db.try_write(statements).await
    }

    pub(super) fn entry(&self, actor: Actor<'_>, draft: &Draft<'_>) -> Statement {
        let author = match actor {
            Actor::Host(host) => Some(host),
            Actor::Command => None,
        };
        sql!(
            "INSERT INTO host_record (at, author, room, player, text, kind, undoable, by_command)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
            self.cluster.now(),
            author,
            draft.room,
            draft.player,
            draft.text,
            draft.deed.name(),
            draft.undoable,
            author.is_none()
        )
    }

    /// The newest entries.
    pub async fn record(&self, most: u64) -> db::Result<Vec<RecordEntry>> {
        let query =
            select("host_record", "kind, undoable, by_command") + " ORDER BY number DESC LIMIT ?1";
        let rows = self.cluster.db.read_slowly(sql!(query, most)).await?;
        rows.into_iter().map(entry_of).collect()
    }

    pub(super) async fn entry_numbered(&self, number: u64) -> db::Result<Option<RecordEntry>> {
        let query = select("host_record", "kind, undoable, by_command") + " WHERE number = ?1";
        let mut rows = self.cluster.db.read(sql!(query, number)).await?;
        rows.pop().map(entry_of).transpose()
    }
}
