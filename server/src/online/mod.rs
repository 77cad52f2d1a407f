//! Which players have a socket open, on any node.
//!
//! A lone server asks its sockets. Nodes that share a database each keep their players in a table,
//! a second late at most, and a node's rows go when the node is struck off.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use reversi_protocol::PlayerId;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use crate::cluster::Cluster;
use crate::db::{Result, Statement, Value, placeholders, sql};
use crate::delivery::Sockets;

/// How often the table is brought up to date, and how long a count of it is used.
const PAUSE: Duration = Duration::from_secs(1);
/// How many players one statement names.
const AT_ONCE: usize = 50;

pub struct Online {
    cluster: Arc<Cluster>,
    sockets: Arc<Sockets>,
    counted: Mutex<Option<(Instant, u32)>>,
}

impl Online {
    pub fn new(cluster: &Arc<Cluster>, sockets: &Arc<Sockets>) -> Self {
        Self {
            cluster: Arc::clone(cluster),
            sockets: Arc::clone(sockets),
            counted: Mutex::default(),
        }
    }

    pub async fn count(&self) -> Result<u32> {
        let here = self.sockets.count_players() as u32;
        if !self.cluster.db.is_shared() {
            return Ok(here);
        }
        let mut counted = self.counted.lock().await;
        let everywhere = match *counted {
            Some((at, count)) if at.elapsed() < PAUSE => count,
            _ => {
                let query = sql!("SELECT count(DISTINCT player) FROM online");
                let count = self.cluster.db.read_value(query).await?.unwrap_or(0);
                counted.insert((Instant::now(), count)).1
            }
        };
        // This node's newest players are not in the table yet.
        Ok(everywhere.max(here))
    }

    /// Up to `most` of the players, the newest ids first.
    pub async fn list(&self, most: usize) -> Result<Vec<PlayerId>> {
        let mut players = self.sockets.players();
        if self.cluster.db.is_shared() {
            let query = "SELECT DISTINCT player FROM online WHERE node <> ?1
                         ORDER BY player DESC LIMIT ?2";
            let query = sql!(query, self.cluster.node, most as u64);
            players.extend(self.cluster.db.read_column(query).await?);
        }
        let mut players = Vec::from_iter(players);
        players.sort_unstable_by(|a, b| b.as_str().cmp(a.as_str()));
        players.truncate(most);
        Ok(players)
    }

    pub async fn keep_publishing(self: Arc<Self>) {
        let mut published = HashSet::new();
        while self.cluster.db.is_shared() {
            // The database has logged any error, and the next round tries again.
            let _ = self.publish(&mut published).await;
            sleep(PAUSE).await;
        }
    }

    /// Writes only what has changed since `published`.
    async fn publish(&self, published: &mut HashSet<PlayerId>) -> Result<()> {
        let Cluster { db, node, .. } = &*self.cluster;
        // The rows are lost if the other nodes took this one for dead, and a failed write may
        // have been half done.
        let count = sql!("SELECT count(*) FROM online WHERE node = ?1", node);
        if db.read_value(count).await? != Some(published.len() as u64) {
            let stored = sql!("SELECT player FROM online WHERE node = ?1", node);
            *published = db.read_column(stored).await?.into_iter().collect();
        }
        let here = self.sockets.players();
        let gone: Vec<_> = published.difference(&here).cloned().collect();
        for some in gone.chunks(AT_ONCE) {
            db.write([self.about("DELETE FROM online WHERE node = ?1", some)])
                .await?;
            for player in some {
                published.remove(player);
            }
        }
        let come: Vec<_> = here.difference(published).cloned().collect();
        for some in come.chunks(AT_ONCE) {
            let rows: Vec<_> = (2..some.len() + 2)
                .map(|at| format!("(?{at}, ?1)"))
                .collect();
            let text = format!(
                "INSERT INTO online VALUES {} ON CONFLICT DO NOTHING",
                rows.join(", ")
            );
            let mut insert = sql!(text, node);
            insert.parameters.extend(some.iter().map(Value::from));
            db.write([insert]).await?;
            published.extend(some.iter().cloned());
        }
        Ok(())
    }

    /// Narrows a statement, whose `?1` is this node, to some players. A fixed number of parameters
    /// keeps it one prepared statement.
    fn about(&self, text: &str, players: &[PlayerId]) -> Statement {
        let text = format!("{text} AND player IN ({})", placeholders(2..=AT_ONCE + 1));
        let mut statement = sql!(text, self.cluster.node);
        statement.parameters.extend(players.iter().map(Value::from));
        statement.parameters.resize(AT_ONCE + 1, Value::Null);
        statement
    }
}
