//! Claims from a stranger who has left, and how long a challenge waits.

use super::*;
use crate::time::{DAY, HOUR, MINUTE};

fn under_way(opponent: OpponentKind, clock: Clock) -> Match {
    let mut game = Match::against(opponent, clock);
    game.play("f5d6");
    game.wait(SECOND);
    game
}

fn white_is(white: Whereabouts) -> ByColor<Whereabouts> {
    let black = Whereabouts::Here;
    ByColor { black, white }
}

impl Match {
    /// How long it is from now until Black may claim.
    fn claim_in(&self, white: Whereabouts) -> Option<Millis> {
        let countdown = self.room.countdown(white_is(white), &self.outages)?;
        Some(countdown.due - self.now)
    }

    fn claim(&mut self, color: Color, white: Whereabouts) -> Result<(), ErrorCode> {
        let (sides, outages) = (white_is(white), self.outages.clone().into());
        self.act(color, Action::Claim { sides, outages })
    }
}

#[test]
fn the_wait_is_longer_in_slower_games_and_endless_for_friends_and_by_correspondence() {
    for (opponent, clock, wait) in [
        (OpponentKind::Paired, fischer(60, 0), Some(30 * SECOND)),
        (OpponentKind::Stranger, fischer(900, 10), Some(2 * MINUTE)),
        (OpponentKind::Paired, Clock::None, Some(10 * MINUTE)),
        (OpponentKind::Paired, Clock::PerMove { move_ms: HOUR }, None),
        (OpponentKind::Friend, fischer(60, 0), None),
    ] {
        let game = under_way(opponent, clock);
        assert_eq!(
            game.claim_in(Whereabouts::Left(game.now)),
            wait,
            "{clock:?}"
        );
    }
    let unbegun = Match::against(OpponentKind::Paired, fischer(60, 0));
    assert_eq!(unbegun.claim_in(Whereabouts::Left(unbegun.now)), None);
}

#[test]
fn only_the_player_who_stayed_can_claim_and_a_move_begins_the_wait_again() {
    let mut game = under_way(OpponentKind::Paired, fischer(300, 0));
    let left = Whereabouts::Left(game.now);
    game.wait(20 * SECOND);
    game.play("c3d3");
    game.wait(30 * SECOND - 1);
    assert_eq!(game.claim(Color::Black, left), Err(ErrorCode::NotAllowed));
    game.wait(1);
    assert_eq!(game.claim(Color::White, left), Err(ErrorCode::NotAllowed));
    assert_eq!(
        game.claim(Color::Black, Whereabouts::Here),
        Err(ErrorCode::NotAllowed)
    );
    assert_eq!(game.claim(Color::Black, left), Ok(()));
    assert_eq!(game.reason(), Some(Reason::Absence));
    assert_eq!(game.claim(Color::Black, left), Err(ErrorCode::NotAllowed));
}

#[test]
fn nobody_loses_for_an_absence_that_an_outage_may_have_caused() {
    let mut game = under_way(OpponentKind::Paired, fischer(300, 0));
    let before = Whereabouts::Left(game.now);
    game.outages
        .push(Outage::stall(game.now, game.now + 4 * SECOND));
    game.wait(5 * SECOND);
    assert_eq!(game.claim_in(before), Some(29 * SECOND));

    game.outage(5 * SECOND);
    let just_after = Whereabouts::Left(game.now + SECOND);
    game.wait(MINUTE);
    for excused in [before, just_after, Whereabouts::Missing(game.now)] {
        assert_eq!(game.claim_in(excused), None, "{excused:?}");
    }
    assert_eq!(
        game.claim_in(Whereabouts::Left(game.now)),
        Some(30 * SECOND)
    );
    game.play("c3d3");
    assert_eq!(
        game.claim_in(Whereabouts::Missing(game.now)),
        Some(30 * SECOND)
    );
}

#[test]
fn a_challenge_lapses_sooner_if_its_game_is_a_quick_one() {
    for (clock, life) in [(fischer(300, 0), 30 * MINUTE), (Clock::None, 7 * DAY)] {
        let mut game = Match::waiting(OpponentKind::Friend, Start::Classic, clock);
        let player = "bo".to_owned();
        game.commit(vec![Fact::Term(Term::Against { player })]);
        let shown = game.room.details(&Faces::default()).challenge.unwrap();
        assert_eq!(shown.expires_at, game.now + life);
        game.wait(life - 1);
        assert_eq!(game.reason(), None);
        game.wait(1);
        assert_eq!(game.reason(), Some(Reason::Abandoned));
    }
}
