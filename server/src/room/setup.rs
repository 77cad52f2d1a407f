//! Checks what a creator asks for, and turns it into a room's first facts.

use reversi_engine::search::{Level, balanced_opening};
use reversi_engine::{Board, Color, Game, Position, Square, SquareSet};
use reversi_protocol::{Clock, ErrorCode, Opponent, PlayerId, Refusal, SettingsChoice, Start};

use super::Room;
use super::fact::{Fact, Rival, Setup, StartKind, TimeControl};
use crate::time::{DAY, HOUR, SECOND};

const DEFAULT_LEVEL: u8 = 3;

/// Who holds the computer's seat.
pub fn computer_id() -> PlayerId {
    "computer".to_owned().into()
}

fn bad(message: &str) -> Refusal {
    ErrorCode::BadRequest.because(message)
}

impl Rival {
    pub fn new(opponent: Opponent, level: Option<u8>) -> Result<Self, Refusal> {
        match (opponent, level) {
            (Opponent::Computer, level) => Level::new(level.unwrap_or(DEFAULT_LEVEL))
                .map(|level| Self::Computer { level: level.get() })
                .ok_or_else(|| bad("The computer's level must be from 1 to 8.")),
            (Opponent::Friend, _) => Ok(Self::Friend),
            (Opponent::Anyone, _) => Ok(Self::Stranger),
            (Opponent::Local, _) => Ok(Self::Oneself),
        }
    }

    pub fn is_stranger(self) -> bool {
        matches!(self, Self::Stranger | Self::Paired)
    }

    pub(super) fn level(self) -> Option<u8> {
        match self {
            Self::Computer { level } => Some(level),
            _ => None,
        }
    }
}

impl TimeControl {
    fn new(clock: Clock) -> Result<Self, Refusal> {
        match clock {
            Clock::None => Ok(Self::None),
            Clock::Fischer { initial_ms, .. } if !(SECOND..=DAY).contains(&initial_ms) => {
                Err(bad("A clock must start with 1 second to 24 hours."))
            }
            Clock::Fischer { increment_ms, .. } if increment_ms > HOUR => {
                Err(bad("The increment can be at most 1 hour."))
            }
            Clock::Fischer {
                initial_ms: initial,
                increment_ms: increment,
            } => Ok(Self::Fischer { initial, increment }),
            Clock::PerMove { move_ms } if !(SECOND..=14 * DAY).contains(&move_ms) => {
                Err(bad("The time for a move must be 1 second to 14 days."))
            }
            Clock::PerMove { move_ms: each } => Ok(Self::PerMove { each }),
            Clock::Unknown => Err(bad("A clock's kind must be none, fischer or per_move.")),
        }
    }
}

/// The kind of a start, and the game so far.
fn opening(start: Start, seed: u64) -> Result<(StartKind, Game), Refusal> {
    let (kind, position) = match start {
        Start::Classic => (StartKind::Classic, Position::CLASSIC),
        Start::Tournament => (StartKind::Tournament, Position::TOURNAMENT),
        Start::RandomOpening => return Ok((StartKind::RandomOpening, balanced_opening(seed))),
        Start::Handicap { corners } => {
            let position = Position::handicap(corners)
                .ok_or_else(|| bad("A handicap must be 1 to 4 corners."))?;
            (StartKind::Handicap { corners }, position)
        }
        Start::Position { board, turn } => (StartKind::Position, Position::new(board, turn)),
        Start::Unknown => {
            return Err(bad(
                "A start's kind must be classic, tournament, random_opening, handicap or position.",
            ));
        }
    };
    Ok((kind, Game::new(position)))
}

fn unplayable(board: Board) -> Refusal {
    let missing = Color::ALL
        .into_iter()
        .find(|&color| board.discs(color).is_empty());
    let reason = match missing {
        _ if board.empty().is_empty() => "it is full".to_owned(),
        Some(color) => format!("{color} has no discs"),
        None => "neither side has a legal move".to_owned(),
    };
    bad(&format!("That board cannot be played: {reason}."))
}

impl Setup {
    /// `seed` picks a random opening.
    pub fn new(
        rival: Rival,
        choice: SettingsChoice,
        default_start: Start,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let (start, game) = opening(choice.start.unwrap_or(default_start), seed)?;
        let board = game.start().board();
        Ok(Self {
            rival,
            start,
            black_discs: board.discs(Color::Black).bits(),
            white_discs: board.discs(Color::White).bits(),
            turn: game.start().turn().ok_or_else(|| unplayable(board))?,
            preset: game
                .moves()
                .iter()
                .map(|played| played.square.index())
                .collect(),
            time: TimeControl::new(choice.clock.unwrap_or_default())?,
            listed: choice.listed.unwrap_or(rival.is_stranger()),
            hints: choice.hints.unwrap_or(true),
            previous: None,
        })
    }

    /// The first facts of a room that `creator` makes.
    pub fn open(self, creator: &PlayerId, color: Color) -> Vec<Fact> {
        let other = match self.rival {
            Rival::Oneself => Some(creator.clone()),
            Rival::Computer { .. } => Some(computer_id()),
            Rival::Friend | Rival::Stranger | Rival::Paired => None,
        };
        let mut facts = vec![Fact::Created(Box::new(self)), Fact::seated(color, creator)];
        facts.extend(other.map(|player| Fact::seated(!color, &player)));
        facts
    }

    /// What quick pairing matches on. It is stored, so a clock's key must never change.
    pub fn pairing_key(&self) -> String {
        match self.time {
            TimeControl::None => "none".to_owned(),
            TimeControl::Fischer { initial, increment } => format!("{initial}+{increment}"),
            TimeControl::PerMove { each } => format!("{each}/move"),
        }
    }

    pub(super) fn game(&self) -> Option<Game> {
        let [black, white] = [self.black_discs, self.white_discs].map(SquareSet::from_bits);
        let mut game = Game::new(Position::new(Board::new(black, white)?, self.turn));
        for &square in &self.preset {
            game.play(Square::from_index(square)?).ok()?;
        }
        Some(game)
    }
}

impl Fact {
    pub(super) fn seated(color: Color, player: &PlayerId) -> Self {
        let player = player.to_string();
        Self::Seated { color, player }
    }
}

impl Room {
    /// The first facts of this room's rematch.
    pub fn open_rematch(&self) -> Vec<Fact> {
        let setup = Setup {
            previous: Some(self.id.to_string()),
            ..Setup::clone(&self.setup)
        };
        let swapped = |color: Color| Some(Fact::seated(color, self.seats[!color].as_ref()?));
        let mut facts = vec![Fact::Created(Box::new(setup))];
        facts.extend(Color::ALL.into_iter().filter_map(swapped));
        facts
    }

    /// The key under which this room waits for quick pairing, while it does.
    pub fn pairing_key(&self) -> Option<String> {
        (self.setup.rival == Rival::Paired && self.is_open()).then(|| self.setup.pairing_key())
    }
}
