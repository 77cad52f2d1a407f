//! Threads for heavy work, few and of low priority, so that it never delays a game.
//!
//! Those who ask take turns: however much one of them has queued, another waits for one job of theirs.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use parking_lot::{Condvar, Mutex};
use reversi_engine::search::Searcher;
use tokio::sync::oneshot;

use crate::refusal::{Refusal, refusal};

type Job = Box<dyn FnOnce() + Send>;

/// `K` tells the askers apart, such as by their address.
pub struct Pool<K> {
    shared: Arc<Shared<K>>,
}

/// Only on Linux does a thread have a priority of its own.
#[derive(Clone, Copy)]
pub enum Priority {
    /// Gets a small share of a busy core. A move can wait a few milliseconds for it to give way.
    Low,
    /// Runs only on a core that nothing else wants, and gives way at once.
    Idle,
}

struct Shared<K> {
    queue: Mutex<Queue<K>>,
    changed: Condvar,
}

struct Queue<K> {
    /// Each asker's jobs, the asker whose turn is next first.
    waiting: VecDeque<(K, VecDeque<Job>)>,
    capacity: usize,
    closed: bool,
}

pub fn queue_full() -> Refusal {
    refusal!(
        Unavailable,
        "queue_full",
        "The server is busy with other requests. Try again in a moment."
    )
}

impl<K: PartialEq + Send + 'static> Pool<K> {
    /// `capacity` is how many jobs may wait.
    pub fn new(
        name: &str,
        threads: usize,
        capacity: usize,
        priority: Priority,
    ) -> std::io::Result<Self> {
        let queue = Queue {
            waiting: VecDeque::new(),
            capacity,
            closed: false,
        };
        let shared = Arc::new(Shared {
            queue: Mutex::new(queue),
            changed: Condvar::new(),
        });
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            std::thread::Builder::new()
                .name(name.into())
                .spawn(move || {
                    priority.apply_to_this_thread();
                    shared.work();
                })?;
        }
        Ok(Self { shared })
    }

    /// Queues some work at once, and resolves to its result. The work can ask whether that is
    /// still wanted, and is skipped if the future was dropped before it began.
    pub fn run<T, F>(
        &self,
        asker: K,
        work: F,
    ) -> impl Future<Output = Result<T, Refusal>> + use<K, T, F>
    where
        T: Send + 'static,
        F: FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let job = move || {
            if !reply.is_closed() {
                let result = work(&|| reply.is_closed());
                let _ = reply.send(result);
            }
        };
        self.shared.queue.lock().push(asker, Box::new(job));
        self.shared.changed.notify_one();
        // A job that is dropped from the queue takes its `reply` with it.
        async { answer.await.map_err(|_| queue_full()) }
    }
}

impl<K> Drop for Pool<K> {
    fn drop(&mut self) {
        self.shared.queue.lock().closed = true;
        self.shared.changed.notify_all();
    }
}

impl<K: PartialEq> Shared<K> {
    fn work(&self) {
        while let Some(job) = self.next_job() {
            // The panic has been logged, and the job's caller sees its answer dropped.
            let _ = catch_unwind(AssertUnwindSafe(job));
        }
    }

    fn next_job(&self) -> Option<Job> {
        let mut queue = self.queue.lock();
        let is_idle = |queue: &mut Queue<K>| queue.waiting.is_empty() && !queue.closed;
        self.changed.wait_while(&mut queue, is_idle);
        queue.pop()
    }
}

impl<K: PartialEq> Queue<K> {
    /// When the queue is full, whoever has the most in it loses their newest job.
    fn push(&mut self, asker: K, job: Job) {
        match self.waiting.iter_mut().find(|(known, _)| *known == asker) {
            Some((_, jobs)) => jobs.push_back(job),
            None => self.waiting.push_back((asker, [job].into())),
        }
        let lines = self.waiting.iter_mut().map(|(_, jobs)| jobs);
        let mut lines: Vec<_> = lines.collect();
        if lines.iter().map(|jobs| jobs.len()).sum::<usize>() > self.capacity {
            let longest = lines.iter_mut().max_by_key(|jobs| jobs.len());
            drop(longest.and_then(|jobs| jobs.pop_back()));
            self.waiting.retain(|(_, jobs)| !jobs.is_empty());
        }
    }

    fn pop(&mut self) -> Option<Job> {
        let (asker, mut jobs) = self.waiting.pop_front()?;
        let job = jobs.pop_front();
        if !jobs.is_empty() {
            self.waiting.push_back((asker, jobs));
        }
        job
    }
}

/// Each search under way holds a clone, which counts them even through a panic.
static SEARCHES: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// How many searches are under way, in all pools.
pub fn searches_under_way() -> usize {
    Arc::strong_count(&SEARCHES) - 1
}

/// Lends this thread's searcher, whose table is made on first use.
pub fn with_searcher<T>(work: impl FnOnce(&mut Searcher) -> T) -> T {
    thread_local! {
        static SEARCHER: RefCell<Searcher> = RefCell::new(Searcher::new());
    }
    let _counted = Arc::clone(&SEARCHES);
    SEARCHER.with_borrow_mut(work)
}

impl Priority {
    #[cfg(target_os = "linux")]
    fn apply_to_this_thread(self) {
        use thread_priority::{
            NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy,
            set_thread_priority_and_policy, thread_native_id,
        };
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        let make_idle =
            || set_thread_priority_and_policy(thread_native_id(), ThreadPriority::Min, idle);
        // A sandbox may forbid the policy, and allow the niceness.
        if matches!(self, Self::Low) || make_idle().is_err() {
            let _ = rustix::process::nice(10);
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn apply_to_this_thread(self) {}
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use futures_util::future::join_all;

    use super::*;

    /// Keeps the pool's only thread busy until the result is dropped.
    fn occupy(pool: &Pool<char>) -> impl Sized + use<> {
        let (started, has_started) = channel();
        let endless = pool.run('x', move |abandoned| {
            started.send(()).unwrap();
            while !abandoned() {
                std::thread::yield_now();
            }
        });
        has_started.recv().unwrap();
        endless
    }

    #[tokio::test]
    async fn a_full_queue_refuses_and_a_caller_who_leaves_stops_the_work() {
        let pool = Pool::new("test", 1, 1, Priority::Low).unwrap();
        let endless = occupy(&pool);
        let waiting = pool.run('a', |_| 7);
        assert_eq!(pool.run('b', |_| 8).await, Err(queue_full()));
        drop(endless);
        assert_eq!(waiting.await, Ok(7));
    }

    #[tokio::test]
    async fn askers_take_turns_and_the_greediest_makes_room() {
        let pool = Pool::new("test", 1, 5, Priority::Low).unwrap();
        let endless = occupy(&pool);
        let order = Arc::new(Mutex::new(String::new()));
        let ask = |asker| {
            let order = Arc::clone(&order);
            pool.run(asker, move |_| order.lock().push(asker))
        };
        let answers: Vec<_> = "aaaaabc".chars().map(ask).collect();
        drop(endless);
        join_all(answers).await;
        assert_eq!(*order.lock(), "abcaa");
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn an_idle_pool_runs_under_the_systems_idle_policy() {
        let pool = Pool::new("test", 1, 1, Priority::Idle).unwrap();
        let policy = pool.run('a', |_| {
            format!("{:?}", thread_priority::thread_schedule_policy())
        });
        assert_eq!(policy.await.unwrap(), "Ok(Normal(Idle))");
    }

    #[tokio::test]
    async fn a_thread_outlives_a_panic() {
        let pool = Pool::new("test", 1, 2, Priority::Low).unwrap();
        assert!(
            pool.run::<(), _>('a', |_| panic!("on purpose"))
                .await
                .is_err()
        );
        assert_eq!(pool.run('a', |_| 7).await, Ok(7));
    }
}
