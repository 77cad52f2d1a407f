//! The sentences of notifications.

use reversi_protocol::OfferKind;
use serde_json::{Value, json};

use crate::alerts::Alert;

pub const TITLE: &str = "Reversi";

/// Like a refusal, it has the sentence's kind and arguments as well as the sentence in English.
pub fn for_a_browser(alert: &Alert, opponent: Option<&str>) -> Value {
    let mut content = json!(alert);
    content["args"]["opponent"] = json!(opponent);
    content["title"] = json!(TITLE);
    content["body"] = json!(sentence(alert, opponent));
    content["page"] = json!(alert.page());
    content
}

/// `opponent` is left out for one who has no name, and where it may not be sent.
pub fn sentence(alert: &Alert, opponent: Option<&str>) -> String {
    match (alert, opponent) {
        (Alert::Turn { .. }, Some(name)) => format!("It is your turn against {name}."),
        (Alert::Turn { .. }, None) => "It is your turn.".into(),
        (Alert::TimeShort { .. }, Some(name)) => {
            format!("Your time is running short against {name}.")
        }
        (Alert::TimeShort { .. }, None) => "Your time is running short.".into(),
        (Alert::Joined { .. }, Some(name)) => format!("{name} has joined your game."),
        (Alert::Joined { .. }, None) => "An opponent has joined your game.".into(),
        (Alert::Challenge { .. }, Some(name)) => format!("{name} challenges you to a game."),
        (Alert::Challenge { .. }, None) => "Someone challenges you to a game.".into(),
        (Alert::Offer { proposal, .. }, _) => offer(*proposal, opponent),
        (Alert::Rematch { .. }, Some(name)) => format!("{name} has accepted the rematch."),
        (Alert::Rematch { .. }, None) => "Your opponent has accepted the rematch.".into(),
        (Alert::Round { name, round, .. }, _) => format!("Round {round} of {name} has begun."),
    }
}

fn offer(proposal: OfferKind, opponent: Option<&str>) -> String {
    match (proposal, opponent) {
        (OfferKind::Draw, Some(name)) => format!("{name} offers a draw."),
        (OfferKind::Draw, None) => "Your opponent offers a draw.".into(),
        (OfferKind::Takeback, Some(name)) => format!("{name} asks to take a move back."),
        (OfferKind::Takeback, None) => "Your opponent asks to take a move back.".into(),
        (_, Some(name)) => format!("{name} offers a rematch."),
        (_, None) => "Your opponent offers a rematch.".into(),
    }
}
