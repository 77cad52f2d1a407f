//! Who may come in: the passphrase of a closed server, bans, and sending away those who are in
//! but no longer may be.

mod door;
mod standing;

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use reversi_protocol::{Event, PlayerId, Secret};

use self::door::Door;
pub use self::standing::{Mark, Standing};
use crate::caller::Ticket;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::db::{self, Statement, sql};
use crate::delivery::{Close, Sockets};
use crate::ids;
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, Millis};

const HOST_LINK_LIFE: Millis = DAY;
/// How often each node looks whether a host has shut someone out.
const WATCH: Duration = Duration::from_secs(1);

pub struct Admission {
    cluster: Arc<Cluster>,
    sockets: Arc<Sockets>,
    /// `None` on an open server.
    door: Option<Door>,
    contact: Option<String>,
    /// The count of expulsions that this node last began to act on.
    round: AtomicU64,
}

impl Admission {
    pub fn new(cluster: &Arc<Cluster>, sockets: &Arc<Sockets>, config: &Config) -> Self {
        let passphrase = config.house.passphrase.clone();
        Self {
            cluster: Arc::clone(cluster),
            sockets: Arc::clone(sockets),
            door: passphrase.map(|passphrase| Door::new(passphrase, &config.limits)),
            contact: config.house.contact.clone(),
            round: AtomicU64::default(),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.door.is_some()
    }

    /// Refuses all but what opens the server: its passphrase, the entry link's key, a host link's.
    pub async fn check_key(&self, address: IpAddr, given: &Secret) -> Result<Ticket, Refusal> {
        let Some(door) = &self.door else {
            return Ok(Ticket::None);
        };
        // The keys of links are too long to guess, so they work even while a classmate is trying.
        let (_, resets) = self.counts().await?;
        if door.is_entry_key(given, resets)
            || self.is_host_link(given).await?
            || door.is_passphrase(address, given)?
        {
            return Ok(Ticket::Key { resets });
        }
        Err(refusal!(
            NotAdmitted,
            "wrong_passphrase",
            "That is not this server's passphrase. Check it, or ask the host."
        ))
    }

    /// What follows `#key=` in the entry link of a closed server.
    pub async fn entry_key(&self) -> db::Result<Option<Secret>> {
        let (_, resets) = self.counts().await?;
        Ok(self.door.as_ref().map(|door| door.entry_key(resets)))
    }

    /// The standing of someone who claims to be this player, unless the player is banned.
    pub async fn unless_banned(&self, player: &PlayerId) -> Result<Standing, Refusal> {
        let standing = self.standing(player).await?;
        if standing.banned {
            return Err(self.banned());
        }
        Ok(standing)
    }

    pub async fn standing(&self, player: &PlayerId) -> db::Result<Standing> {
        Standing::read(&self.cluster.db, player).await
    }

    /// From now on the player's tokens and codes are enough.
    pub async fn admit(&self, player: &PlayerId) -> db::Result<()> {
        let admit = Mark::Admitted.set(player, true);
        self.cluster.db.try_write([admit]).await.map(drop)
    }

    /// A new host link's key, and the statement that makes it work.
    pub fn host_link(&self) -> (Secret, Statement) {
        let (key, expires_at) = (ids::token(), self.cluster.now() + HOST_LINK_LIFE);
        let insert = "INSERT INTO host_links VALUES (?1, ?2)";
        let insert = sql!(insert, ids::hash(&key), expires_at);
        (key, insert)
    }

    /// Uses up a host link. It conflicts if that is unknown, used or too old.
    pub fn use_host_link(&self, key: &Secret) -> Statement {
        let delete = "DELETE FROM host_links WHERE hash = ?1 AND expires_at > ?2";
        sql!(delete, ids::hash(key), self.cluster.now()).or_conflict()
    }

    async fn is_host_link(&self, key: &Secret) -> db::Result<bool> {
        let query = "SELECT expires_at FROM host_links WHERE hash = ?1 AND expires_at > ?2";
        let query = sql!(query, ids::hash(key), self.cluster.now());
        Ok(!self.cluster.db.read(query).await?.is_empty())
    }

    /// Belongs in every write after which someone may no longer be in. Each node then looks.
    pub fn expulsion() -> Statement {
        sql!(
            "INSERT INTO door VALUES (1, 1, 0)
             ON CONFLICT (id) DO UPDATE SET expulsions = door.expulsions + 1"
        )
    }

    /// Forgets who has given the passphrase, and changes the entry link.
    pub fn reset() -> [Statement; 3] {
        [
            sql!("UPDATE standings SET admitted = 0 WHERE admitted = 1"),
            Self::expulsion(),
            sql!("UPDATE door SET resets = resets + 1"),
        ]
    }

    /// How many expulsions and resets there have been.
    async fn counts(&self) -> db::Result<(u64, u64)> {
        let query = sql!("SELECT expulsions, resets FROM door");
        match self.cluster.db.read(query).await?.pop() {
            Some(mut row) => Ok((row.take()?, row.take()?)),
            None => Ok((0, 0)),
        }
    }

    /// Comes before anything is served.
    pub async fn prepare(&self) -> db::Result<()> {
        let (expulsions, _) = self.counts().await?;
        self.round.store(expulsions, Ordering::SeqCst);
        Ok(())
    }

    /// Changes just before this node sends anyone away. A `hello` notes it before it is judged.
    pub fn round(&self) -> u64 {
        self.round.load(Ordering::SeqCst)
    }

    /// Comes after a `hello` has registered its player. If a round has begun since `noted`, the
    /// socket may have been judged before an expulsion, and yet have missed it.
    pub async fn catch_up(&self, noted: u64) -> db::Result<()> {
        if self.round() == noted {
            return Ok(());
        }
        self.expel().await
    }

    pub async fn keep_watch(self: Arc<Self>) {
        let mut done = self.round();
        loop {
            tokio::time::sleep(WATCH).await;
            // The database has logged any error, and the next round tries again.
            if let Ok((expulsions, _)) = self.counts().await
                && expulsions != done
            {
                self.round.store(expulsions, Ordering::SeqCst);
                if self.expel().await.is_ok() {
                    done = expulsions;
                }
            }
        }
    }

    /// Closes this node's sockets of all who may not be here.
    async fn expel(&self) -> db::Result<()> {
        // The sockets come first, so that whoever is among them was admitted before the reads.
        let sockets = self.sockets.with_tickets();
        let (_, latest) = self.counts().await?;
        let banned = Standing::banned(&self.cluster.db).await?;
        let members = match self.door {
            Some(_) => Standing::members(&self.cluster.db).await?,
            None => HashSet::new(),
        };
        for (outbox, ticket) in sockets {
            let (refusal, reason) = match ticket {
                Ticket::Of(player) if banned.contains(&player) => (self.banned(), Close::Banned),
                _ if !self.is_closed() => continue,
                Ticket::Of(player) if members.contains(&player) => continue,
                Ticket::Key { resets } if resets == latest => continue,
                _ => (not_admitted(), Close::NotAdmitted),
            };
            outbox.tell(&refusal.sent_as(|refusal| Event::Error { id: None, refusal }));
            outbox.close(reason);
        }
        Ok(())
    }

    pub async fn clean_up(&self) -> db::Result<()> {
        let old = "DELETE FROM host_links WHERE expires_at < ?1";
        self.cluster.db.write([sql!(old, self.cluster.now())]).await
    }

    fn banned(&self) -> Refusal {
        match &self.contact {
            None => refusal!(
                Banned,
                "banned",
                "The host has banned you from this server."
            ),
            Some(contact) => refusal!(
                Banned,
                "banned_with_contact",
                "The host has banned you from this server. Their contact: {contact}",
                contact
            ),
        }
    }
}

pub fn not_admitted() -> Refusal {
    refusal!(
        NotAdmitted,
        "not_admitted",
        "This server is private. Ask its host for the passphrase or an entry link."
    )
}
