//! The open sockets: counted against the limits, and closed together at shutdown.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;

use crate::config::Limits;
use crate::hub::{Close, Outbox, SocketId};

pub struct Sockets {
    most: usize,
    most_per_address: u32,
    open: watch::Sender<Open>,
}

#[derive(Default)]
struct Open {
    outboxes: HashMap<SocketId, Arc<Outbox>>,
    by_address: HashMap<IpAddr, u32>,
    closing: bool,
}

/// A socket's place among the open ones, until it is dropped.
pub struct Admission<'a> {
    sockets: &'a Sockets,
    id: SocketId,
    address: IpAddr,
}

impl Sockets {
    pub fn new(limits: &Limits) -> Self {
        Self {
            most: limits.enforced(limits.max_connections).unwrap_or(u32::MAX) as usize,
            most_per_address: limits
                .enforced(limits.max_connections_per_address)
                .unwrap_or(u32::MAX),
            open: watch::Sender::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.open.borrow().outboxes.len()
    }

    pub fn admit(&self, outbox: &Arc<Outbox>, address: IpAddr) -> Result<Admission<'_>, Close> {
        let mut verdict = Err(Close::Full);
        self.open.send_modify(|open| {
            let from_there = open.by_address.get(&address).copied().unwrap_or(0);
            if open.closing {
                verdict = Err(Close::Restarting);
            } else if open.outboxes.len() < self.most && from_there < self.most_per_address {
                open.outboxes.insert(outbox.id(), Arc::clone(outbox));
                open.by_address.insert(address, from_there + 1);
                verdict = Ok(());
            }
        });
        verdict.map(|()| Admission {
            sockets: self,
            id: outbox.id(),
            address,
        })
    }

    /// Tells every client to reconnect, and resolves once all have gone.
    pub async fn close_all(&self) {
        self.open.send_modify(|open| {
            open.closing = true;
            for outbox in open.outboxes.values() {
                outbox.close(Close::Restarting);
            }
        });
        let _ = self
            .open
            .subscribe()
            .wait_for(|open| open.outboxes.is_empty())
            .await;
    }
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        self.sockets.open.send_modify(|open| {
            open.outboxes.remove(&self.id);
            if let Some(count @ 2..) = open.by_address.remove(&self.address) {
                open.by_address.insert(self.address, count - 1);
            }
        });
    }
}
