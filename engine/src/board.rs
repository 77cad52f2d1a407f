//! The discs on the board, and how they are counted.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{ByColor, Color, Square, SquareSet, moves};

/// The discs on the board.
///
/// As text it is 64 cells from a1 to h8, each `b`, `w` or `.`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    // Invariant: the two words share no bit.
    discs: ByColor<u64>,
}

impl Board {
    /// A board with no discs.
    pub const EMPTY: Self = Self::from_bits(0, 0);

    /// The board with these discs, unless both colours claim one square.
    pub const fn new(black: SquareSet, white: SquareSet) -> Option<Self> {
        if black.0 & white.0 == 0 {
            Some(Self::from_bits(black.0, white.0))
        } else {
            None
        }
    }

    pub(crate) const fn from_bits(black: u64, white: u64) -> Self {
        debug_assert!(black & white == 0);
        Self {
            discs: ByColor { black, white },
        }
    }

    /// The disc on a square.
    pub fn get(&self, square: Square) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.discs(color).contains(square))
    }

    /// Puts a disc on a square, or clears it. Nothing flips.
    pub fn set(&mut self, square: Square, disc: Option<Color>) {
        self.discs = self.discs.map(|bits| bits & !square.bit());
        if let Some(color) = disc {
            self.discs[color] |= square.bit();
        }
    }

    /// The squares that hold one side's discs.
    pub fn discs(&self, color: Color) -> SquareSet {
        SquareSet(self.discs[color])
    }

    /// The squares that hold no disc.
    pub fn empty(&self) -> SquareSet {
        SquareSet(!(self.discs.black | self.discs.white))
    }

    /// How many discs each side has.
    pub fn score(&self) -> ByColor<u8> {
        ByColor::from_fn(|color| self.discs(color).len())
    }

    /// The side with more discs.
    pub fn leader(&self) -> Option<Color> {
        let score = self.score();
        match score.black.cmp(&score.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The tournament score of a game that ends here: the empty squares go to the winner, and a
    /// draw is 32–32.
    pub fn official_score(&self) -> ByColor<u8> {
        let Some(winner) = self.leader() else {
            return ByColor::from_fn(|_| 32);
        };
        let mut score = self.score();
        score[winner] += self.empty().len();
        score
    }

    pub(crate) fn legal(&self, color: Color) -> SquareSet {
        SquareSet(moves::legal(self.discs[color], self.discs[!color]))
    }

    /// What a disc on an empty square would flip.
    pub(crate) fn flips(&self, color: Color, square: Square) -> SquareSet {
        SquareSet(moves::flips(self.discs[color], self.discs[!color], square))
    }

    /// Makes a move, or unmakes it if it is the last one made.
    pub(crate) fn toggle(&mut self, color: Color, square: Square, flipped: SquareSet) {
        self.discs[color] ^= flipped.0 | square.bit();
        self.discs[!color] ^= flipped.0;
    }

    pub(crate) const fn mirrored(&self) -> Self {
        Self::from_bits(self.discs.black.swap_bytes(), self.discs.white.swap_bytes())
    }

    /// The 64 cells as ASCII.
    pub(crate) fn cells(&self) -> [u8; 64] {
        let mut cells = [b'.'; 64];
        for (color, cell) in [(Color::Black, b'b'), (Color::White, b'w')] {
            for square in self.discs(color).iter() {
                cells[usize::from(square.index())] = cell;
            }
        }
        cells
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.cells()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// The text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// There are not 64 cells.
    #[error("a board has 64 cells, not {0}")]
    Length(usize),
    /// A cell is not `b`, `w` or `.`.
    #[error("the cell for {0} is {1:?}; it must be 'b', 'w' or '.'")]
    Cell(Square, char),
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = text.chars().count();
        if length != 64 {
            return Err(ParseBoardError::Length(length));
        }
        let mut board = Self::EMPTY;
        for (square, cell) in Square::all().zip(text.chars()) {
            let disc = match cell {
                'b' => Some(Color::Black),
                'w' => Some(Color::White),
                '.' => None,
                _ => return Err(ParseBoardError::Cell(square, cell)),
            };
            board.set(square, disc);
        }
        Ok(board)
    }
}
