//! An outside engine that speaks the Go Text Protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, bail};
use reversi_engine::{Color, Game, Square};

pub struct Gtp {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// How many of the game's moves the engine has been told or has made.
    known: usize,
}

impl Gtp {
    pub fn start(command: &str) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let program = words.next().context("the engine's command is empty")?;
        let mut child = Command::new(program)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let input = child.stdin.take().context("no pipe to the engine")?;
        let output = BufReader::new(child.stdout.take().context("no pipe from the engine")?);
        let mut engine = Self {
            child,
            input,
            output,
            known: 0,
        };
        engine.ask("boardsize 8")?;
        Ok(engine)
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.known = 0;
        self.ask("clear_board").map(drop)
    }

    /// The engine's move. Passes are never sent, because some engines refuse them.
    pub fn choose(&mut self, game: &Game, turn: Color) -> anyhow::Result<Square> {
        let name = |color: Color| color.to_string().to_lowercase();
        for played in &game.moves()[self.known..] {
            self.ask(&format!("play {} {}", name(played.color), played.square))?;
        }
        self.known = game.moves().len() + 1;
        let answer = self.ask(&format!("genmove {}", name(turn)))?;
        answer
            .parse()
            .with_context(|| format!("the engine played {answer:?}"))
    }

    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        writeln!(self.input, "{command}").context("the engine has exited")?;
        for line in self.output.by_ref().lines() {
            match line?.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().to_owned()),
                Some(("?", reason)) => bail!("the engine refused {command:?}:{reason}"),
                _ => {}
            }
        }
        bail!("the engine exited without answering {command:?}")
    }
}

impl Drop for Gtp {
    fn drop(&mut self) {
        // Either call fails only if the engine is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
