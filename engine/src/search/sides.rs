//! A board as the search sees it: the discs of the side to move, and those of the other side.

use crate::moves::Kernel;
use crate::{Board, Color};

/// The mover's lead in discs, estimated or exact.
pub(super) type Score = i32;

/// The largest lead.
pub(super) const WIPEOUT: Score = 64;

/// Beyond any score.
pub(super) const INFINITY: Score = WIPEOUT + 1;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// Unlike in a [`Position`](crate::Position), the mover may have to pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides {
    pub own: u64,
    pub other: u64,
}

impl Sides {
    pub fn new(board: Board, mover: Color) -> Self {
        Self {
            own: board.discs(mover).bits(),
            other: board.discs(!mover).bits(),
        }
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u8 {
        self.empty().count_ones() as u8
    }

    #[inline(always)]
    pub fn legal(self, kernel: impl Kernel) -> u64 {
        kernel.legal(self.own, self.other)
    }

    #[inline(always)]
    pub fn flips(self, kernel: impl Kernel, square: u8) -> u64 {
        kernel.flips(self.own, self.other, square)
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// The board after a legal move, from the opponent's side.
    #[inline(always)]
    pub fn play(self, kernel: impl Kernel, square: u8) -> Self {
        self.place(square, self.flips(kernel, square))
    }

    /// [`play`](Self::play), where the flips are known.
    #[inline(always)]
    pub fn place(self, square: u8, flips: u64) -> Self {
        Self {
            own: self.other ^ flips,
            other: self.own ^ flips ^ (1 << square),
        }
    }

    /// The score of a game that ends here. The empty squares go to the winner.
    #[inline(always)]
    pub fn final_score(self) -> Score {
        let lead = self.own.count_ones() as Score - self.other.count_ones() as Score;
        lead + lead.signum() * Score::from(self.empties())
    }
}

/// The indexes of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn squares(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let square = (bits != 0).then_some(bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(square)
        },
    )
}
