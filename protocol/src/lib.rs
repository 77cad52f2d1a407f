//! The messages of the Reversi server, and their JSON Schema.
//!
//! A client sends [`Request`]s and receives [`Event`]s, one JSON object to a WebSocket text frame.
//! The types in [`http`] are the answers of the HTTP routes.
//!
//! ```
//! use reversi_protocol::{Event, Request};
//!
//! assert_eq!(serde_json::to_string(&Request::Ping.with_id(7))?, r#"{"id":7,"type":"ping"}"#);
//! assert_eq!(serde_json::from_str::<Event>(r#"{"type":"ok","id":7}"#)?, Event::Ok { id: 7 });
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! The wire format is the stable interface. These types follow it, and gain fields and variants
//! when it does.

mod error;
mod event;
pub mod http;
mod id;
mod request;
mod room;
mod settings;
mod state;

pub use error::{ErrorCode, Refusal};
pub use event::{Event, Limits, OfferEnd, Welcome};
pub use id::{Invite, PlayerId, RoomId, Secret};
pub use request::{Envelope, Request};
pub use reversi_engine::{Board, ByColor, Color, Move, Square, SquareSet};
pub use room::{Channel, ChatLine, Offer, OfferKind, Player, Players, RoomSummary, Snapshot};
pub use settings::{Clock, ColorChoice, Opponent, Settings, SettingsChoice, Start};
pub use state::{ClockState, GameResult, Outcome, Reason, State, Status};

/// The version of the protocol, as sent in `hello` and `welcome`.
pub const VERSION: u32 = 1;

/// One JSON Schema for the whole protocol. It accepts any request or event; `$defs/Envelope`,
/// `$defs/Event` and the definitions named after the types in [`http`] each accept one kind.
pub fn schema() -> serde_json::Value {
    let mut generator = schemars::SchemaGenerator::default();
    let messages = [
        generator.subschema_for::<Envelope>(),
        generator.subschema_for::<Event>(),
    ];
    generator.subschema_for::<http::RoomPage>();
    generator.subschema_for::<http::Import>();
    generator.subschema_for::<http::PositionReport>();
    generator.subschema_for::<http::Analysis>();
    generator.subschema_for::<Refusal>();
    serde_json::json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Reversi protocol, version 1",
        "anyOf": messages,
        "$defs": generator.take_definitions(true),
    })
}
