//! Reads a request, and says what is wrong with a bad one.

use reversi_protocol::{Envelope, Refusal, Request};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::bad_request;

/// serde quotes what it could not read, and that may be a whole message.
const LONGEST_CAUSE: usize = 300;
/// No request has more fields than this.
const MOST_FIELDS: usize = 8;

/// The request's `id`, even if the rest is malformed, and the request.
pub fn request(text: &str) -> (Option<i64>, Result<Request, Refusal>) {
    match serde_json::from_str::<Envelope>(text) {
        Ok(Envelope { id, request }) => (id, check_settings(&request, text).map(|()| request)),
        Err(error) => match serde_json::from_str::<Value>(text) {
            Ok(Value::Object(fields)) => (
                fields.get("id").and_then(Value::as_i64),
                Err(explain(&fields, &error)),
            ),
            Ok(_) => (
                None,
                Err(bad_request(
                    "A message must be a JSON object with a `type`.",
                )),
            ),
            Err(error) => (
                None,
                Err(bad_request(format!("That is not JSON: {error}."))),
            ),
        },
    }
}

/// serde does not say which field it stumbled on. It is the one without which the error changes.
fn explain(fields: &Map<String, Value>, first_error: &serde_json::Error) -> Refusal {
    let error_in = |fields: &Map<String, Value>| {
        Envelope::deserialize(fields)
            .err()
            .map(|error| error.to_string())
    };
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
    let place = match culprit {
        Some(key) if !cause.starts_with("missing field") => format!("The field `{key}`"),
        _ => "The request".to_owned(),
    };
    let message = format!("{place} is not valid: {cause}");
    bad_request(format!("{message:.LONGEST_CAUSE$}."))
}

/// A misspelt setting must not give a game other than the one that was meant. The protocol's
/// types cannot refuse it, as clients use them too and must ignore what they do not know.
fn check_settings(request: &Request, text: &str) -> Result<(), Refusal> {
    let (field, understood) = match request {
        Request::Create {
            settings: Some(settings),
            ..
        } => ("settings", json!(settings)),
        Request::Pair { clock } => ("clock", json!(clock)),
        _ => return Ok(()),
    };
    let sent: Value = serde_json::from_str(text).unwrap_or_default();
    check_keys(field, &sent[field], &understood)
}

fn check_keys(path: &str, sent: &Value, understood: &Value) -> Result<(), Refusal> {
    // An unknown kind gets a refusal of its own later, which lists the known ones.
    if !understood.is_object() || understood["kind"] == "unknown" {
        return Ok(());
    }
    let sent = sent
        .as_object()
        .ok_or_else(|| bad_request(format!("`{path}` must be an object.")))?;
    sent.iter()
        .filter(|(_, value)| !value.is_null())
        .try_for_each(|(key, value)| match understood.get(key) {
            Some(understood) => check_keys(key, value, understood),
            None => Err(bad_request(format!("`{path}` has no key `{key:.40}`."))),
        })
}
