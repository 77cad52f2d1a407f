//! Writes the list of puzzles: endings from the computer's games against itself, in which exactly
//! one move wins, or exactly one saves the draw.
//!
//! The same arguments give the same file, for as long as the computer plays the same.

mod thumb;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use indicatif::ProgressBar;
use reversi_engine::search::{Level, Searcher, balanced_opening};
use reversi_engine::{Color, Position, Square, Symmetry};

/// What makes a puzzle of one grade.
struct Grade {
    empties: RangeInclusive<u8>,
    /// Rules of thumb miss the answer when they look this far ahead. At 0 they find it at once.
    fools_depth: u8,
    /// This level of the computer, which does not yet see to the end here, misses it too.
    fools_level: Option<u8>,
}

#[rustfmt::skip]
const GRADES: [Grade; 5] = [
    Grade { empties: 4..=5, fools_depth: 0, fools_level: None },
    Grade { empties: 6..=7, fools_depth: 1, fools_level: None },
    Grade { empties: 8..=9, fools_depth: 2, fools_level: Some(4) },
    Grade { empties: 10..=12, fools_depth: 3, fools_level: Some(5) },
    Grade { empties: 13..=14, fools_depth: 4, fools_level: Some(6) },
];

/// With fewer moves to choose from, a guess would do.
const LEAST_CHOICE: u8 = 3;
/// Where the best move wins by more, another nearly always wins too.
const CLEAR_LEAD: i8 = 24;
/// The level that plays the games. It errs enough for them to vary.
const PLAYER: u8 = 5;

/// Finds puzzles.
#[derive(Parser)]
struct Arguments {
    /// Where to write the list.
    output: PathBuf,
    /// How many puzzles of each grade to find.
    #[arg(long, default_value_t = 500)]
    count: usize,
    /// Decides the games.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Grade {
    /// The part of a grade that does not depend on the computer's evaluation.
    fn fits(&self, position: Position, answer: Square) -> bool {
        self.empties.contains(&position.board().empty().len())
            && match self.fools_depth {
                0 => thumb::choose(position, 1) == Some(answer),
                depth => thumb::choose(position, depth) != Some(answer),
            }
    }

    /// The solver's lead, if the position is a puzzle of this grade. The cheap tests come first.
    fn lead(&self, searcher: &mut Searcher, position: Position) -> Option<i8> {
        let empties = position.board().empty().len();
        if !self.empties.contains(&empties) || position.legal().len() < LEAST_CHOICE {
            return None;
        }
        let (answer, lead) = searcher.solve(position, &|| false)?;
        let level = self.fools_level.and_then(Level::new);
        let guess = level.and_then(|level| searcher.choose(position, level, 0, &|| false));
        let is_puzzle = (0..=CLEAR_LEAD).contains(&lead)
            && guess != Some(answer)
            && self.fits(position, answer)
            && only_answer(searcher, position).is_some();
        is_puzzle.then_some(lead)
    }
}

/// The one move that wins, or that draws where none wins, and its lead.
fn only_answer(searcher: &mut Searcher, position: Position) -> Option<(Square, i8)> {
    let analysis = searcher.analyse(position, &|| false);
    let &[(answer, lead), (_, next), ..] = analysis.moves.as_slice() else {
        return None;
    };
    (analysis.exact && lead >= 0 && next.signum() < lead.signum()).then_some((answer, lead))
}

/// The positions of one game, from first to last.
fn play(searcher: &mut Searcher, seed: u64) -> Vec<Position> {
    let level = Level::new(PLAYER).expect("it is a level");
    let mut position = balanced_opening(seed).position();
    let mut positions = Vec::new();
    while let Some(square) = searcher.choose(position, level, seed, &|| false) {
        positions.push(position);
        position.play(square).expect("the computer's move is legal");
    }
    positions
}

fn line(grade: usize, position: Position, lead: i8) -> String {
    let turn = match position.turn() {
        Some(Color::White) => 'w',
        _ => 'b',
    };
    format!("{} {} {turn} {lead}\n", grade + 1, position.board())
}

fn main() -> anyhow::Result<()> {
    let Arguments {
        output,
        count,
        seed,
    } = Arguments::parse();
    let progress = ProgressBar::new((count * GRADES.len()) as u64);
    let mut searcher = Searcher::new();
    let mut seen = HashSet::new();
    let mut found: [Vec<String>; GRADES.len()] = Default::default();
    let mut games = 0;
    while found.iter().any(|lines| lines.len() < count) {
        games += 1;
        let positions = play(&mut searcher, u64::from(seed) << 32 | games);
        let mut wanted = (0..GRADES.len())
            .rev()
            .filter(|&it| found[it].len() < count);
        // A game gives one puzzle at most, so that none is the end of another.
        let hardest = wanted.find_map(|grade| {
            positions.iter().find_map(|&position| {
                Some((
                    grade,
                    position,
                    GRADES[grade].lead(&mut searcher, position)?,
                ))
            })
        });
        if let Some((grade, position, lead)) = hardest
            && seen.insert(Symmetry::normalizing(position, None).position(position))
        {
            found[grade].push(line(grade, position, lead));
            progress.inc(1);
        }
    }
    progress.finish_and_clear();

    // The grades take turns, which the server's choice of a daily puzzle relies on.
    let in_turn = (0..count).flat_map(|at| found.iter().map(move |lines| lines[at].as_str()));
    std::fs::write(&output, in_turn.collect::<String>())
        .with_context(|| format!("cannot write {}", output.display()))?;
    println!("found {} puzzles in {games} games", count * GRADES.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Proves one in every so many of the puzzles that the server has.
    fn prove(step: usize) {
        let list = std::fs::read_to_string("../server/src/study/puzzles.txt").unwrap();
        assert!(list.lines().count() >= 2000);
        let mut searcher = Searcher::new();
        for written in list.split_inclusive('\n').step_by(step) {
            let fields: Vec<_> = written.split(' ').collect();
            let grade = fields[0].parse::<usize>().unwrap() - 1;
            let turn = match fields[2] {
                "b" => Color::Black,
                _ => Color::White,
            };
            let position = Position::new(fields[1].parse().unwrap(), turn);
            let (answer, lead) = only_answer(&mut searcher, position).expect(written);
            assert_eq!(line(grade, position, lead), written);
            assert!(GRADES[grade].fits(position, answer), "{written}");
        }
    }

    #[test]
    fn a_sample_of_the_puzzles_have_one_answer_and_their_grade() {
        prove(11);
    }

    #[test]
    #[ignore = "slow"]
    fn every_puzzle_has_one_answer_and_its_grade() {
        prove(1);
    }
}
