//! Identifiers. Clients treat each as an opaque string. They are cheap to clone.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

macro_rules! opaque_string {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        pub struct $name(Arc<str>);

        impl $name {
            /// The text as it is sent.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self(text.into())
            }
        }
    };
}

macro_rules! public_id {
    ($(#[$attribute:meta])* $name:ident) => {
        opaque_string!($(#[$attribute])* #[derive(Debug)] $name);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

public_id! {
    /// The permanent address of one game. Whoever has it can watch.
    RoomId
}

public_id! {
    /// The short code that takes a room's free seat.
    Invite
}

public_id! {
    /// The public, lasting identity of a player.
    PlayerId
}

public_id! {
    /// The permanent address of a tournament. Whoever has it can watch.
    #[derive(Default)]
    TournamentId
}

opaque_string! {
    /// A token, a device code or a recovery code. Whoever has it is that player.
    Secret
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
