//! A player's devices, each of which holds a token of its own: listing, naming and signing out.

use std::sync::Arc;
use std::time::Duration;

use reversi_protocol::{PlayerId, players};
use tokio::time::sleep;

use super::Players;
use crate::alerts;
use crate::caller::{Caller, Device};
use crate::db::{self, Statement, sql};
use crate::delivery::SocketId;
use crate::refusal::Refusal;
use crate::text;
use crate::time::{DAY, MINUTE, Millis};

/// How often a node looks for devices that were signed out on another.
const POLL: Duration = Duration::from_secs(1);
/// A node that cannot read the database for this long has sent all its sockets away.
const SIGN_OUT_LIFE: Millis = MINUTE;

impl Players {
    /// The answer to `devices`.
    pub async fn devices(&self, caller: &Caller) -> Result<players::Event, Refusal> {
        let player = caller.named()?;
        let query = "SELECT hash, name, made_day, used_day,
                            (SELECT count(*) FROM recovery_codes c
                             WHERE c.player = ?1 AND made_on = tokens.hash)
                     FROM tokens WHERE player = ?1
                     ORDER BY coalesce(used_day, 0) DESC, hash";
        let mut devices = Vec::new();
        for mut row in self.cluster.db.read(sql!(query, player)).await? {
            let device = Device::from_hash(row.take()?);
            let mut entry = players::Device::new(device.id());
            entry.current = caller.device.as_ref() == Some(&device);
            entry.name = row.take()?;
            entry.added_at = row.take::<Option<u64>>()?.map(|day| day * DAY);
            entry.used_at = row.take::<Option<u64>>()?.map(|day| day * DAY);
            entry.made_recovery_code = row.take()?;
            devices.push(entry);
        }
        devices.sort_by_key(|device| !device.current);
        Ok(players::Event::Devices {
            count: devices.len() as u32,
            devices,
            has_recovery_code: self.has_recovery_code(player).await?,
        })
    }

    pub async fn name_device(&self, caller: &Caller, name: &str) -> Result<(), Refusal> {
        let (player, device) = caller.on_device()?;
        let name = text::device_name(name)?;
        self.changes.check(player)?;
        let update = "UPDATE tokens SET name = ?2 WHERE hash = ?1";
        let update = sql!(update, device.hash(), name);
        Ok(self.cluster.db.write([update]).await?)
    }

    /// Signs out the caller's device with this id, if there still is one. Its sockets are closed,
    /// but for the one that asked.
    pub async fn sign_out(
        &self,
        caller: &Caller,
        id: &str,
        asked_on: SocketId,
    ) -> Result<(), Refusal> {
        let player = caller.named()?;
        let mut devices = self.devices_of(player).await?;
        devices.retain(|device| device.id() == id);
        Ok(self.revoke(player, &devices, Some(asked_on)).await?)
    }

    /// Leaves the player only their recovery code as a way in.
    pub async fn sign_out_everywhere(&self, player: &PlayerId) -> db::Result<()> {
        // A topic on ntfy belongs to no device, and whoever had one may know its address.
        self.cluster.db.write([alerts::unsubscribe(player)]).await?;
        self.revoke(player, &self.devices_of(player).await?, None)
            .await
    }

    /// Signs out the devices that have gone unused for longest, if one more would be too many.
    pub(super) async fn make_room_for_a_device(&self, player: &PlayerId) -> db::Result<()> {
        let Some(most) = self.most_devices else {
            return Ok(());
        };
        let devices = self.devices_of(player).await?;
        let surplus = devices.get(most as usize - 1..).unwrap_or_default();
        self.revoke(player, surplus, None).await
    }

    /// The most recently used come first.
    async fn devices_of(&self, player: &PlayerId) -> db::Result<Vec<Device>> {
        let query = "SELECT hash FROM tokens WHERE player = ?1 ORDER BY coalesce(used_day, 0) DESC";
        let hashes = self.cluster.db.read_column(sql!(query, player)).await?;
        Ok(hashes.into_iter().map(Device::from_hash).collect())
    }

    async fn revoke(
        &self,
        player: &PlayerId,
        devices: &[Device],
        except: Option<SocketId>,
    ) -> db::Result<()> {
        let record = "INSERT INTO sign_outs SELECT hash, player, ?2 FROM tokens WHERE hash = ?1
                      ON CONFLICT DO NOTHING";
        for device in devices {
            let record = sql!(record, device.hash(), self.cluster.now());
            let delete = sql!("DELETE FROM tokens WHERE hash = ?1", device.hash());
            // Whoever had the device may have asked it for a way back in.
            let code = sql!("DELETE FROM device_codes WHERE player = ?1", player);
            self.cluster.db.write([record, delete, code]).await?;
            self.sockets.sign_out(player, device, except);
        }
        Ok(())
    }

    /// Closes the sockets of devices that were signed out on another node, or in the middle of
    /// their `hello`. A notice would not do: one that was lost would leave a device signed in.
    pub async fn keep_signing_out(self: Arc<Self>) {
        loop {
            sleep(POLL).await;
            let query = "SELECT player, hash FROM sign_outs WHERE at >= ?1";
            let recent = self.cluster.db.read(sql!(query, self.oldest_sign_out()));
            for mut row in recent.await.unwrap_or_default() {
                if let (Ok(player), Ok(hash)) = (row.take(), row.take()) {
                    self.sockets
                        .sign_out(&player, &Device::from_hash(hash), None);
                }
            }
        }
    }

    pub(super) fn forget_sign_outs(&self) -> Statement {
        sql!(
            "DELETE FROM sign_outs WHERE at < ?1",
            self.oldest_sign_out()
        )
    }

    fn oldest_sign_out(&self) -> Millis {
        self.cluster.now().saturating_sub(SIGN_OUT_LIFE)
    }
}
