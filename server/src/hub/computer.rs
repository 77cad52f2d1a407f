//! The computer player. It thinks in a pool, and then moves like anyone else.

use std::sync::Arc;
use std::time::{Duration, Instant};

use reversi_engine::search::Level;

use super::Visit;
use crate::pool::with_searcher;
use crate::room::{Action, Command, computer_id};
use crate::time::{Millis, SECOND};

/// How many moves may wait for a thread. A room that finds it full tries again.
pub const QUEUE: usize = 256;
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);
/// The time in the queue counts, so a busy server plays weaker moves and not later ones.
const LONGEST_WAIT: Millis = 3 * SECOND;

impl Visit {
    pub(super) fn think(&mut self, now: Millis) {
        let room = &self.live.room;
        let Some(level) = room.computer_to_move().and_then(Level::new) else {
            return;
        };
        let board = room.game().position();
        let own_moves_left = Millis::from(board.board().empty().len()) / 2;
        let share_of_clock = room
            .running_clock()
            .map(|color| room.time_left(color, now) / (own_moves_left + 4));
        let wait = share_of_clock.unwrap_or(LONGEST_WAIT).min(LONGEST_WAIT);
        let latest = Instant::now() + Duration::from_millis(wait);

        let choice = self.hub.computer.run(move |_| {
            let until = latest.min(Instant::now() + LONGEST_THOUGHT);
            with_searcher(|searcher| {
                searcher.choose(board, level, rand::random(), &|| Instant::now() >= until)
            })
        });
        let Some(choice) = choice else {
            return self.live.schedule.rest(now);
        };

        let (hub, id, position) = (Arc::clone(&self.hub), room.id().clone(), room.position());
        self.live.schedule.thinking = true;
        tokio::spawn(async move {
            let square = choice.await.ok().flatten();
            let Ok(mut visit) = hub.visit(&id).await else {
                return;
            };
            visit.live.schedule.thinking = false;
            if visit.live.room.position() != position {
                return;
            }
            let moved = match square {
                Some(square) => {
                    let action = Action::Move {
                        square,
                        position,
                        lag: 0,
                    };
                    visit
                        .command(&Command::Act(Some(&computer_id()), action))
                        .await
                        .is_ok()
                }
                None => false,
            };
            if !moved {
                visit.live.schedule.rest(hub.store.now());
            }
        });
    }
}
