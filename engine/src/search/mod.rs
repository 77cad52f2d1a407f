//! The computer player, and analysis of positions.

use crate::{Game, Position, Square};

/// How strongly the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level with this number, if it is 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=8 => Some(Self(number)),
            _ => None,
        }
    }

    /// The number, 1 to 8.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// A score for every legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Each move with the mover's final lead in official score, best first.
    pub moves: Vec<(Square, i8)>,
    /// Whether the scores are those of perfect play, and not estimates.
    pub exact: bool,
}

/// Searches positions, one at a time.
#[derive(Debug, Default)]
pub struct Searcher {
    nodes: u64,
}

impl Searcher {
    /// A new searcher.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move that `level` plays; `None` only if the game is over.
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Square> {
        let moves = self.deepen(position, level.get(), stop).moves;
        let best = moves.first()?.1;
        let equal = moves.iter().filter(|(_, score)| *score == best).count();
        Some(moves[(seed % equal as u64) as usize].0)
    }

    /// Scores every legal move, exactly from 18 empty squares down.
    pub fn analyse(&mut self, position: Position, stop: &dyn Fn() -> bool) -> Analysis {
        let empties = position.board().empty().len();
        self.deepen(position, if empties <= 18 { 18 } else { 6 }, stop)
    }

    fn deepen(&mut self, position: Position, depth: u8, stop: &dyn Fn() -> bool) -> Analysis {
        [depth, 1]
            .into_iter()
            .zip([stop, &|| false])
            .find_map(|(depth, stop)| {
                let score = |square| {
                    Some((
                        square,
                        self.score(position, square, depth, (-64, 64), stop)?,
                    ))
                };
                let mut moves: Vec<_> =
                    position.legal().iter().map(score).collect::<Option<_>>()?;
                moves.sort_by_key(|&(_, score)| -score);
                let exact = moves.is_empty() || depth >= position.board().empty().len();
                Some(Analysis { moves, exact })
            })
            .expect("the last search is never stopped")
    }

    /// The score of a legal move for its maker.
    fn score(
        &mut self,
        from: Position,
        square: Square,
        depth: u8,
        window: (i8, i8),
        stop: &dyn Fn() -> bool,
    ) -> Option<i8> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && stop() {
            return None;
        }
        let mut position = from;
        let mover = position.play(square).ok()?.color;
        let board = position.board();
        let Some(turn) = position.turn() else {
            let score = board.official_score();
            return Some(score[mover] as i8 - score[!mover] as i8);
        };
        if depth == 1 {
            let assets = |color| {
                let corners = (board.discs(color).bits() & 0x8100_0000_0000_0081).count_ones();
                8 * corners as i8 + board.legal(color).len() as i8
            };
            return Some((assets(mover) - assets(!mover)).clamp(-63, 63));
        }
        let (sign, mut alpha, beta) = if turn == mover {
            (1, window.0, window.1)
        } else {
            (-1, -window.1, -window.0)
        };
        let mut replies: Vec<_> = position.legal().iter().collect();
        replies.sort_by_cached_key(|&reply| {
            let mut next = position;
            next.play(reply).map(|_| next.legal().len()).ok()
        });
        for reply in replies {
            alpha = alpha.max(self.score(position, reply, depth - 1, (alpha, beta), stop)?);
            if alpha >= beta {
                break;
            }
        }
        Some(sign * alpha)
    }
}

/// The tournament start and eight moves that leave it close to even.
pub fn balanced_opening(mut seed: u64) -> Game {
    let mut searcher = Searcher::new();
    loop {
        let mut game = Game::new(Position::TOURNAMENT);
        while game.moves().len() < 8 {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let _ = game.play(Square::from_index((seed >> 58) as u8).expect("six bits"));
        }
        let analysis = searcher.deepen(game.position(), 4, &|| false);
        if analysis
            .moves
            .first()
            .is_some_and(|(_, score)| score.abs() <= 2)
        {
            return game;
        }
    }
}
