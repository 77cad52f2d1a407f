//! How well each entrant of a tournament played, for an organiser who wonders about engines.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::StreamExt;
use reversi_engine::Color;
use reversi_protocol::moderation::{EntrantLoss, Event};
use reversi_protocol::study::Review;
use reversi_protocol::tournament::Stage;
use reversi_protocol::{ErrorCode, RoomId, TournamentId};
use tokio::time::{Instant, timeout_at};

use crate::caller::Caller;
use crate::refusal::{Refusal, refusal};
use crate::study::Study;
use crate::tournament::Tournaments;

/// A socket's other requests wait meanwhile, so one answer takes no longer than this.
const PATIENCE: Duration = Duration::from_secs(2);
const GAMES_AT_ONCE: usize = 16;

/// Adds up as many games as it can, from the one numbered `from`. What has been worked out of
/// the next one is kept, so asking again always gets further.
pub async fn losses(
    tournaments: &Tournaments,
    study: &Study,
    caller: &Caller,
    id: &TournamentId,
    from: u32,
) -> Result<Event, Refusal> {
    let tournament = tournaments.view_as_organiser(caller, id).await?;
    if tournament.status != Stage::Ended {
        return Err(refusal!(
            NotAllowed,
            "tournament_not_over",
            "The players' losses can be seen once the tournament is over."
        ));
    }
    let boards = tournament.rounds.iter().flat_map(|round| &round.boards);
    let games: Vec<_> = boards
        .filter_map(|board| Some((board, board.room.as_ref()?)))
        .collect();

    let (deadline, mut next) = (Instant::now() + PATIENCE, from);
    let mut sums = BTreeMap::<u32, EntrantLoss>::new();
    for (board, room) in games.iter().skip(from as usize).take(GAMES_AT_ONCE) {
        let Ok(review) = timeout_at(deadline, whole_review(study, caller, room)).await else {
            break;
        };
        next += 1;
        let Some(review) = review? else { continue };
        for (color, entrant) in [(Color::Black, board.black), (Color::White, board.white)] {
            let totals = &review.totals[color];
            let sum = sums.entry(entrant).or_default();
            sum.entrant = entrant;
            sum.games += u32::from(totals.moves > 0);
            sum.moves += u32::from(totals.moves);
            sum.best_moves += u32::from(totals.best_moves);
            sum.loss += u32::from(totals.loss);
        }
    }
    let games = games.len() as u32;
    Ok(Event::TournamentLosses {
        tournament: id.clone(),
        games,
        next: (next < games).then_some(next),
        losses: sums.into_values().collect(),
    })
}

/// `None` for a game that is gone, or that the end of the tournament left unfinished.
async fn whole_review(
    study: &Study,
    caller: &Caller,
    room: &RoomId,
) -> Result<Option<Review>, Refusal> {
    loop {
        let mut states = match study.reviews.of_room(caller.address, room).await {
            Err(Refusal {
                code: ErrorCode::RoomNotFound | ErrorCode::NotAllowed,
                ..
            }) => return Ok(None),
            states => states?,
        };
        while let Some(review) = states.next().await.transpose()? {
            if review.remaining == 0 {
                return Ok(Some(review));
            }
        }
    }
}
