//! A tournament as the protocol shows it.

use reversi_protocol::tournament as wire;

use super::Tournament;
use super::state::{Board, Entrant, Number, Presence, Round, Verdict};

impl Tournament {
    /// What anyone may see, but for `next_round_in_ms`, which depends on when it is sent.
    pub fn view(&self) -> wire::Tournament {
        let (progress, rules) = (&self.progress, &self.progress.rules);
        let mut view = wire::Tournament::new(self.id.clone(), self.name.clone(), rules.settings);
        view.format = rules.format;
        view.double = rules.double;
        view.status = self.stage();
        view.real_boards = rules.real_boards;
        view.rated = rules.rated;
        view.no_show_ms = rules.no_show;
        view.tie_break = rules.tie_break;
        view.planned_rounds = self.planned_rounds();
        view.pause_ms = rules.pause;
        view.halted = progress.halt;
        view.entry_closed = rules.entry_closed;
        view.closed = progress.closed;
        view.created_at = self.created_at;
        view.entrants = (1..).zip(&self.entrants).map(entrant).collect();
        view.rounds = (1..).zip(&progress.rounds).map(round).collect();
        view.standings = self.standings();
        view
    }
}

fn entrant((number, entrant): (Number, &Entrant)) -> wire::Entrant {
    let mut view = wire::Entrant::default();
    view.entrant = number;
    view.name = entrant.name().map(str::to_owned);
    view.player = entrant.player().cloned();
    view.card = entrant.card;
    view.withdrawn = entrant.has_withdrawn();
    view.absent = entrant.presence == Presence::Absent;
    view
}

fn round((number, round): (Number, &Round)) -> wire::Round {
    let mut view = wire::Round::default();
    view.round = number;
    view.boards = (1..).zip(&round.boards).map(board).collect();
    view.bye = round.bye;
    view.opening = round.opening.clone();
    view
}

fn board((number, board): (Number, &Board)) -> wire::Pairing {
    let discs = board.verdict.map(Verdict::discs);
    let mut view = wire::Pairing::default();
    view.board = number;
    view.black = board.entrants.black;
    view.white = board.entrants.white;
    view.room = board.room.clone();
    view.black_discs = discs.map(|discs| discs.black);
    view.white_discs = discs.map(|discs| discs.white);
    view.forfeit = matches!(board.verdict, Some(Verdict::Forfeit { .. }));
    view.playoff = board.playoff;
    view
}
