//! Pairing in the fields where it is hardest.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::StdRng;
use reversi_engine::search::{Level, Searcher};
use reversi_engine::{ByColor, Position};
use serde_json::json;

use super::{Command, Hall, Number, Verdict, id};
use crate::tournament::machine::state::{Board, Round};

fn play_at_random(hall: &mut Hall, random: &mut StdRng) {
    hall.finish(|_| Verdict::Score(*[10, 32, 40, 20, 50].choose(random).unwrap()));
}

/// How often each entrant has had Black against each other, where the bye is White and entrant 0.
fn meetings(hall: &Hall) -> HashMap<(Number, Number), u32> {
    let mut meetings = HashMap::new();
    for round in hall.view().rounds {
        let games = round.boards.iter().map(|board| (board.black, board.white));
        for pair in games.chain(round.bye.map(|bye| (bye, 0))) {
            *meetings.entry(pair).or_default() += 1;
        }
    }
    meetings
}

#[track_caller]
fn assert_nothing_repeats(hall: &Hall) {
    let meetings = meetings(hall);
    let is_single =
        |(&(black, white), &count)| count == 1 && !meetings.contains_key(&(white, black));
    assert!(meetings.iter().all(is_single), "{meetings:?}");
}

#[test]
fn eleven_get_through_nine_rounds_and_six_through_five() {
    for (players, rounds) in [(11, 9), (6, 5)] {
        for seed in 0..40 {
            let mut hall = Hall::new(json!({"format": "swiss", "rounds": rounds}), players, seed);
            let mut random = StdRng::seed_from_u64(seed);
            for _ in 0..rounds {
                assert_eq!(hall.start_round(), Ok(()), "{players} players, seed {seed}");
                play_at_random(&mut hall, &mut random);
            }
            assert_nothing_repeats(&hall);
        }
    }
}

/// Eleven and the bye are forced into a repeat in only one way before round 10: round 7 leaves
/// five who have met everyone but each other. Chance hardly ever finds that, so here the scores
/// beg for it.
#[test]
fn eleven_are_steered_past_their_one_dead_end() {
    const BYE: Number = 12;
    const OUTSIDER: Number = 13;
    let trap = [(9, BYE), (1, 6), (2, 7), (3, 8), (4, 10), (5, 11)];
    let is_unmet = |a: Number, b: Number| {
        let are_near_in_a_ring_of_seven = a >= 6 && matches!(b - a, 1 | 2 | 5 | 6);
        b <= 5 || are_near_in_a_ring_of_seven || trap.contains(&(a, b))
    };
    let round = |pair: Option<(Number, Number, Verdict)>, bye| Round {
        boards: Vec::from_iter(pair.map(|(black, white, verdict)| Board {
            entrants: ByColor { black, white },
            room: None,
            in_play: false,
            verdict: Some(verdict),
            playoff: false,
        })),
        bye,
        opening: None,
    };
    let mut history = Vec::new();
    for (a, b) in (1..BYE).flat_map(|a| (a + 1..=BYE).map(move |b| (a, b))) {
        match b {
            _ if is_unmet(a, b) => {}
            BYE => history.push(round(None, Some(a))),
            _ => history.push(round(Some((a, b, Verdict::Void)), None)),
        }
    }
    for (level, (a, b)) in trap.into_iter().enumerate().skip(1) {
        for winner in [a, b].repeat(3 * level) {
            history.push(round(Some((winner, OUTSIDER, Verdict::Score(64))), None));
        }
    }

    let field: Vec<_> = (1..BYE).collect();
    let eighth_repeats_a_bye = |is_last| {
        let pair = crate::tournament::machine::swiss::pair;
        let seventh = pair(&field, &history, false, is_last).unwrap();
        let mut history = history.clone();
        let games = seventh
            .pairs
            .iter()
            .map(|it| (it.black, it.white, Verdict::Void));
        history.extend(games.map(|game| round(Some(game), None)));
        history.push(round(None, seventh.bye));
        let bye = pair(&field, &history, false, true).unwrap().bye;
        history.iter().any(|round| round.bye == bye)
    };
    assert!(eighth_repeats_a_bye(true));
    assert!(!eighth_repeats_a_bye(false));
}

#[test]
fn in_a_round_robin_all_meet_once_or_with_each_colour() {
    for (players, double) in (2..=9).flat_map(|players| [(players, false), (players, true)]) {
        let mut hall = Hall::new(
            json!({"format": "round_robin", "double": double}),
            players,
            1,
        );
        let laps = if double { 2 } else { 1 };
        (0..laps * (players.next_multiple_of(2) - 1)).for_each(|_| hall.play_round());
        assert_eq!(hall.start_round(), Err("tournament_over"));

        let meetings = meetings(&hall);
        let as_black = |black, white| meetings.get(&(black, white)).copied().unwrap_or(0);
        for own in 1..=players {
            let others = || (1..=players).filter(move |&other| other != own);
            assert!(others().all(|it| as_black(own, it) + as_black(it, own) == laps));
            assert_eq!(as_black(own, 0), laps * (players % 2));
            let blacks: u32 = others().map(|other| as_black(own, other)).sum();
            let games = laps * (players - 1);
            assert_eq!((2 * blacks).abs_diff(games), games % 2);
        }
    }
}

#[test]
fn a_round_robin_seats_latecomers_while_it_can_and_scores_a_leaver_as_absent() {
    let mut hall = Hall::new(json!({"format": "round_robin"}), 4, 1);
    hall.play_round();
    hall.enter().unwrap();
    assert_eq!(hall.latest().bye, Some(5));
    hall.play_round();
    hall.enter().unwrap();
    assert_eq!(hall.enter(), Err("round_robin_has_begun"));
    hall.ask(Command::Withdraw(Some(id(1)), None)).unwrap();
    hall.play_round();
    let round = hall.latest();
    let forfeits: Vec<_> = round.boards.iter().filter(|board| board.forfeit).collect();
    assert!(matches!(forfeits[..], [it] if it.room.is_none() && [it.black, it.white].contains(&1)));

    hall.join(1).unwrap();
    (0..2).for_each(|_| hall.play_round());
    assert_eq!(hall.start_round(), Err("tournament_over"));
    assert_nothing_repeats(&hall);
    // Of the 15 games among six, the last to come has missed two.
    assert_eq!(hall.tournament.boards().count(), 13);
}

/// `cargo test --release --workspace --lib pairing_of_256 -- --ignored --nocapture`
#[test]
#[ignore = "slow"]
fn benchmark_the_pairing_of_256() {
    let mut hall = Hall::swiss(256);
    let mut random = StdRng::seed_from_u64(1);
    let time_a_round = |_| {
        let began = Instant::now();
        hall.start_round().unwrap();
        let took = began.elapsed();
        play_at_random(&mut hall, &mut random);
        took
    };
    let pairing = (0..13).map(time_a_round).max().unwrap();
    assert_nothing_repeats(&hall);

    let (mut searcher, mut position) = (Searcher::new(), Position::TOURNAMENT);
    let mut slowest_move = Duration::ZERO;
    while position.turn().is_some() {
        let began = Instant::now();
        let square = searcher.choose(position, Level::new(8).unwrap(), 1, &|| false);
        slowest_move = slowest_move.max(began.elapsed());
        position.play(square.unwrap()).unwrap();
    }
    let ratio = pairing.as_secs_f64() / slowest_move.as_secs_f64();
    println!("slowest of 13 pairings {pairing:?}, of level 8's moves {slowest_move:?}: {ratio:.3}");
}
