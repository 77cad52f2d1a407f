//! Programs that play, and those among them that wait for challenges.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::SettingsChoice;
use crate::profiles::Person;

/// The field of `hello` by which a program says what it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Declaration {
    /// Marks this socket's player as a bot, for good. While such a socket follows its inbox, the
    /// bot is listed as waiting for challenges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<bool>,
}

/// The field that a bot can add to `inbox`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Serving {
    /// The settings of a game that it would accept. The home page challenges it with these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggests: Option<SettingsChoice>,
}

/// A bot that waits for challenges.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Bot {
    /// Who it is.
    #[serde(flatten)]
    pub person: Person,
    /// The settings of a game that it would accept, as `create` takes them.
    pub suggests: SettingsChoice,
}

impl Bot {
    /// This bot, which would accept a game with these settings.
    pub fn new(person: Person, suggests: SettingsChoice) -> Self {
        Self { person, suggests }
    }
}

/// The answer of `GET /api/v1/bots`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BotList {
    /// Up to 100, those that the server has known longest first.
    pub bots: Vec<Bot>,
}
