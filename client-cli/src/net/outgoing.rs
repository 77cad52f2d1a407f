//! A request on its way to the server, of any feature and with any added fields.

use reversi_protocol::lobby::Posting;
use reversi_protocol::{Opponent, Request};
use serde::Serialize;
use serde_json::{Map, Value};

/// What a session sends.
#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    fields: Map<String, Value>,
    basic: Option<Request>,
    repeatable: bool,
    fallback: Option<Box<Self>>,
    confirmation: Option<String>,
}

impl Outgoing {
    /// A request from one of the protocol's feature modules.
    pub fn new(request: &impl Serialize) -> Self {
        let empty = Self {
            fields: Map::new(),
            basic: None,
            repeatable: false,
            fallback: None,
            confirmation: None,
        };
        empty.with(request)
    }

    /// Adds the fields that a request has gained since it was released.
    pub fn with(mut self, fields: &impl Serialize) -> Self {
        let Ok(Value::Object(fields)) = serde_json::to_value(fields) else {
            unreachable!("the protocol's messages are JSON objects");
        };
        self.fields.extend(fields);
        self
    }

    /// Says that it is harmless to send this again when its fate is unknown.
    pub fn repeatable(mut self) -> Self {
        self.repeatable = true;
        self
    }

    /// Names the request to try if this one finds no room.
    pub fn or_else(mut self, other: impl Into<Self>) -> Self {
        self.fallback = Some(Box::new(other.into()));
        self
    }

    /// Gives the sentence to show once it has worked, where nothing else would show that.
    pub fn confirmed_by(mut self, sentence: String) -> Self {
        self.confirmation = Some(sentence);
        self
    }

    pub fn into_confirmation(self) -> Option<String> {
        self.confirmation
    }

    /// The request, if it is one of the protocol's basic ones.
    pub fn basic(&self) -> Option<&Request> {
        self.basic.as_ref()
    }

    /// Its `type`.
    pub fn kind(&self) -> &str {
        self.fields["type"].as_str().unwrap_or_default()
    }

    pub fn is_repeatable(&self) -> bool {
        self.repeatable
    }

    pub fn fallback(&self) -> Option<&Self> {
        self.fallback.as_deref()
    }

    /// The message, to be answered with `ok` or `error`.
    pub fn with_id(&self, id: i64) -> Value {
        let mut fields = self.fields.clone();
        fields.insert("id".into(), id.into());
        Value::Object(fields)
    }
}

impl From<Request> for Outgoing {
    fn from(request: Request) -> Self {
        use Request::{Games, Join, Lobby, Move, Unwatch, Watch};
        let mut outgoing = Self::new(&request);
        outgoing.repeatable = matches!(
            request,
            Move { .. } | Join { .. } | Watch { .. } | Unwatch { .. } | Lobby { .. } | Games { .. }
        );
        if let Request::Create {
            opponent: Some(Opponent::Anyone),
            ..
        } = request
        {
            // This client can take a game that begins at once, so it may meet whoever waits.
            let mut posting = Posting::default();
            posting.pair = true;
            outgoing = outgoing.with(&posting);
        }
        outgoing.basic = Some(request);
        outgoing
    }
}
