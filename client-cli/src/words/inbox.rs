//! The sentences about the inbox, and about waiting for a stranger.

use reversi_protocol::inbox::InboxEntry;
use reversi_protocol::rooms::Entry;
use reversi_protocol::{Extended, OfferKind};

use crate::clock;
use crate::session::Session;

pub const EMPTY: &str = "You have no unfinished game and no challenge.";
pub const NO_NEXT: &str = "No other game needs you.";
pub const TOO_OLD: &str = "this server has no inbox; use reversi list";
pub const NOT_SEEKING: &str = "That is for passing the time while you wait for a stranger.";
const STILL_SEEKING: &str = "Still looking for an opponent. This game gives way to them.";
pub const SEARCH_OVER: &str = "Your open game was called off, so nobody will come.";

/// Where a game stands, and what it asks of the player.
pub fn standing(session: &Session, entry: &InboxEntry) -> String {
    let me = session.welcome.player.as_ref();
    let challenged = entry.details.challenge.as_ref().map(|it| &it.player.id);
    let standing = match entry.offer {
        Some(OfferKind::Draw) => "a draw is offered".into(),
        Some(_) => "a takeback is asked".into(),
        None if challenged.is_some() && challenged == me.map(|me| &me.id) => {
            "challenges you".into()
        }
        None => super::standing(&entry.game, me),
    };
    match session.inbox.time_left(entry) {
        Some(ms) => format!("{standing}, {}", clock::face(ms)),
        None => standing,
    }
}

pub fn others_need_you(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some("Another game needs you. Type next.".into()),
        _ => Some(format!("{count} other games need you. Type next.")),
    }
}

/// `players` counts the one who waits too.
pub fn online(players: u32) -> String {
    let others = match players.saturating_sub(1) {
        0 => "Nobody else is online.".into(),
        1 => "One other player is online.".into(),
        others => format!("{others} other players are online."),
    };
    format!("{others} Type computer to play it while you wait.")
}

pub fn as_listed(entry: &InboxEntry) -> Entry {
    Extended {
        message: entry.game.clone(),
        fields: entry.details.clone(),
    }
}

/// A line of `reversi inbox`.
pub fn line(session: &Session, entry: &InboxEntry) -> String {
    let (page, listed) = (session.server.room_page(&entry.game.room), as_listed(entry));
    let (pairing, terms) = (super::pairing(&listed), super::terms(&listed));
    format!("{page}  {pairing} ({terms}): {}", standing(session, entry))
}

/// What the game screen says of the world outside its room.
pub fn remarks(session: &Session) -> impl Iterator<Item = String> {
    let count = session.players_online.filter(|_| session.is_seeking());
    let remarks = [
        count.map(online),
        session.is_passing_time().then(|| STILL_SEEKING.into()),
        others_need_you(session.needed_elsewhere().count()),
    ];
    remarks.into_iter().flatten()
}
