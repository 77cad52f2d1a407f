//! Puts rooms and events into sentences, so that every mode tells a game the same way.

pub mod bots;
pub mod inbox;
mod moderation;
pub mod people;
pub mod study;
pub mod you;

use reversi_protocol::rooms::{Details, Entry};
use reversi_protocol::{
    ByColor, Channel, ChatLine, Color, Event, GameResult, Offer, OfferEnd, OfferKind, Opponent,
    Outcome, Player, Players, Reason, RoomSummary, SquareSet, Start, State, Status,
};

pub use self::moderation::*;
use crate::people::Name;
use crate::room::Room;
use crate::{clock, text};

pub const TOO_SMALL: &str = "The window is too small. Enlarge it, or use --plain.";

/// What an event means, given the room as it was before.
pub fn news(room: &Room, event: &Event) -> Option<String> {
    Some(match event {
        Event::Joined { players, .. } => {
            format!("The game begins. {}", seats(players, &room.details))
        }
        Event::Renamed { players, .. } => {
            format!("A name has changed. {}", seats(players, &room.details))
        }
        Event::Moved {
            color,
            square,
            flipped,
            opening,
            state,
            ..
        } => {
            let (flipped, score) = (squares(*flipped), score(state.score));
            let named = opening.as_ref().filter(|_| *opening != room.opening);
            let named = named.map_or_else(String::new, |name| format!(" Opening: {name}."));
            format!("{color} plays {square}, flipping {flipped}. {score}.{named}")
        }
        Event::Passed { color, .. } => format!("{color} has no move and passes."),
        Event::Ended { state, .. } => result(state)?,
        // Where one player holds both seats, an offer takes effect at once.
        Event::Offered { .. } | Event::OfferClosed { .. } if room.you.len() == 2 => return None,
        Event::Offered { offer, .. } => proposal(room, *offer),
        Event::OfferClosed { offer, reason, .. } => {
            let offer = room.offers.iter().find(|open| open.offer == *offer)?;
            let (other, kind) = (!offer.color, offer_kind(offer.kind));
            match reason {
                OfferEnd::Accepted => format!("{other} accepts the {kind}."),
                OfferEnd::Declined => format!("{other} declines the {kind}."),
                _ => format!("The {kind} is no longer on offer."),
            }
        }
        Event::TakenBack { moves, state, .. } => {
            let moves = text::count(*moves, "move");
            format!("{moves} taken back. {}.", score(state.score))
        }
        Event::Rematch { .. } => "The rematch begins.".into(),
        Event::ClockAdjusted { .. } => "The clock got back the time that the server lost.".into(),
        Event::Chat { line, .. } => chat(room, line),
        &Event::Presence { black, white, .. } => {
            return comings_and_goings(room, ByColor { black, white });
        }
        _ => return None,
    })
}

fn comings_and_goings(room: &Room, now: ByColor<bool>) -> Option<String> {
    let before = room.presence?.players;
    let changed = |&color: &Color| {
        let seated = room.players[color].is_some() && !room.you.contains(&color);
        seated && before[color] != now[color]
    };
    let sentence = |color: Color| match now[color] {
        true => format!("{color} is here."),
        false => format!("{color} has left."),
    };
    let sentences = Color::ALL.into_iter().filter(changed).map(sentence);
    sentences.reduce(|first, second| format!("{first} {second}"))
}

/// The bare name. Another player's is shown with [`Name`].
pub fn name(player: Option<&Player>) -> &str {
    player.map_or("(free seat)", |player| {
        player.name.as_deref().unwrap_or("(unnamed)")
    })
}

pub fn is_computer(player: Option<&Player>) -> bool {
    player.is_some_and(|player| player.id.as_str() == "computer")
}

/// A colour as programs spell it, in a query or in GTP.
pub fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

pub fn seats(players: &Players, details: &Details) -> String {
    let [black, white] = Color::ALL.map(|color| Name::in_seat(players, details, color));
    format!("Black: {black}. White: {white}.")
}

pub fn score(score: ByColor<u8>) -> String {
    format!("Black {}, White {}", score.black, score.white)
}

pub fn squares(squares: SquareSet) -> String {
    let mut names: Vec<String> = squares.iter().map(|square| square.to_string()).collect();
    names.sort();
    names.join(" ")
}

pub fn chat(room: &Room, line: &ChatLine) -> String {
    let seated = room.players.black.iter().chain(&room.players.white);
    let speakers = room.chat.iter().map(|said| &said.player);
    let name = Name::speaking(&line.player, &room.players, &room.details);
    let name = name.among(seated.chain(speakers));
    match line.channel {
        Channel::Players => format!("<{name}> {}", line.text),
        Channel::Spectators => format!("(watching) <{name}> {}", line.text),
    }
}

pub fn proposal(room: &Room, offer: Offer) -> String {
    let (color, kind) = (offer.color, offer_kind(offer.kind));
    match (offer.kind, room.takeback_moves) {
        (OfferKind::Takeback, Some(moves)) => {
            let moves = text::count(moves[color], "move");
            format!("{color} offers a {kind}. It would undo {moves}.")
        }
        _ => format!("{color} offers a {kind}."),
    }
}

pub fn offer_changed(room: &Room, meant: Offer, open: Offer) -> String {
    let (gone, now) = (offer_kind(meant.kind), proposal(room, open));
    format!("Not sent: that {gone} is no longer on offer. Now {now} Type yes or no.")
}

fn offer_kind(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw",
        OfferKind::Takeback => "takeback",
        OfferKind::Rematch => "rematch",
        _ => "proposal",
    }
}

/// How the game ended, if it has.
pub fn result(state: &State) -> Option<String> {
    let outcome = state.outcome?;
    let mut sentence = format!("{}. {}", verdict(outcome), score(state.score));
    if let Some(official) = outcome.official_score
        && outcome.reason == Reason::NoMoves
        && official != state.score
    {
        sentence += &format!(" (officially {}-{})", official.black, official.white);
    }
    Some(sentence + ".")
}

pub fn verdict(outcome: Outcome) -> String {
    let result = match (outcome.result, outcome.reason) {
        (GameResult::Black, _) => "Black wins",
        (GameResult::White, _) => "White wins",
        (GameResult::Draw, _) => "Draw",
        (GameResult::None, Reason::Aborted) => "Aborted",
        (GameResult::None, Reason::Abandoned) => "Abandoned",
        (GameResult::None, Reason::Unknown) => "Game over",
        (GameResult::None, _) => "No result",
    };
    let how = match outcome.reason {
        Reason::Resignation => " by resignation",
        Reason::Timeout => " on time",
        Reason::Absence => " by absence",
        Reason::Agreement => " by agreement",
        Reason::NoShow if outcome.result == GameResult::None => ", as neither side showed up",
        Reason::NoShow => " by forfeit",
        _ => "",
    };
    format!("{result}{how}")
}

/// Whose turn it is, from this client's side.
pub fn turn(room: &Room) -> Option<String> {
    Some(match (room.state.status, room.state.turn) {
        (Status::Waiting, _) => {
            people::challenge(room).unwrap_or_else(|| "Waiting for an opponent.".into())
        }
        (Status::Playing, Some(color)) if room.you == [color] => format!("Your move, {color}."),
        (Status::Playing, Some(color)) => format!("{color} to move."),
        _ => return None,
    })
}

pub fn start(start: Start) -> String {
    match start {
        Start::Classic => "classic start".into(),
        Start::Tournament => "tournament start".into(),
        Start::RandomOpening => "random opening".into(),
        Start::Handicap { corners } => format!("{corners}-corner handicap"),
        Start::Position { .. } | Start::Unknown => "own position".into(),
    }
}

pub fn settings(room: &Room) -> String {
    let (start, clock) = (
        start(room.settings.start),
        clock::label(room.settings.clock),
    );
    let terms = match room.details.rated {
        true => format!("rated, {start}, {clock}"),
        false => format!("{start}, {clock}"),
    };
    match &room.details.tournament {
        Some(place) => format!("round {} of {}, {terms}", place.round, place.name),
        None => terms,
    }
}

/// A listed game's clock, and whether it is rated.
pub fn terms(entry: &Entry) -> String {
    let clock = clock::label(entry.message.settings.clock);
    match entry.fields.rated {
        true => format!("{clock} rated"),
        false => clock,
    }
}

/// Who plays in a listed game, Black first.
pub fn pairing(
    Entry {
        message: game,
        fields,
    }: &Entry,
) -> String {
    let [black, white] = Color::ALL.map(|color| Name::in_seat(&game.players, fields, color));
    match game.opponent {
        Opponent::Local => format!("{black}, both sides"),
        _ => format!("{black} v {white}"),
    }
}

/// Whether a listed game is waiting for this player's move.
pub fn awaits(game: &RoomSummary, me: Option<&Player>) -> bool {
    let mover = game.turn.and_then(|turn| game.players[turn].as_ref());
    let mine = mover.zip(me).is_some_and(|(mover, me)| mover.id == me.id);
    mine && game.status == Status::Playing
}

/// Where a listed game stands.
pub fn standing(game: &RoomSummary, me: Option<&Player>) -> String {
    let stage = match (game.outcome, game.turn) {
        (Some(outcome), _) => verdict(outcome),
        _ if awaits(game, me) => "your move".into(),
        (_, Some(turn)) if game.status == Status::Playing => format!("{turn} to move"),
        _ => return "waiting".into(),
    };
    format!("{}-{}, {stage}", game.score.black, game.score.white)
}
