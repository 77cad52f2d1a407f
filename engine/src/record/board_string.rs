//! A position on one line: 64 cells from a1 to h8, then the side to move.

use super::error::Fault;
use super::text::{Cursor, narrow};
use crate::{Board, Color, Position, Square};

/// Writes `black` for Black, which is `X` or GGF's `*`, with `O` for White and `-` for no disc.
pub(super) fn write(position: Position, black: char) -> String {
    let letter = |disc| match disc {
        Some(Color::Black) => black,
        Some(Color::White) => 'O',
        None => '-',
    };
    let cells = Square::all().map(|square| letter(position.board().get(square)));
    let side = letter(position.turn().or(Some(Color::Black)));
    cells.chain([' ', side]).collect()
}

/// The colour that a character stands for, in any program's spelling.
pub(super) fn color(c: char) -> Option<Color> {
    match c.to_ascii_lowercase() {
        'x' | '*' | 'b' | '●' => Some(Color::Black),
        'o' | 'w' | '○' => Some(Color::White),
        _ => None,
    }
}

fn is_empty_cell(c: char) -> bool {
    matches!(c, '-' | '.' | '_')
}

/// Whether a line opens with what is meant for a board, even if it is not quite one.
pub(super) fn begins(line: Cursor<'_>) -> bool {
    let marks = line
        .rest
        .chars()
        .map(narrow)
        .filter(|&c| c != ' ' && c != '\t');
    let mut cells = marks
        .take(64)
        .take_while(|&c| is_empty_cell(c) || color(c).is_some());
    // A row of dashes or stars alone is an ornament.
    cells.clone().count() >= 32 && cells.any(char::is_alphabetic)
}

/// Reads a board and the side to move, with or without spaces between the rows.
pub(super) fn read(text: &mut Cursor<'_>) -> Result<(Board, Color), Fault> {
    let mut board = Board::EMPTY;
    // The last cell that was read turns out to be the side to move.
    let (mut cells, mut last, mut stood_apart) = (0, None, false);
    loop {
        let before = *text;
        text.eat_spaces();
        let after_space = !text.since(before).is_empty();
        // Moves may follow the side, and `b2` and `--` look like cells.
        let has_side = cells == 65 && last.is_some();
        let is_complete = has_side && after_space || { *text }.eat_square().is_some();
        let is_cell = |&c: &char| !is_complete && (is_empty_cell(c) || color(c).is_some());
        let Some(cell) = text.peek().filter(is_cell) else {
            break;
        };
        text.bump();
        (last, stood_apart) = (color(cell), after_space);
        if let Some(square) = u8::try_from(cells).ok().and_then(Square::from_index) {
            board.set(square, last);
        }
        cells += 1;
    }
    match (cells, last) {
        (65, Some(side)) => {
            // The side may be spelled out.
            let _ = text.eat("lack") || text.eat("hite");
            Ok((board, side))
        }
        _ if !stood_apart && text.peek().is_some_and(char::is_alphanumeric) => {
            Err(Fault::Setup(text.eat_while(|c| c != '\n').into()))
        }
        (65, None) => Err(Fault::NoSide),
        (64, _) if !stood_apart => Err(Fault::NoSide),
        _ => Err(Fault::BoardLength(cells - usize::from(stood_apart))),
    }
}

/// Reads a tag's or property's whole value as a board and the side to move.
pub(super) fn read_value(value: &str) -> Result<(Board, Color), Fault> {
    let one_line = value.replace('\n', " ");
    let mut text = Cursor { rest: &one_line };
    let start = read(&mut text)?;
    text.eat_while(|c| c == ' ' || c == ';');
    match text.rest {
        "" => Ok(start),
        rest => Err(Fault::Setup(rest.into())),
    }
}
