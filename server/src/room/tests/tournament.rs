//! Showing up for a tournament's game.

use reversi_protocol::GameResult;
use reversi_protocol::tournament::Place;

use super::*;
use crate::time::MINUTE;

fn board() -> Match {
    let choice = SettingsChoice {
        clock: Some(fischer(600, 0)),
        ..SettingsChoice::default()
    };
    let place = Place::new("t".to_owned().into(), "Open".into(), 1, 1);
    let game = NewGame {
        setup: Setup::new(OpponentKind::Friend, choice, Start::Tournament, 0).unwrap(),
        seats: ByColor::from_fn(|color| Some(color.to_string().into())),
        terms: Term::of_a_board(&place, MINUTE),
    };
    Match::beginning_with(game.into_facts())
}

fn result_after_a_minute(mut game: Match) -> (GameResult, Option<u8>) {
    game.wait(MINUTE - 1);
    assert_eq!(game.reason(), None);
    game.wait(1);
    let outcome = game.state().outcome.unwrap();
    assert_eq!(outcome.reason, Reason::NoShow);
    (outcome.result, outcome.official_score.map(|it| it.black))
}

#[test]
fn a_missing_first_move_loses_to_an_opponent_who_came() {
    let mut game = board();
    game.act(Color::Black, Action::Arrive).unwrap();
    assert_eq!(result_after_a_minute(game), (GameResult::None, None));

    let mut game = board();
    game.act(Color::White, Action::Arrive).unwrap();
    assert_eq!(result_after_a_minute(game), (GameResult::White, Some(0)));

    let mut game = board();
    game.wait(50 * SECOND);
    game.play("f5");
    assert_eq!(result_after_a_minute(game), (GameResult::Black, Some(64)));
}

#[test]
fn downtime_causes_no_forfeit_and_two_moves_end_the_danger() {
    let mut game = board();
    game.wait(59 * SECOND);
    game.outage(60 * MINUTE);
    game.wait(20 * SECOND);
    assert_eq!(
        game.act(Color::Black, Action::Abort),
        Err(ErrorCode::NotAllowed)
    );
    game.play("f5d6");
    game.wait(2 * MINUTE);
    assert_eq!(game.reason(), None);
}
