//! The sentences of reviews and puzzles.

use reversi_protocol::study::{Attempt, Goal, Mark, Puzzle, Review, Verdict};
use reversi_protocol::{Color, Square};

use crate::text::count;

pub const NOT_OVER: &str = "A game can be reviewed only once it is over.";
pub const NOTHING_TO_REVIEW: &str = "the game has no moves to review";
pub const NO_REVIEWS: &str = "this server is too old to review games";
pub const SCORING: &str = "Scoring the moves…";
pub const LEGEND: &str = "Lead is Black's final lead with best play. ~ marks an estimate.";
pub const COLUMNS: &str = "Move  Side   Played  Best  Loss  Lead   White ahead | Black ahead";
pub const PUZZLE_HELP: &str = "Type a square such as f5, or answer, or quit.";
pub const THINKING: &str = "Waiting for the server…";

pub const REVIEW_KEYS: [(&str, &str); 4] = [
    ("← →", "step"),
    ("Home End", "jump"),
    ("1 2 3", "turning points"),
    ("q", "leave"),
];
pub const PUZZLE_KEYS: [(&str, &str); 7] = [
    ("←↑↓→ or f5", "choose"),
    ("Enter", "play"),
    ("[ ]", "step"),
    ("r", "retry"),
    ("s", "show"),
    ("n", "next"),
    ("q", "quit"),
];

pub fn review_elsewhere(page: &str) -> String {
    format!("Once the game is over, run: reversi review {page}")
}

pub fn place(ply: usize, length: usize) -> String {
    match ply {
        0 => "The start".into(),
        _ => format!("Move {ply} of {length}"),
    }
}

fn about(exact: bool) -> &'static str {
    if exact { "" } else { "about " }
}

pub fn verdict(verdict: &Verdict) -> String {
    let Verdict {
        number,
        color,
        square,
        best,
        loss,
        ..
    } = *verdict;
    let lost = format!("{}{}", about(verdict.exact), count(loss, "disc"));
    let before = verdict.score.saturating_add_unsigned(loss);
    let turned = match (before, verdict.score) {
        (1.., ..=0) => " and the lead",
        (0, ..0) if verdict.exact => " and the draw",
        _ => "",
    };
    let mark = match verdict.mark {
        Some(Mark::Slip) => " A slip.",
        Some(Mark::Mistake) => " A mistake.",
        Some(Mark::Blunder) => " A blunder.",
        _ => "",
    };
    match loss {
        0 if verdict.exact => format!("Move {number}: {color}'s {square} was best."),
        0 => format!("Move {number}: {color}'s {square} looks best."),
        _ => {
            format!("Move {number}: {color}'s {square} lost {lost}{turned}; {best} was best.{mark}")
        }
    }
}

pub fn brief_verdict(verdict: &Verdict) -> String {
    let Verdict {
        number,
        color,
        square,
        loss,
        ..
    } = verdict;
    format!(
        "Move {number}: {color}'s {square} lost {}{loss}",
        about(verdict.exact)
    )
}

pub fn time_used(ms: u64) -> String {
    format!("It took {}.", crate::clock::face(ms))
}

/// How the board marks a turning point.
pub fn pointing(played: Square, best: Square) -> String {
    format!("This is the board before it, with {played} highlighted and {best} marked.")
}

pub fn turning_points(any: bool) -> &'static str {
    if any {
        "Turning points:"
    } else {
        "No turning points."
    }
}

pub fn totals(review: &Review, color: Color) -> [String; 2] {
    let totals = &review.totals[color];
    let mut own = review.moves.iter().filter(|it| it.color == color);
    let about = about(own.all(|it| it.exact));
    let (best, moves, lost, phases) = (totals.best_moves, totals.moves, totals.loss, totals.phases);
    [
        format!(
            "{color} found the best move {best} times in {moves}, and lost {about}{lost} discs in all."
        ),
        format!(
            "  Opening {}, middle game {}, endgame {}.",
            phases.opening, phases.middle, phases.endgame
        ),
    ]
}

pub fn brief_totals(review: &Review, color: Color) -> String {
    let (lost, phases) = (review.totals[color].loss, review.totals[color].phases);
    format!(
        "{color} lost {lost}: {} opening, {} middle, {} end",
        phases.opening, phases.middle, phases.endgame
    )
}

pub fn puzzle_title(puzzle: &Puzzle) -> String {
    let Puzzle {
        level, puzzle: id, ..
    } = puzzle;
    match &puzzle.day {
        Some(day) => format!("Puzzle {id}, for {day}. Grade {level} of 5."),
        None => format!("Puzzle {id}. Grade {level} of 5."),
    }
}

pub fn goal(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        Goal::Draw => format!("{} to play and draw.", puzzle.turn),
        _ => format!("{} to play and win.", puzzle.turn),
    }
}

/// Where an attempt stands, after the first `seen` of its moves had been played.
pub fn attempt(puzzle: &Puzzle, attempt: &Attempt, seen: usize) -> String {
    let (game, solver) = (&attempt.game, puzzle.turn);
    let moves_from = |from: usize| {
        let squares = game
            .history
            .iter()
            .skip(from)
            .map(|it| it.square.to_string());
        squares.collect::<Vec<_>>().join(" ")
    };
    let score = game.state.outcome.and_then(|it| it.official_score);
    let score = score.map(|it| format!("{}-{}", it[solver], it[!solver]));
    match (attempt.wrong_move.map(usize::from), score) {
        (Some(wrong), Some(score)) => format!(
            "That fails. Best play is then {}, and you end with {score}.",
            moves_from(wrong.saturating_sub(1))
        ),
        (_, Some(score)) => format!("Solved: you end with {score}."),
        _ if game.history.is_empty() => "Only one move does. Then play on to the end.".into(),
        _ if seen == game.history.len() => "Play on.".into(),
        _ => match moves_from(seen + 1).as_str() {
            "" => format!("Right so far. {} must pass.", !solver),
            reply => format!("Right so far. {} plays {reply}.", !solver),
        },
    }
}

pub fn answer(square: Square) -> String {
    format!("The best move is {square}. A solution will not count now.")
}

pub fn not_a_move(square: Square) -> String {
    format!("{square} is not a legal move.")
}

pub fn progress(solved: usize, streak: u32) -> String {
    let (solved, streak) = (count(solved as u64, "puzzle"), count(streak, "day"));
    format!("You have solved {solved}, and your daily streak is {streak}.")
}
