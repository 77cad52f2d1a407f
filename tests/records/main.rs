//! The server's routes for exporting, importing and replaying games.

mod export;
mod import;
mod replay;
#[path = "../support/mod.rs"]
mod support;

use serde_json::{Value, json};
use support::{Client, Server, squares};

const FORMATS: [&str; 4] = ["transcript", "ggf", "sgf", "pgn"];

/// A room in which one player holds both seats.
struct Room {
    player: Client,
    id: String,
    /// As it was before any move of the player's.
    snapshot: Value,
    position: u64,
}

impl Room {
    fn new(server: &Server, name: &str, start: Value) -> Self {
        let mut player = Client::player(server, name);
        let create = json!({"type": "create", "opponent": "local", "settings": {"start": start}});
        let snapshot = player.ask(create, "snapshot");
        Self {
            player,
            id: snapshot["room"].as_str().unwrap().into(),
            position: snapshot["state"]["position"].as_u64().unwrap(),
            snapshot,
        }
    }

    fn played(server: &Server, kind: &str, moves: &str) -> Self {
        let mut room = Self::new(server, "Ada", json!({"kind": kind}));
        room.play(moves);
        room
    }

    /// Returns each move's `moved`.
    fn play(&mut self, moves: &str) -> Vec<Value> {
        let play = |square| {
            let request = json!({"type": "move", "room": self.id, "square": square, "position": self.position});
            self.position += 1;
            self.player.ask(request, "moved")
        };
        squares(moves).into_iter().map(play).collect()
    }

    fn record_path(&self, query: &str) -> String {
        format!("/api/v1/rooms/{}/record?{query}", self.id)
    }

    #[track_caller]
    fn record(&self, server: &Server, query: &str) -> String {
        let answer = server.get(&self.record_path(query));
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.text
    }
}

#[track_caller]
fn import(server: &Server, file: impl AsRef<[u8]>) -> Value {
    let answer = server.post("/api/v1/import", file.as_ref());
    assert_eq!(answer.status, 200, "{}", answer.text);
    answer.json()
}
