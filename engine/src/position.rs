//! A board with a side to move: where the turn, forced passes and the end are decided.

use crate::{Board, Color, Move, Square, SquareSet};

/// A board and whose turn it is.
///
/// Forced passes are made at once, so the side to move always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Option<Color>,
}

/// Why a disc cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// The square holds a disc.
    #[error("{0} already holds a disc")]
    Occupied(Square),
    /// The disc would outflank nothing.
    #[error("{0} flips no discs")]
    NoFlips(Square),
}

impl Position {
    /// The start that federations and engines use: Black on d5 and e4.
    pub const TOURNAMENT: Self = Self {
        board: Board::from_bits(0x0000_0008_1000_0000, 0x0000_0010_0800_0000),
        turn: Some(Color::Black),
    };

    /// The same start with row 1 on the other side: Black on d4 and e5.
    pub const CLASSIC: Self = Self::TOURNAMENT.mirrored();

    /// The position in which `turn` moves next, or the opponent if `turn` must pass.
    pub fn new(board: Board, turn: Color) -> Self {
        let turn = [turn, !turn]
            .into_iter()
            .find(|&color| !board.legal(color).is_empty());
        Self { board, turn }
    }

    /// The tournament start with Black on the first 1 to 4 of a1, h8, h1 and a8, and White to
    /// move.
    pub fn handicap(corners: u8) -> Option<Self> {
        const CORNERS: [u8; 4] = [0, 63, 7, 56];
        let given = CORNERS.get(..=usize::from(corners.checked_sub(1)?))?;
        let mut board = Self::TOURNAMENT.board;
        for &corner in given {
            board.set(Square::from_index(corner)?, Some(Color::Black));
        }
        Some(Self::new(board, Color::White))
    }

    /// The discs.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Who moves next; `None` when neither side can, and the game is over.
    pub const fn turn(&self) -> Option<Color> {
        self.turn
    }

    /// Where the side to move may play.
    pub fn legal(&self) -> SquareSet {
        self.turn
            .map(|color| self.board.legal(color))
            .unwrap_or_default()
    }

    /// Plays for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Move, IllegalMove> {
        let color = self.turn.ok_or(IllegalMove::GameOver)?;
        if !self.board.empty().contains(square) {
            return Err(IllegalMove::Occupied(square));
        }
        let flipped = self.board.flips(color, square);
        if flipped.is_empty() {
            return Err(IllegalMove::NoFlips(square));
        }
        self.board.toggle(color, square, flipped);
        *self = Self::new(self.board, !color);
        Ok(Move {
            color,
            square,
            flipped,
        })
    }

    /// Unmakes the move that led here.
    pub(crate) fn undo(&mut self, last: Move) {
        self.board.toggle(last.color, last.square, last.flipped);
        self.turn = Some(last.color);
    }

    pub(crate) const fn mirrored(&self) -> Self {
        self.with_image(self.board.mirrored())
    }

    /// This position on a turned or reflected copy of its board.
    pub(crate) const fn with_image(&self, board: Board) -> Self {
        Self {
            board,
            turn: self.turn,
        }
    }
}
