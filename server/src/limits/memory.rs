//! Limits the bytes that are held for clients, in all and for each address.

use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::ledger::Ledger;

pub struct MemoryLimit {
    most: usize,
    most_per_address: usize,
    held: Mutex<Ledger>,
}

/// Some bytes that count against the limit, until this is dropped.
pub struct Reservation {
    limit: Arc<MemoryLimit>,
    address: IpAddr,
    bytes: usize,
}

impl MemoryLimit {
    pub fn new(most: usize, most_per_address: Option<usize>) -> Arc<Self> {
        Arc::new(Self {
            most,
            most_per_address: most_per_address.unwrap_or(most),
            held: Mutex::default(),
        })
    }

    /// A reservation of no bytes yet.
    pub fn reservation(self: &Arc<Self>, address: IpAddr) -> Reservation {
        Reservation {
            limit: Arc::clone(self),
            address,
            bytes: 0,
        }
    }
}

impl Reservation {
    /// False, with nothing changed, if it would grow while the other reservations have used up the
    /// limit. Its own size is not held against it, so that the largest answer can still be given.
    pub fn resize(&mut self, bytes: usize) -> bool {
        if bytes == self.bytes {
            return true;
        }
        let mut held = self.limit.held.lock();
        let others = held.total() - self.bytes;
        let others_here = held.held_by(Some(self.address)) - self.bytes;
        let is_full = others >= self.limit.most || others_here >= self.limit.most_per_address;
        if is_full && bytes > self.bytes {
            return false;
        }
        held.change(Some(self.address), self.bytes, bytes);
        self.bytes = bytes;
        true
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_uses_up_its_own_share_first_and_gets_it_back() {
        let limit = MemoryLimit::new(100, Some(40));
        let [mut first, mut second, mut other, mut last] =
            [1, 1, 2, 3].map(|n| limit.reservation([127, 0, 0, n].into()));
        assert!(first.resize(50) && !second.resize(1));
        assert!(other.resize(50) && !last.resize(1));
        drop(first);
        assert!(second.resize(1) && last.resize(1));
    }
}
