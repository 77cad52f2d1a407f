//! What a resident bot tells its owner.

use std::fmt::Display;

use reversi_engine::search::Level;
use reversi_protocol::challenges::DeclineReason;

use super::{seats, settings};
use crate::address::Server;
use crate::room::Room;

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

pub fn playing(link: &str, room: &Room) -> String {
    format!(
        "Playing {link} ({}). {}",
        settings(room),
        seats(&room.players, &room.details)
    )
}

pub fn leaving(link: &str) -> String {
    format!("Leaving {link} until the opponent moves.")
}

pub fn resigning(link: &str, fault: &impl Display) -> String {
    format!("Resigning {link}: {fault}")
}

pub fn making_room(link: &str) -> String {
    format!("Resigning {link}, which its opponent has left, to make room for a new game.")
}

pub fn finished(link: &str, result: &str) -> String {
    format!("Finished {link}: {result}")
}
