//! What hosts do to games, names, lines and players, and how each is undone.

use reversi_protocol::host::{HostAction, Subject};
use reversi_protocol::{PlayerId, RoomId, Status};

use super::record::{Actor, Deed, Draft};
use super::{Moderation, name_hash, no_such_line};
use crate::admission::{Admission, Mark};
use crate::alerts;
use crate::db::{Statement, sql};
use crate::ids;
use crate::live::{Rooms, is_set_aside};
use crate::refusal::{Refusal, refusal};
use crate::room::{Command, Room};

type Outcome = Result<(), Refusal>;

impl Moderation {
    /// An action that finds things as it would leave them succeeds, and is not recorded again.
    pub async fn act(&self, actor: Actor<'_>, action: &HostAction) -> Outcome {
        match action {
            HostAction::EndGame { room } => self.end_game(actor, room).await,
            HostAction::EndTournament { tournament } => {
                self.tournaments.dissolve(tournament).await?;
                let draft = Draft {
                    text: Some(tournament.as_str()),
                    ..Draft::of(Deed::EndTournament)
                };
                self.commit(actor, draft, []).await?;
                Ok(())
            }
            HostAction::EraseName { player } => self.erase_name(actor, player).await,
            HostAction::EraseLine { room, player, line } => {
                self.erase_line(actor, room, player, line).await
            }
            HostAction::Silence { player, on } => self.silence(actor, player, *on).await,
            HostAction::Ban { player, on: true } => self.ban(actor, player).await,
            HostAction::Ban { player, on: false } => self.unban(actor, player).await,
            HostAction::CloseReport { report } => self.close_report(actor, *report).await,
            HostAction::ResetAdmissions => {
                let draft = Draft::of(Deed::ResetAdmissions);
                self.commit(actor, draft, Admission::reset()).await?;
                Ok(())
            }
            HostAction::DeleteCard { player } => self.delete_card(actor, player).await,
            HostAction::Undo { entry } => self.undo(actor, *entry).await,
            _ => Err(refusal!(
                BadRequest,
                "unknown_action",
                "This server does not know that action."
            )),
        }
    }

    async fn end_game(&self, actor: Actor<'_>, room: &RoomId) -> Outcome {
        let status = self.rooms.inspect(room, Room::status).await?;
        if status == Status::Ended {
            return Err(refusal!(
                NotPlaying,
                "already_over",
                "That game is already over."
            ));
        }
        self.rooms.command(room, &Command::CallOff).await?;
        // The room's log is a write of its own. A crash here loses the entry, never the truth.
        let draft = Draft {
            room: Some(room),
            undoable: status == Status::Playing,
            ..Draft::of(Deed::EndGame)
        };
        self.commit(actor, draft, []).await?;
        Ok(())
    }

    async fn erase_name(&self, actor: Actor<'_>, id: &PlayerId) -> Outcome {
        let name = self.target(actor, id).await?.name;
        let mut also = Vec::new();
        if let Some(name) = &name {
            let bar = "INSERT INTO barred_names VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            also.push(sql!(bar, id, name_hash(name)));
        }
        if name.is_some() || !self.rooms.with_chat_of(id).await?.is_empty() {
            let draft = Draft {
                text: name.as_deref(),
                undoable: name.is_some(),
                ..Draft::about(Deed::EraseName, id)
            };
            also.push(self.entry(actor, &draft));
        }
        Ok(self.players.erase_name_and_chat(id, also).await?)
    }

    async fn erase_line(
        &self,
        actor: Actor<'_>,
        room: &RoomId,
        player: &PlayerId,
        line: &str,
    ) -> Outcome {
        self.target(actor, player).await?;
        self.rooms.inspect(room, |_| ()).await?;
        let said = self.rooms.lines_of(room, player).await?;
        if !said.iter().any(|said| said == line) {
            return Err(no_such_line());
        }
        let draft = Draft {
            room: Some(room),
            text: Some(line),
            ..Draft::about(Deed::EraseLine, player)
        };
        let erase = Rooms::set_line_erased(room, player, line, true);
        self.commit(actor, draft, erase).await?;
        self.rooms.spread(vec![room.clone()]).await;
        Ok(())
    }

    async fn silence(&self, actor: Actor<'_>, player: &PlayerId, on: bool) -> Outcome {
        self.target(actor, player).await?;
        let mut changes = vec![Mark::Silenced.set(player, on)];
        changes.extend((!on).then(|| mark_lifted(Deed::Silence, player)));
        let deed = if on { Deed::Silence } else { Deed::Unsilence };
        self.commit(actor, Draft::about(deed, player), changes)
            .await?;
        Ok(())
    }

    async fn ban(&self, actor: Actor<'_>, player: &PlayerId) -> Outcome {
        self.target(actor, player).await?;
        let mut changes = Vec::from(Admission::expulsion());
        changes.extend([
            Mark::Banned.set(player, true),
            sql!("UPDATE standings SET host = 0 WHERE player = ?1", player),
            // A notification would tell them of a server that they may no longer see.
            alerts::unsubscribe(player),
        ]);
        self.commit(actor, Draft::about(Deed::Ban, player), changes)
            .await?;
        // Nobody should take a seat opposite them. Games in play stay, as a ban can be lifted.
        for room in self.rooms.unfinished_of(player).await? {
            match self.rooms.command(&room, &Command::Withdraw).await {
                Err(refusal) if is_set_aside(&refusal) => {}
                withdrawn => withdrawn?,
            }
        }
        Ok(())
    }

    async fn unban(&self, actor: Actor<'_>, player: &PlayerId) -> Outcome {
        self.player(player).await?;
        let changes = [
            Mark::Banned.set(player, false),
            mark_lifted(Deed::Ban, player),
        ];
        self.commit(actor, Draft::about(Deed::Unban, player), changes)
            .await?;
        Ok(())
    }

    async fn undo(&self, actor: Actor<'_>, number: u64) -> Outcome {
        let entry = self.entry_numbered(number).await?;
        let entry = entry.filter(|entry| entry.undoable);
        let entry = entry.ok_or_else(cannot_undo)?;
        let mut deeds = Deed::REVERSIBLE.into_iter();
        let deed = deeds.find(|deed| deed.name() == entry.kind);
        let Subject {
            room, player, text, ..
        } = &entry.subject;
        let player = player.as_ref().map(|player| &player.id);
        // Of two hosts who undo the same entry, the second meets a conflict here.
        let once = "UPDATE host_record SET undoable = 0 WHERE number = ?1 AND undoable = 1";
        let once = sql!(once, number).or_conflict();
        match (deed, room, player, text) {
            (Some(Deed::Silence), _, Some(player), _) => self.silence(actor, player, false).await,
            (Some(Deed::Ban), _, Some(player), _) => self.unban(actor, player).await,
            (Some(Deed::EraseName), _, Some(player), Some(name)) => {
                let unbar = "DELETE FROM barred_names WHERE player = ?1 AND hash = ?2";
                let entry = self.entry(actor, &Draft::about(Deed::RestoreName, player));
                let also = vec![once, sql!(unbar, player, name_hash(name)), entry];
                let is_back = self.players.restore_name(player, name, also).await?;
                is_back.then_some(()).ok_or_else(cannot_undo)
            }
            (Some(Deed::EraseLine), Some(room), Some(player), Some(line)) => {
                let draft = Draft {
                    room: Some(room),
                    ..Draft::about(Deed::RestoreLine, player)
                };
                let [mark, restore] = Rooms::set_line_erased(room, player, line, false);
                if !self.commit(actor, draft, [once, mark, restore]).await? {
                    return Err(no_such_line());
                }
                self.rooms.spread(vec![room.clone()]).await;
                Ok(())
            }
            (Some(Deed::EndGame), Some(room), ..) => self.resume_game(actor, room, once).await,
            _ => Err(cannot_undo()),
        }
    }

    /// An ending is final, since others have acted on it. So play goes on in a new room.
    async fn resume_game(&self, actor: Actor<'_>, ended: &RoomId, once: Statement) -> Outcome {
        let game = self.rooms.inspect(ended, Room::continuation).await?;
        let (game, room) = (game.ok_or_else(cannot_undo)?, ids::room());
        let draft = Draft {
            room: Some(&room),
            ..Draft::of(Deed::ResumeGame)
        };
        let also = vec![once, self.entry(actor, &draft)];
        let is_made = self.rooms.make_with(vec![(room, game)], also).await?;
        is_made.then_some(()).ok_or_else(cannot_undo)
    }
}

/// Once a silence or a ban is lifted, its entry has nothing left to undo.
fn mark_lifted(deed: Deed, player: &PlayerId) -> Statement {
    let update = "UPDATE host_record SET undoable = 0 WHERE player = ?1 AND kind = ?2";
    sql!(update, player, deed.name())
}

fn cannot_undo() -> Refusal {
    refusal!(
        NotAllowed,
        "cannot_undo",
        "That cannot be undone, or has been already."
    )
}
