//! Measures what an archive costs a server: at its start, in memory, and for each query. Linux only.
//!
//! Without `--archive` it writes seeded games as a WTHOR file: a named opening, then random moves.
//! Those share fewer positions than real games do, but every position takes the same memory.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rand::prelude::*;
use reversi_engine::{Game, named_openings};
use serde_json::Value;
use tempfile::TempDir;

const STARTS: usize = 7;
const ROUNDS: usize = 5;
const QUERIES_A_ROUND: usize = 200;
const LOADING_TIME: Duration = Duration::from_mins(8);

/// Measures the explorer.
#[derive(Parser)]
struct Arguments {
    /// The server's binary.
    #[arg(default_value = "target/release/reversi-server")]
    server: PathBuf,
    /// A real archive, in place of generated games.
    #[arg(long)]
    archive: Option<PathBuf>,
    /// How many games to generate.
    #[arg(long, default_value_t = 140_000)]
    games: u32,
}

fn wthor_file(count: u32) -> Vec<u8> {
    let mut random = StdRng::seed_from_u64(1);
    let openings: Vec<Game> = named_openings().collect();
    let mut file = [
        [20, 25, 1, 31],
        count.to_le_bytes(),
        [0, 0, 0xe9, 0x07],
        [8, 0, 0, 0],
    ]
    .concat();
    for _ in 0..count {
        let mut game = openings[random.random_range(..openings.len())].clone();
        while let legal = game.position().legal()
            && !legal.is_empty()
            && let Some(square) = legal.iter().nth(random.random_range(..legal.len()).into())
        {
            game.play(square).expect("the move is legal");
        }
        let mut entry = [0; 68];
        entry[6] = game.position().board().official_score().black;
        for (byte, played) in entry[8..].iter_mut().zip(game.moves()) {
            *byte = 10 * (played.square.row() + 1) + played.square.column() + 1;
        }
        file.extend(entry);
    }
    file
}

struct Server {
    process: Child,
    url: String,
    agent: ureq::Agent,
    /// How long it took to say that it is ready.
    start_up: Duration,
    _folder: TempDir,
}

impl Server {
    fn start(program: &Path, archive: Option<&Path>) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(archive.map(|path| ("REVERSI_ARCHIVE", path)));
        command.args([
            "--listen",
            "127.0.0.1:0",
            "--rate-limits",
            "off",
            "--log-level",
            "warn",
        ]);
        command
            .arg("--database")
            .arg(folder.path().join("reversi.db"));
        let began = Instant::now();
        let spawned = command.stdout(Stdio::piped()).spawn();
        let mut process = spawned.with_context(|| format!("cannot run {}", program.display()))?;
        let lines = BufReader::new(process.stdout.as_mut().context("it has no output")?).lines();
        let url = lines
            .map_while(Result::ok)
            .find_map(|line| Some(line[line.find("http://")?..].to_owned()));
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None);
        Ok(Self {
            url: url.context("the server did not start")?,
            process,
            agent: agent.build().into(),
            start_up: began.elapsed(),
            _folder: folder,
        })
    }

    fn get(&self, route: &str, moves: &str) -> Result<String> {
        let request = self
            .agent
            .get(format!("{}/api/v1/{route}?moves={moves}", self.url));
        Ok(request.call()?.body_mut().read_to_string()?)
    }

    /// The explorer's first answer.
    fn wait_for_archive(&self) -> Result<Value> {
        let began = Instant::now();
        loop {
            let answer: Value = serde_json::from_str(&self.get("explorer", "")?)?;
            if answer["code"] != "unavailable" {
                return Ok(answer);
            }
            ensure!(began.elapsed() < LOADING_TIME, "the archive did not load");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// A line of the process's status, such as `VmRSS`.
    fn megabytes(&self, line: &str) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let rest = status.split(line).nth(1).context("no such line")?;
        let kibibytes: f64 = rest
            .split_whitespace()
            .nth(1)
            .context("no figure")?
            .parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }

    /// The CPU time of the threads that it has now.
    fn cpu_time(&self) -> Result<Duration> {
        let mut nanoseconds = 0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.process.id()))? {
            let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += figures
                .split(' ')
                .next()
                .unwrap_or_default()
                .parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    fn cost(&self, route: &str, moves: &str) -> Result<Duration> {
        let before = self.cpu_time()?;
        for _ in 0..QUERIES_A_ROUND {
            self.get(route, moves)?;
        }
        Ok(self.cpu_time()?.saturating_sub(before) / QUERIES_A_ROUND as u32)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Takes two measurements in turn, and gives the median of each.
fn medians(
    rounds: usize,
    mut measure: impl FnMut(usize) -> Result<Duration>,
) -> Result<[Duration; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for which in (0..2).cycle().take(2 * rounds) {
        times[which].push(measure(which)?);
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[rounds / 2]
    }))
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let folder = TempDir::new()?;
    let generated = folder.path().join("games.wtb");
    if arguments.archive.is_none() {
        std::fs::write(&generated, wthor_file(arguments.games))?;
    }
    let archive = arguments.archive.as_deref().unwrap_or(&generated);
    let start = |which: usize| Server::start(&arguments.server, [None, Some(archive)][which]);

    let [without, with] = medians(STARTS, |which| Ok(start(which)?.start_up))?;
    println!("start-up: {without:.1?} without the archive, and {with:.1?} with it");

    let (bare, server, began) = (start(0)?, start(1)?, Instant::now());
    let first = server.wait_for_archive()?;
    println!("loaded {} games in {:.1?}", first["games"], began.elapsed());
    bare.wait_for_archive()?;
    for (line, name) in [("VmRSS", "now"), ("VmHWM", "at its peak")] {
        let (without, with) = (bare.megabytes(line)?, server.megabytes(line)?);
        println!(
            "memory {name}: {without:.1} MB without, and {:.1} MB more with it",
            with - without
        );
    }

    let game = first["examples"][0]["transcript"]
        .as_str()
        .context("the archive is empty")?;
    for moves in [0, 2, 6, 12, 30]
        .into_iter()
        .filter_map(|ply| game.get(..2 * ply))
    {
        let routes = ["position", "explorer"];
        let [position, explorer] = medians(ROUNDS, |which| server.cost(routes[which], moves))?;
        let (ply, ratio) = (moves.len() / 2, explorer.div_duration_f64(position));
        println!(
            "after {ply:>2} moves: position {position:.0?}, explorer {explorer:.0?}, ratio {ratio:.2}"
        );
    }
    Ok(())
}
