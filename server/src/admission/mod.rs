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

use self::door::{Door, DoorRow};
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
        let DoorRow { resets, salt, .. } = self.row().await?;
        if salt.is_some_and(|salt| door.is_entry_key(given, &salt))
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
        let Some(door) = &self.door else {
            return Ok(None);
        };
        let mut salt = self.row().await?.salt;
        if salt.is_none() {
            let update = "UPDATE door SET salt = ?1 WHERE salt IS NULL";
            let update = DoorRow::change(sql!(update, ids::token().as_str()));
            self.cluster.db.write(update).await?;
            salt = self.row().await?.salt;
        }
        Ok(salt.map(|salt| door.entry_key(&salt)))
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

    /// From now on the player's tokens and codes are enough. Their key was shown after so many
    /// `resets`, and is void if there has been another since.
    pub async fn admit(&self, player: &PlayerId, resets: u64) -> Result<(), Refusal> {
        let unchanged = sql!("UPDATE door SET resets = resets WHERE resets = ?1", resets);
        let mut statements = Vec::from(DoorRow::change(unchanged.or_conflict()));
        statements.push(Statement {
            // Another socket of theirs may have been first.
            must_change: false,
            ..Mark::Admitted.set(player, true)
        });
        let is_admitted = self.cluster.db.try_write(statements).await?;
        is_admitted.then_some(()).ok_or_else(not_admitted)
    }

    /// For a player who has left, or left a device: their sockets must not go on watching.
    pub async fn see_out(&self) -> db::Result<()> {
        if self.is_closed() {
            self.cluster.db.write(Self::expulsion()).await?;
        }
        Ok(())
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
    pub fn expulsion() -> [Statement; 2] {
        DoorRow::change(sql!("UPDATE door SET expulsions = expulsions + 1"))
    }

    /// Forgets who has given the passphrase, and changes the entry link. The door's row comes
    /// first, as in [`Self::admit`], so that the two wait for each other.
    pub fn reset() -> [Statement; 3] {
        let update =
            "UPDATE door SET expulsions = expulsions + 1, resets = resets + 1, salt = NULL";
        let [make, update] = DoorRow::change(sql!(update));
        let forget = sql!("UPDATE standings SET admitted = 0 WHERE admitted = 1");
        [make, update, forget]
    }

    async fn row(&self) -> db::Result<DoorRow> {
        DoorRow::read(&self.cluster.db).await
    }

    /// Comes before anything is served.
    pub async fn prepare(&self) -> db::Result<()> {
        let expulsions = self.row().await?.expulsions;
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
            if let Ok(DoorRow { expulsions, .. }) = self.row().await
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
        let latest = self.row().await?.resets;
        let banned = Standing::banned(&self.cluster.db).await?;
        let members = match self.door {
            Some(_) => Standing::members(&self.cluster.db).await?,
            None => HashSet::new(),
        };
        for (outbox, ticket) in sockets {
            let (refusal, reason) = match (ticket.player(), &ticket) {
                (Some(player), _) if banned.contains(player) => (self.banned(), Close::Banned),
                _ if !self.is_closed() => continue,
                (Some(player), _) if members.contains(player) => continue,
                (_, &Ticket::Key { resets }) if resets == latest => continue,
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
