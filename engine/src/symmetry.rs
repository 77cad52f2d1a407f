//! The eight ways to turn and reflect the board, none of which changes the game.

use crate::{Board, Color, Position, Square};

/// A turn or a reflection of the board.
///
/// ```
/// use reversi_engine::{Position, Symmetry};
///
/// let mirror = Symmetry::between(Position::TOURNAMENT, Position::CLASSIC).unwrap();
/// assert_eq!(mirror.square("f5".parse()?).to_string(), "f4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

const REVERSE_ROWS: u8 = 1;
const REVERSE_COLUMNS: u8 = 2;
const TRANSPOSE: u8 = 4;

impl Symmetry {
    /// All eight, beginning with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The first of [`all`](Self::all) that turns one position into the other.
    pub fn between(from: Position, to: Position) -> Option<Self> {
        Self::all().find(|symmetry| symmetry.position(from) == to)
    }

    /// The symmetry that gives a position and a move their normal form, which is the same for all
    /// of their images. The position's normal form does not depend on the move.
    pub fn normalizing(position: Position, next: Option<Square>) -> Self {
        let discs = Color::ALL.map(|color| position.board().discs(color).bits());
        let image = |symmetry: &Self| {
            let next = next.map(|square| symmetry.square(square));
            (discs.map(|bits| symmetry.bits(bits)), next)
        };
        Self::all().min_by_key(image).unwrap_or(Self(0))
    }

    /// Where a square goes.
    pub fn square(self, square: Square) -> Square {
        let index = self.bits(square.bit()).trailing_zeros();
        Square::from_index(index as u8).expect("a square stays on the board")
    }

    /// The position with every disc moved.
    pub fn position(self, position: Position) -> Position {
        let [black, white] = Color::ALL.map(|color| position.board().discs(color).bits());
        position.with_image(Board::from_bits(self.bits(black), self.bits(white)))
    }

    fn bits(self, mut bits: u64) -> u64 {
        if self.0 & TRANSPOSE != 0 {
            bits = transposed(bits);
        }
        if self.0 & REVERSE_COLUMNS != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & REVERSE_ROWS != 0 {
            bits = bits.swap_bytes();
        }
        bits
    }
}

/// Exchanges rows and columns, by swapping blocks of 4 × 4 squares, then 2 × 2, then single ones.
fn transposed(mut bits: u64) -> u64 {
    for (blocks, distance) in [
        (0x0f0f_0f0f_0000_0000, 28),
        (0x3333_0000_3333_0000, 14),
        (0x5500_5500_5500_5500, 7),
    ] {
        let differing = blocks & (bits ^ bits << distance);
        bits ^= differing | differing >> distance;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_images_of_a_square_are_the_eight_like_it() {
        let b1 = "b1".parse().unwrap();
        let images: Vec<_> = Symmetry::all().map(|it| it.square(b1)).collect();
        assert_eq!(format!("{images:?}"), "[b1, b8, g1, g8, a2, a7, h2, h7]");
    }

    #[test]
    fn a_turned_game_is_the_same_game_with_the_same_normal_form() {
        let normal = |position, square| {
            let symmetry = Symmetry::normalizing(position, Some(square));
            (symmetry.position(position), symmetry.square(square))
        };
        let mut rng = fastrand::Rng::with_seed(1);
        let mut position = Position::TOURNAMENT;
        while let Some(square) = rng.choice(position.legal().iter().collect::<Vec<_>>()) {
            let before = position;
            position.play(square).unwrap();
            for symmetry in Symmetry::all() {
                let (mut image, turned) = (symmetry.position(before), symmetry.square(square));
                assert_eq!(normal(image, turned), normal(before, square));
                image.play(turned).unwrap();
                assert_eq!(image, symmetry.position(position));
            }
        }
    }
}
