//! The command line of a match.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use reversi_engine::search::Level;
use reversi_protocol::Clock;

use crate::bot::engine::{DEFAULT_DEPTH, Engine, Program, Waits};
use crate::clock;

#[derive(Debug, Args)]
pub struct MatchArgs {
    /// One player: level:3, gtp:COMMAND or nboard:COMMAND. Results are from its side.
    #[arg(value_parser = parse_player)]
    a: Program,
    /// The other
    #[arg(value_parser = parse_player)]
    b: Program,
    /// How many games. Each opening is played twice, with the colours swapped.
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: u32,
    /// How many games to play at once, each with engines of its own
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=16))]
    pub parallel: u32,
    /// Minutes+seconds such as 1+1, a time such as 2s/move, or none
    #[arg(long, default_value = "none", value_parser = clock::parse)]
    pub clock: Clock,
    /// How many moves ahead NBoard engines search: one number, or A's and B's [default: 12]
    #[arg(long, value_name = "N[,N]", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u8).range(1..=60))]
    depth: Vec<u8>,
    /// The names to play under [default: the engines' own]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    names: Vec<String>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pub pgn: Option<PathBuf>,
    /// Show the games to spectators in the lobby
    #[arg(long)]
    pub listed: bool,
    #[command(flatten)]
    waits: Waits,
}

impl MatchArgs {
    /// A and B.
    pub fn engines(&self) -> Result<[Engine; 2]> {
        let [depth_a, depth_b] = match *self.depth {
            [] => [DEFAULT_DEPTH; 2],
            [both] => [both; 2],
            [a, b] => [a, b],
            _ => bail!("--depth takes one number, or two"),
        };
        Ok(
            [(&self.a, depth_a), (&self.b, depth_b)].map(|(program, chosen)| {
                let mut program = program.clone();
                if let Program::NBoard { depth, .. } = &mut program {
                    *depth = chosen;
                }
                Engine::new(program, self.waits)
            }),
        )
    }

    /// A's and B's, if they were chosen.
    pub fn names(&self) -> Result<[Option<String>; 2]> {
        match &*self.names {
            [] => Ok([None, None]),
            [a, b] => {
                ensure!(a.trim() != b.trim(), "--names must differ");
                Ok([a, b].map(|name| Some(name.trim().to_owned())))
            }
            _ => bail!("--names takes two names, with a comma between them"),
        }
    }
}

fn parse_player(text: &str) -> Result<Program> {
    Ok(match text.split_once(':') {
        Some(("gtp", command)) => Program::Gtp {
            command: command.into(),
        },
        Some(("nboard", command)) => Program::NBoard {
            command: command.into(),
            depth: DEFAULT_DEPTH,
        },
        Some(("level", number)) => {
            let level = number.parse().ok().and_then(Level::new);
            Program::Level(level.context("a level is from 1 to 8")?)
        }
        _ => bail!("write level:3, gtp:COMMAND or nboard:COMMAND"),
    })
}
