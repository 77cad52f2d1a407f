//! The time used for each move.

use super::*;

#[test]
fn a_moves_time_leaves_out_takebacks_and_outages() {
    let mut game = Match::between_friends(Clock::None);
    for (seconds, square) in [(3, "f5"), (9, "f6")] {
        game.now += seconds * SECOND;
        game.play(square);
    }
    game.now += SECOND;
    game.commit(vec![Fact::TakenBack { moves: 1 }]);
    game.now += 2 * SECOND;
    game.play("d6");
    game.now += 65 * SECOND;
    game.commit(vec![Fact::TimeGiven {
        to: None,
        ms: 60 * SECOND,
        until: game.now,
    }]);
    game.play("c3");

    let commits = Commit::decode_all(&game.log).unwrap();
    let times = Room::times_used(game.room.id.clone(), &commits);
    assert_eq!(times, Some(vec![3000, 2000, 5000]));
}
