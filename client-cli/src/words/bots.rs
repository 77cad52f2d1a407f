//! What a resident bot tells its owner.

use reversi_engine::search::Level;
use reversi_protocol::challenges::DeclineReason;

use crate::address::Server;

/// The name under which a level of the computer plays in a match.
pub fn level(level: Level) -> String {
    format!("Level {}", level.get())
}

pub fn waiting(name: &str, server: &Server) -> String {
    format!("{name} waits for challenges on {server}")
}

pub fn declined(link: &str, reason: DeclineReason) -> String {
    match reason {
        DeclineReason::Clock => format!("Declined {link}: its clock is not in --clocks."),
        DeclineReason::Start => format!("Declined {link}: the bot does not play that start."),
        DeclineReason::Rated => format!("Declined {link}: it is rated."),
        _ => format!("Declined {link}: the bot has all the games that it may."),
    }
}
