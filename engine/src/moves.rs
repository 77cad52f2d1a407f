//! Move generation and flipping on bare bitboards: `own` is the mover's discs, `other` the
//! opponent's.

use crate::Square;

/// Columns b to g. A run that is kept inside them cannot wrap round the edge of the board.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The four lines through a square, as a shift and the squares on which a run may lie.
const LINES: [(u32, u64); 4] = [
    (1, INNER_COLUMNS),
    (7, INNER_COLUMNS),
    (8, u64::MAX),
    (9, INNER_COLUMNS),
];

/// The unbroken run of `discs` that follows any of `from`, one `step` at a time.
fn run(from: u64, discs: u64, step: impl Fn(u64) -> u64) -> u64 {
    (0..6).fold(0, |run, _| step(run | from) & discs)
}

/// The empty squares on which the mover would flip something.
pub(crate) fn legal(own: u64, other: u64) -> u64 {
    let mut ends = 0;
    for (shift, lane) in LINES {
        ends |= run(own, other & lane, |bits| bits << shift) << shift;
        ends |= run(own, other & lane, |bits| bits >> shift) >> shift;
    }
    ends & !(own | other)
}

/// The discs that a move on an empty square outflanks.
pub(crate) fn flips(own: u64, other: u64, square: Square) -> u64 {
    let mut flipped = 0;
    for (shift, lane) in LINES {
        let up = run(square.bit(), other & lane, |bits| bits << shift);
        if (up << shift) & own != 0 {
            flipped |= up;
        }
        let down = run(square.bit(), other & lane, |bits| bits >> shift);
        if (down >> shift) & own != 0 {
            flipped |= down;
        }
    }
    flipped
}
