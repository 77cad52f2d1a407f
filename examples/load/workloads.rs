//! The kinds of load. Each fails unless every client gets every move, in order.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use rand::prelude::*;
use rand::rngs::StdRng;
use reversi_engine::{ByColor, Game, Move, Position};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;

use crate::peer::{Peer, Role, Room, Target};

/// How many clients enter at a time.
const AT_ONCE: usize = 64;
const MOVES: u8 = 60;

/// For each move, the milliseconds until the opponent had it.
pub type Moves = Vec<f64>;

pub struct Table {
    pub players: ByColor<Peer>,
    moves: Vec<Move>,
}

/// A random game that fills the board.
fn full_game() -> Vec<Move> {
    static SEED: AtomicU64 = AtomicU64::new(0);
    let mut random = StdRng::seed_from_u64(SEED.fetch_add(1, Ordering::Relaxed));
    loop {
        let mut game = Game::new(Position::TOURNAMENT);
        while let Some(square) = game.position().legal().iter().choose(&mut random) {
            game.play(square).expect("the move is legal");
        }
        if game.moves().len() == usize::from(MOVES) {
            return game.moves().to_vec();
        }
    }
}

impl Table {
    pub async fn seat(target: &Target) -> Result<Self> {
        let black = Peer::enter(target, Role::Black, &Room::default()).await?;
        let white = Peer::enter(target, Role::White, &black.room).await?;
        Ok(Self {
            players: ByColor { black, white },
            moves: full_game(),
        })
    }

    async fn play_move(&mut self, position: u8) -> Result<f64> {
        let Move { color, square, .. } = self.moves[usize::from(position)];
        let sent = Instant::now();
        self.players[color].send_move(square, position).await?;
        self.players[!color].expect_move(position + 1).await?;
        let latency = sent.elapsed();
        self.players[color].expect_move(position + 1).await?;
        Ok(latency.as_secs_f64() * 1e3)
    }

    pub async fn play(&mut self) -> Result<Moves> {
        let mut moves = Moves::new();
        for position in 0..MOVES {
            moves.push(self.play_move(position).await?);
        }
        Ok(moves)
    }
}

pub async fn seat(target: &Target, games: usize) -> Result<Vec<Table>> {
    stream::iter(0..games)
        .map(|_| Table::seat(target))
        .buffer_unordered(AT_ONCE)
        .try_collect()
        .await
}

/// Plays all the games at once. The sockets stay open until the last has ended.
pub async fn play(tables: Vec<Table>) -> Result<Moves> {
    let games = tables
        .into_iter()
        .map(|mut table| async move { (table.play().await, table) });
    let mut moves = Moves::new();
    for (played, _table) in games.collect::<JoinSet<_>>().join_all().await {
        moves.extend(played?);
    }
    Ok(moves)
}

/// Seats players who then only answer pings. A task ends only if its socket fails.
pub async fn seat_idlers(target: &Target, sockets: usize) -> Result<JoinSet<Result<()>>> {
    let mut idlers = JoinSet::new();
    let mut tables = stream::iter(0..sockets / 2)
        .map(|_| Table::seat(target))
        .buffer_unordered(AT_ONCE);
    while let Some(Table { players, .. }) = tables.try_next().await? {
        for mut peer in [players.black, players.white] {
            idlers.spawn(async move {
                loop {
                    peer.next().await?;
                }
            });
        }
    }
    Ok(idlers)
}

pub struct Crowd {
    table: Table,
    spectators: JoinSet<Result<Peer>>,
    /// How many moves have reached a spectator, over all of them.
    delivered: watch::Receiver<usize>,
}

pub async fn seat_crowd(target: &Target, size: usize) -> Result<Crowd> {
    let table = Table::seat(target).await?;
    let (count, delivered) = watch::channel(0);
    let mut spectators = JoinSet::new();
    let room = table.players.black.room.clone();
    let mut entering = stream::iter(0..size)
        .map(|_| Peer::enter(target, Role::Spectator, &room))
        .buffer_unordered(AT_ONCE);
    while let Some(mut peer) = entering.try_next().await? {
        let count = count.clone();
        spectators.spawn(async move {
            for position in 1..=MOVES {
                peer.expect_move(position).await?;
                count.send_if_modified(|count| {
                    *count += 1;
                    *count % size == 0
                });
            }
            Ok(peer)
        });
    }
    Ok(Crowd {
        table,
        spectators,
        delivered,
    })
}

impl Crowd {
    /// Each move waits until the last has reached everyone, so that no send carries two.
    pub async fn play(mut self) -> Result<Moves> {
        let size = self.spectators.len();
        let watching = async {
            let mut done = Vec::new();
            while let Some(spectator) = self.spectators.join_next().await {
                done.push(spectator??);
            }
            anyhow::Ok(done)
        };
        let playing = async {
            let mut moves = Moves::new();
            for position in 0..MOVES {
                moves.push(self.table.play_move(position).await?);
                self.delivered
                    .wait_for(|&count| count >= moves.len() * size)
                    .await?;
            }
            anyhow::Ok(moves)
        };
        Ok(tokio::try_join!(playing, watching)?.0)
    }
}

/// Plays one game after another on a thread of its own, until the sender is dropped.
pub fn play_beside(
    target: Target,
    mut stop: oneshot::Receiver<()>,
) -> std::thread::JoinHandle<Result<Moves>> {
    std::thread::spawn(move || {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(async {
                let mut moves = Moves::new();
                while stop.try_recv() == Err(oneshot::error::TryRecvError::Empty) {
                    moves.extend(Table::seat(&target).await?.play().await?);
                }
                Ok(moves)
            })
    })
}
