//! The rules of Reversi, its game records and a computer player.
//!
//! Nothing here does I/O or reads a clock.
//!
//! ```
//! use reversi_engine::{Color, Game, Position};
//!
//! let mut game = Game::new(Position::TOURNAMENT);
//! let played = game.play("f5".parse()?)?;
//! assert!(played.flipped.contains("e5".parse()?));
//! assert_eq!(game.position().turn(), Some(Color::White));
//! assert_eq!(game.position().board().score().black, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod color;
mod game;
mod moves;
mod opening;
mod position;
pub mod record;
pub mod search;
mod square;
mod symmetry;
#[cfg(feature = "serde")]
mod wire;

pub use board::{Board, ParseBoardError};
pub use color::{ByColor, Color};
pub use game::{Game, Move};
pub use opening::named_openings;
pub use position::{IllegalMove, Position};
pub use square::{ParseSquareError, Square, SquareSet};
pub use symmetry::Symmetry;
