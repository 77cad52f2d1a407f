//! What every request can reach.

use std::net::IpAddr;
use std::sync::{Arc, Once};

use axum::extract::State;
use governor::Quota;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::limits::{ConcurrencyLimit, MemoryLimit, RateLimit, Turns};
use crate::pool::{Pool, Priority};
use crate::refusal::refusal;

/// How many jobs may wait in each pool.
const QUEUE: usize = 64;
/// How many large files are held in memory at once.
const UPLOADS: usize = 4;

const UNREAD_BYTES: usize = 64 << 20;
const UNREAD_BYTES_PER_ADDRESS: usize = 16 << 20;

pub struct Web {
    pub app: Arc<App>,
    pub api_requests: RateLimit<IpAddr>,
    pub turns: Turns,
    /// What has been answered or broadcast, and not yet read.
    pub unread: Arc<MemoryLimit>,
    /// Reading files.
    pub imports: Pool<IpAddr>,
    /// Drawing pictures, and any other work that takes up to some milliseconds.
    pub drawings: Pool<IpAddr>,
    pub uploads: Semaphore,
    pub uploading: Arc<ConcurrencyLimit>,
    /// Logs the first request that came through a proxy which the host has not named.
    pub untrusted_proxy: Once,
}

pub type Shared = State<Arc<Web>>;

impl Web {
    pub fn new(app: &Arc<App>) -> std::io::Result<Arc<Self>> {
        let limits = &app.config.limits;
        Ok(Arc::new(Self {
            app: Arc::clone(app),
            untrusted_proxy: Once::new(),
            api_requests: RateLimit::new(
                limits,
                Quota::per_minute(limits.api_requests_per_minute),
                refusal!(
                    RateLimited,
                    "too_many_requests",
                    "Too many requests from your network. Wait a moment, then try again."
                ),
            ),
            turns: Turns::new(limits),
            unread: MemoryLimit::new(UNREAD_BYTES, limits.enforced(UNREAD_BYTES_PER_ADDRESS)),
            imports: Pool::new("import", 1, QUEUE, Priority::Idle)?,
            drawings: Pool::new("drawing", 1, QUEUE, Priority::Idle)?,
            uploads: Semaphore::new(UPLOADS),
            // No one address can take all the places.
            uploading: ConcurrencyLimit::new(limits, u32::MAX, UPLOADS as u32 / 2),
        }))
    }
}
