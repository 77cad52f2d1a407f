//! Counts what is in use at once, in all and by each address.

use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::ledger::Ledger;
use crate::config::Limits;

pub struct ConcurrencyLimit {
    most: usize,
    most_per_address: usize,
    taken: Mutex<Ledger>,
}

/// One place within a limit, until it is dropped.
pub struct Place {
    limit: Arc<ConcurrencyLimit>,
    address: Option<IpAddr>,
}

impl ConcurrencyLimit {
    pub fn new(limits: &Limits, most: u32, most_per_address: u32) -> Arc<Self> {
        let [most, most_per_address] = [most, most_per_address]
            .map(|most| limits.enforced(most as usize).unwrap_or(usize::MAX));
        Arc::new(Self {
            most,
            most_per_address,
            taken: Mutex::default(),
        })
    }

    pub fn of_connections(limits: &Limits) -> Arc<Self> {
        Self::new(
            limits,
            limits.max_connections,
            limits.max_connections_per_address,
        )
    }

    /// A place, if one is free. Without an address, only the total counts.
    pub fn enter(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Place> {
        let mut taken = self.taken.lock();
        if taken.total() >= self.most || taken.held_by(address) >= self.most_per_address {
            return None;
        }
        taken.change(address, 0, 1);
        Some(Place {
            limit: Arc::clone(self),
            address,
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.limit.taken.lock().change(self.address, 1, 0);
    }
}
