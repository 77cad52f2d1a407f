//! A board as the search sees it: the discs of the side to move, and those of the other side.

use crate::moves::Kernel;
use crate::{Board, Color};

/// The mover's lead, estimated or exact, in steps of which [`DISC`] make a disc.
pub(super) type Score = i32;

/// A lead of one disc.
pub const DISC: Score = 4;

/// Final scores are even, so they lie this far apart.
pub(super) const GRAIN: Score = 2 * DISC;

/// The largest lead.
pub(super) const WIPEOUT: Score = 64 * DISC;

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

    /// The lead in discs if the game ends here. The empty squares go to the winner.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * i32::from(self.empties())
    }

    /// A number in which every bit depends on the whole board.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let product = u128::from(self.own ^ 0x9e37_79b9_7f4a_7c15)
            * u128::from(self.other ^ 0xd1b5_4a32_d192_ed03);
        (product >> 64) as u64 ^ product as u64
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
