//! The archive's games, packed: a byte for each move, and every name only once.

use std::collections::HashMap;
use std::hash::Hash;

use reversi_engine::record::Entry;
use reversi_engine::{ByColor, Position, Square, Symmetry};
use reversi_protocol::study::ArchivedGame;

use crate::room::outcome_of;
use crate::study::{start_of, transcript};

/// How many bits the index has for a game's number.
pub const GAME_BITS: u32 = 20;
pub const MOST_GAMES: usize = 1 << GAME_BITS;

#[derive(Default)]
pub struct Games {
    games: Vec<Packed>,
    moves: Vec<Square>,
    starts: Vec<Position>,
    texts: Vec<Option<String>>,
}

/// Each number is a place in one of the lists of [`Games`].
struct Packed {
    start: u32,
    first_move: u32,
    length: u8,
    names: ByColor<u32>,
    event: u32,
    date: u32,
    score: Option<ByColor<u8>>,
}

/// Packs games, one after another.
#[derive(Default)]
pub struct Shelver {
    packed: Games,
    starts: HashMap<Position, u32>,
    texts: HashMap<Option<String>, u32>,
}

impl Shelver {
    /// False if there is no room for the game.
    pub fn add(&mut self, entry: &Entry) -> bool {
        let Self {
            packed,
            starts,
            texts,
        } = self;
        if packed.games.len() == MOST_GAMES {
            return false;
        }
        let record = &entry.record;
        let mut text = |text| place_of(text, texts, &mut packed.texts);
        packed.games.push(Packed {
            start: place_of(record.game.start(), starts, &mut packed.starts),
            first_move: packed.moves.len() as u32,
            length: record.game.moves().len() as u8,
            names: record.names.clone().map(&mut text),
            event: text(entry.event.clone()),
            date: text(entry.when()),
            score: outcome_of(record).and_then(|outcome| outcome.official_score),
        });
        let squares = record.game.moves().iter().map(|played| played.square);
        packed.moves.extend(squares);
        true
    }

    pub fn finish(mut self) -> Games {
        self.packed.games.shrink_to_fit();
        self.packed.moves.shrink_to_fit();
        self.packed
    }
}

/// A value's place in a list, to which it is added if it is new.
fn place_of<T: Clone + Eq + Hash>(value: T, known: &mut HashMap<T, u32>, list: &mut Vec<T>) -> u32 {
    *known.entry(value).or_insert_with_key(|value| {
        list.push(value.clone());
        list.len() as u32 - 1
    })
}

impl Games {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn start(&self, game: usize) -> Position {
        self.starts[self.games[game].start as usize]
    }

    pub fn moves(&self, game: usize) -> &[Square] {
        let packed = &self.games[game];
        &self.moves[packed.first_move as usize..][..packed.length.into()]
    }

    pub fn official_score(&self, game: usize) -> Option<ByColor<u8>> {
        self.games[game].score
    }

    /// After how many moves a game reaches the position, and how it must be turned to do so.
    pub fn find(&self, game: usize, wanted: Position) -> Option<(usize, Symmetry)> {
        let mut position = self.start(game);
        let empties = |position: Position| position.board().empty().len();
        let ply = usize::from(empties(position).checked_sub(empties(wanted))?);
        for &square in self.moves(game).get(..ply)? {
            position.play(square).ok()?;
        }
        Some((ply, Symmetry::between(position, wanted)?))
    }

    /// A game, turned so that it passes through the position.
    pub fn example(&self, game: usize, through: Position) -> Option<ArchivedGame> {
        let (ply, symmetry) = self.find(game, through)?;
        let start = start_of(symmetry.position(self.start(game)));
        let moves = self.moves(game).iter().map(|&it| symmetry.square(it));
        let mut example = ArchivedGame::new(start, transcript(moves), ply as u8);
        let (packed, text) = (&self.games[game], |at: u32| self.texts[at as usize].clone());
        example.names = packed.names.map(text);
        example.event = text(packed.event);
        example.date = text(packed.date);
        example.official_score = packed.score;
        Some(example)
    }
}
