//! The open sockets: counted against the limits, and closed together at shutdown.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;

use super::tally::{Place, Tally};
use crate::config::Limits;
use crate::hub::{Close, Outbox, SocketId};

pub struct Sockets {
    tally: Arc<Tally>,
    open: watch::Sender<Open>,
}

#[derive(Default)]
struct Open {
    outboxes: HashMap<SocketId, Arc<Outbox>>,
    closing: bool,
}

/// A socket's place among the open ones, until it is dropped.
pub struct Admission<'a> {
    sockets: &'a Sockets,
    id: SocketId,
    _place: Place,
}

impl Sockets {
    pub fn new(limits: &Limits) -> Self {
        Self {
            tally: Tally::of_connections(limits),
            open: watch::Sender::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.open.borrow().outboxes.len()
    }

    pub fn admit(&self, outbox: &Arc<Outbox>, address: IpAddr) -> Option<Admission<'_>> {
        let _place = self.tally.enter(Some(address))?;
        self.open.send_modify(|open| {
            open.outboxes.insert(outbox.id(), Arc::clone(outbox));
            if open.closing {
                outbox.close(Close::Restarting);
            }
        });
        Some(Admission {
            sockets: self,
            id: outbox.id(),
            _place,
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
        self.sockets
            .open
            .send_modify(|open| drop(open.outboxes.remove(&self.id)));
    }
}
