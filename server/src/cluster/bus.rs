//! Tells the rest of the server, on this node and on the others, that something has happened.
//!
//! Between nodes any notice may be lost. So a notice only saves time: whoever waits for one must
//! also look in the database now and then.

use std::sync::Arc;

use reversi_protocol::{PlayerId, RoomId, TournamentId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::{Mutex, broadcast, mpsc, watch};

use crate::db::{Channel, LONGEST_LINE};

/// How many notices may wait to be sent, and how many to be read.
const QUEUE: usize = 8_192;

/// Something that is read as a whole, so that many changes to it count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Lobby,
    Results,
}

const TOPICS: usize = Topic::Results as usize + 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Changed(Topic),
    /// Other nodes' copies of this room are out of date, and so are these players' lists of games.
    Room(RoomId, Vec<PlayerId>),
    /// This tournament has changed.
    Tournament(TournamentId),
    /// An event for this player's sockets.
    ToPlayer(PlayerId, Value),
}

pub struct Bus {
    topics: [watch::Sender<()>; TOPICS],
    /// `None` where there can be no other nodes.
    link: Option<Link>,
}

struct Link {
    channel: Channel,
    outgoing: mpsc::Sender<String>,
    unsent: Mutex<mpsc::Receiver<String>>,
    heard: broadcast::Sender<Notice>,
}

impl Bus {
    pub(super) fn new(channel: Option<Channel>) -> Self {
        let link = channel.map(|channel| {
            let (outgoing, unsent) = mpsc::channel(QUEUE);
            Link {
                channel,
                outgoing,
                unsent: Mutex::new(unsent),
                heard: broadcast::Sender::new(QUEUE),
            }
        });
        Self {
            topics: Default::default(),
            link,
        }
    }

    /// Marks a topic as changed: at once on this node, and soon on the others.
    pub fn announce(&self, topic: Topic) {
        self.mark_changed(topic);
        self.tell_other_nodes(|| Notice::Changed(topic));
    }

    /// Marks a topic as changed on this node alone.
    pub fn mark_changed(&self, topic: Topic) {
        self.topics[topic as usize].send_replace(());
    }

    pub fn watch(&self, topic: Topic) -> watch::Receiver<()> {
        self.topics[topic as usize].subscribe()
    }

    /// A notice must stay under 7,900 bytes as JSON. For more, store it and say where to look.
    pub fn tell_other_nodes(&self, notice: impl FnOnce() -> Notice) {
        let Some(link) = &self.link else { return };
        match serde_json::to_string(&notice()) {
            Ok(line) if line.len() <= LONGEST_LINE => drop(link.outgoing.try_send(line)),
            _ => tracing::error!("a notice is too large for the other nodes"),
        }
    }

    /// Passes each notice from another node to `hear`. It returns only if there can be none.
    pub async fn listen(&self, mut hear: impl FnMut(Notice)) {
        let Some(link) = &self.link else { return };
        let mut heard = link.heard.subscribe();
        loop {
            if let Ok(notice) = heard.recv().await {
                hear(notice);
            }
        }
    }

    pub(super) async fn relay(self: Arc<Self>) {
        let Some(link) = &self.link else { return };
        // A newer node may send a notice that this one cannot read.
        let hear = |line: &str| match serde_json::from_str(line) {
            Ok(Notice::Changed(topic)) => self.mark_changed(topic),
            Ok(notice) => drop(link.heard.send(notice)),
            Err(_) => {}
        };
        link.channel
            .relay(&mut *link.unsent.lock().await, &hear)
            .await;
    }
}
