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
//! These types are as stable as the wire: a program that compiles against one release compiles
//! against every later one. So a type that is not `#[non_exhaustive]` never gains a field or a
//! variant. A feature's new messages have a module of their own, such as [`players`], and the new
//! fields of an older message ride beside it in an [`Extended`].

pub mod actions;
pub mod admission;
pub mod bots;
pub mod challenges;
pub mod chat;
pub mod claims;
mod error;
mod event;
mod extended;
pub mod host;
pub mod http;
mod id;
pub mod inbox;
pub mod lobby;
pub mod moderation;
pub mod notifications;
pub mod online;
pub mod players;
pub mod profiles;
pub mod ratings;
pub mod records;
mod request;
mod room;
pub mod rooms;
mod schema;
mod settings;
mod site;
mod state;
pub mod study;
pub mod tournament;

pub use error::{ErrorCode, Refusal, Wording};
pub use event::{Event, Limits, OfferEnd, Welcome};
pub use extended::Extended;
pub use id::{Invite, PlayerId, RoomId, Secret, TournamentId};
pub use request::{Envelope, Request};
pub use reversi_engine::{Board, ByColor, Color, Move, Square, SquareSet};
pub use room::{Channel, ChatLine, Offer, OfferKind, Player, Players, RoomSummary, Snapshot};
pub use schema::schema;
pub use settings::{Clock, ColorChoice, Opponent, Settings, SettingsChoice, Start};
pub use site::Site;
pub use state::{ClockState, GameResult, Outcome, Reason, State, Status};

/// The version of the protocol, as sent in `hello` and `welcome`.
pub const VERSION: u32 = 1;
