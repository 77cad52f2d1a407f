//! Discs that can never be flipped, which put a ceiling on the other side's score.

use super::sides::Sides;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;
const BORDER: u64 = SIDE_COLUMNS | END_ROWS;

/// A lead in discs of at most `alpha` that the mover cannot exceed, if the stable discs prove one.
#[inline(always)]
pub(super) fn ceiling(sides: Sides, alpha: i32) -> Option<i32> {
    let conceding = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // While much is open, few discs are stable, and only a very high `alpha` repays the count.
    if alpha < 2 * i32::from(sides.empties()) - 4 || conceding(sides.other) > alpha {
        return None;
    }
    let ceiling = conceding(stable(sides.other, sides.empty()));
    (ceiling <= alpha).then_some(ceiling)
}

/// Some of the `discs` that stay as they are: those that on each of their four lines have no
/// empty square, or have the border or another such disc beside them.
#[inline(always)]
fn stable(discs: u64, empty: u64) -> u64 {
    let mut rows = empty | empty >> 4;
    rows |= rows >> 2;
    rows |= rows >> 1;
    let mut columns = empty | empty.rotate_left(32);
    columns |= columns.rotate_left(16);
    columns |= columns.rotate_left(8);
    let safe = [
        (1, SIDE_COLUMNS | !((rows & COLUMN_A) * 0xff)),
        (8, END_ROWS | !columns),
        (
            7,
            BORDER | !along_diagonals(empty, 7, !(COLUMN_A << 7), !COLUMN_A),
        ),
        (
            9,
            BORDER | !along_diagonals(empty, 9, !COLUMN_A, !(COLUMN_A << 7)),
        ),
    ];

    let mut stable = 0;
    loop {
        let mut grown = discs;
        for (step, safe) in safe {
            // A shift wraps only onto the border, which is safe anyway.
            grown &= safe | stable << step | stable >> step;
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// Spreads `bits` both ways along the diagonals of one `step`. A step up can land only on
/// `above`, and a step down only on `below`.
#[inline(always)]
fn along_diagonals(bits: u64, step: u32, mut above: u64, mut below: u64) -> u64 {
    let (mut up, mut down) = (bits, bits);
    for step in [step, 2 * step, 4 * step] {
        up |= above & up << step;
        down |= below & down >> step;
        above &= above << step;
        below &= below >> step;
    }
    up | down
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::Portable;
    use crate::search::sides::squares;

    #[test]
    fn stability_grows_from_a_corner() {
        let (corner, adrift) = (0x0001_0307, 0x0018_0000_0000);
        assert_eq!(stable(corner | adrift, !(corner | adrift)), corner);
    }

    #[test]
    fn a_stable_disc_survives_any_moves_in_any_order() {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut found = 0;
        for _ in 0..20_000 {
            let (theirs, empty) = (
                rng.u64(..) | rng.u64(..),
                rng.u64(..) & rng.u64(..) & rng.u64(..),
            );
            let mut sides = Sides {
                own: !theirs & !empty,
                other: theirs & !empty,
            };
            let stable = stable(sides.other, empty);
            found += stable.count_ones();
            let mut order: Vec<u8> = squares(empty).collect();
            rng.shuffle(&mut order);
            for square in order {
                sides = if rng.bool() { sides } else { sides.pass() };
                assert_eq!(sides.flips(Portable, square) & stable, 0);
                sides = sides.play(Portable, square);
            }
        }
        assert!(found > 100_000);
    }
}
