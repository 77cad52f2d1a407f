//! The scores behind a review, and the table that keeps them.

use std::cmp::Reverse;

use reversi_engine::search::{self, Analysis};
use reversi_engine::{Game, Position};
use sha2::{Digest, Sha256};

use super::{positions_of, transcript};
use crate::cluster::Cluster;
use crate::db::{self, sql};

/// The oldest go when there are more. A row takes under a kilobyte.
const KEPT_REVIEWS: u32 = 10_000;

/// Stands for a first board and the moves from it.
pub type GameHash = [u8; 32];

/// A game's positions, each with its analysis once there is one: that before each move which is
/// judged, and the last if a move is left there.
#[derive(Clone)]
pub struct Scores {
    pub game: GameHash,
    /// How many moves came before the first position.
    pub preset: usize,
    pub positions: Vec<(Position, Option<Analysis>)>,
}

/// The storage format, in postcard: for each position, whether its scores are exact, and the scores
/// in the order of their squares. Without the game, that tells nobody what was played.
type Stored = Vec<Option<(bool, Vec<i8>)>>;

impl Scores {
    /// What is kept for the moves after the first `preset`. An older search's scores do not count.
    pub async fn load(cluster: &Cluster, game: &Game, preset: usize) -> db::Result<Self> {
        let mut scores = Self::unknown(game, preset);
        let query = sql!(
            "SELECT scores FROM reviews WHERE game = ?1 AND version >= ?2",
            scores.game.to_vec(),
            search::VERSION
        );
        let bytes: Option<Vec<u8>> = cluster.db.read_value(query).await?;
        // What cannot be read is worked out again, like what is missing.
        let stored = bytes.and_then(|bytes| postcard::from_bytes::<Stored>(&bytes).ok());
        for ((position, analysis), stored) in
            scores.positions.iter_mut().zip(stored.unwrap_or_default())
        {
            *analysis = stored.and_then(|(exact, scores)| restore(*position, exact, scores));
        }
        Ok(scores)
    }

    fn unknown(game: &Game, preset: usize) -> Self {
        let mut positions: Vec<_> = positions_of(game).skip(preset).collect();
        if !positions.is_empty() && game.position().turn().is_some() {
            positions.push(game.position());
        }
        let mut hash = Sha256::new();
        if let Some(first) = positions.first() {
            hash.update(first.board().to_string());
        }
        // With the board, the first move's colour and the squares tell the whole game.
        let moves = game.moves().iter().skip(preset);
        hash.update(Vec::from_iter(
            moves.clone().take(1).map(|first| first.color as u8),
        ));
        hash.update(transcript(moves.map(|played| played.square)));
        Self {
            game: hash.finalize().into(),
            preset,
            positions: positions.into_iter().map(|it| (it, None)).collect(),
        }
    }

    /// The last position without scores. Late ones are quick and exact, so they come first.
    pub fn next_unknown(&self) -> Option<usize> {
        self.positions.iter().rposition(|(_, it)| it.is_none())
    }

    /// Keeps these scores, unless more or newer ones have been kept meanwhile, as by another node.
    pub async fn store(&self, cluster: &Cluster) -> db::Result<()> {
        let in_square_order = |analysis: &Analysis| {
            let mut moves = analysis.moves.clone();
            moves.sort();
            (analysis.exact, moves.iter().map(|&(_, it)| it).collect())
        };
        let analyses = self.positions.iter().map(|(_, it)| it.as_ref());
        let stored: Stored = analyses.map(|it| it.map(in_square_order)).collect();
        let keep = sql!(
            "INSERT INTO reviews VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (game) DO UPDATE SET version = ?2, known = ?3, stored_at = ?4, scores = ?5
             WHERE (reviews.version, reviews.known) <= (?2, ?3)",
            self.game.to_vec(),
            search::VERSION,
            stored.iter().flatten().count() as u32,
            cluster.now(),
            postcard::to_stdvec(&stored).expect("every list has a known length")
        );
        let make_room = sql!(
            "DELETE FROM reviews WHERE stored_at <=
             (SELECT stored_at FROM reviews ORDER BY stored_at DESC LIMIT 1 OFFSET ?1)",
            KEPT_REVIEWS
        );
        cluster.db.write([keep, make_room]).await
    }
}

/// Best first, and equal moves in the order of their squares, so that a review is the same whether
/// it is fresh or was kept.
pub fn in_order(mut analysis: Analysis) -> Analysis {
    let order = |&(square, score): &(_, i8)| (Reverse(score), square);
    analysis.moves.sort_by_key(order);
    analysis
}

fn restore(position: Position, exact: bool, scores: Vec<i8>) -> Option<Analysis> {
    let legal = position.legal();
    let fits = scores.len() == usize::from(legal.len());
    let moves = legal.iter().zip(scores).collect();
    fits.then(|| in_order(Analysis { moves, exact }))
}
