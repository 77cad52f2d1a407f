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
}
