//! How much of something is held, in all and by each address.

use std::collections::HashMap;
use std::net::IpAddr;

/// What is held without an address counts only towards the total.
#[derive(Default)]
pub struct Ledger {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

impl Ledger {
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn held_by(&self, address: Option<IpAddr>) -> usize {
        let held = address.and_then(|address| self.by_address.get(&address));
        held.copied().unwrap_or(0)
    }

    /// Notes that one holder at this address has gone from one amount to another.
    pub fn change(&mut self, address: Option<IpAddr>, from: usize, to: usize) {
        self.total = self.total - from + to;
        let Some(held_at) = address else { return };
        match self.held_by(address) - from + to {
            0 => self.by_address.remove(&held_at),
            held => self.by_address.insert(held_at, held),
        };
    }
}
