//! Messages about a player, which reach all their sockets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Player, Secret};

/// What the server can say to a player, wherever they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Another socket has renamed or deleted this socket's player.
    PlayerChanged {
        /// The player as they are now; `null` once they are deleted.
        player: Option<Player>,
    },
    /// The answer to `devices`.
    Devices {
        /// How many tokens the player has: one at first, and one more for each code used.
        count: u32,
        /// The holder of each: this device first, and then the most recently used.
        devices: Vec<Device>,
        /// Whether the player has made a recovery code.
        has_recovery_code: bool,
    },
    /// The answer to `recovery_code`.
    RecoveryCode {
        /// It works as `code` in `hello` any number of times, until the next is made.
        code: Secret,
    },
}

/// A browser or a program that holds one of a player's tokens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Device {
    /// What `sign_out` takes. It is no secret.
    pub device: String,
    /// What the device calls itself, if it has said.
    pub name: Option<String>,
    /// Whether it is the one that asked.
    pub current: bool,
    /// The start of the day in UTC on which it got its token, in milliseconds since 1970, if known.
    pub added_at: Option<u64>,
    /// The same for the day on which it last said `hello`.
    pub used_at: Option<u64>,
    /// Whether it made the present recovery code, which signing it out does not take away.
    pub made_recovery_code: bool,
}

impl Device {
    /// The device with this id, of which nothing else is known.
    pub fn new(device: String) -> Self {
        Self {
            device,
            name: None,
            current: false,
            added_at: None,
            used_at: None,
            made_recovery_code: false,
        }
    }
}

/// What a player can ask about themself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Causes `devices`.
    Devices,
    /// Makes a recovery code in place of any earlier one. Causes `recovery_code`.
    RecoveryCode,
    /// Gives this device a name, by which the player can tell it from their others.
    NameDevice {
        /// Such as `Firefox, Linux`.
        name: String,
    },
    /// Takes away the token of one of this player's devices, and closes its sockets. For this
    /// socket's own device, it causes an anonymous `welcome`.
    SignOut {
        /// The device's id, from `devices`.
        device: String,
    },
}
