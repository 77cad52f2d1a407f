//! The sentences about a player's recovery link, devices and notifications.

use reversi_protocol::players::Device;

use crate::address::Server;

pub const RECOVERY_CAUTION: &str =
    "It cannot be shown again. Whoever has it can play as you, until you make a new one.";
pub const HAS_RECOVERY_LINK: &str =
    "you already have a recovery link; --replace makes a new one, and the old one stops working";
pub const ONLY_KEY: &str = "this is your only device, and you have no recovery link, so you \
                            could never come back; run reversi recovery first";
pub const PASTE_THE_CODE: &str = "Paste the link or the code, and press Enter.";
pub const SIGNED_OUT: &str = "The device has been signed out.";
pub const MADE_THE_LINK: &str =
    "It made your recovery link, and may have kept it. Run reversi recovery --replace.";
pub const NOT_NOTIFIED: &str = "You are not notified through ntfy.";

pub fn recovery_link(name: &str, link: &str) -> String {
    format!(
        "Recovery link: {link}\n\
         Keep it. To play as {name} again, open it in a browser or run: reversi link -"
    )
}

pub fn no_such_device(id: &str) -> String {
    format!("you have no device {id}; reversi devices lists them")
}

/// `today` is in days since 1970.
pub fn device(device: &Device, today: u64) -> String {
    const DAY: u64 = 86_400_000;
    let when = match device.used_at.map(|at| today.saturating_sub(at / DAY)) {
        _ if device.current => "this device".into(),
        None => "not used lately".into(),
        Some(0) => "used today".into(),
        Some(1) => "used yesterday".into(),
        Some(days) => format!("used {days} days ago"),
    };
    let name = device.name.as_deref().unwrap_or("(unnamed)");
    format!("{}  {name}: {when}", device.device)
}

pub fn topic(address: &str) -> String {
    format!(
        "Your topic: {address}\n\
         Subscribe to it in the ntfy app. Whoever has its address can read your notifications."
    )
}

pub fn player(name: &str, is_default: bool) -> String {
    match is_default {
        true => format!("{name} (the default)"),
        false => name.into(),
    }
}

pub fn no_players(server: &Server) -> String {
    format!("Nobody has played on {server} from here.")
}

pub fn no_such_player(name: &str, server: &Server) -> String {
    format!(
        "nobody here has played on {server} as {name:?}; reversi switch lists those who have, \
         and --name makes a new player"
    )
}

pub fn now_playing_as(name: &str, server: &Server) -> String {
    format!("This device now plays as {name} on {server}.")
}
