//! The kinds of limit: on how often, on how many at once, on memory, and on whose turn it is.
//!
//! Each feature holds its own. A school is one address, so the tight ones count by player.

mod concurrency;
mod guesses;
mod ledger;
mod memory;
mod rate;
mod turns;

pub use self::concurrency::{ConcurrencyLimit, Place};
pub use self::guesses::GuessLimit;
pub use self::memory::{MemoryLimit, Reservation};
pub use self::rate::{RateLimit, for_an_address};
pub use self::turns::Turns;
