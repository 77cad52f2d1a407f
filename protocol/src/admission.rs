//! Getting into a server that its host has closed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Secret;

/// The fields that `hello` has gained. An open server needs neither, and ignores them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Pass {
    /// The passphrase, or the key in an entry link or a host link. It admits the player for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passphrase: Option<Secret>,
    /// An admitted player's token, which lets the socket watch without being that player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member_token: Option<Secret>,
}
