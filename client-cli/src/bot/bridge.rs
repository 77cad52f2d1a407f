//! An engine in a seat: it moves when it is its turn, and answers offers.

use std::ops::ControlFlow::{self, Break, Continue};
use std::pin::pin;

use anyhow::{Result, bail};
use reversi_protocol::{ErrorCode, OfferKind, Refusal, Request};

use super::engine::{Engine, Fault, Question};
use crate::action::Action;
use crate::line::Reporter;
use crate::net::Outgoing;
use crate::room::Room;
use crate::session::{Change, Session, Update};
use crate::text;

pub struct Bridge {
    pub seat: Seat,
    pub engine: Engine,
}

/// The half of a bridge that goes on following the game while the engine thinks.
pub struct Seat {
    pub session: Session,
    /// Tells the whole game. Without one, only trouble is told.
    pub reporter: Option<Reporter>,
    pub grants_rematch: bool,
    /// The offer that was last answered, which is not answered again if that fails.
    answered: Option<Outgoing>,
}

impl Bridge {
    pub fn new(session: Session, engine: Engine) -> Self {
        let seat = Seat {
            session,
            reporter: None,
            grants_rematch: true,
            answered: None,
        };
        Self { seat, engine }
    }

    pub fn room(&self) -> Option<&Room> {
        self.seat.session.room()
    }

    /// Takes a turn, or takes in one update. Breaks once the reporter has no more to tell. The
    /// error is a [`Fault`] if the engine is to blame.
    pub async fn step(&mut self) -> Result<ControlFlow<()>> {
        let settled = self.seat.session.is_settled();
        match self.seat.question().filter(|_| settled) {
            Some(question) => self.take_turn(&question).await,
            None => self.seat.follow().await,
        }
    }

    /// A step in which a fault of the engine costs it the game, and is returned.
    pub async fn step_or_resign(&mut self) -> Result<Option<Fault>> {
        let Err(error) = self.step().await else {
            return Ok(None);
        };
        let fault = error.downcast()?;
        self.seat.send(Action::Resign)?;
        Ok(Some(fault))
    }

    pub async fn close(mut self) {
        self.seat.session.close().await;
        self.engine.quit().await;
    }

    async fn take_turn(&mut self, question: &Question) -> Result<ControlFlow<()>> {
        let mut thinking = pin!(self.engine.choose(question));
        let action = loop {
            tokio::select! {
                action = &mut thinking => break action?,
                flow = self.seat.follow() => {
                    let flow = flow?;
                    if flow.is_break() || self.seat.session.room().is_none_or(Room::is_over) {
                        return Ok(flow);
                    }
                }
            }
        };
        // After a takeback, the answer is to a question that no longer stands.
        let standing = self.seat.question();
        if standing.is_some_and(|standing| question.is_repeated_by(&standing)) {
            self.seat.send(action)?;
        }
        Ok(Continue(()))
    }
}

impl Seat {
    /// Nobody is there to try again, so the session does. Whatever a bot sends is refused harmlessly
    /// if it comes twice.
    pub fn send(&mut self, action: Action) -> Result<()> {
        if let Some(room) = self.session.room() {
            self.session.send(action.request(room)?.repeatable());
        }
        Ok(())
    }

    /// Takes in one update. Cancelling this loses nothing.
    pub async fn follow(&mut self) -> Result<ControlFlow<()>> {
        let update = self.session.next().await?;
        self.take_in(update)
    }

    pub fn take_in(&mut self, update: Update) -> Result<ControlFlow<()>> {
        if let Some(reporter) = self.reporter
            && reporter.report(&self.session, &update)?.is_break()
        {
            return Ok(Break(()));
        }
        match update.change {
            Change::Refused { request, refusal } => self.refused(&request, refusal)?,
            Change::Entered | Change::Reconnected => self.answered = None,
            _ => {}
        }
        self.answer_offer()?;
        Ok(Continue(()))
    }

    fn question(&self) -> Option<Question> {
        Question::of(self.session.room()?)
    }

    fn refused(&self, request: &Outgoing, refusal: Refusal) -> Result<()> {
        use ErrorCode::{NotPlaying, StaleOffer, StalePosition};
        let Some(room) = self.session.room() else {
            bail!(refusal);
        };
        match request.basic() {
            // The game moved on while the request was on its way.
            _ if matches!(refusal.code, NotPlaying | StaleOffer | StalePosition) => {}
            Some(Request::Offer { .. }) if room.next.is_some() || !room.offers.is_empty() => {}
            Some(Request::Accept { .. } | Request::Decline { .. }) if self.reporter.is_some() => {
                text::warn(refusal);
            }
            _ => bail!(refusal),
        }
        Ok(())
    }

    /// Like the server's own computer, the bot grants takebacks and rematches, and nothing else.
    fn answer_offer(&mut self) -> Result<()> {
        let room = self.session.room().filter(|_| self.session.is_settled());
        let Some((room, offer)) = room.zip(room.and_then(Room::offer_to_me)) else {
            return Ok(());
        };
        let answer = match offer.kind {
            OfferKind::Takeback => Action::Accept,
            OfferKind::Rematch if self.grants_rematch => Action::Accept,
            _ => Action::Decline,
        };
        let request = Some(answer.clone().request(room)?);
        if self.answered != request {
            self.answered = request;
            self.send(answer)?;
        }
        Ok(())
    }
}
