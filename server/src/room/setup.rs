//! Checks what a creator asks for, and turns it into a room's first facts.

use reversi_engine::search::{Level, balanced_opening};
use reversi_engine::{Board, ByColor, Color, Game, Position, Square, SquareSet};
use reversi_protocol::{Clock, Opponent, PlayerId, SettingsChoice, Start};

use super::Room;
use super::fact::{Fact, OpponentKind, Setup, StartKind, Term, TimeControl};
use crate::refusal::{Refusal, refusal};
use crate::time::{DAY, HOUR, SECOND};

const DEFAULT_LEVEL: u8 = 3;

/// Who holds the computer's seat.
pub fn computer_id() -> PlayerId {
    "computer".to_owned().into()
}

impl OpponentKind {
    pub fn new(opponent: Opponent, level: Option<u8>) -> Result<Self, Refusal> {
        match (opponent, level) {
            (Opponent::Computer, level) => Level::new(level.unwrap_or(DEFAULT_LEVEL))
                .map(|level| Self::Computer { level: level.get() })
                .ok_or_else(|| {
                    refusal!(
                        BadRequest,
                        "bad_level",
                        "The computer's level must be from 1 to 8."
                    )
                }),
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
    /// Whether the players come and go between their moves.
    pub(super) fn is_correspondence(self) -> bool {
        matches!(self, Self::PerMove { each } if each >= HOUR)
    }

    fn new(clock: Clock) -> Result<Self, Refusal> {
        match clock {
            Clock::None => Ok(Self::None),
            Clock::Fischer { initial_ms, .. } if !(SECOND..=DAY).contains(&initial_ms) => {
                Err(refusal!(
                    BadRequest,
                    "bad_initial_time",
                    "A clock must start with 1 second to 24 hours."
                ))
            }
            Clock::Fischer { increment_ms, .. } if increment_ms > HOUR => Err(refusal!(
                BadRequest,
                "bad_increment",
                "The increment can be at most 1 hour."
            )),
            Clock::Fischer {
                initial_ms: initial,
                increment_ms: increment,
            } => Ok(Self::Fischer { initial, increment }),
            Clock::PerMove { move_ms } if !(SECOND..=14 * DAY).contains(&move_ms) => Err(refusal!(
                BadRequest,
                "bad_move_time",
                "The time for a move must be 1 second to 14 days."
            )),
            Clock::PerMove { move_ms: each } => Ok(Self::PerMove { each }),
            Clock::Unknown => Err(refusal!(
                BadRequest,
                "bad_clock_kind",
                "A clock's kind must be none, fischer or per_move."
            )),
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
            let position = Position::handicap(corners).ok_or_else(|| {
                refusal!(
                    BadRequest,
                    "bad_handicap",
                    "A handicap must be 1 to 4 corners."
                )
            })?;
            (StartKind::Handicap { corners }, position)
        }
        Start::Position { board, turn } => (StartKind::Position, Position::new(board, turn)),
        Start::Unknown => {
            return Err(refusal!(
                BadRequest,
                "bad_start_kind",
                "A start's kind must be classic, tournament, random_opening, handicap or position."
            ));
        }
    };
    Ok((kind, Game::new(position)))
}

pub(super) fn squares_of(game: &Game) -> Vec<u8> {
    let moves = game.moves().iter();
    moves.map(|played| played.square.index()).collect()
}

fn unplayable(board: Board) -> Refusal {
    let missing = Color::ALL
        .into_iter()
        .find(|&color| board.discs(color).is_empty());
    match missing {
        _ if board.empty().is_empty() => refusal!(
            BadRequest,
            "board_full",
            "That board cannot be played: it is full."
        ),
        Some(color) => refusal!(
            BadRequest,
            "board_lacks_color",
            "That board cannot be played: {color} has no discs.",
            color
        ),
        None => refusal!(
            BadRequest,
            "board_has_no_move",
            "That board cannot be played: neither side has a legal move."
        ),
    }
}

impl Setup {
    /// `seed` picks a random opening.
    pub fn new(
        opponent: OpponentKind,
        choice: SettingsChoice,
        default_start: Start,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let (start, game) = opening(choice.start.unwrap_or(default_start), seed)?;
        let board = game.start().board();
        Ok(Self {
            opponent,
            start,
            black_discs: board.discs(Color::Black).bits(),
            white_discs: board.discs(Color::White).bits(),
            turn: game.start().turn().ok_or_else(|| unplayable(board))?,
            preset: squares_of(&game),
            time: TimeControl::new(choice.clock.unwrap_or_default())?,
            listed: choice.listed.unwrap_or(opponent.is_stranger()),
            hints: choice.hints.unwrap_or(true),
            previous: None,
        })
    }

    /// What quick pairing matches on. It is stored, so a clock's key must never change.
    pub fn pairing_key(&self, terms: &[Term]) -> String {
        let clock = match self.time {
            TimeControl::None => "none".to_owned(),
            TimeControl::Fischer { initial, increment } => format!("{initial}+{increment}"),
            TimeControl::PerMove { each } => format!("{each}/move"),
        };
        if terms.contains(&Term::Rated) {
            return format!("{clock} rated");
        }
        clock
    }

    /// Refuses a game that would be no fair test of two people's strength.
    pub fn check_may_be_rated(&self) -> Result<(), Refusal> {
        if matches!(
            self.opponent,
            OpponentKind::Oneself | OpponentKind::Computer { .. }
        ) {
            Err(refusal!(
                BadRequest,
                "rated_needs_two",
                "A rated game must be against another person."
            ))
        } else if self.time == TimeControl::None {
            Err(refusal!(
                BadRequest,
                "rated_needs_clock",
                "A rated game needs a clock."
            ))
        } else if matches!(self.start, StartKind::Handicap { .. } | StartKind::Position) {
            Err(refusal!(
                BadRequest,
                "rated_needs_even_start",
                "A rated game needs an even start: the usual one, or a random opening."
            ))
        } else {
            Ok(())
        }
    }

    /// The first board; `None` if what was stored is no board.
    pub(super) fn board(&self) -> Option<Board> {
        let [black, white] = [self.black_discs, self.white_discs].map(SquareSet::from_bits);
        Board::new(black, white)
    }

    pub(super) fn game(&self) -> Option<Game> {
        let mut game = Game::new(Position::new(self.board()?, self.turn));
        for &square in &self.preset {
            game.play(Square::from_index(square)?).ok()?;
        }
        Some(game)
    }
}

/// All that a room begins with.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub setup: Setup,
    /// With both seats filled, play begins at once.
    pub seats: ByColor<Option<PlayerId>>,
    pub terms: Vec<Term>,
}

impl NewGame {
    /// A game on the usual terms, in which its creator has this colour.
    pub fn created_by(creator: &PlayerId, color: Color, setup: Setup) -> Self {
        let mut seats = ByColor::default();
        seats[color] = Some(creator.clone());
        seats[!color] = match setup.opponent {
            OpponentKind::Oneself => Some(creator.clone()),
            OpponentKind::Computer { .. } => Some(computer_id()),
            OpponentKind::Friend | OpponentKind::Stranger | OpponentKind::Paired => None,
        };
        let terms = Vec::new();
        Self {
            setup,
            seats,
            terms,
        }
    }

    /// The facts of the room's first commit.
    pub fn into_facts(self) -> Vec<Fact> {
        let mut facts = vec![Fact::Created(Box::new(self.setup))];
        facts.extend(self.terms.into_iter().map(Fact::Term));
        let seated = |color| Some(Fact::seated(color, self.seats[color].as_ref()?));
        facts.extend(Color::ALL.into_iter().filter_map(seated));
        facts
    }
}

impl Fact {
    pub(super) fn seated(color: Color, player: &PlayerId) -> Self {
        let player = player.to_string();
        Self::Seated { color, player }
    }
}

impl Room {
    /// The same game again, with the colours swapped. Once each player has had a random opening
    /// with both colours, `seed` picks another.
    pub fn rematch(&self, mut seed: u64) -> NewGame {
        let mut setup = Setup {
            previous: Some(self.id.to_string()),
            ..Setup::clone(&self.setup)
        };
        // A continuation has all its earlier moves there, of which only an opening's are kept.
        setup.preset.truncate(match setup.start {
            StartKind::RandomOpening => balanced_opening(seed).moves().len(),
            _ => 0,
        });
        let mut terms = self.terms.clone();
        terms.retain(|term| !matches!(term, Term::Against { .. }));
        if terms.contains(&Term::RepeatsOpening) {
            terms.retain(|term| *term != Term::RepeatsOpening);
            while setup.preset == self.setup.preset {
                setup.preset = squares_of(&balanced_opening(seed));
                seed = seed.wrapping_add(1);
            }
        } else if setup.start == StartKind::RandomOpening {
            terms.push(Term::RepeatsOpening);
        }
        NewGame {
            setup,
            seats: ByColor::from_fn(|color| self.seats[!color].clone()),
            terms,
        }
    }

    /// The key under which this room waits for quick pairing, while it does.
    pub fn pairing_key(&self) -> Option<String> {
        (self.setup.opponent == OpponentKind::Paired && self.is_open())
            .then(|| self.setup.pairing_key(&self.terms))
    }
}
