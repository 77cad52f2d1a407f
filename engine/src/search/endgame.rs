//! The last moves of an exact search, where nearly all of its nodes are.
//!
//! Every search here asks only whether the score is above `alpha`. The fewer squares are empty,
//! the less it spends on ordering its moves.

use super::ordering::{MoveList, mobility};
use super::sides::{CORNERS, DISC, Sides, squares};
use super::stability;
use super::table::Draft;
use super::tree::Tree;
use crate::moves::{Kernel, last_flips};

/// The mover's lead in whole discs, which is all that this module deals in.
type Lead = i32;

/// Beyond any lead.
const INFINITY: Lead = 65;

/// This module takes over at this many empty squares.
pub(super) const EMPTIES: u8 = 12;

/// With fewer empty squares than this, solving a board again is cheaper than looking it up.
const TABLED_EMPTIES: u8 = 9;

const QUADRANTS: [u64; 4] = [
    0x0f0f_0f0f,
    0xf0f0_f0f0,
    0x0f0f_0f0f << 32,
    0xf0f0_f0f0 << 32,
];

/// The quadrants with an odd number of empty squares. To move there first is, as a rule, to
/// move there last, and the last move's flips stay.
#[inline(always)]
fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    odd
}

impl<K: Kernel> Tree<'_, K> {
    /// A floor above `alpha` or a ceiling at or below it. With at most one empty square it is
    /// the exact score.
    #[inline(always)]
    pub(super) fn solve(&mut self, sides: Sides, alpha: Lead) -> Lead {
        let empties = sides.empties();
        if empties > 5 {
            self.kernel.run(
                #[inline(always)]
                move || self.solve_by_mobility(sides, alpha),
            )
        } else if empties > 4 {
            self.kernel.run(
                #[inline(always)]
                move || self.solve_by_parity(sides, alpha),
            )
        } else {
            self.kernel.run(
                #[inline(always)]
                move || self.solve_few(sides, alpha),
            )
        }
    }

    #[inline(always)]
    fn solve_after_pass(&mut self, sides: Sides, alpha: Lead) -> Lead {
        match sides.pass().legal(self.kernel) {
            0 => sides.final_lead(),
            _ => -self.solve(sides.pass(), -alpha - 1),
        }
    }

    /// Tries first the moves that leave the fewest replies, and uses the table.
    #[inline(always)]
    fn solve_by_mobility(&mut self, sides: Sides, alpha: Lead) -> Lead {
        self.nodes += 1;
        let draft = Draft::certain(sides.empties());
        let tabled = draft.depth >= TABLED_EMPTIES;
        if tabled {
            self.table.prefetch(self.kernel, sides);
        }
        if let Some(ceiling) = stability::ceiling(sides, alpha) {
            return ceiling;
        }
        let moves = sides.legal(self.kernel);
        if moves == 0 {
            return self.solve_after_pass(sides, alpha);
        }

        if moves.is_power_of_two() {
            let child = sides.play(self.kernel, moves.trailing_zeros() as u8);
            return -self.solve(child, -alpha - 1);
        }

        let odd = odd_quadrants(sides.empty());
        let mut list = MoveList::<{ EMPTIES as usize }>::new();
        for square in squares(moves) {
            let child = sides.play(self.kernel, square);
            let bonus = 2 * (odd >> square & 1) + 3 * (CORNERS >> square & 1);
            list.push(square, 4 * mobility(self.kernel, child) - bonus as i32);
        }
        let window = (DISC * alpha, DISC * alpha + 1);
        // Looked up only now, when the bucket has had time to arrive.
        let entry = if tabled { self.table.get(sides) } else { None };
        if let Some(score) = entry.and_then(|entry| entry.settles(draft, window.0, window.1)) {
            return score / DISC;
        }

        let (mut best, mut best_square) = (-INFINITY, 0);
        while best <= alpha
            && let Some(square) = list.pop()
        {
            let score = -self.solve(sides.play(self.kernel, square), -alpha - 1);
            if score > best {
                (best, best_square) = (score, square);
            }
        }
        if tabled {
            self.table
                .put(sides, draft, window, DISC * best, best_square);
        }
        best
    }

    /// Tries first the moves in odd quadrants.
    #[inline(always)]
    fn solve_by_parity(&mut self, sides: Sides, alpha: Lead) -> Lead {
        self.nodes += 1;
        if let Some(ceiling) = stability::ceiling(sides, alpha) {
            return ceiling;
        }
        let moves = sides.legal(self.kernel);
        if moves == 0 {
            return self.solve_after_pass(sides, alpha);
        }
        let odd = odd_quadrants(sides.empty());
        let mut best = -INFINITY;
        for group in [
            odd & CORNERS,
            odd & !CORNERS,
            !odd & CORNERS,
            !odd & !CORNERS,
        ] {
            for square in squares(moves & group) {
                best = best.max(-self.solve(sides.play(self.kernel, square), -alpha - 1));
                if best > alpha {
                    return best;
                }
            }
        }
        best
    }

    /// With four empty squares or fewer, trying each is faster than generating moves.
    #[inline(always)]
    fn solve_few(&mut self, sides: Sides, alpha: Lead) -> Lead {
        let empty = sides.empty();
        let odd = odd_quadrants(empty);
        let mut groups = [empty & odd, empty & !odd];
        let mut next = || {
            let group = &mut groups[usize::from(groups[0] == 0)];
            let square = group.trailing_zeros() as u8;
            *group &= group.wrapping_sub(1);
            square
        };
        match sides.empties() {
            4 => self.solve_four(sides, alpha, [next(), next(), next(), next()]),
            0 => sides.final_lead(),
            1 => self.solve_one(sides, -INFINITY, next()),
            _ => self.solve_by_parity(sides, alpha),
        }
    }

    #[inline(always)]
    fn solve_four(&mut self, sides: Sides, alpha: Lead, [a, b, c, d]: [u8; 4]) -> Lead {
        if let Some(ceiling) = stability::ceiling(sides, alpha) {
            return ceiling;
        }
        let options = [
            (a, [b, c, d]),
            (b, [a, c, d]),
            (c, [d, a, b]),
            (d, [c, a, b]),
        ];
        self.try_each(sides, alpha, options, Self::solve_three)
    }

    #[inline(always)]
    fn solve_three(&mut self, sides: Sides, alpha: Lead, [a, b, c]: [u8; 3]) -> Lead {
        self.try_each(
            sides,
            alpha,
            [(a, [b, c]), (b, [a, c]), (c, [a, b])],
            Self::solve_two,
        )
    }

    #[inline(always)]
    fn solve_two(&mut self, sides: Sides, alpha: Lead, [a, b]: [u8; 2]) -> Lead {
        self.try_each(sides, alpha, [(a, b), (b, a)], Self::solve_one)
    }

    /// The exact score if that is above `alpha`, and otherwise a ceiling.
    #[inline(always)]
    fn solve_one(&mut self, sides: Sides, alpha: Lead, square: u8) -> Lead {
        self.nodes += 1;
        // The mover's score if it took the square and flipped nothing.
        let score = 2 * (sides.own.count_ones() as Lead + 1) - 64;
        let gained = Lead::from(last_flips(sides.own, square));
        if gained != 0 {
            return score + 2 * gained;
        }
        let unplayed = if score > 0 { score } else { score - 2 };
        if unplayed <= alpha {
            return unplayed;
        }
        match Lead::from(last_flips(sides.other, square)) {
            0 => unplayed,
            lost => score - 2 - 2 * lost,
        }
    }

    /// Searches `options`, each a square and the empty squares that it leaves, for the mover or,
    /// failing that, for the opponent.
    #[inline(always)]
    fn try_each<Rest: Copy, const N: usize>(
        &mut self,
        mut sides: Sides,
        mut alpha: Lead,
        options: [(u8, Rest); N],
        solve_rest: impl Fn(&mut Self, Sides, Lead, Rest) -> Lead,
    ) -> Lead {
        self.nodes += 1;
        for sign in [1, -1] {
            let mut best = -INFINITY;
            for (square, rest) in options {
                let flips = sides.flips(self.kernel, square);
                if flips != 0 {
                    best = best.max(-solve_rest(
                        self,
                        sides.place(square, flips),
                        -alpha - 1,
                        rest,
                    ));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best > -INFINITY {
                return sign * best;
            }
            (sides, alpha) = (sides.pass(), -alpha - 1);
        }
        sides.final_lead()
    }
}
