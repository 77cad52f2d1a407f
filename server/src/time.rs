//! The one clock that all nodes agree on.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A length of time in milliseconds, or a moment as the time since 1970.
pub type Millis = u64;

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

/// This machine's time, shifted to the database's where that is another machine.
#[derive(Debug, Default)]
pub struct WallClock {
    offset: AtomicI64,
}

impl WallClock {
    pub fn now(&self) -> Millis {
        system_time().saturating_add_signed(self.offset.load(Ordering::Relaxed))
    }

    /// Adopts a reading of the database's time, unless its margin of error explains the difference.
    pub fn correct(&self, reading: Millis, margin: Millis) {
        if self.now().abs_diff(reading) > margin + 1 {
            let offset = reading.wrapping_sub(system_time()).cast_signed();
            self.offset.store(offset, Ordering::Relaxed);
        }
    }
}

fn system_time() -> Millis {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, millis)
}

/// A time during which nobody could play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Millis,
    pub until: Millis,
}
