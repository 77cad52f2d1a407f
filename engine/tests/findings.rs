//! The best line, and thinking for longer.

mod support;

use std::cell::Cell;

use reversi_engine::search::{Finding, Level, Searcher, balanced_opening};
use reversi_engine::{Position, SquareSet};

/// A position from a game between weak players, if the game lasts so long.
fn position_with(empties: u8, seed: u64, searcher: &mut Searcher) -> Option<Position> {
    let mut position = balanced_opening(seed).position();
    while position.board().empty().len() > empties {
        let square = searcher.choose(position, Level::new(3)?, seed, &|| false)?;
        position.play(square).unwrap();
    }
    position.turn().map(|_| position)
}

/// Where the line ends. It must be legal, and begin with the best move.
fn follow(mut position: Position, finding: &Finding) -> Position {
    assert_eq!(finding.line[0], finding.analysis.moves[0].0);
    for &square in &finding.line {
        position.play(square).unwrap();
    }
    position
}

#[test]
fn an_exact_line_ends_the_game_with_the_best_moves_score() {
    let mut searcher = Searcher::new();
    for (seed, empties) in (1..=17).chain(1..=12).enumerate() {
        let mut seeds = (seed as u64..).step_by(100);
        let position = seeds
            .find_map(|seed| position_with(empties, seed, &mut searcher))
            .unwrap();
        let mover = position.turn().unwrap();
        let mut expected = searcher.analyse(position, &|| false).moves;
        expected.sort();

        let examined = searcher.examine(position, &|| false);
        for mut finding in [examined, searcher.think(position, &|| false, &mut |_| {})] {
            let end = follow(position, &finding);
            let score = end.board().official_score().map(|discs| discs as i8);
            assert_eq!(end.turn(), None);
            assert_eq!(score[mover] - score[!mover], finding.analysis.moves[0].1);
            assert!(finding.analysis.exact && finding.proven == position.legal());
            finding.analysis.moves.sort();
            assert_eq!(finding.analysis.moves, expected);
        }
    }
}

#[test]
fn thinking_proves_the_best_move_first_and_then_one_more_at_a_time() {
    let mut searcher = Searcher::new();
    let position = position_with(15, 1, &mut searcher).unwrap();
    let mut reports = Vec::new();
    let last = searcher.think(position, &|| false, &mut |it| reports.push(it.clone()));
    assert_eq!(reports.last(), Some(&last));

    let (estimates, proofs): (Vec<_>, Vec<_>) = reports.iter().partition(|it| it.proven.is_empty());
    assert!(estimates.len() > 1 && proofs.len() > 2);
    for (count, finding) in (1..).zip(proofs) {
        assert_eq!(finding.proven.len(), count);
        assert_eq!(finding.analysis.moves[0], last.analysis.moves[0]);
        assert_eq!(finding.analysis.exact, finding == &last);
    }
}

#[test]
fn thinking_that_is_stopped_still_scores_every_move() {
    let position = balanced_opening(1).position();
    for patience in [0, 1, 10, 100] {
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) >= patience;
        let finding = Searcher::new().think(position, &stop, &mut |_| {});
        let scored: SquareSet = finding.analysis.moves.iter().map(|it| it.0).collect();
        assert_eq!(scored, position.legal());
        assert!(finding.analysis.moves.is_sorted_by(|a, b| a.1 >= b.1));
        assert!(!finding.analysis.exact && finding.proven.is_empty());
        follow(position, &finding);
    }
}

#[test]
fn a_finished_game_has_nothing_to_find() {
    let over = support::play("e6f4e3f6g5d6e7f5c5").position();
    let finding = Searcher::new().examine(over, &|| false);
    assert!(finding.analysis.exact && finding.analysis.moves.is_empty() && finding.line.is_empty());
}
