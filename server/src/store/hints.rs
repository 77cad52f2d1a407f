//! Tells the other nodes what to read again, by LISTEN and NOTIFY.
//!
//! A hint only saves time: any may be lost, and polling finds the change a little later. Hints are
//! sent apart from the writes, because NOTIFY inside a transaction makes commits take turns.

use std::collections::HashSet;
use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use reversi_protocol::RoomId;
use tokio::sync::{Mutex, mpsc};
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};

use super::postgres::{Address, PATIENCE, patiently};
use super::{Database, Result, Store, Vitals};

/// Keeps a payload under PostgreSQL's 8,000 bytes.
const MOST_AT_ONCE: usize = 400;
const QUEUE: usize = 16_384;
const RECONNECT_WAIT: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    Room(RoomId),
    Lobby,
}

impl Hint {
    const LOBBY: &str = "*";

    fn word(&self) -> &str {
        match self {
            Self::Room(id) => id.as_str(),
            Self::Lobby => Self::LOBBY,
        }
    }

    fn from_word(word: &str) -> Self {
        match word {
            Self::LOBBY => Self::Lobby,
            id => Self::Room(id.to_owned().into()),
        }
    }
}

pub struct Hints {
    outgoing: mpsc::Sender<Hint>,
    incoming: Mutex<mpsc::Receiver<Hint>>,
}

impl Store {
    pub fn hint(&self, hint: impl FnOnce() -> Hint) {
        if let Database::Postgres(postgres) = &self.database {
            let _ = postgres.hints.outgoing.try_send(hint());
        }
    }

    /// The next hint from another node; `None` if there can be none.
    pub async fn next_hint(&self) -> Option<Hint> {
        match &self.database {
            Database::Postgres(postgres) => postgres.hints.incoming.lock().await.recv().await,
            Database::Sqlite(_) => None,
        }
    }
}

impl Hints {
    pub(super) fn start(address: Address, node: i64, vitals: Arc<Vitals>) -> Self {
        let (outgoing, to_send) = mpsc::channel(QUEUE);
        let (heard, incoming) = mpsc::channel(QUEUE);
        let relay = Relay {
            address,
            node: node.to_string(),
            to_send,
            heard,
        };
        tokio::spawn(relay.run(vitals));
        Self {
            outgoing,
            incoming: Mutex::new(incoming),
        }
    }
}

/// The one connection that hints leave and arrive by. A payload is the sender, then its hints.
struct Relay {
    address: Address,
    node: String,
    to_send: mpsc::Receiver<Hint>,
    heard: mpsc::Sender<Hint>,
}

impl Relay {
    async fn run(mut self, vitals: Arc<Vitals>) {
        while !self.to_send.is_closed() {
            match self.serve().await {
                Ok(()) => tracing::debug!("the connection for hints ended"),
                // This is how an idle node learns at once that the database is away.
                Err(error) => {
                    vitals.note_failure(&error);
                    sleep(RECONNECT_WAIT).await;
                }
            }
        }
    }

    /// Relays for as long as one connection lasts. It is an error only if none can be made.
    async fn serve(&mut self) -> Result<()> {
        let Self {
            address,
            node,
            to_send,
            heard,
        } = self;
        let (client, mut connection) =
            patiently(address.config.connect(address.tls.clone())).await?;
        let listen = async {
            while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await
            {
                let AsyncMessage::Notification(note) = message else {
                    continue;
                };
                let mut words = note.payload().split(' ');
                if words.next() != Some(node) {
                    for word in words {
                        let _ = heard.try_send(Hint::from_word(word));
                    }
                }
            }
        };
        tokio::select! {
            () = listen => {}
            _ = send(&client, node, to_send) => sleep(RECONNECT_WAIT).await,
        }
        Ok(())
    }
}

async fn send(client: &Client, node: &str, to_send: &mut mpsc::Receiver<Hint>) -> Result<()> {
    patiently(client.batch_execute("SET synchronous_commit = off; LISTEN reversi")).await?;
    let notify = patiently(client.prepare("SELECT pg_notify('reversi', $1)")).await?;
    let mut batch = Vec::new();
    // After a quiet spell the batch is empty, and sending it shows whether the connection lives.
    while timeout(PATIENCE, to_send.recv_many(&mut batch, MOST_AT_ONCE)).await != Ok(0) {
        let words: HashSet<_> = batch.iter().map(Hint::word).collect();
        let payload = [node]
            .into_iter()
            .chain(words)
            .collect::<Vec<_>>()
            .join(" ");
        batch.clear();
        patiently(client.execute(&notify, &[&payload])).await?;
    }
    Ok(())
}
