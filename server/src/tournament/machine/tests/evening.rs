//! What happens in the course of an evening, one thing at a time.

use reversi_engine::{ByColor, Color};
use reversi_protocol::tournament::{Halt, Stage};
use serde_json::json;

use super::{Command, Hall, Order, Person, Progress, Verdict, id};
use crate::time::{DAY, MINUTE, SECOND};

const BLACK_ABSENT: Verdict = Verdict::Forfeit {
    winner: Some(Color::White),
};

fn adjust(mut fields: serde_json::Value) -> Order {
    fields["tournament"] = json!("");
    Order::Adjust(serde_json::from_value(fields).unwrap())
}

#[test]
fn a_round_starts_once_and_only_after_every_result() {
    let mut hall = Hall::swiss(1);
    assert_eq!(hall.start_round(), Err("too_few_entrants"));
    hall.enter().unwrap();
    let round = |round| Order::Round {
        round,
        repeats: false,
    };
    assert_eq!(hall.order(round(2)), Err("round_out_of_order"));
    assert_eq!(hall.order(round(0)), Err("no_such_round"));
    let by_a_player = Command::Direct(Some(id(1)), round(1));
    assert_eq!(hall.ask(by_a_player), Err("not_an_organiser"));

    hall.order(round(1)).unwrap();
    let started = hall.tournament.clone();
    hall.order(round(1)).unwrap();
    assert_eq!(hall.tournament, started);
    assert_eq!(hall.order(round(2)), Err("result_missing"));
}

#[test]
fn a_no_show_is_left_out_until_they_come_back_and_earns_nothing_meanwhile() {
    let mut hall = Hall::swiss(5);
    hall.start_round().unwrap();
    let absent = hall.latest().boards[0].black;
    hall.finish(|board| match board.board {
        1 => BLACK_ABSENT,
        _ => Verdict::Score(32),
    });
    let is_paired = |hall: &Hall| {
        let round = hall.latest();
        let mut seated = round.boards.iter().flat_map(|it| [it.black, it.white]);
        round.bye == Some(absent) || seated.any(|entrant| entrant == absent)
    };
    hall.play_round();
    assert!(!is_paired(&hall));

    hall.ask(Command::Return(Some(id(absent)), None)).unwrap();
    let standings = hall.view().standings;
    let line = standings
        .iter()
        .find(|line| line.entrant == absent)
        .unwrap();
    assert_eq!((line.points, line.discs), (0.0, 0));
    hall.start_round().unwrap();
    assert!(is_paired(&hall));
}

#[test]
fn whom_an_organiser_withdraws_needs_the_invite_and_open_entry_to_come_back() {
    let mut hall = Hall::swiss(2);
    let by_a_rival = Command::Withdraw(Some(id(1)), Some(2));
    assert_eq!(hall.ask(by_a_rival), Err("not_an_organiser"));
    hall.ask(Command::Withdraw(Some(id(0)), Some(2))).unwrap();
    hall.ask(Command::Withdraw(Some(id(2)), None)).unwrap();
    let back = Command::Return(Some(id(2)), None);
    assert_eq!(hall.ask(back), Err("withdrawn_by_organiser"));

    hall.order(adjust(json!({"entry_closed": true}))).unwrap();
    assert_eq!([hall.join(2), hall.join(3)], [Err("entry_closed"); 2]);
    hall.order(adjust(json!({"entry_closed": false}))).unwrap();
    hall.join(2).unwrap();
    assert_eq!(hall.tournament.field(), [1, 2]);
}

#[test]
fn when_only_repeats_are_left_the_organiser_chooses() {
    let mut hall = Hall::new(json!({"format": "swiss", "pause_ms": 0}), 2, 1);
    hall.play_round();
    hall.wait(0);
    assert_eq!(hall.view().halted, Some(Halt::OnlyRepeats));
    assert_eq!(hall.view().status, Stage::Playing);
    assert_eq!(hall.start_round(), Err("only_repeats"));

    let (round, repeats) = (2, true);
    hall.order(Order::Round { round, repeats }).unwrap();
    let rounds = hall.view().rounds;
    assert_eq!(rounds[0].boards[0].black, rounds[1].boards[0].white);

    hall.finish(|_| Verdict::Score(32));
    hall.wait(0);
    hall.enter().unwrap();
    hall.wait(0);
    assert_eq!((hall.played(), hall.view().halted), (3, None));
}

#[test]
fn a_round_starts_by_itself_after_a_pause_that_an_outage_begins_again() {
    let mut hall = Hall::new(
        json!({"format": "swiss", "rounds": 2, "pause_ms": MINUTE}),
        4,
        1,
    );
    hall.wait(5 * MINUTE);
    assert_eq!(hall.played(), 0);
    hall.play_round();
    assert_eq!(hall.tournament.deadline(), Some(6 * MINUTE));

    hall.moment.back_since = 10 * MINUTE;
    hall.wait(6 * MINUTE - SECOND);
    assert_eq!(hall.played(), 1);
    hall.wait(SECOND);
    assert_eq!(hall.played(), 2);

    hall.finish(|_| Verdict::Score(32));
    assert_eq!(hall.view().status, Stage::Ended);
    assert_eq!(hall.tournament.next_round_at(), None);
    assert_eq!(hall.start_round(), Err("tournament_over"));
    hall.order(adjust(json!({"rounds": 3}))).unwrap();
    hall.wait(MINUTE);
    assert_eq!(hall.played(), 3);
}

#[test]
fn an_organisers_result_calls_the_game_off_and_stands() {
    let mut hall = Hall::swiss(2);
    hall.start_round().unwrap();
    assert_eq!(hall.result(1, Some(Verdict::Score(65))), Err("bad_discs"));
    assert_eq!(
        hall.result(2, Some(Verdict::Score(1))),
        Err("no_such_board")
    );
    hall.result(1, Some(Verdict::Score(50))).unwrap();
    assert_eq!(hall.tournament.rooms_to_call_off().count(), 1);
    assert_eq!(hall.tournament.deadline(), Some(0));

    hall.finish(|_| Verdict::Void);
    assert_eq!(hall.tournament.rooms_to_call_off().count(), 0);
    assert_eq!(hall.latest().boards[0].white_discs, Some(14));
    assert_eq!(hall.result(1, None), Err("online_result_stays"));
}

#[test]
fn ending_calls_off_the_games_and_so_does_nothing_for_ninety_days() {
    let mut hall = Hall::swiss(4);
    hall.start_round().unwrap();
    hall.order(Order::End).unwrap();
    assert_eq!(hall.tournament.rooms_to_call_off().count(), 2);
    hall.finish(|_| Verdict::Void);
    assert_eq!(hall.latest().boards[0].black_discs, None);
    assert_eq!(hall.enter(), Err("tournament_over"));

    let mut hall = Hall::new(json!({"format": "round_robin"}), 2, 1);
    hall.play_round();
    hall.wait(89 * DAY);
    assert!(!hall.view().closed);
    hall.wait(DAY);
    assert!(hall.view().closed);
    assert_eq!(hall.tournament.deadline(), None);
}

#[test]
fn an_organiser_cannot_call_off_a_rated_game() {
    let mut hall = Hall::new(json!({"format": "swiss", "rated": true}), 4, 1);
    hall.start_round().unwrap();
    hall.result(1, Some(Verdict::Score(50))).unwrap();
    hall.order(Order::End).unwrap();
    assert_eq!(hall.tournament.rooms_to_call_off().count(), 0);
}

#[test]
fn a_deleted_player_changes_no_tie_break_until_a_round_is_paired_without_them() {
    let mut hall = Hall::swiss(4);
    hall.play_round();
    let before = hall.view().standings;
    hall.tournament.entrants[3].person = Person::Deleted;
    assert_eq!(hall.view().standings, before);

    hall.start_round().unwrap();
    assert_eq!(hall.latest().boards.len(), 1);
    assert!(hall.view().entrants[3].withdrawn);
}

#[test]
fn nobody_who_has_withdrawn_is_seated_in_a_playoff() {
    let mut hall = Hall::swiss(2);
    hall.play_round();
    hall.ask(Command::Withdraw(Some(id(2)), None)).unwrap();
    let playoff = Order::Playoff(ByColor { black: 1, white: 2 });
    assert_eq!(hall.order(playoff), Err("entrant_has_withdrawn"));
}

#[test]
fn on_real_boards_places_can_be_swapped_and_results_taken_back() {
    let mut hall = Hall::new(json!({"format": "swiss", "real_boards": true}), 3, 1);
    let names = |names: &[&str]| Order::Add(names.iter().map(|&name| name.into()).collect());
    assert_eq!(hall.order(names(&["Cy", " Cy"])), Err("name_is_entered"));
    hall.order(names(&["Cy", "Di"])).unwrap();
    assert_eq!(
        hall.order(Order::Rename(1, "X".into())),
        Err("name_is_their_own")
    );
    hall.order(Order::Rename(4, "Cyd".into())).unwrap();
    hall.start_round().unwrap();
    let before = hall.latest();
    assert!(before.boards.iter().all(|board| board.room.is_none()));

    let swap = |entrants| Order::Swap { round: 1, entrants };
    let (bye, black) = (before.bye.unwrap(), before.boards[0].black);
    hall.order(swap([bye, black])).unwrap();
    let after = hall.latest();
    assert_eq!((after.bye, after.boards[0].black), (Some(black), bye));
    assert_eq!(hall.order(swap([bye, bye])), Err("cannot_swap"));

    hall.result(1, Some(BLACK_ABSENT)).unwrap();
    assert_eq!(hall.tournament.field().len(), 4);
    assert_eq!(hall.order(swap([bye, black])), Err("cannot_swap"));
    hall.result(1, None).unwrap();
    assert_eq!(hall.tournament.field().len(), 5);
    hall.order(swap([bye, black])).unwrap();
    assert_eq!(hall.latest(), before);
}

#[test]
fn a_playoff_reopens_the_tournament_and_decides_a_place_without_scoring() {
    let mut hall = Hall::new(json!({"format": "round_robin"}), 4, 1);
    let playoff = |black, white| Order::Playoff(ByColor { black, white });
    assert_eq!(hall.order(playoff(1, 2)), Err("playoff_too_early"));
    (0..3).for_each(|_| hall.play_round());
    let before = hall.view();
    assert_eq!(hall.order_of_merit(), [1, 2, 3, 4]);

    hall.order(playoff(3, 2)).unwrap();
    hall.order(playoff(3, 2)).unwrap();
    assert_eq!(hall.order(playoff(1, 2)), Err("entrant_is_playing"));
    assert_eq!(hall.view().status, Stage::Playing);
    hall.finish(|_| Verdict::Score(33));
    assert_eq!(hall.order_of_merit(), [1, 3, 2, 4]);
    let after = hall.view();
    assert_eq!(
        (after.status, after.rounds[2].boards.len()),
        (Stage::Ended, 3)
    );
    assert_eq!(after.standings[1].discs, before.standings[2].discs);

    hall.order(playoff(2, 3)).unwrap();
    hall.finish(|_| Verdict::Score(33));
    assert_eq!(hall.view().standings, before.standings);
}

#[test]
fn the_field_and_the_organisers_have_limits() {
    let mut hall = Hall::swiss(0);
    let names = |count| Order::Add((0..count).map(|it| format!("N{it}")).collect());
    assert_eq!(hall.order(names(257)), Err("tournament_full"));
    hall.order(names(256)).unwrap();
    assert_eq!(hall.enter(), Err("tournament_full"));

    let code = hall.tournament.organiser_code.clone();
    let guess = Command::Organise(id(1), "guess".to_owned().into());
    assert_eq!(hall.ask(guess), Err("wrong_organiser_code"));
    for helper in 0..10 {
        hall.ask(Command::Organise(id(helper), code.clone()))
            .unwrap();
    }
    assert_eq!(
        hall.ask(Command::Organise(id(10), code)),
        Err("too_many_organisers")
    );
}

/// What is stored today must be read by every later release.
#[test]
fn stored_progress_keeps_its_form() {
    let board = |room, verdict| json!({"entrants": {"black": 1, "white": 2}, "room": room, "in_play": false, "verdict": verdict, "playoff": false});
    let stored = json!({
        "rules": {
            "format": "round_robin", "rounds": null, "double": true, "real_boards": false,
            "settings": {"start": {"kind": "classic"}, "clock": {"kind": "none"}, "listed": false, "hints": true},
            "rated": false, "no_show": 1000, "pause": 0, "tie_break": "discs", "entry_closed": false
        },
        "rounds": [{"bye": 3, "opening": null, "boards": [
            board(Some("k3v9x0q2m7ab"), json!({"Score": 40})),
            board(None, json!({"Forfeit": {"winner": "black"}})),
            board(None, json!("Void")),
        ]}],
        "table": [1, 2, 3, null], "closed": false, "resting_since": 5, "halt": "too_few", "changed_at": 7
    });
    let progress: Progress = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(json!(progress), stored);
}
