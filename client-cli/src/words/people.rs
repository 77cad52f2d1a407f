//! The words for challenges, claims, ratings, and a player's page.

use reversi_protocol::challenges::DeclineReason;
use reversi_protocol::profiles::{PastOpponent, Profile, Tally};
use reversi_protocol::ratings::{Leaderboard, RatingPoint};
use reversi_protocol::rooms::{Entry, Page};
use reversi_protocol::{ByColor, Color, RoomId, Status};

use crate::address::Server;
use crate::people::Name;
use crate::room::Room;
use crate::{clock, text};

pub const DECLINED: &str = "Declined.";
pub const NO_PLAYER: &str = "this needs a player; give --name";
pub const NOT_MY_GAME: &str = "you had no opponent in that game; give the player's page instead";
pub const NO_GAMES: &str = "None of your games fits.";
pub const NOBODY_TO_CHALLENGE: &str = "You can challenge your opponent once the game is over.";

const OPENINGS_SHOWN: usize = 5;
const GAMES_SHOWN: usize = 10;
const GRAPH_WIDTH: usize = 50;

pub fn nobody_called(typed: &str) -> String {
    format!(
        "none of your recent opponents is called {typed}; give their page's address or their id"
    )
}

pub fn several_called(namesakes: &[PastOpponent]) -> String {
    let names = namesakes
        .iter()
        .map(|it| Name::in_full(&it.person).to_string());
    let names = names.collect::<Vec<_>>().join(", ");
    format!("several of your opponents have that name, so add the tag: {names}")
}

/// Where the room's challenge stands, if it has one.
pub fn challenge(room: &Room) -> Option<String> {
    let challenge = room.details.challenge.as_ref()?;
    let host = if room.players.black.is_some() {
        Color::Black
    } else {
        Color::White
    };
    let (challenger, challenged) = (room.name(host), room.name(!host));
    Some(match (room.state.status, challenge.declined) {
        (_, Some(reason)) => format!("{challenged} declined: \"{}\"", excuse(reason)),
        (Status::Waiting, _) if room.challenges_me() => {
            format!(
                "{challenger} challenges you to play {}. Type yes or no.",
                !host
            )
        }
        (Status::Waiting, _) => format!("Waiting for {challenged} to answer."),
        _ => return None,
    })
}

fn excuse(reason: DeclineReason) -> &'static str {
    match reason {
        DeclineReason::Busy => "I am busy just now.",
        DeclineReason::Clock => "Not with this clock.",
        DeclineReason::Start => "Not from this start.",
        DeclineReason::Rated => "I would rather play unrated.",
        DeclineReason::Unrated => "I would rather play rated.",
        _ => "No, thank you.",
    }
}

/// The countdown for a side that has left, while there is one.
pub fn countdown(room: &Room) -> Option<String> {
    let (absent, left) = room.claim_in()?;
    let time = clock::face(left.next_multiple_of(1000));
    Some(match (room.you == [!absent], left) {
        (true, 0) => format!("{absent} has not come back. Type claim to win."),
        (true, _) => format!("If {absent} stays away, you can type claim in {time}."),
        (false, 0) => format!("{absent} has not come back."),
        (false, _) => format!("If {absent} stays away, the win can be claimed in {time}."),
    })
}

pub fn missed(server: &Server, room: &RoomId, claim_in_ms: u64) -> String {
    let (page, time) = (server.room_page(room), clock::face(claim_in_ms));
    format!("You have left a game. Your opponent can claim it in {time}: {page}")
}

/// What the game has done to the ratings, once it has been counted.
pub fn new_ratings(room: &Room) -> Option<String> {
    let changes = room.details.rating_changes;
    changes.black.or(changes.white)?;
    let (black, white) = (room.name(Color::Black), room.name(Color::White));
    Some(format!("New ratings: {black}, {white}."))
}

fn tally(
    Tally {
        won, drawn, lost, ..
    }: Tally,
) -> String {
    format!("won {won}, drew {drawn}, lost {lost}")
}

pub fn opponents(server: &Server, opponents: &[PastOpponent]) -> Vec<String> {
    if opponents.is_empty() {
        return vec!["You have finished no game against a person yet.".into()];
    }
    let line = |PastOpponent { person, score, .. }: &PastOpponent| {
        let (page, name) = (server.player_page(&person.player.id), Name::in_full(person));
        format!("{page}  {name}: you {}", tally(*score))
    };
    opponents.iter().map(line).collect()
}

pub fn leaderboard(Leaderboard { players, .. }: &Leaderboard) -> Vec<String> {
    if players.is_empty() {
        return vec![
            "Nobody is on the leaderboard yet. It takes a dozen or two rated games.".into(),
        ];
    }
    let line = |(person, rank)| format!("{rank:>3}. {}", Name::in_full(person));
    players.iter().zip(1..).map(line).collect()
}

pub fn past_game(server: &Server, entry: &Entry) -> String {
    let game = &entry.message;
    let (page, pairing) = (server.room_page(&game.room), super::pairing(entry));
    let (terms, standing) = (super::terms(entry), super::standing(game, None));
    format!("{page}  {pairing} ({terms}): {standing}")
}

/// `score` is the reader's own against this player.
pub fn profile(
    server: &Server,
    profile: &Profile,
    score: Option<Tally>,
    games: &Page,
) -> Vec<String> {
    let person = &profile.person;
    let mut lines = vec![
        Name::in_full(person).to_string(),
        server.player_page(&person.player.id),
    ];
    lines.extend(person.card.rating.map(|rating| {
        let (value, deviation) = (rating.value, rating.deviation);
        let games = text::count(rating.games, "rated game");
        match rating.provisional {
            true => format!("Provisional rating {value} ± {deviation}, after {games}."),
            false => format!("Rating {value} ± {deviation}, after {games}."),
        }
    }));
    lines.extend(graph(&profile.graph));
    lines.extend(score.map(|score| format!("Against them, you {}.", tally(score))));
    for color in Color::ALL {
        lines.push(format!("As {color}: {}.", tally(profile.record[color])));
    }
    for line in profile.openings.iter().take(OPENINGS_SHOWN) {
        lines.push(format!(
            "{}, as {}: {}.",
            line.opening,
            line.color,
            tally(line.tally)
        ));
    }
    let latest = games.rooms.iter().take(GAMES_SHOWN);
    lines.extend(latest.map(|game| past_game(server, game)));
    lines
}

/// The rating's course as one line of bars, oldest first.
fn graph(points: &[RatingPoint]) -> Option<String> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let values = points.iter().map(|point| point.value);
    let (low, high) = (values.clone().min()?, values.clone().max()?);
    let span = u64::from(high.abs_diff(low));
    let bar = |value: i32| BARS[(u64::from(value.abs_diff(low)) * 7 / span) as usize];
    (span > 0).then(|| {
        // Thinned from the end, so that the latest point stays.
        let thinned = values
            .rev()
            .step_by(points.len().div_ceil(GRAPH_WIDTH))
            .rev();
        format!(
            "Between {low} and {high}: {}",
            String::from_iter(thinned.map(bar))
        )
    })
}

/// Which of the things that are said once have come about.
#[derive(Clone, Copy)]
pub struct Remarks {
    declined: bool,
    counting: bool,
    rated: bool,
}

pub fn remarks(room: &Room) -> Remarks {
    let challenge = room.details.challenge.as_ref();
    Remarks {
        declined: challenge.is_some_and(|it| it.declined.is_some()),
        counting: room.claim_in().is_some(),
        rated: room.details.rating_changes != ByColor::default(),
    }
}

/// An event's news, with whatever has come about since `before`.
pub fn with_new_remarks(news: Option<String>, before: Remarks, room: &Room) -> Option<String> {
    let now = remarks(room);
    let added = [
        (now.declined && !before.declined).then(|| challenge(room)),
        (now.counting && !before.counting).then(|| countdown(room)),
        (now.rated && !before.rated).then(|| new_ratings(room)),
    ];
    let sentences = news
        .into_iter()
        .chain(added.into_iter().flatten().flatten());
    sentences.reduce(|first, second| format!("{first} {second}"))
}
