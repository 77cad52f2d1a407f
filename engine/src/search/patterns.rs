//! What the evaluation looks at, and the order of its weights.
//!
//! A pattern is a few squares read as a number in base 3, which selects a weight. The trainer
//! includes this file, so it uses nothing else of the crate.

/// Each shape's squares in one place, and how many places the board's symmetries give it.
const SHAPES: [(&[u8], usize); 11] = [
    (&[0, 1, 2, 3, 4, 5, 6, 7, 9, 14], 4), // An edge with its two X-squares.
    (&[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], 8), // A corner, 2 by 5.
    (&[0, 1, 2, 8, 9, 10, 16, 17, 18], 4), // A corner, 3 by 3.
    (&[8, 9, 10, 11, 12, 13, 14, 15], 4),  // The inner rows.
    (&[16, 17, 18, 19, 20, 21, 22, 23], 4),
    (&[24, 25, 26, 27, 28, 29, 30, 31], 4),
    (&[0, 9, 18, 27, 36, 45, 54, 63], 2), // The diagonals.
    (&[1, 10, 19, 28, 37, 46, 55], 4),
    (&[2, 11, 20, 29, 38, 47], 4),
    (&[3, 12, 21, 30, 39], 4),
    (&[4, 13, 22, 31], 4),
];

const PATTERNS: usize = 46;

/// The patterns, and the number of empty squares, which accounts for the worth of the move.
pub const FEATURES: usize = PATTERNS + 1;

/// The features, padded to whole vectors.
const LANES: usize = 48;

/// Where each feature's weights begin within a phase. Patterns of one shape share theirs.
const OFFSETS: [u32; LANES] = {
    let mut offsets = [0; LANES];
    let (mut shape, mut pattern) = (0, 0);
    while shape < SHAPES.len() {
        let (squares, places) = SHAPES[shape];
        let (start, next) = (offsets[pattern], pattern + places);
        while pattern < next {
            offsets[pattern] = start;
            pattern += 1;
        }
        offsets[next] = start + 3_u32.pow(squares.len() as u32);
        shape += 1;
    }
    offsets
};

/// The number of weights in a phase.
pub const PHASE_LEN: usize = OFFSETS[PATTERNS] as usize + 65;

/// Each stretch of five moves has its own weights.
pub const PHASES: usize = 12;

/// A weight of this much is worth one disc.
pub const DISC: i32 = 8;

/// The phase of a board with these discs.
#[inline(always)]
pub fn phase(own: u64, other: u64) -> usize {
    (((own | other).count_ones() as usize).saturating_sub(5) / 5).min(PHASES - 1)
}

/// What one side's discs in one row add to each pattern.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Digits([u16; LANES]);

/// Reads all patterns at once, by adding up what each row of the board gives to each.
pub struct Reader {
    rows: Box<[[Digits; 256]; 8]>,
}

impl Reader {
    pub fn new() -> Self {
        let mut rows = vec![[Digits([0; LANES]); 256]; 8];
        let patterns = SHAPES.iter().flat_map(|(squares, _)| places(squares));
        for (pattern, squares) in patterns.enumerate() {
            for (digit, square) in (0..).zip(squares) {
                for (discs, digits) in rows[usize::from(square / 8)].iter_mut().enumerate() {
                    digits.0[pattern] += (discs as u16 >> (square % 8) & 1) * 3_u16.pow(digit);
                }
            }
        }
        let rows = rows.try_into().ok().expect("there are eight rows");
        Self { rows }
    }

    /// The weights of the phase that apply to a board, in the first [`FEATURES`] places. In a
    /// pattern, an own disc is the digit 1 and the other side's is 2.
    #[inline(always)]
    pub fn read(&self, own: u64, other: u64) -> [u32; LANES] {
        let [own_rows, other_rows] = [self.rows_of(own), self.rows_of(other)];
        let mut active = OFFSETS;
        // With the lanes in the outer loop, the compiler makes vectors of them.
        for (lane, weight) in active.iter_mut().enumerate() {
            let mut value = 0_u16;
            for row in other_rows {
                value = value.wrapping_add(row.0[lane]);
            }
            value = value.wrapping_mul(2);
            for row in own_rows {
                value = value.wrapping_add(row.0[lane]);
            }
            *weight = weight.wrapping_add(value.into());
        }
        active[PATTERNS] += (own | other).count_zeros();
        active
    }

    #[inline(always)]
    fn rows_of(&self, discs: u64) -> [&Digits; 8] {
        let mut rows = [&self.rows[0][0]; 8];
        for (row, discs) in discs.to_le_bytes().into_iter().enumerate() {
            rows[row] = &self.rows[row][usize::from(discs)];
        }
        rows
    }
}

/// For each weight of a phase, the one for its mirror image: itself, unless the shape is
/// symmetric. Twins are equal, and the file of weights holds only the first of them.
pub fn twins() -> Vec<usize> {
    let mut twins = Vec::with_capacity(PHASE_LEN);
    for (squares, _) in SHAPES {
        let mirror = images(squares)
            .filter(|image| covers(image, squares))
            .last();
        let mirror = mirror.expect("a shape covers itself");
        let worth =
            |square| 3_usize.pow(mirror.iter().take_while(|&at| at != square).count() as u32);
        let worths: Vec<usize> = squares.iter().map(worth).collect();
        let start = twins.len();
        twins.extend((0..3_usize.pow(squares.len() as u32)).map(|value| {
            let digits = std::iter::successors(Some(value), |rest| Some(rest / 3));
            start
                + digits
                    .zip(&worths)
                    .map(|(rest, worth)| rest % 3 * worth)
                    .sum::<usize>()
        }));
    }
    twins.extend(twins.len()..PHASE_LEN);
    twins
}

/// A shape under each of the board's eight symmetries.
fn images(squares: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let transposed = squares.iter().map(|square| square % 8 * 8 + square / 8);
    [squares.to_vec(), transposed.collect()]
        .into_iter()
        .flat_map(|squares| {
            [0, 7, 56, 63].map(|flip| squares.iter().map(|square| square ^ flip).collect())
        })
}

/// The images of a shape that lie on different squares.
fn places(squares: &[u8]) -> Vec<Vec<u8>> {
    let mut places: Vec<Vec<u8>> = Vec::new();
    for image in images(squares) {
        if !places.iter().any(|place| covers(place, &image)) {
            places.push(image);
        }
    }
    places
}

fn covers(these: &[u8], those: &[u8]) -> bool {
    those.iter().all(|square| these.contains(square))
}
