//! Reads a request, and says what is wrong with a bad one.

use std::borrow::Cow;
use std::fmt;

use reversi_protocol::{Request, SettingsChoice};
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::refusal::{Refusal, refusal};

/// serde quotes what it could not read, and that may be a whole message.
const LONGEST_CAUSE: usize = 280;
/// No request has more fields than this.
const MOST_FIELDS: usize = 8;

/// A JSON object from a client, of which only the `id` and the `type` have been read.
pub struct Message<'a> {
    pub id: Option<i64>,
    /// Empty if there is none. Reading the message then says what is wrong.
    pub kind: Cow<'a, str>,
    text: &'a str,
}

impl<'a> Message<'a> {
    /// Skips over the other fields, so that no value in them can hide the `id`.
    pub fn open(text: &'a str) -> Result<Self, Refusal> {
        let head: Head<'_> = serde_json::from_str(text).map_err(|error| {
            if error.is_data() {
                refusal!(
                    BadRequest,
                    "not_an_object",
                    "A message must be a JSON object with a `type`."
                )
            } else {
                not_json(&error)
            }
        })?;
        let id = head
            .id
            .map_or(Ok(None), |id| serde_json::from_str(id.get()));
        let kind = head
            .kind
            .and_then(|kind| serde_json::from_str::<Text<'_>>(kind.get()).ok());
        Ok(Self {
            id: id.map_err(|_| bad_field("id", "expected an integer"))?,
            kind: kind.map(|kind| kind.0).unwrap_or_default(),
            text,
        })
    }

    /// The message as a feature's request, or the fields that a feature has added to an older one.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_str(self.text).map_err(|error| match serde_json::from_str(self.text) {
            Ok(fields) => explain::<T>(&fields, &error),
            Err(error) => not_json(&error),
        })
    }

    /// The message as one of the requests of the first release.
    pub fn read_core(&self) -> Result<Request, Refusal> {
        let request = self.read()?;
        match request {
            Request::Create { settings, .. } => self.check_settings(settings)?,
            Request::Pair { clock } => self.check_field("clock", &json!(clock))?,
            _ => {}
        }
        Ok(request)
    }

    /// A misspelt setting must not give a game other than the one that was meant. The protocol's
    /// types cannot refuse it, as clients use them too and must ignore what they do not know.
    pub fn check_settings(&self, understood: Option<SettingsChoice>) -> Result<(), Refusal> {
        self.check_field("settings", &json!(understood))
    }

    fn check_field(&self, field: &str, understood: &Value) -> Result<(), Refusal> {
        let sent: Value = serde_json::from_str(self.text).unwrap_or_default();
        check_keys(field, &sent[field], understood)
    }
}

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A key as bytes, since one with half of a surrogate pair in it is no `str`.
#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, [u8]>);

#[derive(Default)]
struct Head<'a> {
    id: Option<&'a RawValue>,
    kind: Option<&'a RawValue>,
}

impl<'de> Deserialize<'de> for Head<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Head::default())
    }
}

impl<'de> Visitor<'de> for Head<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(Key(key)) = fields.next_key()? {
            match &*key {
                b"id" => self.id = Some(fields.next_value()?),
                b"type" => self.kind = Some(fields.next_value()?),
                _ => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}

fn not_json(error: &serde_json::Error) -> Refusal {
    refusal!(
        BadRequest,
        "not_json",
        "That is not JSON: {cause}.",
        cause = error.to_string()
    )
}

fn bad_field(field: &str, cause: &str) -> Refusal {
    let field = format!("{field:.40}");
    refusal!(
        BadRequest,
        "bad_field",
        "The field `{field}` is not valid: {cause}.",
        field,
        cause
    )
}

/// serde does not say which field it stumbled on. It is the one without which the error changes.
fn explain<T: DeserializeOwned>(
    fields: &Map<String, Value>,
    first_error: &serde_json::Error,
) -> Refusal {
    let error_in =
        |fields: &Map<String, Value>| T::deserialize(fields).err().map(|error| error.to_string());
    let error = error_in(fields);
    let culprit = fields
        .keys()
        .filter(|&key| key != "type")
        .take(MOST_FIELDS)
        .find(|&key| {
            let mut rest = fields.clone();
            rest.remove(key);
            error_in(&rest) != error
        });
    let cause = error.unwrap_or_else(|| first_error.to_string());
    let cause = format!("{cause:.LONGEST_CAUSE$}");
    match culprit {
        Some(key) if !cause.starts_with("missing field") => bad_field(key, &cause),
        _ => refusal!(
            BadRequest,
            "bad_request",
            "The request is not valid: {cause}.",
            cause
        ),
    }
}

fn check_keys(field: &str, sent: &Value, understood: &Value) -> Result<(), Refusal> {
    // An unknown kind gets a refusal of its own later, which lists the known ones.
    if !understood.is_object() || understood["kind"] == "unknown" {
        return Ok(());
    }
    let Some(sent) = sent.as_object() else {
        return Err(refusal!(
            BadRequest,
            "field_not_an_object",
            "`{field}` must be an object.",
            field
        ));
    };
    for (key, value) in sent.iter().filter(|(_, value)| !value.is_null()) {
        let Some(understood) = understood.get(key) else {
            let key = format!("{key:.40}");
            return Err(refusal!(
                BadRequest,
                "unknown_key",
                "`{field}` has no key `{key}`.",
                field,
                key
            ));
        };
        check_keys(key, value, understood)?;
    }
    Ok(())
}
