//! Threads for heavy work, few and of low priority, so that it never delays a game.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};

use parking_lot::Mutex;
use reversi_engine::search::Searcher;
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool {
    queue: SyncSender<Job>,
}

impl Pool {
    pub fn new(name: &str, threads: usize, queue: usize) -> std::io::Result<Self> {
        let (sender, jobs) = sync_channel::<Job>(queue);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads {
            let jobs = Arc::clone(&jobs);
            let next = move || jobs.lock().recv();
            std::thread::Builder::new()
                .name(name.into())
                .spawn(move || {
                    lower_priority();
                    while let Ok(job) = next() {
                        // The panic has been logged, and the job's caller sees its answer dropped.
                        let _ = catch_unwind(AssertUnwindSafe(job));
                    }
                })?;
        }
        Ok(Self { queue: sender })
    }

    /// Queues some work, or gives `None` if the queue is full. The work can ask whether its
    /// answer is still wanted, and is skipped if the caller left before it began.
    pub fn run<T, F>(&self, work: F) -> Option<oneshot::Receiver<T>>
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
        self.queue.try_send(Box::new(job)).ok().map(|()| answer)
    }
}

/// Lends this thread's searcher, whose table is made on first use.
pub fn with_searcher<T>(work: impl FnOnce(&mut Searcher) -> T) -> T {
    thread_local! {
        static SEARCHER: RefCell<Searcher> = RefCell::new(Searcher::new());
    }
    SEARCHER.with_borrow_mut(work)
}

/// Only on Linux does a thread have a niceness of its own.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_full_queue_refuses_and_a_caller_who_leaves_stops_the_work() {
        let pool = Pool::new("test", 1, 1).unwrap();
        let (started, has_started) = channel();
        let endless = pool.run(move |abandoned| {
            started.send(()).unwrap();
            while !abandoned() {
                std::thread::yield_now();
            }
        });
        has_started.recv().unwrap();
        let waiting = pool.run(|_| 7).unwrap();
        assert!(pool.run(|_| 8).is_none());
        drop(endless);
        assert_eq!(waiting.blocking_recv(), Ok(7));
    }

    #[test]
    fn a_thread_outlives_a_panic() {
        let pool = Pool::new("test", 1, 2).unwrap();
        assert!(
            pool.run::<(), _>(|_| panic!("on purpose"))
                .unwrap()
                .blocking_recv()
                .is_err()
        );
        assert_eq!(pool.run(|_| 7).unwrap().blocking_recv(), Ok(7));
    }
}
