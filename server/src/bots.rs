//! Bots: marking a player as one, and listing those that wait for challenges.
//!
//! A waiting bot has a row that its node keeps renewing. So every node lists the same bots, and those
//! of a node that dies leave the list by themselves.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::Quota;
use parking_lot::Mutex;
use reversi_protocol::bots::{Bot, BotList};
use reversi_protocol::{PlayerId, SettingsChoice};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::caller::Caller;
use crate::cards::{is_bot, person_columns};
use crate::cluster::Cluster;
use crate::config::Limits;
use crate::db::{self, Statement, sql};
use crate::delivery::SocketId;
use crate::limits::{ConcurrencyLimit, Place, RateLimit};
use crate::live::Rooms;
use crate::ratings::Ratings;
use crate::refusal::{Refusal, refusal};
use crate::room::{Command, Room};
use crate::time::{Millis, SECOND};

const RENEWAL: Duration = Duration::from_secs(5);
const LEASE: Millis = 15 * SECOND;
/// How many may wait on one node, and so how long the list is.
const MOST_WAITING: u32 = 100;
const MOST_FROM_AN_ADDRESS: u32 = 10;
const ARRIVALS: Quota = Quota::per_minute(NonZeroU32::new(60).unwrap());
/// The least time between two rounds of writes, however many bots leave.
const REST: Duration = Duration::from_millis(250);

pub struct Bots {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    ratings: Arc<Ratings>,
    places: Arc<ConcurrencyLimit>,
    arrivals: RateLimit<IpAddr>,
    /// The bots that wait on this node, each with the settings that it suggests, as JSON.
    here: Mutex<HashMap<SocketId, (PlayerId, String)>>,
    /// The bots whose rows this node has written. Holding it keeps the writes in order.
    listed: tokio::sync::Mutex<HashSet<PlayerId>>,
    departure: Notify,
}

/// Keeps a bot in the list, until it is dropped.
pub struct Waiting {
    bots: Arc<Bots>,
    socket: SocketId,
    _place: Place,
}

impl Bots {
    pub fn new(
        cluster: &Arc<Cluster>,
        rooms: &Arc<Rooms>,
        ratings: &Arc<Ratings>,
        limits: &Limits,
    ) -> Self {
        Self {
            cluster: Arc::clone(cluster),
            rooms: Arc::clone(rooms),
            ratings: Arc::clone(ratings),
            places: ConcurrencyLimit::new(limits, MOST_WAITING, MOST_FROM_AN_ADDRESS),
            arrivals: RateLimit::new(
                limits,
                ARRIVALS,
                refusal!(
                    RateLimited,
                    "too_many_bot_arrivals",
                    "Bots from your network come and go too often. Wait a moment, then try again."
                ),
            ),
            here: Mutex::default(),
            listed: tokio::sync::Mutex::default(),
            departure: Notify::new(),
        }
    }

    /// There is no way back, or an engine's rating could be carried onto people's leaderboard.
    pub async fn mark(&self, player: &PlayerId) -> Result<(), Refusal> {
        if !is_bot(&self.cluster.db, player).await? {
            let update = sql!("UPDATE players SET bot = 1 WHERE id = ?1", player);
            self.cluster.db.write([update]).await?;
            let games = self.rooms.unfinished_of(player).await?;
            for game in &games {
                // Quick pairing would seat the next person there.
                let is_pairing = |room: &Room| room.pairing_key().is_some();
                if self.rooms.inspect(game, is_pairing).await.unwrap_or(false) {
                    self.rooms.command(game, &Command::Withdraw).await?;
                }
            }
            self.rooms.spread(games).await;
        }
        Ok(())
    }

    /// Lists the caller. The settings must have been checked.
    pub async fn wait(
        self: &Arc<Self>,
        caller: &Caller,
        socket: SocketId,
        suggests: SettingsChoice,
    ) -> Result<Waiting, Refusal> {
        let player = caller.named()?;
        self.arrivals.check(&caller.address)?;
        let place = self.places.enter(Some(caller.address)).ok_or_else(|| {
            refusal!(
                LimitReached,
                "too_many_bots",
                "Too many bots are waiting for challenges, in all or from your network."
            )
        })?;
        let suggests = serde_json::to_string(&suggests).expect("settings are plain data");
        let renewal = self.renewal(player, &suggests);
        let mut listed = self.listed.lock().await;
        self.here.lock().insert(socket, (player.clone(), suggests));
        let waiting = Waiting {
            bots: Arc::clone(self),
            socket,
            _place: place,
        };
        listed.insert(player.clone());
        self.cluster.db.write([renewal]).await?;
        Ok(waiting)
    }

    pub async fn list(&self) -> db::Result<BotList> {
        let query = concat!(
            "SELECT ",
            person_columns!(),
            ", suggests FROM waiting_bots JOIN players ON players.id = waiting_bots.player
             LEFT JOIN ratings ON ratings.player = players.id
             WHERE expires_at > ?1 AND name IS NOT NULL ORDER BY players.id LIMIT ?2"
        );
        let query = sql!(query, self.cluster.now(), MOST_WAITING);
        let mut list = BotList::default();
        for mut row in self.cluster.db.read_slowly(query).await? {
            let person = self.ratings.take_person(&mut row)?;
            let suggests = serde_json::from_str(&row.take::<String>()?).unwrap_or_default();
            list.bots.push(Bot::new(person, suggests));
        }
        Ok(list)
    }

    pub async fn keep_listing(self: Arc<Self>) {
        loop {
            let _ = timeout(RENEWAL, self.departure.notified()).await;
            // The database has logged any error, and the next round tries again.
            let _ = self.renew().await;
            sleep(REST).await;
        }
    }

    /// Forgets the bots of nodes that died.
    pub async fn clean_up(&self) -> db::Result<()> {
        let delete = "DELETE FROM waiting_bots WHERE expires_at < ?1";
        self.cluster
            .db
            .write([sql!(delete, self.cluster.now())])
            .await
    }

    /// Renews the rows of the bots that are here, and deletes those of the bots that have left.
    async fn renew(&self) -> db::Result<()> {
        let mut listed = self.listed.lock().await;
        let here: HashMap<_, _> = self.here.lock().values().cloned().collect();
        let gone = listed.iter().filter(|player| !here.contains_key(*player));
        let gone = gone.map(|player| sql!("DELETE FROM waiting_bots WHERE player = ?1", player));
        let renewals = here
            .iter()
            .map(|(player, suggests)| self.renewal(player, suggests));
        let statements: Vec<_> = gone.chain(renewals).collect();
        if !statements.is_empty() {
            self.cluster.db.write(statements).await?;
        }
        *listed = here.into_keys().collect();
        Ok(())
    }

    fn renewal(&self, player: &PlayerId, suggests: &str) -> Statement {
        let upsert = "INSERT INTO waiting_bots SELECT id, ?2, ?3 FROM players WHERE id = ?1
                      ON CONFLICT (player) DO UPDATE SET suggests = ?2, expires_at = ?3";
        sql!(upsert, player, suggests, self.cluster.now() + LEASE)
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.bots.here.lock().remove(&self.socket);
        self.bots.departure.notify_one();
    }
}
