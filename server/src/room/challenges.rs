//! Challenges: rooms whose free seat is kept for one player, who may decline it.

use reversi_engine::{ByColor, Color};
use reversi_protocol::challenges::{Challenge, DeclineReason, Event};
use reversi_protocol::{Player, PlayerId, Status};

use super::decide::Decision;
use super::fact::{Commit, Ending, Excuse, Fact, Term, TimeControl};
use super::{Faces, Room, Summary};
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, MINUTE, Millis};

/// Whoever asks for a game on a quick clock means now.
const QUICK_LIFE: Millis = 30 * MINUTE;
const SLOW_LIFE: Millis = 7 * DAY;

impl TimeControl {
    /// How long a challenge waits for its answer.
    pub(super) fn challenge_life(self) -> Millis {
        if self == Self::None || self.is_correspondence() {
            SLOW_LIFE
        } else {
            QUICK_LIFE
        }
    }
}

fn challenged(terms: &[Term]) -> Option<PlayerId> {
    terms.iter().find_map(|term| match term {
        Term::Against { player } => Some(player.clone().into()),
        _ => None,
    })
}

impl Room {
    /// Who was challenged, if the room began as a challenge.
    pub fn challenged(&self) -> Option<PlayerId> {
        challenged(&self.terms)
    }

    pub(super) fn decline(&self, player: &PlayerId, excuse: Excuse, now: Millis) -> Decision {
        if self.challenged().as_ref() != Some(player) {
            return Err(not_challenged());
        }
        if self.declined.is_some() {
            return Ok(Vec::new());
        }
        if self.status() != Status::Waiting {
            return Err(refusal!(
                NotPlaying,
                "challenge_closed",
                "That challenge is no longer open."
            ));
        }
        let mut facts = vec![Fact::Declined(excuse)];
        facts.extend(self.finish(Ending::Aborted, now));
        Ok(facts)
    }

    /// What followers are told ahead of this commit's events, if it declines a challenge.
    pub fn declining(&self, commit: &Commit) -> Option<Event> {
        let &Fact::Declined(excuse) = commit.facts.first()? else {
            return None;
        };
        let (room, reason) = (self.id.clone(), excuse.into());
        Some(Event::ChallengeDeclined { room, reason })
    }
}

pub(super) fn not_challenged() -> Refusal {
    refusal!(
        NotAllowed,
        "not_challenged",
        "Only the player who was challenged can answer."
    )
}

impl Summary {
    /// `None` once the challenge has been accepted, and for any other room.
    pub(super) fn challenge(
        &self,
        people: &ByColor<Option<PlayerId>>,
        faces: &Faces,
    ) -> Option<Challenge> {
        let id = challenged(&self.terms)?;
        let mut colors = Color::ALL.into_iter();
        let free = colors.find(|&color| people[color].is_none())?;
        let name = faces[free].name.clone();
        let expires_at = self.created_at + self.setup.time.challenge_life();
        let mut challenge = Challenge::new(Player { id, name }, expires_at);
        challenge.declined = self.declined.map(Into::into);
        Some(challenge)
    }
}

impl TryFrom<DeclineReason> for Excuse {
    type Error = Refusal;

    fn try_from(reason: DeclineReason) -> Result<Self, Refusal> {
        match reason {
            DeclineReason::None => Ok(Self::None),
            DeclineReason::Busy => Ok(Self::Busy),
            DeclineReason::Clock => Ok(Self::Clock),
            DeclineReason::Start => Ok(Self::Start),
            DeclineReason::Rated => Ok(Self::Rated),
            DeclineReason::Unrated => Ok(Self::Unrated),
            _ => Err(refusal!(
                BadRequest,
                "bad_decline_reason",
                "A reason must be none, busy, clock, start, rated or unrated."
            )),
        }
    }
}

impl From<Excuse> for DeclineReason {
    fn from(excuse: Excuse) -> Self {
        match excuse {
            Excuse::None => Self::None,
            Excuse::Busy => Self::Busy,
            Excuse::Clock => Self::Clock,
            Excuse::Start => Self::Start,
            Excuse::Rated => Self::Rated,
            Excuse::Unrated => Self::Unrated,
        }
    }
}
