//! What a list shows of a room, in a form that is stored beside the log.
//!
//! A summary follows from the log, so its form may change. The migration that changes it must
//! clear `rooms.summary` and put every room into `rooms_to_replay`.

use std::sync::Arc;

use reversi_engine::{Board, ByColor, Color, SquareSet};
use reversi_protocol::profiles::Verdict;
use reversi_protocol::rooms::Entry;
use reversi_protocol::{
    Extended, GameResult, OfferKind, Outcome, PlayerId, RoomId, RoomSummary, Status,
};
use serde::{Deserialize, Serialize};

use super::fact::{Ending, Excuse, Proposal, Setup, Term};
use super::view::outcome;
use super::{Faces, Room, computer_id};
use crate::time::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Arc<Setup>,
    pub terms: Vec<Term>,
    pub created_at: Millis,
    /// The board, as bitboards.
    discs: ByColor<u64>,
    turn: Option<Color>,
    pub ending: Option<Ending>,
    /// Who is to blame, if a game between strangers ended before both had moved.
    pub walked_out: Option<Color>,
    pub declined: Option<Excuse>,
    pub both_moved: bool,
    /// The name of the opening that the players chose, once the game has ended.
    pub opening: Option<String>,
    /// When the side to move runs out of time.
    pub due_at: Option<Millis>,
    /// Each side's oldest offer that is still open.
    offers: ByColor<Option<Proposal>>,
}

impl Room {
    pub fn summary(&self) -> Summary {
        let position = self.game.position();
        let chosen = self.end.is_some() && self.setup.preset.is_empty();
        let opening = chosen.then(|| self.game.opening()).flatten();
        Summary {
            setup: Arc::clone(&self.setup),
            terms: self.terms.clone(),
            created_at: self.created_at,
            discs: ByColor::from_fn(|color| position.board().discs(color).bits()),
            turn: position.turn().filter(|_| self.end.is_none()),
            ending: self.end.map(|(ending, _)| ending),
            walked_out: self.walked_out,
            declined: self.declined,
            both_moved: self.both_have_moved(),
            opening: opening.map(str::to_owned),
            due_at: self.due_at(),
            offers: ByColor::from_fn(|color| {
                let mut open = self.offers.pending.iter();
                open.find(|it| it.color == color).map(|it| it.proposal)
            }),
        }
    }
}

impl Summary {
    pub fn encode(&self) -> Vec<u8> {
        const USUAL_BYTES: usize = 96;
        postcard::to_extend(self, Vec::with_capacity(USUAL_BYTES))
            .expect("every part has a known length")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    pub fn is_rated(&self) -> bool {
        self.terms.contains(&Term::Rated)
    }

    pub fn offer_by(&self, color: Color) -> Option<OfferKind> {
        self.offers[color].map(Into::into)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(outcome(self.ending?, self.board()?))
    }

    /// How the game ended for this side; `None` if it has no result.
    pub fn verdict(&self, color: Color) -> Option<Verdict> {
        match (self.outcome()?.result, color) {
            (GameResult::None, _) => None,
            (GameResult::Draw, _) => Some(Verdict::Drawn),
            (GameResult::Black, Color::Black) | (GameResult::White, Color::White) => {
                Some(Verdict::Won)
            }
            (GameResult::Black | GameResult::White, _) => Some(Verdict::Lost),
        }
    }

    /// `None` if what was stored is no board.
    pub fn board(&self) -> Option<Board> {
        let discs = self.discs.map(SquareSet::from_bits);
        Board::new(discs.black, discs.white)
    }

    /// The entry in a list, given [`Room::people`] and their faces.
    pub fn entry(
        &self,
        room: RoomId,
        people: ByColor<Option<PlayerId>>,
        faces: &Faces,
    ) -> Option<Entry> {
        let fields = self.details(&people, faces);
        let level = self.setup.opponent.level();
        let seats = people.map(|person| person.or_else(|| level.map(|_| computer_id())));
        let board = self.board()?;
        let message = RoomSummary {
            room,
            status: match (self.ending, &seats.black, &seats.white) {
                (Some(_), ..) => Status::Ended,
                (None, Some(_), Some(_)) => Status::Playing,
                (None, ..) => Status::Waiting,
            },
            players: self.setup.players(&seats, faces),
            settings: self.setup.settings(),
            opponent: self.setup.opponent.into(),
            level,
            turn: self.turn,
            score: board.score(),
            outcome: self.ending.map(|ending| outcome(ending, board)),
            created_at: self.created_at,
        };
        Some(Extended { message, fields })
    }
}
