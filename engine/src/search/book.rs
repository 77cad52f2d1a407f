//! The opening book: scores that rest on far more search than one analysis can afford.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::openings::replay;
use super::root::Candidate;
use super::sides::Score;
use crate::{Position, Square, Symmetry};

/// Written by the `book` example. A line is a transcript, and then a [`Score`] for each legal move
/// in the order of the squares.
const BOOK: &str = include_str!("book.txt");

/// The moves' scores for each position, both in normal form.
static PAGES: LazyLock<HashMap<Position, Vec<(Square, i16)>>> = LazyLock::new(|| {
    let page = |line| {
        let (_, position, scores) = read_line(line).expect("the built-in book is legal");
        let symmetry = Symmetry::normalizing(position, None);
        let turn = |(square, score)| (symmetry.square(square), score as i16);
        let moves = position.legal().iter().zip(scores).map(turn);
        (symmetry.position(position), moves.collect())
    };
    BOOK.lines().map(page).collect()
});

/// The transcript, the position and the scores in one line of a book. `None` if it is not one.
pub fn read_line(line: &str) -> Option<(&str, Position, Vec<Score>)> {
    let (transcript, scores) = line.split_once(' ')?;
    let position = replay(transcript)?.position();
    let scores = scores.split(' ').map(|score| score.parse().ok());
    let scores: Vec<Score> = scores.collect::<Option<_>>()?;
    (scores.len() == usize::from(position.legal().len())).then_some((transcript, position, scores))
}

/// Every legal move with its score, best first, if the book has the position.
pub(super) fn moves(position: Position) -> Option<Vec<Candidate>> {
    let symmetry = Symmetry::normalizing(position, None);
    let page = PAGES.get(&symmetry.position(position))?;
    let candidate = |square: Square| {
        let image = symmetry.square(square);
        let &(_, score) = page.iter().find(|&&(square, _)| square == image)?;
        Some(Candidate {
            square: square.index(),
            score: score.into(),
            whim: 0,
        })
    };
    let mut moves: Vec<_> = position
        .legal()
        .iter()
        .map(candidate)
        .collect::<Option<_>>()?;
    moves.sort_by_key(|candidate| -candidate.score);
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_scores_what_the_position_after_it_does() {
        let mut links = 0;
        for &position in PAGES.keys() {
            for candidate in moves(position).unwrap() {
                let mut next = position;
                next.play(Square::from_index(candidate.square).unwrap())
                    .unwrap();
                if let Some(replies) = moves(next) {
                    let sign = if next.turn() == position.turn() {
                        1
                    } else {
                        -1
                    };
                    assert_eq!(candidate.score, sign * replies[0].score);
                    links += 1;
                }
            }
        }
        assert_eq!(PAGES.len(), BOOK.lines().count());
        assert!(links >= PAGES.len());
    }
}
