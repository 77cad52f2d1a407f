//! Plays a match between two players, each balanced opening once with either colour.

mod gtp;

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use cpu_time::ThreadTime;
use fastrand::Rng;
use gtp::Gtp;
use indicatif::ProgressIterator;
use reversi_engine::search::{Level, Searcher, balanced_opening};
use reversi_engine::{Color, Game, Square};

/// Plays a match, and reports it from the first player's side.
///
/// A player is a level from 1 to 8, `random`, `novice` (takes a corner, or else flips the most
/// discs), or the command of an engine that speaks GTP, such as "gtp-rhino -l 4".
#[derive(Parser)]
struct Arguments {
    /// The first player.
    first: String,
    /// The second player.
    second: String,
    /// How many openings to play. Each makes two games.
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    openings: u32,
    /// Decides the openings and the players' random choices.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

enum Player {
    Computer(Level, Searcher),
    Random,
    Novice,
    Outside(Gtp),
}

impl Player {
    fn new(name: &str) -> anyhow::Result<Self> {
        Ok(match (name, name.parse()) {
            (_, Ok(number)) => Self::Computer(
                Level::new(number).context("a level is 1 to 8")?,
                Searcher::new(),
            ),
            ("random", _) => Self::Random,
            ("novice", _) => Self::Novice,
            (command, _) => Self::Outside(Gtp::start(command)?),
        })
    }

    fn choose(&mut self, game: &Game, turn: Color, rng: &mut Rng) -> anyhow::Result<Square> {
        let position = game.position();
        let flips = |square| {
            position
                .clone()
                .play(square)
                .map_or(0, |played| played.flipped.len())
        };
        let is_corner = |square: Square| [0, 7, 56, 63].contains(&square.index());
        let legal = position.legal().iter();
        let square = match self {
            Self::Computer(level, searcher) => {
                searcher.choose(position, *level, rng.u64(..), &|| false)
            }
            Self::Random => legal.max_by_key(|_| rng.u32(..)),
            Self::Novice => {
                legal.max_by_key(|&square| (is_corner(square), flips(square), rng.u32(..)))
            }
            Self::Outside(engine) => Some(engine.choose(game, turn)?),
        };
        square.context("the game is over")
    }
}

struct Match {
    players: [Player; 2],
    rng: Rng,
    /// The CPU time of each of the first player's moves.
    times: Vec<Duration>,
}

impl Match {
    /// Finishes a game in which the first player has `color`, and gives that player's lead.
    fn play(&mut self, mut game: Game, color: Color) -> anyhow::Result<i32> {
        for player in &mut self.players {
            if let Player::Outside(engine) = player {
                engine.new_game()?;
            }
        }
        while let Some(turn) = game.position().turn() {
            let start = ThreadTime::now();
            let square =
                self.players[usize::from(turn != color)].choose(&game, turn, &mut self.rng)?;
            self.times.extend((turn == color).then(|| start.elapsed()));
            game.play(square)
                .with_context(|| format!("an illegal move after {}", game.transcript()))?;
        }
        let score = game.position().board().official_score().map(i32::from);
        Ok(score[color] - score[!color])
    }
}

fn main() -> anyhow::Result<()> {
    let Arguments {
        first,
        second,
        openings,
        seed,
    } = Arguments::parse();
    let players = [Player::new(&first)?, Player::new(&second)?];
    let mut duel = Match {
        players,
        rng: Rng::with_seed(seed),
        times: Vec::new(),
    };
    let mut leads = Vec::new();
    for _ in (0..openings).progress() {
        let opening = balanced_opening(duel.rng.u64(..));
        for color in Color::ALL {
            leads.push(duel.play(opening.clone(), color)?);
        }
    }

    let count = |result| leads.iter().filter(|&lead| lead.cmp(&0) == result).count() as f64;
    let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(count);
    let games = leads.len() as f64;
    println!(
        "{first} against {second}: {:.1}% ({won} won, {drawn} drawn, {lost} lost), {:+.1} discs a game",
        100.0 * (won + drawn / 2.0) / games,
        f64::from(leads.iter().sum::<i32>()) / games,
    );
    if let (Player::Computer(..), Some(longest)) = (&duel.players[0], duel.times.iter().max()) {
        let mean = duel
            .times
            .iter()
            .sum::<Duration>()
            .div_f64(duel.times.len() as f64);
        println!("CPU time a move: {mean:.1?} on average, {longest:.1?} at most");
    }
    Ok(())
}
