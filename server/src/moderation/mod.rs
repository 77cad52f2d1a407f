//! The hosts' work: what they see, what they do, and the reports that players send them.
//!
//! The host's page and the commands both come through here, so they act and are recorded alike.

mod actions;
mod cards;
mod losses;
mod overview;
mod record;
mod reports;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::Quota;
use reversi_protocol::{Player, PlayerId, Secret};

pub use self::losses::losses;
pub use self::record::Actor;
use self::record::{Deed, Draft};
pub use self::reports::Complaint;
use crate::admission::{Admission, Mark};
use crate::caller::Caller;
use crate::cluster::Cluster;
use crate::config::Limits;
use crate::db::{self, sql};
use crate::ids;
use crate::limits::{RateLimit, for_an_address};
use crate::live::{Rooms, player_not_found};
use crate::online::Online;
use crate::players::Players;
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, Millis};
use crate::tournament::Tournaments;

/// How long a report or an entry of the record is kept.
const MEMORY: Millis = 90 * DAY;
const REPORTS: Quota = Quota::per_minute(NonZeroU32::new(5).unwrap());
/// Of one player, while they are open.
const MOST_REPORTS: u64 = 20;

pub struct Moderation {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    players: Arc<Players>,
    tournaments: Arc<Tournaments>,
    online: Arc<Online>,
    admission: Arc<Admission>,
    reports_by_player: RateLimit<PlayerId>,
    reports_by_address: RateLimit<IpAddr>,
    most_reports: Option<u64>,
}

impl Moderation {
    pub fn new(
        cluster: &Arc<Cluster>,
        rooms: &Arc<Rooms>,
        players: &Arc<Players>,
        tournaments: &Arc<Tournaments>,
        online: &Arc<Online>,
        admission: &Arc<Admission>,
        limits: &Limits,
    ) -> Self {
        let too_fast = refusal!(
            RateLimited,
            "too_many_reports",
            "Too many reports. Wait a moment, then try again."
        );
        Self {
            cluster: Arc::clone(cluster),
            rooms: Arc::clone(rooms),
            players: Arc::clone(players),
            tournaments: Arc::clone(tournaments),
            online: Arc::clone(online),
            admission: Arc::clone(admission),
            reports_by_player: RateLimit::new(limits, REPORTS, too_fast.clone()),
            reports_by_address: RateLimit::new(limits, for_an_address(REPORTS), too_fast),
            most_reports: limits.enforced(MOST_REPORTS),
        }
    }

    /// Reads the database each time, so that a former host is refused at once on every node.
    pub async fn host<'a>(&self, caller: &'a Caller) -> Result<Actor<'a>, Refusal> {
        match &caller.player {
            Some(player) if self.admission.standing(player).await?.host => Ok(Actor::Host(player)),
            _ => Err(refusal!(
                NotAllowed,
                "hosts_only",
                "Only a host of this server can do that."
            )),
        }
    }

    /// The key of a new host link.
    pub async fn make_host_link(&self) -> db::Result<Secret> {
        let (key, insert) = self.admission.host_link();
        self.commit(Actor::Command, Draft::of(Deed::MakeHostLink), [insert])
            .await?;
        Ok(key)
    }

    pub async fn become_host(&self, caller: &Caller, key: &Secret) -> Result<(), Refusal> {
        let player = caller.named()?;
        let use_up = self.admission.use_host_link(key);
        // A host who opens their link again, or another one, stays a host and leaves it unusable.
        if self.admission.standing(player).await?.host {
            self.cluster.db.try_write([use_up]).await?;
            return Ok(());
        }
        let changes = [use_up, Mark::Host.set(player, true)];
        let draft = Draft::about(Deed::BecomeHost, player);
        if self.commit(Actor::Host(player), draft, changes).await? {
            return Ok(());
        }
        Err(refusal!(
            NotAllowed,
            "bad_host_link",
            "That host link is wrong, used or more than a day old. Make a new one with `reversi-server host-link`."
        ))
    }

    /// False if the player is no host.
    pub async fn remove_host(&self, player: &PlayerId) -> db::Result<bool> {
        let mut changes = Vec::from(Admission::expulsion());
        changes.push(Mark::Host.set(player, false));
        let draft = Draft::about(Deed::RemoveHost, player);
        self.commit(Actor::Command, draft, changes).await
    }

    pub async fn check_may_chat(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.admission.standing(player).await?.silenced {
            return Err(refusal!(
                NotAllowed,
                "silenced",
                "The host has silenced you: you can play, but not chat or choose names."
            ));
        }
        Ok(())
    }

    /// A name can say as much as a line of chat.
    pub async fn check_may_rename(&self, player: &PlayerId, name: &str) -> Result<(), Refusal> {
        self.check_may_chat(player).await?;
        let query = "SELECT player FROM barred_names WHERE player = ?1 AND hash = ?2";
        let barred = self.cluster.db.read(sql!(query, player, name_hash(name)));
        if !barred.await?.is_empty() {
            return Err(refusal!(
                NotAllowed,
                "name_barred",
                "The host has removed that name. Choose another."
            ));
        }
        Ok(())
    }

    pub async fn clean_up(&self) -> db::Result<()> {
        let before = self.cluster.now().saturating_sub(MEMORY);
        let forget = ["reports", "host_record"]
            .map(|table| sql!(format!("DELETE FROM {table} WHERE at < ?1"), before));
        self.cluster.db.write(forget).await
    }

    async fn player(&self, id: &PlayerId) -> Result<Player, Refusal> {
        if !ids::is_plausible_player(id) {
            return Err(player_not_found());
        }
        self.players.with_id(id).await?.ok_or_else(player_not_found)
    }

    /// The player whom an action is against. One host cannot turn on another; a command can.
    async fn target(&self, actor: Actor<'_>, id: &PlayerId) -> Result<Player, Refusal> {
        let player = self.player(id).await?;
        if matches!(actor, Actor::Host(_)) && self.admission.standing(id).await?.host {
            return Err(refusal!(
                NotAllowed,
                "target_is_host",
                "That player is a host. Only a command on the server can act against one."
            ));
        }
        Ok(player)
    }
}

/// What is stored of a barred name. Capitals, spaces and punctuation do not make it another.
fn name_hash(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    ids::hash(&if letters.is_empty() { name } else { letters }.into())
}

fn no_such_line() -> Refusal {
    refusal!(
        NotFound,
        "no_such_line",
        "That line is not in the game's chat, or no longer."
    )
}
