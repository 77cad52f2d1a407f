//! A tournament in words.

use reversi_protocol::tournament::{
    Entrant, Format, Halt, Pairing, Stage, Standing, TieBreak, Tournament,
};
use reversi_protocol::{Color, Settings};

use crate::{clock, text, words};

pub const NO_TOURNAMENTS: &str = "this server has no tournaments; its host can upgrade it";
pub const INVITE_NEEDED: &str =
    "that link is for spectators; to play, ask the organiser for the link or the code for players";
pub const LEFT_BETWEEN_ROUNDS: &str = "stopped; you are still entered, so join again to play on, or use `reversi tournament withdraw`";

pub fn entrant(tournament: &Tournament, number: u32) -> Option<&Entrant> {
    tournament.entrants.iter().find(|it| it.entrant == number)
}

fn name(tournament: &Tournament, number: u32) -> String {
    let own = entrant(tournament, number).and_then(|entrant| entrant.name.as_ref());
    let namesakes = tournament
        .entrants
        .iter()
        .filter(|it| it.name.as_ref() == own);
    let name = own.map_or("Unnamed", String::as_str);
    let name = match entrant(tournament, number) {
        Some(entrant) if entrant.card.bot => format!("{name} (bot)"),
        _ => name.to_owned(),
    };
    match namesakes.count() {
        ..=1 => name,
        _ => format!("{name} #{number}"),
    }
}

fn unfinished_boards(tournament: &Tournament) -> impl Iterator<Item = &Pairing> {
    let boards = tournament.rounds.iter().flat_map(|round| &round.boards);
    boards.filter(|board| board.black_discs.is_none() && !tournament.closed)
}

pub fn unfinished_board(tournament: &Tournament, entrant: u32) -> Option<&Pairing> {
    unfinished_boards(tournament).find(|board| [board.black, board.white].contains(&entrant))
}

pub fn heading(tournament: &Tournament) -> String {
    let format = match (tournament.format, tournament.double) {
        (Format::Swiss, _) => "Swiss",
        (Format::RoundRobin, false) => "round robin",
        (Format::RoundRobin, true) => "double round robin",
        _ => "tournament",
    };
    let Settings { start, clock, .. } = tournament.settings;
    let place = match tournament.real_boards {
        true => "on real boards".to_owned(),
        false => format!("{}, {}", words::start(start), clock::label(clock)),
    };
    let rated = if tournament.rated { ", rated" } else { "" };
    format!("{}: {format}, {place}{rated}.", tournament.name)
}

pub fn withdrawn(tournament: &Tournament) -> String {
    format!(
        "You have withdrawn from {}. Join again to come back.",
        tournament.name
    )
}

/// Where the tournament stands, and what that means for this entrant.
pub fn situation(tournament: &Tournament, own: Option<&Entrant>) -> Vec<String> {
    let (round, next) = (tournament.rounds.len(), tournament.rounds.len() + 1);
    let left = unfinished_boards(tournament).count() as u64;
    let progress = match (
        tournament.status,
        tournament.halted,
        tournament.next_round_in_ms,
    ) {
        (Stage::Ended, ..) => return vec!["The tournament is over.".into()],
        (Stage::Open, ..) => "Waiting for the organiser to start round 1.".into(),
        _ if left > 0 => format!(
            "Round {round}: {} still to finish.",
            text::count(left, "game")
        ),
        (_, Some(Halt::TooFew), _) => format!("Round {next} starts once two entrants are here."),
        (_, Some(_), _) => {
            format!("Round {next} cannot be paired. The organiser decides what follows.")
        }
        (_, _, Some(ms)) => format!("Round {next} starts in {} s.", ms.div_ceil(1000)),
        _ => format!("Waiting for the organiser to start round {next}."),
    };
    let bye = tournament.rounds.last().and_then(|round| round.bye);
    let own_part = own.and_then(|own| match unfinished_board(tournament, own.entrant) {
        Some(board) => Some(seat(tournament, board, own.entrant)),
        None if own.absent => Some("You missed your game.".into()),
        None if own.withdrawn => Some("You have been withdrawn.".into()),
        None if left > 0 && bye == Some(own.entrant) => {
            Some("You have a bye, and get a point.".into())
        }
        None => None,
    });
    vec![own_part.map_or(progress.clone(), |own| format!("{progress} {own}"))]
}

fn seat(tournament: &Tournament, board: &Pairing, entrant: u32) -> String {
    let (color, opponent) = match board.black == entrant {
        true => (Color::Black, board.white),
        false => (Color::White, board.black),
    };
    let opponent = name(tournament, opponent);
    format!(
        "You play {color} against {opponent}, on board {}.",
        board.board
    )
}

/// Names come last, as their width on a terminal cannot be known.
pub fn standings(tournament: &Tournament) -> Vec<String> {
    let quotient = tournament.tie_break != TieBreak::Discs;
    let row = |rank: &str, points: &str, tie_break: &str, discs: &str, name: &str| {
        let tie_break = if quotient {
            format!("{tie_break:>11}")
        } else {
            String::new()
        };
        format!("{rank:>4}{points:>8}{tie_break}{discs:>7}  {name}")
    };
    let line = |it: &Standing| {
        let name = name(tournament, it.entrant);
        let name = match entrant(tournament, it.entrant) {
            Some(entrant) if entrant.withdrawn => format!("{name} (withdrawn)"),
            _ if it.won_playoff => format!("{name} (won a play-off)"),
            _ => name,
        };
        let [rank, tie_break, discs] = [it.rank, it.tie_break, it.discs].map(|it| it.to_string());
        row(&rank, &it.points.to_string(), &tie_break, &discs, &name)
    };
    let head = row("Rank", "Points", "Tie-break", "Discs", "Name");
    [head]
        .into_iter()
        .chain(tournament.standings.iter().map(line))
        .collect()
}

pub fn is_after_a_round(tournament: &Tournament) -> bool {
    !tournament.rounds.is_empty() && unfinished_boards(tournament).next().is_none()
}

/// The standings, and the latest round's boards.
pub fn overview(tournament: &Tournament) -> Vec<String> {
    let mut lines = [vec![heading(tournament)], situation(tournament, None)].concat();
    lines.push(String::new());
    lines.extend(standings(tournament));
    let Some(round) = tournament.rounds.last() else {
        return lines;
    };
    lines.extend([String::new(), format!("Round {}", round.round)]);
    lines.extend(round.boards.iter().map(|board| {
        let [black, white] = [board.black, board.white].map(|it| name(tournament, it));
        let score = match board.black_discs.zip(board.white_discs) {
            Some((black, white)) => format!("{black}-{white}"),
            None => "-".to_owned(),
        };
        format!("{:>4}  {score:^5}  {black} vs {white}", board.board)
    }));
    lines.extend(
        round
            .bye
            .map(|bye| format!("{} has a bye.", name(tournament, bye))),
    );
    lines
}
