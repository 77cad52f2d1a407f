//! The command line.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::builder::FalseyValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use reversi_protocol::{Clock, Color, ColorChoice, Opponent, Request, SettingsChoice, Start};

use crate::address::Server;
use crate::bot::EngineArgs;
use crate::bot::matches::MatchArgs;
use crate::bot::resident::Terms;
use crate::clock;

const EXAMPLES: &str = "\
Examples:
  reversi                                  your games and the lobby
  reversi create --name Ada --clock 5+3    invite a friend
  reversi join http://host:8080/join/CODE  take up an invite
  reversi computer --level 5               play the computer
  reversi join LINK --json < moves.txt     play from a script
  reversi bot --gtp \"gtp-rhino -l 3\" LINK  seat an engine
  reversi match gtp:gtp-rhino level:4      measure an engine
  reversi puzzle                           solve today's puzzle
  reversi review LINK                      see where a game was lost";

/// Play Reversi from a terminal, a script or an engine.
#[derive(Debug, Parser)]
#[command(name = "reversi", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// The server's address [default: the last one played on, or http://localhost:8080]
    #[arg(long, global = true, env = "REVERSI_SERVER", value_name = "URL")]
    pub server: Option<Server>,
    /// Who to play as [default: the first name used on that server, or your login name]
    #[arg(long, global = true, env = "REVERSI_NAME")]
    pub name: Option<String>,
    /// What opens a private server; it is needed once [default: ask]
    #[arg(
        long,
        global = true,
        env = "REVERSI_PASSPHRASE",
        hide_env_values = true,
        value_name = "WORDS"
    )]
    pub passphrase: Option<String>,
    /// Write sentences line by line, as suits a screen reader
    #[arg(long, global = true, conflicts_with = "json")]
    pub plain: bool,
    /// Write the server's messages, one a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Do not ring the terminal's bell when a game needs you
    #[arg(long, global = true, env = "REVERSI_NO_BELL", value_parser = FalseyValueParser::new())]
    pub no_bell: bool,
    /// In line mode or as a bot, stay after the end for chat and rematches
    #[arg(long, global = true)]
    pub stay: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Start a game, and get a link for your opponent
    Create {
        /// Let anyone join from the lobby
        #[arg(long)]
        open: bool,
        /// Count the game for both ratings; it needs a clock and an even start
        #[arg(long)]
        rated: bool,
        /// Your colour
        #[arg(long, alias = "colour", default_value = "random")]
        color: Side,
        #[command(flatten)]
        setup: Setup,
    },
    /// Take the free seat in a game, or return to yours
    Join {
        /// The game's page address or, with --server, its invite or id
        link: String,
    },
    /// Follow a game; anonymously, unless --name is given
    Watch {
        /// The game's page address or, with --server, its invite or id
        link: String,
    },
    /// Play the next person who asks for the same clock
    Pair {
        /// Minutes+seconds, a time such as 30s/move, or none
        #[arg(long, default_value = "5+3", value_parser = clock::parse)]
        clock: Clock,
        /// Play a rated game, with someone who asks for one too
        #[arg(long)]
        rated: bool,
    },
    /// Play the server's computer
    Computer {
        /// Its strength, from 1 to 8 [default: 3]
        #[arg(long, value_parser = value_parser!(u8).range(1..=8))]
        level: Option<u8>,
        /// Your colour
        #[arg(long, alias = "colour", default_value = "random")]
        color: Side,
        #[command(flatten)]
        setup: Setup,
    },
    /// Play both sides on this terminal
    Local {
        #[command(flatten)]
        setup: Setup,
    },
    /// Return to an unfinished game
    Resume {
        /// Which one [default: the newest in which it is your turn, or else the newest]
        link: Option<String>,
    },
    /// List your unfinished games
    List {
        /// List your past games instead
        #[arg(long)]
        finished: bool,
        /// List the games that anyone can join or watch instead
        #[arg(long, conflicts_with = "finished")]
        lobby: bool,
    },
    /// Play in a tournament, or look at one
    #[command(subcommand)]
    Tournament(crate::tournament::Command),
    #[command(flatten)]
    People(crate::people::Command),
    /// Be the same player on two devices
    Link {
        /// The code that the other device shows, a recovery link, or - to read either from standard input. Without one, a code is shown here.
        code: Vec<String>,
    },
    #[command(flatten)]
    You(crate::you::Command),
    /// Choose who plays here unless --name says otherwise
    Switch {
        /// Their name. Without one, this device's players are listed.
        #[arg(value_name = "NAME")]
        player: Option<String>,
    },
    /// Seat an engine that speaks GTP or NBoard: in one game, or for anyone to challenge
    Bot {
        #[command(flatten)]
        engine: EngineArgs,
        /// Stay on the server, and take challenges
        #[arg(long)]
        serve: bool,
        /// A game's or a tournament's link or, with --server, a game's invite or id
        #[arg(required_unless_present = "serve", conflicts_with = "serve")]
        link: Option<String>,
        #[command(flatten)]
        terms: Terms,
    },
    /// List the players whom you have muted or avoid
    Blocks {
        /// Take this player off both lists
        #[arg(long, value_name = "NAME|ID")]
        lift: Option<String>,
    },
    /// Play two engines against each other, or one against a level of the computer
    Match(MatchArgs),
    /// Write a game's record to standard output
    Export {
        /// The game's page address or, with --server, its invite or id
        link: String,
        /// The record's format, or that of a numbered diagram
        #[arg(long, default_value = "transcript", ignore_case = true)]
        #[arg(value_parser = ["transcript", "ggf", "sgf", "pgn", "svg", "png"])]
        format: String,
        /// Stop after this many moves; a picture then shows that position, without numbers
        #[arg(long, value_name = "MOVES")]
        ply: Option<u8>,
        /// Number the rows as other programs expect, or as they were played
        #[arg(long, default_value = "tournament", value_parser = ["tournament", "played"])]
        numbering: String,
    },
    /// Read the games in a file, in any format that other programs write or people paste
    Import {
        /// The file, a link, or - for standard input
        file: PathBuf,
        /// Show this game alone, with its last board
        #[arg(long, value_name = "NUMBER")]
        game: Option<u32>,
    },
    /// Score every move of a finished or saved game
    Review {
        /// The game's link, a file that `import` reads, or - for standard input
        #[arg(value_name = "LINK|FILE")]
        source: PathBuf,
        /// Which of the file's games
        #[arg(long, value_name = "NUMBER")]
        game: Option<u32>,
    },
    /// Solve an endgame against perfect defence
    Puzzle(crate::puzzle::Choice),
    /// Write a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Side {
    Black,
    White,
    Random,
}

/// The settings of a new game.
#[derive(Debug, Args)]
pub struct Setup {
    /// Minutes+seconds such as 5+3, a time such as 3d/move, or none [default: none]
    #[arg(long, value_parser = clock::parse)]
    clock: Option<Clock>,
    /// classic, tournament, random-opening, handicap-1 to handicap-4, or a board: 64 of X, O
    /// and -, then X or O for the side to move [default: the server's]
    #[arg(long, value_parser = parse_start, allow_hyphen_values = true)]
    start: Option<Start>,
    /// Show the game to spectators in the lobby
    #[arg(long)]
    listed: bool,
    /// Do not mark the legal squares, for either player
    #[arg(long)]
    no_hints: bool,
}

impl Setup {
    pub fn request(&self, opponent: Opponent, side: Side, level: Option<u8>) -> Request {
        Request::Create {
            opponent: Some(opponent),
            color: Some(match side {
                Side::Black => ColorChoice::Black,
                Side::White => ColorChoice::White,
                Side::Random => ColorChoice::Random,
            }),
            level,
            settings: Some(SettingsChoice {
                start: self.start,
                clock: self.clock,
                listed: self.listed.then_some(true),
                hints: self.no_hints.then_some(false),
            }),
        }
    }
}

fn parse_start(text: &str) -> Result<Start> {
    let text = text.to_ascii_lowercase();
    if let Some(corners) = text.strip_prefix("handicap-") {
        let corners = corners.parse().context("a handicap is 1 to 4 corners")?;
        return Ok(Start::Handicap { corners });
    }
    Ok(match text.as_str() {
        "classic" => Start::Classic,
        "tournament" => Start::Tournament,
        "random-opening" | "random_opening" => Start::RandomOpening,
        _ => parse_position(&text)?,
    })
}

fn parse_position(text: &str) -> Result<Start> {
    let cells = text.chars().filter(|cell| !cell.is_whitespace());
    let mut cells: String = cells
        .take_while(|&cell| cell != ';')
        .map(|cell| match cell {
            'x' | '*' => 'b',
            'o' => 'w',
            '-' => '.',
            other => other,
        })
        .collect();
    let turn = match (cells.chars().count(), cells.pop()) {
        (65, Some('b')) => Color::Black,
        (65, Some('w')) => Color::White,
        _ => bail!(
            "write classic, tournament, random-opening, handicap-1 to handicap-4, \
             or 64 cells and the side to move"
        ),
    };
    let board = cells.parse().ok().context("a cell is X, O or -")?;
    Ok(Start::Position { board, turn })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_definition_is_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_example_is_a_valid_command() {
        for example in EXAMPLES.lines().skip(1) {
            let command = example.trim().split("  ").next().unwrap();
            let words = shell_words::split(command.split('<').next().unwrap()).unwrap();
            Cli::try_parse_from(words).unwrap();
        }
    }
}
