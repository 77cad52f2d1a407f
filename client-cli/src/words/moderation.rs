//! The words for closed servers, and for muting, avoiding and reporting.

use reversi_protocol::Player;

use super::name;
use crate::address::Server;

pub const CHAT_REVISED: &str = "Some earlier chat has been erased, or put back.";
pub const REPORTED: &str = "Your report is with the host.";
pub const NOTE_TOO_LONG: &str = "That is too long for a report.";

pub fn passphrase_prompt(server: &Server) -> String {
    format!("{server} is private. Its passphrase: ")
}

pub fn passphrase_needed(server: &Server) -> String {
    format!(
        "{server} is private; give its passphrase once, with --passphrase or REVERSI_PASSPHRASE, \
         or its entry link as --server"
    )
}

pub fn muted(player: &Player, on: bool) -> String {
    let name = name(Some(player));
    match on {
        true => format!("You will see no chat from {name}."),
        false => format!("You will see chat from {name} again."),
    }
}

pub fn avoided(player: &Player, on: bool) -> String {
    let name = name(Some(player));
    match on {
        true => format!("You will not be matched with {name}."),
        false => format!("You can be matched with {name} again."),
    }
}

pub fn has_said_nothing(player: &Player) -> String {
    format!("{} has said nothing here.", name(Some(player)))
}

pub fn nobody_called(name: &str) -> String {
    match name {
        "" => "You have no opponent here. Add a name.".into(),
        _ => format!("Nobody here is called {name:.40}. `reversi blocks` lists those you muted."),
    }
}

pub fn not_blocked(name: &str) -> String {
    format!("you have not muted or avoided anyone called {name}")
}

pub fn blocks(muted: &[Player], avoided: &[Player]) -> Vec<String> {
    let line = |kind, player: &Player| format!("{kind}  {}  {}", player.id, name(Some(player)));
    let muted = muted.iter().map(|player| line("muted  ", player));
    let avoided = avoided.iter().map(|player| line("avoided", player));
    let lines: Vec<_> = muted.chain(avoided).collect();
    match lines.is_empty() {
        true => vec!["You have muted nobody, and avoid nobody.".into()],
        false => lines,
    }
}
