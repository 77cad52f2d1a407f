//! The rules of a tournament, as a pure state machine with no I/O and no clock of its own.
//!
//! [`Tournament::after`] gives the next state or a refusal, and [`Tournament::deadline`] says when
//! to call it with nobody asking. The caller stores the difference, and makes a room for each new
//! board that names one.

mod entry;
mod round_robin;
mod rounds;
mod rules;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;
mod view;

use reversi_engine::ByColor;
use reversi_protocol::tournament::{Adjustment, Format, Stage};
use reversi_protocol::{Invite, Player, PlayerId, RoomId, Secret, TournamentId};

pub use self::rules::Rules;
pub use self::state::{Board, Entrant, Number, Person, Presence, Progress, Verdict};
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, Millis};

/// A tournament in which nothing has happened for this long is closed.
const IDLE_LIFE: Millis = 90 * DAY;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub invite: Invite,
    pub organiser_code: Secret,
    pub created_at: Millis,
    pub organisers: Vec<PlayerId>,
    pub entrants: Vec<Entrant>,
    pub progress: Progress,
}

/// All that the machine is told of the world.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Millis,
    /// When the server last came back from an outage that cut players off.
    pub back_since: Millis,
    /// Draws lots for a pairing, and picks a round's random opening.
    pub seed: u64,
    pub new_room: fn() -> RoomId,
}

/// A game that has ended, and how.
pub type Report = (RoomId, Verdict);

#[derive(Clone, Debug)]
pub enum Command {
    /// Only takes in the reports.
    Look,
    /// Does what time alone has brought about.
    Tick,
    /// By someone who has shown the invite.
    Join(Player),
    Organise(PlayerId, Secret),
    /// For the asker, who may be anonymous, or else for the entrant with this number.
    Withdraw(Option<PlayerId>, Option<Number>),
    Return(Option<PlayerId>, Option<Number>),
    /// What only an organiser can do.
    Direct(Option<PlayerId>, Order),
    /// A host closes it, and erases all that its organisers wrote.
    Dissolve,
}

#[derive(Clone, Debug)]
pub enum Order {
    Add(Vec<String>),
    Rename(Number, String),
    Adjust(Adjustment),
    Round {
        round: Number,
        repeats: bool,
    },
    Swap {
        round: Number,
        entrants: [Number; 2],
    },
    Result {
        round: Number,
        board: Number,
        verdict: Option<Verdict>,
    },
    Playoff(ByColor<Number>),
    End,
}

impl Command {
    /// Whether it may pair a round, which in a large field is too much work for a socket's task.
    pub fn may_pair(&self) -> bool {
        matches!(self, Self::Tick | Self::Direct(_, Order::Round { .. }))
    }
}

impl Tournament {
    /// The tournament once these games have been counted and the command carried out.
    pub fn after(
        &self,
        reports: &[Report],
        command: &Command,
        moment: Moment,
    ) -> Result<Self, Refusal> {
        let mut next = self.clone();
        for (room, verdict) in reports {
            next.count(room, *verdict);
        }
        next.carry_out(command, moment)?;
        if next.entrants != self.entrants {
            // With other entrants, a pairing that failed may succeed.
            next.progress.halt = None;
        }
        next.keep_pause(moment);
        if next != *self {
            next.progress.changed_at = moment.now;
        }
        Ok(next)
    }

    fn carry_out(&mut self, command: &Command, moment: Moment) -> Result<(), Refusal> {
        match command {
            Command::Look => Ok(()),
            Command::Tick => {
                self.tick(moment);
                Ok(())
            }
            Command::Join(player) => self.join(player),
            Command::Organise(player, code) => self.organise(player, code),
            Command::Withdraw(asker, entrant) => self.withdraw(asker.as_ref(), *entrant),
            Command::Return(asker, entrant) => self.bring_back(asker.as_ref(), *entrant),
            Command::Direct(asker, order) => {
                self.check_organiser(asker.as_ref())?;
                self.obey(order, moment)
            }
            Command::Dissolve => {
                self.dissolve();
                Ok(())
            }
        }
    }

    fn dissolve(&mut self) {
        self.progress.closed = true;
        self.name = "Tournament".into();
        for (number, entrant) in (1..).zip(&mut self.entrants) {
            if let Person::Added(name) = &mut entrant.person {
                *name = format!("#{number}");
            }
        }
    }

    fn obey(&mut self, order: &Order, moment: Moment) -> Result<(), Refusal> {
        match *order {
            Order::Add(ref names) => self.add(names),
            Order::Rename(entrant, ref name) => self.rename(entrant, name),
            Order::Adjust(ref adjustment) => self.adjust(adjustment),
            Order::Round { round, repeats } => self.start_round(round, repeats, moment),
            Order::Swap { round, entrants } => self.swap(round, entrants),
            Order::Result {
                round,
                board,
                verdict,
            } => self.enter_result(round, board, verdict),
            Order::Playoff(entrants) => self.add_playoff(entrants, moment),
            Order::End => {
                self.progress.closed = true;
                Ok(())
            }
        }
    }

    fn tick(&mut self, moment: Moment) {
        self.keep_pause(moment);
        let is_due = |at: Option<Millis>| at.is_some_and(|at| at <= moment.now);
        if is_due(self.next_round_at()) {
            self.progress.halt = self.pair_next(false, moment).err();
        } else if is_due(self.idle_at()) {
            self.progress.closed = true;
        }
    }

    /// Starts or stops the pause before a round that starts by itself. It begins again after an
    /// outage, so that no round starts while its players are still finding their way back.
    fn keep_pause(&mut self, moment: Moment) {
        let is_between_rounds = self.stage() == Stage::Playing && self.has_all_results();
        let progress = &mut self.progress;
        if !is_between_rounds || progress.rules.pause.is_none() {
            (progress.resting_since, progress.halt) = (None, None);
        } else if progress.halt.is_some() {
            progress.resting_since = None;
        } else {
            let since = progress.resting_since.unwrap_or(moment.now);
            progress.resting_since = Some(since.max(moment.back_since).min(moment.now));
        }
    }

    pub fn next_round_at(&self) -> Option<Millis> {
        Some(self.progress.resting_since? + self.progress.rules.pause?)
    }

    fn idle_at(&self) -> Option<Millis> {
        let is_idle = !self.progress.closed && !self.boards().any(|board| board.in_play);
        is_idle.then_some(self.progress.changed_at + IDLE_LIFE)
    }

    /// When it needs a [`Command::Tick`], or its rooms need calling off.
    pub fn deadline(&self) -> Option<Millis> {
        let at_once = self.rooms_to_call_off().next().map(|_| 0);
        at_once.or(self.next_round_at()).or(self.idle_at())
    }

    /// The games that are still being played, although they can no longer count. A rated game is
    /// left to end by itself, or an organiser who plays could escape any loss.
    pub fn rooms_to_call_off(&self) -> impl Iterator<Item = &RoomId> {
        self.boards()
            .filter(|_| !self.progress.rules.rated)
            .filter(|board| board.in_play && (self.progress.closed || board.verdict.is_some()))
            .filter_map(|board| board.room.as_ref())
    }

    /// An ended tournament that no organiser has closed goes on if it gains a play-off or a round.
    pub fn stage(&self) -> Stage {
        let played = self.progress.rounds.len() as Number;
        let is_complete = || self.planned_rounds() == Some(played) && self.has_all_results();
        if self.progress.closed || is_complete() {
            Stage::Ended
        } else if played == 0 {
            Stage::Open
        } else {
            Stage::Playing
        }
    }

    fn planned_rounds(&self) -> Option<Number> {
        let Progress { rules, table, .. } = &self.progress;
        match rules.format {
            Format::RoundRobin if table.is_empty() => None,
            Format::RoundRobin => Some(round_robin::rounds(table.len(), rules.double)),
            _ => rules.rounds,
        }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.progress.rounds.iter().flat_map(|round| &round.boards)
    }

    /// Each board, after its round's number and its own.
    pub fn numbered_boards(&self) -> impl Iterator<Item = (Number, Number, &Board)> {
        (1..)
            .zip(&self.progress.rounds)
            .flat_map(|(number, round)| {
                let boards = (1..).zip(&round.boards);
                boards.map(move |(place, board)| (number, place, board))
            })
    }

    fn has_all_results(&self) -> bool {
        self.boards().all(|board| board.verdict.is_some())
    }

    fn is_organiser(&self, asker: Option<&PlayerId>) -> bool {
        asker.is_some_and(|player| self.organisers.contains(player))
    }

    pub fn check_organiser(&self, asker: Option<&PlayerId>) -> Result<(), Refusal> {
        if self.is_organiser(asker) {
            return Ok(());
        }
        Err(not_an_organiser())
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        match self.stage() {
            Stage::Ended => Err(over()),
            _ => Ok(()),
        }
    }
}

pub fn not_an_organiser() -> Refusal {
    refusal!(
        NotAllowed,
        "not_an_organiser",
        "Only an organiser of this tournament can do that."
    )
}

fn over() -> Refusal {
    refusal!(NotAllowed, "tournament_over", "This tournament is over.")
}
