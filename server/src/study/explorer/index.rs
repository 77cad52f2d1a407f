//! Finds the games that pass through a position.
//!
//! Every position of every game is one 64-bit entry. From the top, it holds a hash of the position
//! in its normal form, the next move in that form, the game's result, and the game's number. Once
//! they are sorted, the entries of a position are one run, in which each move is a run, and each
//! result again. So a count is a binary search, however many games there are.

use std::cmp::{Ordering, Reverse};

use reversi_engine::{Color, Position, Square, Symmetry};
use reversi_protocol::study::{Exploration, ExploredMove};

use super::games::{GAME_BITS, Games, MOST_GAMES};

const RESULT_SHIFT: u32 = GAME_BITS;
const MOVE_SHIFT: u32 = RESULT_SHIFT + 2;
const HASH_SHIFT: u32 = MOVE_SHIFT + 7;

/// In place of a square's index, at the end of a game.
const NO_MOVE: u8 = 64;
const UNFINISHED: u64 = 0;
const BLACK_WON: u64 = 1;
const DRAWN: u64 = 2;
const WHITE_WON: u64 = 3;

const EXAMPLES: usize = 4;

#[derive(Default)]
pub struct Index {
    games: Games,
    /// A list for each number of empty squares, which makes equal hashes sixty times rarer.
    entries: Vec<Vec<u64>>,
}

impl Index {
    pub fn new(games: Games) -> Self {
        // Counted first, as lists that grow by doubling would waste much of the memory.
        let mut lengths = [0; 65];
        for game in 0..games.len() {
            let first = empties(games.start(game));
            for length in &mut lengths[first - games.moves(game).len()..=first] {
                *length += 1;
            }
        }
        let mut entries = Vec::from(lengths.map(Vec::with_capacity));
        for game in 0..games.len() {
            let tail = result_of(&games, game) << RESULT_SHIFT | game as u64;
            let mut position = games.start(game);
            for &square in games.moves(game) {
                entries[empties(position)].push(head(position, Some(square)) | tail);
                position.play(square).expect("an imported game is legal");
            }
            entries[empties(position)].push(head(position, None) | tail);
        }
        entries.iter_mut().for_each(|list| list.sort_unstable());
        Self { games, entries }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn explore(&self, position: Position) -> Exploration {
        let list = self.entries.get(empties(position)).map_or(&[][..], |it| it);
        let hash = head(position, None) >> HASH_SHIFT;
        let list = &list[list.partition_point(|entry| entry >> HASH_SHIFT < hash)..];
        let list = &list[..list.partition_point(|entry| entry >> HASH_SHIFT == hash)];

        let mut found = Exploration::default();
        let mut examples = Vec::new();
        for with_move in runs(list, MOVE_SHIFT) {
            // Playing one of the games tells the move's square, and shows up a hash that is equal
            // by chance.
            let game = last_game(with_move);
            let Some((ply, symmetry)) = self.games.find(game, position) else {
                continue;
            };
            found.games += with_move.len() as u32;
            examples.extend(runs(with_move, RESULT_SHIFT).map(last_game));
            let next = self.games.moves(game).get(ply);
            let tallied = next.map(|&square| tally(symmetry.square(square), with_move));
            found.moves.extend(tallied);
        }
        found.moves.sort_by_key(|it| (Reverse(it.games), it.square));
        examples.sort_unstable_by_key(|&game| Reverse(game));
        let example = |&game: &usize| self.games.example(game, position);
        found.examples = examples.iter().filter_map(example).take(EXAMPLES).collect();
        found
    }
}

fn empties(position: Position) -> usize {
    position.board().empty().len().into()
}

/// The part of an entry that stands for a position and the next move.
fn head(position: Position, next: Option<Square>) -> u64 {
    let symmetry = Symmetry::normalizing(position, next);
    let board = symmetry.position(position).board();
    let turn = u64::from(position.turn() == Some(Color::White));
    let black = mix(board.discs(Color::Black).bits());
    let hash = mix(mix(black ^ board.discs(Color::White).bits()) ^ turn);
    let next = next.map_or(NO_MOVE, |square| symmetry.square(square).index());
    hash >> HASH_SHIFT << HASH_SHIFT | u64::from(next) << MOVE_SHIFT
}

/// Lets every bit affect the upper half.
fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn result_of(games: &Games, game: usize) -> u64 {
    match games.official_score(game).map(|it| it.black.cmp(&it.white)) {
        None => UNFINISHED,
        Some(Ordering::Greater) => BLACK_WON,
        Some(Ordering::Equal) => DRAWN,
        Some(Ordering::Less) => WHITE_WON,
    }
}

/// Cuts sorted entries into runs that agree in all bits from `shift` up.
fn runs(mut entries: &[u64], shift: u32) -> impl Iterator<Item = &[u64]> {
    std::iter::from_fn(move || {
        let shared = entries.first()? >> shift;
        entries.split_off(..entries.partition_point(|entry| entry >> shift == shared))
    })
}

fn last_game(run: &[u64]) -> usize {
    run[run.len() - 1] as usize % MOST_GAMES
}

fn tally(square: Square, with_move: &[u64]) -> ExploredMove {
    let mut tally = ExploredMove::new(square);
    tally.games = with_move.len() as u32;
    for run in runs(with_move, RESULT_SHIFT) {
        match run[0] >> RESULT_SHIFT & 0b11 {
            BLACK_WON => tally.black = run.len() as u32,
            DRAWN => tally.draws = run.len() as u32,
            WHITE_WON => tally.white = run.len() as u32,
            _ => {}
        }
    }
    tally
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use reversi_engine::Game;
    use reversi_engine::record::{Entry, Record};

    use super::*;
    use crate::study::explorer::games::Shelver;
    use crate::study::positions_of;

    /// Random games from both starts, one in ten of them cut short.
    fn random_game(random: &mut StdRng) -> Game {
        let mut game = Game::new(
            *[Position::TOURNAMENT, Position::CLASSIC]
                .choose(random)
                .unwrap(),
        );
        let length = if random.random_ratio(1, 10) { 3 } else { 60 };
        while game.moves().len() < length
            && let Some(square) = game.position().legal().iter().choose(random)
        {
            game.play(square).unwrap();
        }
        game
    }

    #[test]
    fn every_count_is_what_a_look_at_each_game_gives() {
        let mut random = StdRng::seed_from_u64(1);
        let games: Vec<_> = (0..200).map(|_| random_game(&mut random)).collect();
        let mut shelver = Shelver::default();
        for game in &games {
            assert!(shelver.add(&Entry::new(Record::new(game.clone()))));
        }
        let index = Index::new(shelver.finish());
        let lines: Vec<Vec<_>> = (games.iter())
            .map(|game| positions_of(game).chain([game.position()]).collect())
            .collect();

        for (line, ply) in lines
            .iter()
            .take(20)
            .flat_map(|it| [0, 1, 2, 3, 4, 30, 60].map(|ply| (it, ply)))
        {
            let Some(&seen) = line.get(ply) else { continue };
            let position = Symmetry::all().choose(&mut random).unwrap().position(seen);
            let is_like =
                |a: Option<&Position>, b| a.is_some_and(|&a| Symmetry::between(a, b).is_some());
            let through: Vec<_> = (0..games.len())
                .filter(|&it| is_like(lines[it].get(ply), position))
                .collect();
            let found = index.explore(position);
            assert_eq!(found.games as usize, through.len());

            let going_on = through.iter().filter(|&&it| lines[it].len() > ply + 1);
            assert_eq!(
                found
                    .moves
                    .iter()
                    .map(|it| it.games as usize)
                    .sum::<usize>(),
                going_on.count()
            );
            for tally in found.moves {
                let mut next = position;
                next.play(tally.square).unwrap();
                let ends = through
                    .iter()
                    .filter(|&&it| is_like(lines[it].get(ply + 1), next));
                let ends = ends
                    .map(|&it| games[it].position())
                    .filter(|end| end.turn().is_none());
                let won_by = |winner| {
                    ends.clone()
                        .filter(|end| end.board().leader() == winner)
                        .count() as u32
                };
                let expected = [Some(Color::Black), None, Some(Color::White)].map(won_by);
                assert_eq!([tally.black, tally.draws, tally.white], expected);
            }
        }
    }
}
