//! What a player's page and inbox cost as rated games pile up, their own among them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::figures::{Figures, percentile};
use crate::peer::Kind;
use crate::process::{self, Process, build_folder};

const OTHERS: usize = 200;
/// The measured player is in every tenth game, so their own games grow a hundredfold too.
const SHARE: usize = 10;
const UNFINISHED: usize = 10;
const REQUESTS: usize = 100;
const REPLIES: [&str; 3] = ["d6", "f6", "f4"];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 7)]
    runs: usize,
    /// Measure this server binary, in place of a release build
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub async fn run(Options { runs, program }: Options) -> Result<()> {
    let program = match program {
        Some(program) => std::path::absolute(program)?,
        None => process::prepare()
            .and(build_folder())?
            .join("reversi-server"),
    };
    let mut databases = Vec::new();
    for (size, games) in [("100,000 games", 100_000), ("1,000 games", 1_000)] {
        let folder = tempfile::tempdir_in(build_folder()?)?;
        let token = fill(&program, folder.path(), games).await?;
        databases.push((size, folder, token));
    }
    let mut figures = Figures::default();
    for _ in 0..runs {
        for (size, folder, token) in &databases {
            let server = Process::start_with(Kind::Reversi, &program, folder.path())?;
            measure(&server, token, size, &mut figures).await?;
        }
    }
    figures.print();
    Ok(())
}

struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    welcome: Value,
}

impl Player {
    /// `who` is the field of `hello`, and its value.
    async fn enter(server: &Process, who: (&str, &str)) -> Result<Self> {
        let url = format!("ws://{}/ws", server.target.addresses[0]);
        let mut player = Self {
            socket: connect_async(url).await?.0,
            welcome: Value::Null,
        };
        let hello = json!({"type": "hello", "protocol": 1, who.0: who.1});
        player.welcome = player.ask(hello, "welcome").await?;
        Ok(player)
    }

    fn id(&self) -> &str {
        self.welcome["player"]["id"].as_str().unwrap_or_default()
    }

    /// Returns the last event of this type that came before the request's `ok`.
    async fn ask(&mut self, mut request: Value, kind: &str) -> Result<Value> {
        request["id"] = json!(1);
        self.socket.send(request.to_string().into()).await?;
        let mut caused = None;
        loop {
            let frame = self.socket.next().await.context("the server has gone")??;
            let event: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
            ensure!(event["type"] != "error", "{event}");
            if event["type"] == "ok" {
                return caused.with_context(|| format!("{request} caused no {kind}"));
            } else if event["type"] == kind {
                caused = Some(event);
            }
        }
    }

    /// Challenges the other to a rated game, and returns its room.
    async fn challenge(&mut self, other: &Self) -> Result<Value> {
        let clock = json!({"kind": "per_move", "move_ms": 86_400_000});
        let settings = json!({"start": {"kind": "tournament"}, "clock": clock});
        let create = json!({"type": "create", "against": other.id(), "color": "black",
                            "rated": true, "settings": settings});
        Ok(self.ask(create, "snapshot").await?["room"].take())
    }

    /// Begins a rated game as Black, in which each side moves once.
    async fn begin(&mut self, white: &mut Self, reply: &str) -> Result<Value> {
        let room = self.challenge(white).await?;
        white
            .ask(json!({"type": "join", "room": room}), "snapshot")
            .await?;
        for (position, (mover, square)) in [(self, "f5"), (white, reply)].into_iter().enumerate() {
            let play =
                json!({"type": "move", "room": room, "square": square, "position": position});
            mover.ask(play, "moved").await?;
        }
        Ok(room)
    }
}

/// Plays a few games, stores copies of them under other players, and has the server count them
/// all. Returns the measured player's token.
async fn fill(program: &Path, folder: &Path, games: usize) -> Result<String> {
    let server = Process::start_with(Kind::Reversi, program, folder)?;
    let mut ada = Player::enter(&server, ("name", "Ada")).await?;
    let mut bo = Player::enter(&server, ("name", "Bo")).await?;
    let mut others = Vec::new();
    for number in 0..OTHERS {
        let other = Player::enter(&server, ("name", &format!("Player {number}"))).await?;
        others.push(other.id().to_owned());
    }
    let played = 2 * REPLIES.len();
    for game in 0..played {
        let room = ada.begin(&mut bo, REPLIES[game / 2]).await?;
        let loser = if game % 2 == 0 { &mut ada } else { &mut bo };
        loser
            .ask(json!({"type": "resign", "room": room}), "ended")
            .await?;
    }
    for _ in 0..UNFINISHED {
        ada.begin(&mut bo, REPLIES[0]).await?;
    }
    bo.challenge(&ada).await?;
    drop(server);

    let mut database = rusqlite::Connection::open(folder.join("reversi.db"))?;
    let copying = database.transaction()?;
    let copy = "INSERT INTO rooms (id, stage, lobby, black, white, ended_at, commits, log, summary)
                SELECT lower(hex(randomblob(8))), stage, lobby, ?2, ?3, ended_at, commits, log, summary
                FROM rooms WHERE key = ?1";
    for game in played..games {
        let first = game % OTHERS;
        let second = (first + rand::random_range(1..OTHERS)) % OTHERS;
        let mut seats = [others[first].as_str(), others[second].as_str()];
        if game % SHARE == 0 {
            seats[game / SHARE % 2] = ada.id();
        }
        let original = rand::random_range(1..=played as i64);
        copying
            .prepare_cached(copy)?
            .execute((original, seats[0], seats[1]))?;
    }
    let feed =
        "INSERT OR IGNORE INTO results (room) SELECT key FROM rooms WHERE ended_at IS NOT NULL";
    copying.execute(feed, [])?;
    copying.commit()?;

    let _server = Process::start_with(Kind::Reversi, program, folder)?;
    let unread = "SELECT EXISTS (SELECT 1 FROM results WHERE unread_by_ratings = 1)
                      OR EXISTS (SELECT 1 FROM results WHERE unread_by_history = 1)";
    while database.query_row(unread, [], |row| row.get(0))? {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    let counted: i64 =
        database.query_row("SELECT sum(games) FROM ratings", [], |row| row.get(0))?;
    ensure!(
        counted == 2 * games as i64,
        "{counted} ratings changed in {games} games"
    );
    Ok(ada.welcome["token"]
        .as_str()
        .context("no token")?
        .to_owned())
}

async fn measure(
    server: &Process,
    token: &str,
    size: &'static str,
    figures: &mut Figures,
) -> Result<()> {
    let mut ada = Player::enter(server, ("token", token)).await?;
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let api = format!("http://{}/api/v1", server.target.addresses[0]);
    let get = |route: &str| -> Result<()> {
        agent
            .get(format!("{api}/{route}"))
            .call()?
            .body_mut()
            .read_to_vec()?;
        Ok(())
    };

    let page = format!("players/{}", ada.id());
    let time = median(async || get(&page)).await?;
    figures.note("A player's rating, graph and record, median ms", size, time);
    let time = median(async || get(&format!("{page}/games"))).await?;
    figures.note("Their latest 50 games, median ms", size, time);
    let read_inbox = async || {
        let inbox = ada
            .ask(json!({"type": "inbox", "follow": true}), "inbox")
            .await?;
        ensure!(
            inbox["games"].as_array().map(Vec::len) == Some(UNFINISHED),
            "{inbox}"
        );
        Ok(())
    };
    figures.note("Their inbox, median ms", size, median(read_inbox).await?);
    Ok(())
}

async fn median(mut request: impl AsyncFnMut() -> Result<()>) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..REQUESTS {
        let started = Instant::now();
        request().await?;
        times.push(started.elapsed().as_secs_f64() * 1e3);
    }
    Ok(percentile(&times, 50))
}
