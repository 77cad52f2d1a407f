//! A shallow search by a club player's rules of thumb: corners, moves to choose from, and discs.
//!
//! It uses no learnt weights, so a puzzle's grade holds however the computer is trained.

use reversi_engine::{Color, Position, Square};

const CORNERS: u64 = 0x8100_0000_0000_0081;
const CORNER_WORTH: i32 = 12;
const MOVE_WORTH: i32 = 2;
/// A finished game counts for more than any promise.
const RESULT_WORTH: i32 = 100;

/// The move that looks best, so many moves ahead.
pub fn choose(position: Position, depth: u8) -> Option<Square> {
    let mover = position.turn()?;
    let moves = position.legal().iter();
    moves.max_by_key(|&square| worth(after(position, square), mover, depth - 1))
}

fn after(mut position: Position, square: Square) -> Position {
    position.play(square).expect("the move is legal");
    position
}

fn worth(position: Position, side: Color, depth: u8) -> i32 {
    let board = position.board();
    let lead = |count: &dyn Fn(Color) -> u8| i32::from(count(side)) - i32::from(count(!side));
    let Some(mover) = position.turn() else {
        return RESULT_WORTH * lead(&|color| board.official_score()[color]);
    };
    let sign = if mover == side { 1 } else { -1 };
    if depth == 0 {
        let corners = lead(&|color| (board.discs(color).bits() & CORNERS).count_ones() as u8);
        let moves = sign * i32::from(position.legal().len());
        return CORNER_WORTH * corners + MOVE_WORTH * moves + lead(&|color| board.score()[color]);
    }
    let moves = position.legal().iter();
    let worths = moves.map(|square| sign * worth(after(position, square), side, depth - 1));
    sign * worths.max().unwrap_or_default()
}
