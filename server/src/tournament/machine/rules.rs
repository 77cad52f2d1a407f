//! What an organiser chooses, and the bounds on it.

use reversi_protocol::tournament::{Adjustment, Format, Proposal, TieBreak};
use reversi_protocol::{Clock, Settings};
use serde::{Deserialize, Serialize};

use super::state::Number;
use super::{Tournament, over};
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, MINUTE, Millis, SECOND};

pub const MOST_SWISS_ROUNDS: Number = 30;
const USUAL_NO_SHOW: Millis = 3 * MINUTE;
const LONGEST_WAIT: Millis = 14 * DAY;

/// Stored as JSON, so rename nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub format: Format,
    /// Of a Swiss. With `None` it goes on until an organiser ends it.
    pub rounds: Option<Number>,
    /// Of a round robin.
    pub double: bool,
    pub settings: Settings,
    pub real_boards: bool,
    pub rated: bool,
    pub no_show: Millis,
    /// With `None`, no round starts by itself.
    pub pause: Option<Millis>,
    pub tie_break: TieBreak,
    pub entry_closed: bool,
}

impl Rules {
    /// `settings` are the proposal's, checked and filled in as for any room.
    pub fn new(proposal: &Proposal, settings: Settings) -> Result<Self, Refusal> {
        let (format, tie_break) = (proposal.format, proposal.tie_break.unwrap_or_default());
        if format == Format::Unknown {
            return Err(refusal!(
                BadRequest,
                "bad_tournament_format",
                "A tournament's format must be swiss or round_robin."
            ));
        }
        if tie_break == TieBreak::Unknown {
            return Err(refusal!(
                BadRequest,
                "bad_tie_break",
                "The tie-break must be brightwell or discs."
            ));
        }
        let (rated, real_boards) = (
            proposal.rated == Some(true),
            proposal.real_boards == Some(true),
        );
        if rated && real_boards {
            return Err(refusal!(
                BadRequest,
                "real_boards_rated",
                "Games on real boards cannot be rated."
            ));
        }
        // Those who have days for each move cannot be expected to make the first in minutes.
        let usual_no_show = match settings.clock {
            Clock::PerMove { move_ms } => move_ms.max(USUAL_NO_SHOW),
            _ => USUAL_NO_SHOW,
        };
        let rounds = proposal.rounds.filter(|_| format == Format::Swiss);
        Ok(Self {
            format,
            rounds: rounds.map(|rounds| checked_rounds(rounds, 1)).transpose()?,
            double: format == Format::RoundRobin && proposal.double == Some(true),
            settings,
            real_boards,
            rated,
            no_show: checked_no_show(proposal.no_show_ms.unwrap_or(usual_no_show))?,
            pause: proposal.pause_ms.map(checked_pause).transpose()?,
            tie_break,
            entry_closed: false,
        })
    }
}

impl Tournament {
    pub(super) fn adjust(&mut self, adjustment: &Adjustment) -> Result<(), Refusal> {
        if self.progress.closed {
            return Err(over());
        }
        let played = self.progress.rounds.len() as Number;
        let rules = &mut self.progress.rules;
        if let Some(rounds) = adjustment.rounds {
            if rules.format != Format::Swiss {
                return Err(refusal!(
                    NotAllowed,
                    "rounds_are_fixed",
                    "A round robin's rounds follow from its entrants."
                ));
            }
            rules.rounds = Some(checked_rounds(rounds, played.max(1))?);
        }
        if let Some(pause) = adjustment.pause_ms {
            let pause = pause.map(checked_pause).transpose()?;
            if std::mem::replace(&mut rules.pause, pause) != pause {
                // Or a shorter pause could be over before anyone has seen it.
                self.progress.resting_since = None;
            }
        }
        rules.entry_closed = adjustment.entry_closed.unwrap_or(rules.entry_closed);
        Ok(())
    }
}

fn checked_rounds(rounds: Number, least: Number) -> Result<Number, Refusal> {
    if (least..=MOST_SWISS_ROUNDS).contains(&rounds) {
        return Ok(rounds);
    }
    Err(refusal!(
        BadRequest,
        "bad_round_count",
        "This tournament can have {least} to {most} rounds.",
        least,
        most = MOST_SWISS_ROUNDS
    ))
}

fn checked_no_show(time: Millis) -> Result<Millis, Refusal> {
    if (SECOND..=LONGEST_WAIT).contains(&time) {
        return Ok(time);
    }
    Err(refusal!(
        BadRequest,
        "bad_no_show_time",
        "The no-show time must be 1 second to 14 days."
    ))
}

fn checked_pause(time: Millis) -> Result<Millis, Refusal> {
    if time <= LONGEST_WAIT {
        return Ok(time);
    }
    Err(refusal!(
        BadRequest,
        "bad_pause",
        "The pause between rounds can be at most 14 days."
    ))
}
