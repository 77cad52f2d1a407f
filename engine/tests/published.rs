//! The search, held against scores that others have published.

mod support;

use reversi_engine::search::Searcher;
use reversi_engine::{Color, Position, Square};
use support::{data_file, data_rows};

fn never() -> bool {
    false
}

fn ffo_position(row: &[String]) -> Position {
    let cells = row[1].replace('X', "b").replace('O', "w").replace('-', ".");
    let turn = if row[2] == "X" {
        Color::Black
    } else {
        Color::White
    };
    Position::new(cells.parse().unwrap(), turn)
}

fn check_ffo(numbers: std::ops::RangeInclusive<usize>) {
    let Some(rows) = data_rows("ffo.tsv") else {
        return;
    };
    let mut searcher = Searcher::new();
    for row in numbers.map(|number| &rows[number - 1]) {
        let position = ffo_position(row);
        let (square, score) = searcher.solve(position, &never).unwrap();
        assert_eq!(Ok(score), row[4].parse(), "position {}", row[0]);
        assert!(
            row[5].contains(&square.to_string()),
            "position {}: {square}",
            row[0]
        );
    }
}

#[test]
fn ffo_positions_1_to_39_are_solved() {
    check_ffo(1..=39);
}

#[test]
fn ffo_positions_40_to_44_are_solved() {
    check_ffo(40..=44);
}

#[test]
fn estimates_are_close_to_the_scores_of_ffo_positions_40_to_59() {
    let Some(rows) = data_rows("ffo.tsv") else {
        return;
    };
    let mut searcher = Searcher::new();
    let error = |row: &Vec<String>| {
        let (_, estimate) = searcher.analyse(ffo_position(row), &never).moves[0];
        estimate.abs_diff(row[4].parse().unwrap())
    };
    let errors: Vec<u8> = rows[39..59].iter().map(error).collect();
    let mean = errors.iter().copied().map(f64::from).sum::<f64>() / 20.0;
    println!("errors in discs: {errors:?}, {mean:.1} on average");
    // Calling every position even would miss by 11.6.
    assert!(mean < 3.0);
}

/// A game of a WTHOR file at 24 empty squares, and the mover's lead from there with perfect play.
fn wthor_position(game: &[u8]) -> Option<(Position, i8)> {
    let mut position = Position::TOURNAMENT;
    for code in &game[8..][..36] {
        let square = Square::new((code % 10).checked_sub(1)?, code / 10 - 1)?;
        position.play(square).unwrap();
    }
    let lead = (2 * i16::from(game[7]) - 64) as i8;
    match position.turn()? {
        Color::Black => Some((position, lead)),
        Color::White => Some((position, -lead)),
    }
}

#[test]
#[ignore = "slow"]
fn estimates_are_close_to_perfect_play_with_24_empty_squares() {
    let Some(file) = data_file("records/WTH_2025.wtb") else {
        return;
    };
    let mut searcher = Searcher::new();
    let positions = file[16..].chunks(68).step_by(5).filter_map(wthor_position);
    let error = |(position, lead)| searcher.analyse(position, &never).moves[0].1.abs_diff(lead);
    let errors: Vec<f64> = positions.map(error).map(f64::from).collect();
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    println!(
        "{} positions, off by {mean:.2} discs on average",
        errors.len()
    );
    assert!(mean <= 2.5);
}
