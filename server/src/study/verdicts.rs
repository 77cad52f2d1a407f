//! Turns scores into a review: what each move lost, how bad that was, and which moves mattered.

use std::cmp::Reverse;

use reversi_engine::{Color, Game};
use reversi_protocol::study::{Mark, Review, Verdict};

use super::analyst::for_the_wire;
use super::scores::Scores;
use crate::time::Millis;

/// The least loss for each mark, in discs.
const SLIP: u8 = 2;
const MISTAKE: u8 = 6;
const BLUNDER: u8 = 12;
/// An estimated lead of less than this is too close to call.
const CLEAR_LEAD: u8 = 4;
const TURNING_POINTS: usize = 3;

/// `times` has one for each move after the preset ones.
pub fn review(game: &Game, scores: &Scores, times: Option<&[Millis]>) -> Review {
    let mut review = Review::default();
    for (at, (position, analysis)) in scores.positions.iter().enumerate() {
        let analysis = analysis.as_ref().map(for_the_wire);
        let Some(played) = game.moves().get(scores.preset + at) else {
            review.last = analysis;
            break;
        };
        let number = (scores.preset + at + 1) as u8;
        let verdict = analysis
            .and_then(|it| Verdict::new(number, played.color, played.square, it.moves, it.exact));
        let Some(mut verdict) = verdict else {
            review.remaining += 1;
            continue;
        };
        verdict.mark = mark(&verdict);
        verdict.time_ms = times.map(|times| times[at]);
        add(&mut review, verdict, position.board().empty().len());
    }
    review.deciding = deciding(review.moves.iter());
    review.turning_points = turning_points(review.moves.iter());
    for color in Color::ALL {
        let own = review.moves.iter().filter(|it| it.color == color);
        review.totals[color].turning_points = turning_points(own);
    }
    review
}

fn add(review: &mut Review, verdict: Verdict, empties: u8) {
    let totals = &mut review.totals[verdict.color];
    let phase = match empties {
        41.. => &mut totals.phases.opening,
        21.. => &mut totals.phases.middle,
        _ => &mut totals.phases.endgame,
    };
    *phase += u16::from(verdict.loss);
    totals.loss += u16::from(verdict.loss);
    totals.moves += 1;
    totals.best_moves += u8::from(verdict.loss == 0);
    totals.time_ms = verdict.time_ms.map(|ms| ms + totals.time_ms.unwrap_or(0));
    review.moves.push(verdict);
}

fn mark(verdict: &Verdict) -> Option<Mark> {
    match verdict.loss {
        _ if verdict.exact && changes_result(verdict) => Some(Mark::Blunder),
        BLUNDER.. => Some(Mark::Blunder),
        MISTAKE.. => Some(Mark::Mistake),
        SLIP.. => Some(Mark::Slip),
        _ => None,
    }
}

/// Whether the best move would have won where this one does not, or drawn where it loses.
fn changes_result(verdict: &Verdict) -> bool {
    let margin = if verdict.exact { 1 } else { CLEAR_LEAD };
    let result = |score: i8| i8::from(score.unsigned_abs() >= margin) * score.signum();
    let best = verdict.score.saturating_add_unsigned(verdict.loss);
    verdict.loss >= margin && result(best) != result(verdict.score)
}

fn deciding<'a>(verdicts: impl Iterator<Item = &'a Verdict>) -> Option<u8> {
    let last = verdicts.filter(|it| changes_result(it)).last();
    last.map(|it| it.number)
}

/// The deciding move, and then in the order of play those that were gravest: a proven change of
/// result is worse than an estimated one, and both are worse than a larger loss.
fn turning_points<'a>(verdicts: impl Iterator<Item = &'a Verdict> + Clone) -> Vec<u8> {
    let deciding = deciding(verdicts.clone());
    let mut points: Vec<_> = verdicts
        .filter(|it| it.loss >= MISTAKE || changes_result(it))
        .collect();
    points.sort_by_key(|it| {
        let changes = changes_result(it);
        let decides = Some(it.number) == deciding;
        Reverse((decides, changes && it.exact, changes, it.loss))
    });
    points.truncate(TURNING_POINTS);
    points.sort_by_key(|it| (Some(it.number) != deciding, it.number));
    points.iter().map(|it| it.number).collect()
}

#[cfg(test)]
mod tests {
    use reversi_engine::record::read_moves;
    use reversi_engine::search::Analysis;

    use super::*;
    use crate::study::positions_of;

    const DRAW: &str = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2\
                        c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";

    /// The review of a game's first moves, if each had this score, loss and exactness.
    fn judge(moves: &[(i8, i8, bool)]) -> Review {
        let game = read_moves(&DRAW[..2 * moves.len()], None).unwrap();
        let played = positions_of(&game).zip(game.moves()).zip(moves);
        let positions = played.map(|((position, played), &(score, loss, exact))| {
            let moves = vec![
                ("h1".parse().unwrap(), score + loss),
                (played.square, score),
            ];
            (position, Some(Analysis { moves, exact }))
        });
        let scores = Scores {
            game: [0; 32],
            preset: 0,
            positions: positions.collect(),
        };
        review(&game, &scores, None)
    }

    #[test]
    fn a_proven_change_of_result_outranks_an_estimated_one_and_both_a_larger_loss() {
        let review = judge(&[
            (-1, 2, false),
            (-4, 10, false),
            (-5, 12, false),
            (-1, 8, false),
            (20, 14, true),
            (-2, 4, true),
        ]);
        assert_eq!(
            (review.deciding, review.turning_points),
            (Some(6), vec![6, 2, 3])
        );
        let marks: Vec<_> = review.moves.iter().filter_map(|it| it.mark).collect();
        assert_eq!(
            format!("{marks:?}"),
            "[Slip, Mistake, Blunder, Mistake, Blunder, Blunder]"
        );
    }

    #[test]
    fn a_side_has_its_own_turning_points_with_the_small_deciding_move_first() {
        let (slip, howler) = ((30, 6, true), (-30, 50, true));
        let review = judge(&[slip, howler, slip, howler, slip, howler, (-2, 4, true)]);
        assert_eq!(review.totals.black.turning_points, [7, 1, 3]);
        assert_eq!(review.totals.white.turning_points, [6, 2, 4]);
    }

    #[test]
    fn a_wobble_round_level_decides_nothing() {
        let review = judge(&[(-1, 3, false), (-4, 1, false), (0, 0, false)]);
        assert_eq!((review.deciding, review.turning_points), (None, vec![]));
    }

    #[test]
    fn losses_add_up_by_phase() {
        let black = judge(&[(0, 1, false); 44]).totals.black;
        let phases = [
            black.phases.opening,
            black.phases.middle,
            black.phases.endgame,
        ];
        assert_eq!((phases, black.loss, black.best_moves), ([10, 10, 2], 22, 0));
    }
}
