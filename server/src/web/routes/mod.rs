//! What each HTTP route does. `router.rs` has their addresses.

pub mod export;
pub mod health;
mod imported;
pub mod pages;
pub mod players;
pub mod positions;
mod progress;
pub mod qr;
pub mod records;
pub mod rooms;
pub mod schema;
pub mod study;
pub mod tournaments;
