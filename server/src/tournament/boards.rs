//! What a change's new boards need besides the tournament's own rows: rooms, and alerts.

use reversi_protocol::tournament::Place;
use reversi_protocol::{RoomId, SettingsChoice};

use super::machine::{Board, Number, Rules, Tournament};
use crate::alerts::{self, Alert};
use crate::db::Statement;
use crate::refusal::Refusal;
use crate::room::{NewGame, OpponentKind, Setup, Term};
use crate::time::Millis;

/// A new online board, and the game that its room begins with.
pub struct NewRoom {
    pub id: RoomId,
    pub place: Place,
    pub game: NewGame,
}

/// Boards are only ever added, and at the end.
fn added<'a>(
    before: &Tournament,
    after: &'a Tournament,
) -> impl Iterator<Item = (Number, Number, &'a Board)> + use<'a> {
    after.numbered_boards().skip(before.boards().count())
}

/// `seed` is the one from which the machine took the round's opening.
pub fn new_rooms(
    before: &Tournament,
    after: &Tournament,
    seed: u64,
) -> Result<Vec<NewRoom>, Refusal> {
    let rules = &after.progress.rules;
    let mut rooms = Vec::new();
    for (round, number, board) in added(before, after) {
        let Some(id) = board.room.clone() else {
            continue;
        };
        let place = Place::new(after.id.clone(), after.name.clone(), round, number);
        let mut terms = Term::of_a_board(&place, rules.no_show);
        terms.extend(rules.rated.then_some(Term::Rated));
        let game = NewGame {
            setup: setup(rules, seed)?,
            seats: board.entrants.map(|it| after.entrant(it).player().cloned()),
            terms,
        };
        rooms.push(NewRoom { id, place, game });
    }
    Ok(rooms)
}

fn setup(Rules { settings, .. }: &Rules, seed: u64) -> Result<Setup, Refusal> {
    let choice = SettingsChoice {
        start: Some(settings.start),
        clock: Some(settings.clock),
        listed: Some(settings.listed),
        hints: Some(settings.hints),
    };
    Setup::new(OpponentKind::Friend, choice, settings.start, seed)
}

/// Notifies whoever has a new game to play, or a new round's bye.
pub fn alerts(before: &Tournament, after: &Tournament, now: Millis) -> Vec<Statement> {
    let rounds = &after.progress.rounds;
    let to_play = added(before, after).filter(|(.., board)| board.verdict.is_none());
    let seated = to_play.flat_map(|(.., board)| {
        [board.entrants.black, board.entrants.white].map(|entrant| (entrant, board.room.clone()))
    });
    let new_round = rounds.get(before.progress.rounds.len());
    let bye = new_round.and_then(|round| Some((round.bye?, None)));
    let alert = |(entrant, room)| {
        let round = Alert::Round {
            tournament: after.id.to_string(),
            name: after.name.clone(),
            round: rounds.len() as Number,
            room,
        };
        Some(alerts::add(after.entrant(entrant).player()?, &round, now))
    };
    seated.chain(bye).filter_map(alert).collect()
}
