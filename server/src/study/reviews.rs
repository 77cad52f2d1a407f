//! Works out the review of a game once, for however many are waiting, and keeps it.
//!
//! The work goes one position at a time, so that it takes turns with other people's. It stops when
//! nobody waits any more, and what it has is kept for the next to ask.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use futures_util::stream::{self, BoxStream, StreamExt};
use governor::Quota;
use parking_lot::Mutex;
use reversi_engine::Game;
use reversi_protocol::RoomId;
use reversi_protocol::study::Review;
use tokio::sync::watch;

use super::analyst::{Analyst, progress};
use super::scores::{GameHash, Scores, in_order};
use super::verdicts::review;
use crate::cluster::Cluster;
use crate::config::Limits;
use crate::limits::{ConcurrencyLimit, RateLimit};
use crate::live::Rooms;
use crate::pool::queue_full;
use crate::refusal::{Refusal, refusal};
use crate::time::Millis;

/// How many requests may wait for a review that is not complete.
const WAITING: u32 = 32;
const WAITING_PER_ADDRESS: u32 = 8;
/// Each can cost a write, and pushes an older review out of the table.
const NEW_REVIEWS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();

/// A review as it fills in. The last is complete, unless the time ran out or there is a refusal.
pub type Reviewing = BoxStream<'static, Result<Review, Refusal>>;

type Work = watch::Sender<Result<Scores, Refusal>>;

pub struct Reviews {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    analyst: Arc<Analyst>,
    under_way: Mutex<HashMap<GameHash, Work>>,
    waiting: Arc<ConcurrencyLimit>,
    new_reviews: RateLimit<IpAddr>,
}

impl Reviews {
    pub fn new(
        cluster: &Arc<Cluster>,
        rooms: &Arc<Rooms>,
        analyst: &Arc<Analyst>,
        limits: &Limits,
    ) -> Self {
        Self {
            cluster: Arc::clone(cluster),
            rooms: Arc::clone(rooms),
            analyst: Arc::clone(analyst),
            under_way: Mutex::default(),
            waiting: ConcurrencyLimit::new(limits, WAITING, WAITING_PER_ADDRESS),
            new_reviews: RateLimit::new(
                limits,
                Quota::per_minute(NEW_REVIEWS_PER_MINUTE),
                refusal!(
                    RateLimited,
                    "too_many_reviews",
                    "Too many new reviews from your network. Wait a moment, then try again."
                ),
            ),
        }
    }

    /// The review of a room's game, which must be over.
    pub async fn of_room(
        self: &Arc<Self>,
        address: IpAddr,
        room: &RoomId,
    ) -> Result<Reviewing, Refusal> {
        let (game, times) = self.rooms.finished_game(room).await?;
        self.of_game(address, game, Some(times)).await
    }

    /// With `times`, only the last moves are judged: those that have one.
    pub async fn of_game(
        self: &Arc<Self>,
        address: IpAddr,
        game: Game,
        times: Option<Vec<Millis>>,
    ) -> Result<Reviewing, Refusal> {
        let moves = game.moves().len();
        let preset = times.as_ref().map_or(0, |times| moves - times.len());
        let scores = Scores::load(&self.cluster, &game, preset).await?;
        let judge = move |scores: Scores| review(&game, &scores, times.as_deref());
        if scores.next_unknown().is_none() {
            return Ok(stream::iter([Ok(judge(scores))]).boxed());
        }
        let place = self.waiting.enter(Some(address)).ok_or_else(queue_full)?;
        self.new_reviews.check(&address)?;
        let later = progress(self.join(address, &scores), place);
        let states = stream::iter([Ok(scores)]).chain(later);
        Ok(states.map(move |state| state.map(&judge)).boxed())
    }

    /// Follows the work on a game, and starts it if nobody has.
    fn join(
        self: &Arc<Self>,
        address: IpAddr,
        scores: &Scores,
    ) -> watch::Receiver<Result<Scores, Refusal>> {
        let mut under_way = self.under_way.lock();
        let work = under_way.entry(scores.game).or_insert_with(|| {
            let work = Work::new(Ok(scores.clone()));
            tokio::spawn(Arc::clone(self).work_out(address, scores.clone(), work.clone()));
            work
        });
        work.subscribe()
    }

    async fn work_out(self: Arc<Self>, address: IpAddr, mut scores: Scores, work: Work) {
        let first = scores.next_unknown();
        let mut trouble = None;
        while let Some(at) = scores.next_unknown()
            && self.is_awaited(&scores.game)
        {
            _ = work.send_replace(Ok(scores.clone()));
            let (position, analysis) = &mut scores.positions[at];
            match self.analyst.score(address, *position).await {
                Ok(found) => *analysis = Some(in_order(found)),
                Err(refusal) => {
                    trouble = Some(refusal);
                    break;
                }
            }
        }
        // Stored before it is told, so that whoever has seen a whole review finds it kept. If that
        // fails, the database has logged why, and the review is still worth giving.
        if scores.next_unknown() != first {
            _ = scores.store(&self.cluster).await;
        }
        let mut under_way = self.under_way.lock();
        under_way.retain(|_, other| !other.same_channel(&work));
        _ = work.send_replace(trouble.map_or(Ok(scores), Err));
    }

    /// Work that nobody waits for leaves the list in the same step, so that nobody joins it late.
    fn is_awaited(&self, game: &GameHash) -> bool {
        let mut under_way = self.under_way.lock();
        let awaited = under_way.get(game).is_some_and(|work| !work.is_closed());
        if !awaited {
            under_way.remove(game);
        }
        awaited
    }
}
