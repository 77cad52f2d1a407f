//! Identities: making, finding, renaming, moving and deleting a player.

mod devices;
mod recovery;
mod table;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::Quota;
use reversi_protocol::players::Event::PlayerChanged;
use reversi_protocol::{Event, Player, PlayerId, Secret};

use self::table::Table;
use crate::caller::{Caller, player_deleted};
use crate::cluster::Cluster;
use crate::config::Limits;
use crate::db::{self, ATTEMPTS, Statement};
use crate::delivery::{SocketId, Sockets};
use crate::ids;
use crate::limits::RateLimit;
use crate::live::{Rooms, is_set_aside};
use crate::ratings::Ratings;
use crate::refusal::{Refusal, refusal, too_busy};
use crate::room::{Action, Command};
use crate::time::{MINUTE, Millis};

const DEVICE_CODE_LIFE: Millis = 5 * MINUTE;
const CHANGES: Quota = Quota::per_minute(NonZeroU32::new(10).unwrap());
const MOST_DEVICES: u32 = 50;

pub struct Players {
    cluster: Arc<Cluster>,
    table: Table,
    rooms: Arc<Rooms>,
    ratings: Arc<Ratings>,
    sockets: Arc<Sockets>,
    /// New players, renames and tries at a code.
    identities: RateLimit<IpAddr>,
    /// Renames, and new codes.
    changes: RateLimit<PlayerId>,
    most_devices: Option<u32>,
}

impl Players {
    pub fn new(
        cluster: &Arc<Cluster>,
        rooms: &Arc<Rooms>,
        ratings: &Arc<Ratings>,
        sockets: &Arc<Sockets>,
        limits: &Limits,
    ) -> Self {
        Self {
            cluster: Arc::clone(cluster),
            table: Table(Arc::clone(cluster)),
            rooms: Arc::clone(rooms),
            ratings: Arc::clone(ratings),
            sockets: Arc::clone(sockets),
            most_devices: limits.enforced(MOST_DEVICES),
            changes: RateLimit::new(
                limits,
                CHANGES,
                refusal!(
                    RateLimited,
                    "too_many_changes",
                    "Too many new names and codes. Wait a moment, then try again."
                ),
            ),
            identities: RateLimit::new(
                limits,
                Quota::per_minute(limits.new_players_per_minute),
                refusal!(
                    RateLimited,
                    "too_many_names",
                    "Too many new names and codes from your network. Wait a moment, then try again."
                ),
            ),
        }
    }

    /// Makes a player, and their first token. `name` must have been checked.
    pub async fn create(&self, address: IpAddr, name: &str) -> Result<(Player, Secret), Refusal> {
        self.identities.check(&address)?;
        let player = Player {
            id: ids::player(),
            name: Some(name.to_owned()),
        };
        let token = ids::token();
        self.table.insert(&player, &token).await?;
        Ok((player, token))
    }

    /// The caller's player as they are now: another socket may have renamed or deleted them.
    pub async fn of(&self, caller: &Caller) -> Result<Player, Refusal> {
        self.table
            .with_id(caller.named()?)
            .await?
            .ok_or_else(player_deleted)
    }

    pub async fn with_token(&self, token: &Secret) -> Result<Player, Refusal> {
        self.table.with_token(token).await?.ok_or_else(|| {
            refusal!(
                UnknownToken,
                "unknown_token",
                "This server does not know that token. Choose a name to start afresh."
            )
        })
    }

    /// The players who have this id or this name.
    pub async fn called(&self, id_or_name: &str) -> db::Result<Vec<PlayerId>> {
        self.table.called(id_or_name).await
    }

    /// The answer to `device_code`.
    pub async fn issue_device_code(&self, caller: &Caller) -> Result<Event, Refusal> {
        let (player, code) = (caller.named()?, ids::device_code());
        self.changes.check(player)?;
        if let Some(most) = self.most_devices
            && self.table.count_tokens(player).await? >= most
        {
            return Err(refusal!(
                LimitReached,
                "too_many_devices",
                "A player can be on at most {most} devices.",
                most
            ));
        }
        if !self
            .table
            .insert_device_code(&code, player, DEVICE_CODE_LIFE)
            .await?
        {
            return Err(player_deleted());
        }
        Ok(Event::DeviceCode {
            code,
            expires_in_ms: DEVICE_CODE_LIFE,
        })
    }

    /// For someone else who looks at the player, which is no visit of theirs.
    pub async fn with_id(&self, id: &PlayerId) -> db::Result<Option<Player>> {
        let name = self.table.name_of(id).await?;
        let id = id.clone();
        Ok(name.map(|name| Player { id, name }))
    }

    /// Whose device code or recovery code this is. It counts as a try, and changes nothing.
    pub async fn owner_of_code(
        &self,
        address: IpAddr,
        typed: &Secret,
    ) -> Result<Option<PlayerId>, Refusal> {
        self.identities.check(&address)?;
        let code = ids::as_issued(typed.as_str()).into();
        Ok(self.table.owner_of_code(&code).await?)
    }

    /// The player of such a code, and a token for the new device. [`Self::owner_of_code`] comes first.
    pub async fn redeem_code(&self, typed: &Secret) -> Result<(Player, Secret), Refusal> {
        let (code, token) = (Secret::from(ids::as_issued(typed.as_str())), ids::token());
        if code.as_str().len() == ids::RECOVERY_CODE_CHARS {
            return Ok((self.recover(&code, &token).await?, token));
        }
        match self.table.redeem_device_code(&code, &token).await? {
            Some(player) => Ok((player, token)),
            None => Err(refusal!(
                UnknownCode,
                "unknown_code",
                "That code is wrong, used or too old. Ask for a new one."
            )),
        }
    }

    /// `name` must have been checked. Every socket of the player's is told, but for the one that asked.
    pub async fn rename(
        &self,
        address: IpAddr,
        id: PlayerId,
        name: &str,
        asked_on: SocketId,
    ) -> Result<Player, Refusal> {
        self.identities.check(&address)?;
        self.changes.check(&id)?;
        if !self.table.rename(&id, name).await? {
            return Err(player_deleted());
        }
        let player = Player {
            id,
            name: Some(name.to_owned()),
        };
        self.announce(&player.id, Some(player.clone()), Some(asked_on))
            .await;
        Ok(player)
    }

    /// Gives up the player's unfinished games, and deletes them. Their other sockets are told.
    pub async fn delete(&self, id: &PlayerId, asked_on: Option<SocketId>) -> Result<(), Refusal> {
        let leave = Command::Act(Some(id), Action::Leave);
        // A rematch or a pairing can begin while they are leaving the others.
        for _ in 0..ATTEMPTS {
            for room in self.rooms.unfinished_of(id).await? {
                match self.rooms.command(&room, &leave).await {
                    Err(refusal) if is_set_aside(&refusal) => {}
                    left => left?,
                }
            }
            self.rooms.decline_all(id).await?;
            // A loss must count for the winner while the loser's rating is still there.
            self.ratings.catch_up().await?;
            let chatted_in = self.rooms.with_chat_of(id).await?;
            if self.table.delete(id).await? {
                self.rooms.spread(chatted_in).await;
                self.announce(id, None, asked_on).await;
                return Ok(());
            }
        }
        Err(too_busy())
    }

    /// For the host, in one write with `also`.
    pub async fn erase_name_and_chat(&self, id: &PlayerId, also: Vec<Statement>) -> db::Result<()> {
        let chatted_in = self.rooms.with_chat_of(id).await?;
        self.table.erase_name_and_chat(id, also).await?;
        self.rooms.spread(chatted_in).await;
        let player = Player {
            id: id.clone(),
            name: None,
        };
        self.announce(id, Some(player), None).await;
        Ok(())
    }

    /// For the host, in one write with `also`: false if that conflicts. A name that the player
    /// has chosen since stays.
    pub async fn restore_name(
        &self,
        id: &PlayerId,
        name: &str,
        also: Vec<Statement>,
    ) -> db::Result<bool> {
        let is_restored = self.table.restore_name(id, name, also).await?;
        self.announce(id, self.with_id(id).await?, None).await;
        Ok(is_restored)
    }

    pub async fn clean_up(&self) -> db::Result<()> {
        self.cluster.db.write([self.forget_sign_outs()]).await?;
        self.table.clean_up().await
    }

    async fn announce(&self, id: &PlayerId, player: Option<Player>, asked_on: Option<SocketId>) {
        self.sockets
            .tell_player(id, &PlayerChanged { player }, asked_on);
        self.rooms.spread_name(id).await;
    }
}
