//! What the evaluation looks at: lines and blocks of squares, as seen from each corner.
//!
//! A pattern is a few squares read as a number, which selects an entry of the weights. All four
//! corners share the entries, so turning or reflecting the board changes no estimate.

/// Shapes as corner a1 sees them. A square is a digit: 1 if it is the mover's, 2 if the opponent's.
struct Family {
    base: u16,
    /// Shapes that lie along one edge of the corner, and again along the other.
    paired: &'static [&'static [u8]],
    /// Shapes that lie evenly about the corner's diagonal.
    even: &'static [&'static [u8]],
}

const DISCS: Family = Family {
    base: 3,
    paired: &[
        &[0, 1, 2, 3, 4, 5, 6, 7], // The four nearest rows.
        &[8, 9, 10, 11, 12, 13, 14, 15],
        &[16, 17, 18, 19, 20, 21, 22, 23],
        &[24, 25, 26, 27, 28, 29, 30, 31],
        &[0, 1, 2, 3, 8, 9, 10, 11], // The corner, 2 by 4.
    ],
    even: &[
        &[0, 1, 2, 8, 9, 10, 16, 17, 18], // The corner, 3 by 3.
        &[0, 9, 18, 27, 36, 45, 54, 63],  // Its diagonal.
        &[3, 10, 17, 24],                 // The diagonals that cross that one.
        &[4, 11, 18, 25, 32],
        &[5, 12, 19, 26, 33, 40],
        &[6, 13, 20, 27, 34, 41, 48],
    ],
};

/// Where each side could move. A square that is open to both is the digit 3.
const MOVES: Family = Family {
    base: 4,
    paired: &[&[1, 2, 3, 10, 11, 19]],
    even: &[&[0, 1, 8, 9, 18]],
};

/// The entries that a corner selects: one for each pattern, and one for the number of empty squares.
pub const SELECTED: usize = 20;

/// The first so many of them lie along one edge, and the next so many along the other.
pub const ALONG_AN_EDGE: usize = DISCS.paired.len() + MOVES.paired.len();

/// The entries for discs come first, then those for moves, then those for empty squares.
const DISC_ENTRIES: usize = DISCS.entries();
const MOVE_ENTRIES: usize = MOVES.entries();
const ENTRIES: usize = DISC_ENTRIES + MOVE_ENTRIES + 65;

/// Indexes of moves are taken modulo this, which changes none of them but spares bounds checks.
const MOVE_REACH: usize = MOVE_ENTRIES.next_power_of_two();

/// No index reaches this far, as the compiler can see for itself.
pub const REACH: usize = DISC_ENTRIES + MOVE_REACH;

const _: () = assert!(DISC_ENTRIES <= 1 << 16 && 1 << 16 <= REACH && ENTRIES <= REACH);

impl Family {
    const fn entries(&self) -> usize {
        self.entries_of(self.paired) + self.entries_of(self.even)
    }

    const fn entries_of(&self, shapes: &[&[u8]]) -> usize {
        match shapes {
            [] => 0,
            [shape, rest @ ..] => {
                self.base.pow(shape.len() as u32) as usize + self.entries_of(rest)
            }
        }
    }

    /// Each pattern of corner a1: its first entry, and its squares.
    fn patterns(&self) -> Vec<(u16, Vec<u8>)> {
        let mut entries = 0;
        let mut patterns = Vec::new();
        for &shape in self.paired.iter().chain(self.even) {
            patterns.push((entries as u16, shape.to_vec()));
            entries += self.entries_of(&[shape]);
        }
        let (paired, even) = patterns.split_at(self.paired.len());
        let reflect = |(first, squares): &(u16, Vec<u8>)| (*first, transposed(squares));
        let reflected: Vec<_> = paired.iter().map(reflect).collect();
        [paired, &reflected, even].concat()
    }

    /// Adds the family's part of [`twins`].
    fn add_twins(&self, twins: &mut Vec<usize>) {
        twins.extend(twins.len()..twins.len() + self.entries_of(self.paired));
        let base = usize::from(self.base);
        for &shape in self.even {
            let place = |square| shape.iter().take_while(|&&at| at != square).count();
            let worth = |square| base.pow(place(square) as u32);
            let worths: Vec<usize> = transposed(shape).into_iter().map(worth).collect();
            let first = twins.len();
            twins.extend((0..self.entries_of(&[shape])).map(|value| {
                let digits = std::iter::successors(Some(value), |rest| Some(rest / base));
                let terms = digits.zip(&worths).map(|(rest, worth)| rest % base * worth);
                first + terms.sum::<usize>()
            }));
        }
    }
}

fn transposed(squares: &[u8]) -> Vec<u8> {
    let transpose = |square| square % 8 * 8 + square / 8;
    squares.iter().map(transpose).collect()
}

/// For each entry, the one for its mirror image in the corner's diagonal: itself, unless the shape
/// is even. Twins are equal, and the file of weights holds only the first of them.
pub fn twins() -> Vec<usize> {
    let mut twins = Vec::with_capacity(ENTRIES);
    DISCS.add_twins(&mut twins);
    MOVES.add_twins(&mut twins);
    twins.extend(twins.len()..ENTRIES);
    twins
}

/// A number for each pattern of a family. Each corner has a quarter of the lanes.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes<const N: usize>([u16; N]);

/// Reads all of a family's patterns at once, by adding up what each row of the board gives to each.
struct Rows<const N: usize> {
    firsts: Lanes<N>,
    digits: Box<[[Lanes<N>; 256]; 8]>,
}

impl<const N: usize> Rows<N> {
    fn new(family: &Family) -> Self {
        let mut firsts = Lanes([0; N]);
        let mut digits = vec![[firsts; 256]; 8];
        for (corner, reflection) in [0, 7, 56, 63].into_iter().enumerate() {
            for (lane, (first, squares)) in (corner * N / 4..).zip(family.patterns()) {
                firsts.0[lane] = first;
                for (place, square) in (0..).zip(squares) {
                    let (square, worth) = (square ^ reflection, family.base.pow(place));
                    for (bits, lanes) in (0..).zip(&mut digits[usize::from(square / 8)]) {
                        lanes.0[lane] += (bits >> (square % 8) & 1) * worth;
                    }
                }
            }
        }
        let digits = digits.try_into().ok().expect("there are eight rows");
        Self { firsts, digits }
    }

    #[inline(always)]
    fn read(&self, [own, other]: [u64; 2]) -> Lanes<N> {
        let [own, other] = [self.rows_of(own), self.rows_of(other)];
        let mut entries = self.firsts;
        // With the lanes in the outer loop, the compiler makes vectors of them.
        for (lane, entry) in entries.0.iter_mut().enumerate() {
            let mut value = 0_u16;
            for row in other {
                value = value.wrapping_add(row.0[lane]);
            }
            value = value.wrapping_mul(2);
            for row in own {
                value = value.wrapping_add(row.0[lane]);
            }
            *entry = entry.wrapping_add(value);
        }
        entries
    }

    #[inline(always)]
    fn rows_of(&self, squares: u64) -> [&Lanes<N>; 8] {
        let mut rows = [&self.firsts; 8];
        for (row, bits) in squares.to_le_bytes().into_iter().enumerate() {
            rows[row] = &self.digits[row][usize::from(bits)];
        }
        rows
    }
}

/// Finds the entries that a board selects.
pub struct Reader {
    discs: Rows<64>,
    moves: Rows<16>,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            discs: Rows::new(&DISCS),
            moves: Rows::new(&MOVES),
        }
    }
}

impl Reader {
    /// Reads the discs and the legal moves of both sides, the mover's first.
    #[inline(always)]
    pub fn read(&self, discs: [u64; 2], moves: [u64; 2]) -> Reading {
        Reading {
            discs: self.discs.read(discs),
            moves: self.moves.read(moves),
            empties: (discs[0] | discs[1]).count_zeros() as usize,
        }
    }
}

/// The patterns of one board.
pub struct Reading {
    discs: Lanes<64>,
    moves: Lanes<16>,
    empties: usize,
}

impl Reading {
    /// The entries that a corner, from 0 to 3, selects.
    #[inline(always)]
    #[rustfmt::skip]
    pub fn selected(&self, corner: usize) -> [usize; SELECTED] {
        let disc = |slot: usize| usize::from(self.discs.0[corner * 16 + slot]);
        let open = |slot: usize| {
            DISC_ENTRIES + usize::from(self.moves.0[corner * 4 + slot]) % MOVE_REACH
        };
        [
            disc(0), disc(1), disc(2), disc(3), disc(4), open(0),
            disc(5), disc(6), disc(7), disc(8), disc(9), open(1),
            disc(10), disc(11), disc(12), disc(13), disc(14), disc(15), open(2),
            DISC_ENTRIES + MOVE_ENTRIES + self.empties,
        ]
    }
}
