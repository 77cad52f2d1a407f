//! Runs the searches that people ask for: short ones in one pool, and long ones in another, where
//! they give way to reviews, hints and the computer's moves.

use std::cell::Cell;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{Stream, StreamExt, stream};
use reversi_engine::search::{self, Finding};
use reversi_engine::{Position, Square};
use reversi_protocol::Extended;
use reversi_protocol::http::{Analysis, ScoredMove};
use reversi_protocol::study::BestPlay;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::transcript;
use crate::config::Config;
use crate::limits::ConcurrencyLimit;
use crate::pool::{Pool, Priority, queue_full, searches_under_way, with_searcher};
use crate::refusal::{Refusal, refusal};

/// How many jobs may wait in each pool.
const QUEUE: usize = 64;
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// With the time in the queue.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// Long work gives what it has after this, so that the answer is there within 45 s.
const LONG_WORK: Duration = Duration::from_secs(44);
/// The least time between two reports of progress.
const REPORT_PAUSE: Duration = Duration::from_millis(200);
/// How often a search for a review may ask whether to stop: some seconds' worth.
const POLLS_FOR_A_REVIEW: u32 = 25_000;
/// Long searches share the cores, as waiting for one to end would use up the time of the next.
const THINKERS_PER_THREAD: usize = 2;
/// A long search rests so long, after each fraction of a millisecond, while its core is wanted.
const GIVING_WAY: Duration = Duration::from_millis(5);

pub type FullAnalysis = Extended<Analysis, BestPlay>;

pub struct Analyst {
    searches: Pool<IpAddr>,
    thinkers: Pool<IpAddr>,
    thinking: Arc<ConcurrencyLimit>,
    /// With more searches than this, short ones are competing with long ones for the cores.
    room_for: usize,
}

impl Analyst {
    pub fn new(config: &Config) -> std::io::Result<Self> {
        let threads = config.search_threads();
        let thinkers = THINKERS_PER_THREAD * threads;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            room_for: cores.max(thinkers),
            searches: Pool::new("analysis", threads, QUEUE, Priority::Idle)?,
            thinkers: Pool::new("thinking", thinkers, QUEUE, Priority::Idle)?,
            // No one address can take all the places.
            thinking: ConcurrencyLimit::new(&config.limits, thinkers as u32, threads as u32),
        })
    }

    /// Dropping the future stops the search.
    pub async fn examine(
        &self,
        address: IpAddr,
        position: Position,
    ) -> Result<FullAnalysis, Refusal> {
        let search = self.searches.run(address, move |abandoned| {
            let until = Instant::now() + SEARCH_TIME;
            let stop = || abandoned() || Instant::now() >= until;
            with_searcher(|searcher| searcher.examine(position, &stop))
        });
        let found = timeout(LONGEST_WAIT, search).await;
        Ok(full_analysis(&found.map_err(|_| queue_full())??))
    }

    /// Scores that will be kept. No clock limits the search, so a busy hour leaves no worse review.
    pub(super) async fn score(
        &self,
        address: IpAddr,
        position: Position,
    ) -> Result<search::Analysis, Refusal> {
        let search = self.searches.run(address, move |abandoned| {
            let polls = Cell::new(0);
            let stop = || abandoned() || polls.replace(polls.get() + 1) >= POLLS_FOR_A_REVIEW;
            with_searcher(|searcher| searcher.analyse(position, &stop))
        });
        search.await
    }

    /// Ever better analyses, until one is exact or the time is up. Dropping them stops the search.
    pub fn think(
        &self,
        address: IpAddr,
        position: Position,
    ) -> Result<impl Stream<Item = FullAnalysis> + use<>, Refusal> {
        let place = self.thinking.enter(Some(address)).ok_or_else(|| {
            refusal!(
                Unavailable,
                "already_thinking",
                "The server is thinking longer about other positions. Try again within a minute."
            )
        })?;
        let (latest, findings) = watch::channel(None);
        let (until, room_for) = (Instant::now() + LONG_WORK, self.room_for);
        let search = self.thinkers.run(address, move |abandoned| {
            let stop = || {
                if searches_under_way() > room_for {
                    std::thread::sleep(GIVING_WAY);
                }
                abandoned() || Instant::now() >= until
            };
            let mut report = |found: &Finding| _ = latest.send_replace(Some(full_analysis(found)));
            let last = with_searcher(|searcher| searcher.think(position, &stop, &mut report));
            report(&last);
        });
        Ok(progress(findings, (place, search)).filter_map(std::future::ready))
    }
}

/// The states of some long work, until it ends or the time is up. A slow reader misses all but the
/// latest. Whatever is `held` is dropped with the stream.
pub(super) fn progress<T: Clone, H>(states: watch::Receiver<T>, held: H) -> impl Stream<Item = T> {
    let first = (states, held, Duration::ZERO);
    let changes = stream::unfold(first, |(mut states, held, pause)| async move {
        sleep(pause).await;
        states.changed().await.ok()?;
        let state = states.borrow_and_update().clone();
        Some((state, (states, held, REPORT_PAUSE)))
    });
    changes.take_until(sleep(LONG_WORK))
}

pub(super) fn for_the_wire(analysis: &search::Analysis) -> Analysis {
    let scored = |&(square, score): &(Square, i8)| ScoredMove { square, score };
    Analysis {
        moves: analysis.moves.iter().map(scored).collect(),
        exact: analysis.exact,
    }
}

fn full_analysis(found: &Finding) -> FullAnalysis {
    let mut fields = BestPlay::default();
    fields.line = transcript(found.line.iter().copied());
    fields.proven = found.proven;
    let message = for_the_wire(&found.analysis);
    Extended { message, fields }
}
