//! What a server says about itself, beyond the fields of [`Welcome`](crate::Welcome).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The fields that `welcome` has gained. Read them with [`Extended`](crate::Extended).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Site {
    /// The address of the home page for other people, without a last slash. It is `null` if the
    /// host has named none.
    pub public_url: Option<String>,
    /// The key with which a browser subscribes to Web Push, in base64url. It is `null` if the host
    /// has turned that off.
    pub push_key: Option<String>,
    /// What the host calls the server.
    pub server_name: Option<String>,
    /// The host's line of welcome.
    pub greeting: Option<String>,
    /// How to reach the host.
    pub contact: Option<String>,
    /// Whether the server lets in only those who have given its passphrase.
    pub closed: bool,
    /// Whether this socket's player is one of its hosts.
    pub host: bool,
    /// All that can be said in chat, or `null` where anything can.
    pub phrases: Option<Vec<String>>,
}
