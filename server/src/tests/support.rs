//! Starts the server, talks to it, and lets time pass.

use std::collections::VecDeque;
use std::time::Duration;

use clap::{CommandFactory, FromArgMatches};
use futures_util::{SinkExt, StreamExt};
use reversi_protocol::RoomId;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;
use tokio::time::{advance, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::config::{Cli, Config};
use crate::db::sql;
use crate::server::Server;

/// In the server's time, which creeps. It is a minute of real time.
const PATIENCE: Duration = Duration::from_millis(1_200);

pub struct Site {
    pub server: Server,
    folder: TempDir,
}

/// The defaults, whatever the environment says. Clients here answer pings only while they read.
fn config(folder: &TempDir) -> Config {
    let database = folder.path().join("test.db");
    let flags = [
        "--listen=127.0.0.1:0",
        "--ping-interval=1h",
        "--database",
        database.to_str().unwrap(),
    ];
    let command = Cli::command()
        .mut_args(|flag| flag.env(None))
        .no_binary_name(true);
    Cli::from_arg_matches(&command.get_matches_from(flags))
        .unwrap()
        .config
}

impl Site {
    /// Call it in a `#[tokio::test(start_paused = true)]`.
    pub async fn start() -> Self {
        // Left alone, tokio would skip to the next timer whenever the server waits for its disk.
        // It does not while a blocking task runs, so time only creeps, unless a test moves it.
        tokio::spawn(async {
            loop {
                let _ = spawn_blocking(|| std::thread::sleep(Duration::from_millis(50))).await;
                advance(Duration::from_millis(1)).await;
            }
        });
        tokio::task::yield_now().await;
        let folder = TempDir::new().unwrap();
        let server = Server::start(config(&folder)).await.unwrap();
        Self { server, folder }
    }

    /// Drop the clients first, or the server waits for them to hang up.
    pub async fn restart(self) -> Self {
        let Self { server, folder } = self;
        server.shut_down().await;
        let server = Server::start(config(&folder)).await.unwrap();
        Self { server, folder }
    }

    /// Lets time pass in steps too small to be stalls, with the database keeping up.
    pub async fn pass_seconds(&self, seconds: u32) {
        let db = &self.server.app.cluster().db;
        for _ in 0..10 * seconds {
            advance(Duration::from_millis(100)).await;
            db.read(sql!("SELECT 1")).await.unwrap();
            db.write([]).await.unwrap();
        }
    }

    pub async fn connect(&self, mut hello: Value) -> Client {
        let stream = TcpStream::connect(self.server.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{}/ws", self.server.address);
        let socket = client_async(url, stream).await.unwrap().0;
        let mut client = Client {
            token: Value::Null,
            socket,
            unread: VecDeque::new(),
        };
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
        client.token = client.ask(hello, "welcome").await["token"].take();
        client
    }

    pub async fn player(&self, name: &str) -> Client {
        self.connect(json!({"name": name})).await
    }

    /// One player with both seats and so many seconds a move. Black's clock has just started.
    pub async fn timed_game(&self, seconds: u64) -> (Client, RoomId) {
        let mut ada = self.player("Ada").await;
        let clock = json!({"kind": "per_move", "move_ms": seconds * 1_000});
        let settings = json!({"start": {"kind": "tournament"}, "clock": clock});
        let room = ada
            .create(json!({"opponent": "local", "settings": settings}))
            .await;
        for (position, square) in ["f5", "d6"].into_iter().enumerate() {
            let request =
                json!({"type": "move", "room": room, "square": square, "position": position});
            ada.ask(request, "moved").await;
        }
        (ada, room)
    }

    /// The room's state, as it is sent.
    pub async fn state(&self, room: &RoomId) -> Value {
        let mut onlooker = self.connect(json!({})).await;
        onlooker
            .ask(json!({"type": "watch", "room": room}), "snapshot")
            .await["state"]
            .take()
    }
}

pub struct Client {
    /// Null unless this socket made its player.
    pub token: Value,
    socket: WebSocketStream<TcpStream>,
    unread: VecDeque<Value>,
}

impl Client {
    /// Sends a request, and returns its `ok` or `error`.
    pub async fn request(&mut self, mut request: Value) -> Value {
        request["id"] = json!(1);
        self.socket.send(request.to_string().into()).await.unwrap();
        self.take(|message| message["id"] == 1).await
    }

    /// Sends a request that must succeed, and returns the event of this type that it caused.
    pub async fn ask(&mut self, request: Value, kind: &str) -> Value {
        self.unread.retain(|event| event["type"] != kind);
        assert_eq!(self.request(request).await, json!({"type": "ok", "id": 1}));
        self.next(kind).await
    }

    pub async fn create(&mut self, mut request: Value) -> RoomId {
        request["type"] = json!("create");
        serde_json::from_value(self.ask(request, "snapshot").await["room"].take()).unwrap()
    }

    /// The oldest unread event of this type. A close frame is a `close`, with its `code`.
    pub async fn next(&mut self, kind: &str) -> Value {
        self.take(|message| message["type"] == kind).await
    }

    pub async fn take(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(at) = self.unread.iter().position(&fits) {
                return self.unread.remove(at).unwrap();
            }
            let frame = timeout(PATIENCE, self.socket.next()).await;
            self.unread
                .extend(match frame.expect("a message").unwrap().unwrap() {
                    Message::Text(text) => Some(serde_json::from_str(&text).unwrap()),
                    Message::Close(Some(close)) => {
                        Some(json!({"type": "close", "code": u16::from(close.code)}))
                    }
                    _ => None,
                });
        }
    }
}
