//! Game records: writing them for other programs, and reading what programs and people save.
//!
//! ```
//! use reversi_engine::record::{self, Format};
//!
//! let games = record::import(b"Club night\n1. F5 D6  2. C3 D3  3. C4")?;
//! let first = games[0].clone()?;
//! assert_eq!(first.game.opening(), Some("Tiger"));
//! assert_eq!(record::export(&first, Format::Transcript), "f5d6c3d3c4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The formats come in three families, each with one reader: lines of moves (transcripts, board
//! strings and PGN), bracketed properties (GGF and SGF), and WTHOR's bytes. Every reader plays its
//! moves by the rules, so a game is either legal or an error.

mod board_string;
mod date;
mod draft;
mod error;
mod ggf;
mod lines;
mod pgn;
mod properties;
mod sgf;
mod text;
mod tokens;
mod wthor;

pub use date::Date;
pub use error::{FileError, GameError, MoveError};

use crate::{ByColor, Color, Game, Position, Square};
use draft::{Games, Replay};
use tokens::{Token, Tokens};

/// The largest file that [`import`] reads.
pub const MAX_BYTES: usize = 16 << 20;

/// The most games, readable or not, that [`import`] takes from one file.
pub const MAX_GAMES: usize = 50_000;

/// A format that [`export`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// The squares run together, under a board string if the start is not a standard one. It has
    /// no final line break, so that it can be pasted into a one-line box.
    Transcript,
    /// The Generic Game Format of the GGS server and NBoard.
    Ggf,
    /// The Smart Game Format, `GM[2]`.
    Sgf,
    /// Portable Game Notation, as Reversi sites use it.
    Pgn,
}

/// A game, and what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The start and the moves.
    pub game: Game,
    /// Who played.
    pub names: ByColor<Option<String>>,
    /// When they played.
    pub date: Option<Date>,
    /// How the game ended, if it did so with moves still to make.
    pub ending: Option<Ending>,
}

/// An end that the moves do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The other side gave up.
    Resignation {
        /// The side that did not resign.
        winner: Color,
    },
    /// The other side ran out of time.
    Timeout {
        /// The side with time left.
        winner: Color,
    },
    /// The players agreed to a draw.
    Agreement,
}

impl Ending {
    /// The score that counts, whatever is on the board: all 64 to a winner, or 32 each.
    pub fn official_score(self) -> ByColor<u8> {
        match self {
            Self::Resignation { winner } | Self::Timeout { winner } => {
                ByColor::from_fn(|color| if color == winner { 64 } else { 0 })
            }
            Self::Agreement => ByColor::from_fn(|_| 32),
        }
    }
}

impl Record {
    /// A record of the moves alone.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            names: ByColor::default(),
            date: None,
            ending: None,
        }
    }

    /// The official score, once there is a result.
    fn score(&self) -> Option<ByColor<u8>> {
        let position = self.game.position();
        match self.ending {
            Some(ending) => Some(ending.official_score()),
            None if position.turn().is_none() => Some(position.board().official_score()),
            None => None,
        }
    }

    /// Black's lead in the official score.
    fn margin(&self) -> Option<i16> {
        let score = self.score()?.map(i16::from);
        Some(score.black - score.white)
    }

    /// A player's name, fit to stand on one line.
    fn name(&self, color: Color) -> Option<String> {
        text::name(self.names[color].as_deref()?)
    }

    /// Each side's turns in order, with `None` for a pass.
    fn turns(&self) -> impl Iterator<Item = (Color, Option<Square>)> {
        let mut last = None;
        self.game.moves().iter().flat_map(move |played| {
            let moved_again = last.replace(played.color) == Some(played.color);
            let pass = moved_again.then_some((!played.color, None));
            pass.into_iter()
                .chain([(played.color, Some(played.square))])
        })
    }
}

/// Writes a record with its squares as they were played.
///
/// Other programs expect tournament numbering, which [`Game::mirrored`] gives to a game from the
/// classic start.
pub fn export(record: &Record, format: Format) -> String {
    match format {
        Format::Transcript => transcript(&record.game),
        Format::Ggf => ggf::Ggf(record).to_string(),
        Format::Sgf => sgf::Sgf(record).to_string(),
        Format::Pgn => pgn::Pgn(record).to_string(),
    }
}

fn transcript(game: &Game) -> String {
    match game.start() {
        Position::TOURNAMENT | Position::CLASSIC => game.transcript(),
        start => format!("{}\n{}", board_string::write(start, 'X'), game.transcript()),
    }
}

/// Reads every game in a file, whose format and encoding are told from its content.
///
/// The list is never empty and keeps the file's order. A game that cannot be read is an error in
/// its place, and does not affect the others. Time and memory are linear in the file's size.
pub fn import(file: &[u8]) -> Result<Vec<Result<Record, GameError>>, FileError> {
    if file.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut games = Games::default();
    if wthor::recognises(file) {
        wthor::read(file, &mut games)?;
    } else {
        let text = text::decode(file).ok_or(FileError::NotText)?;
        if properties::recognises(&text) {
            properties::read(&text, &mut games)?;
        } else {
            lines::read(&text, &mut games)?;
        }
    }
    games.finish()
}

/// Reads the moves of one game, spelled in any way that [`import`] allows in a transcript.
///
/// Without a `start`, the first move tells which standard one is meant, and no moves at all mean
/// the tournament start.
pub fn read_moves(moves: &str, start: Option<Position>) -> Result<Game, MoveError> {
    let mut replay = Replay::new(start);
    let mut tokens = Tokens::new(moves);
    while let Some(token) = tokens.next(false) {
        if let Token::Turn(turn) = token {
            replay.play(turn, None)?;
        }
    }
    Ok(replay.into_game())
}
