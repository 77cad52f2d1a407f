//! The puzzles, and the perfect defence that they are played against.
//!
//! People keep ids and share links, so a released puzzle never changes: new ones go at the end of
//! the list, and the daily choice takes no notice of them.

use std::sync::LazyLock;

use rand::seq::IteratorRandom;
use reversi_engine::search::Searcher;
use reversi_engine::{Color, Game, Position, Square};
use reversi_protocol::study::{Attempt, Goal, Puzzle};

use super::report_of;
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, Millis};

/// Written by the engine's `puzzles` example. A line has the grade, the board, the side to move and
/// its lead with perfect play. The line's number is the puzzle's id.
const LIST: &str = include_str!("puzzles.txt");

/// The list begins with this many rounds, each of one puzzle from every grade in order.
const DAILY_ROUNDS: u64 = 500;
const GRADES: u64 = 5;
/// From Thursday, on which 1970 began. Monday's is the easiest, and Sunday's the hardest.
const GRADE_BY_WEEKDAY: [u64; 7] = [3, 3, 4, 5, 1, 2, 2];

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let puzzle = |(id, line)| read(id, line).expect("the built-in puzzles are well formed");
    (1..).zip(LIST.lines()).map(puzzle).collect()
});

fn read(id: u32, line: &str) -> Option<Puzzle> {
    let mut fields = line.split(' ');
    let (level, board) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let turn = match fields.next()? {
        "b" => Color::Black,
        _ => Color::White,
    };
    let goal = match fields.next()? {
        "0" => Goal::Draw,
        _ => Goal::Win,
    };
    Some(Puzzle::new(id.to_string(), level, board, turn, goal))
}

pub fn with_id(id: &str) -> Result<Puzzle, Refusal> {
    let index = id.parse::<usize>().ok().and_then(|id| id.checked_sub(1));
    let found = index.and_then(|index| PUZZLES.get(index)).cloned();
    found.ok_or_else(|| refusal!(NotFound, "puzzle_not_found", "There is no such puzzle."))
}

pub fn at_random(level: Option<u8>) -> Result<Puzzle, Refusal> {
    let fits = |puzzle: &&Puzzle| level.is_none_or(|level| level == puzzle.level);
    let found = PUZZLES.iter().filter(fits).choose(&mut rand::rng());
    found.cloned().ok_or_else(|| {
        refusal!(
            BadRequest,
            "bad_puzzle_level",
            "A puzzle's level must be from 1 to 5."
        )
    })
}

pub(super) fn daily(now: Millis) -> Puzzle {
    let day = now / DAY;
    let grade = GRADE_BY_WEEKDAY[(day % 7) as usize];
    let mut puzzle = PUZZLES[(day % DAILY_ROUNDS * GRADES + grade - 1) as usize].clone();
    let moment = jiff::Timestamp::from_millisecond(now.cast_signed()).ok();
    puzzle.day = moment.map(|it| it.to_zoned(jiff::tz::TimeZone::UTC).date().to_string());
    puzzle
}

/// Judges the moves that were `tried` from the puzzle's board, and answers them. It takes some
/// milliseconds.
pub fn attempt(searcher: &mut Searcher, puzzle: &Puzzle, tried: &Game) -> Attempt {
    let least_lead = i8::from(puzzle.goal == Goal::Win);
    let mut game = Game::new(tried.start());
    let mut wrong = None;
    for played in tried.moves() {
        let before = game.position();
        _ = game.play(played.square);
        if lead(searcher, game.position(), puzzle.turn) < least_lead {
            wrong = Some((game.moves().len() as u8, before));
            break;
        }
    }
    // After a wrong move both sides play on perfectly, which shows why it fails.
    while (wrong.is_some() || game.position().turn() != Some(puzzle.turn))
        && let Some(square) = best_move(searcher, game.position())
    {
        _ = game.play(square);
    }
    let best = best_move(searcher, wrong.map_or(game.position(), |(_, it)| it));
    Attempt::new(report_of(&game), wrong.map(|(number, _)| number), best)
}

fn best_move(searcher: &mut Searcher, position: Position) -> Option<Square> {
    searcher
        .solve(position, &|| false)
        .map(|(square, _)| square)
}

/// A side's final lead, with perfect play from here.
fn lead(searcher: &mut Searcher, position: Position, side: Color) -> i8 {
    match searcher.solve(position, &|| false) {
        Some((_, lead)) if position.turn() == Some(side) => lead,
        Some((_, lead)) => -lead,
        None => {
            let score = position.board().official_score().map(u8::cast_signed);
            score[side] - score[!side]
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_released_puzzles_keep_their_ids_and_their_days() {
        let released: String = LIST.lines().take(2500).collect();
        assert_eq!(Sha256::digest(released)[..4], [107, 202, 34, 45]);

        let puzzle = daily(20_812 * DAY + DAY - 1);
        assert_eq!(puzzle.day.as_deref(), Some("2026-12-25"));
        assert_eq!((puzzle.puzzle.as_str(), puzzle.level), ("1563", 3));
    }

    #[test]
    fn each_day_has_its_weekdays_grade_and_no_puzzle_returns_within_500_days() {
        let monday = 20_815;
        let days: Vec<_> = (monday..monday + 500).map(|day| daily(day * DAY)).collect();
        for (puzzle, level) in days.iter().zip([1, 2, 2, 3, 3, 4, 5].into_iter().cycle()) {
            assert_eq!(puzzle.level, level);
        }
        assert_eq!(
            days.iter()
                .map(|it| &it.puzzle)
                .collect::<HashSet<_>>()
                .len(),
            500
        );
    }
}
