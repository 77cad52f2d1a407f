//! A game whose other seat is played by the test, over a bare socket.

use reversi_engine::{Color, Game, Position};
use serde_json::{Value, json};

use crate::support::{Client, Server, squares};

pub struct Table {
    pub host: Client,
    pub room: Value,
    pub invite: String,
    /// The invite's page.
    pub link: String,
    /// The room's page.
    pub page: String,
    color: &'static str,
}

impl Table {
    /// Bea waits with this colour, in the tournament start.
    pub fn new(server: &Server, color: &'static str) -> Self {
        Self::with(server, color, json!({"start": {"kind": "tournament"}}))
    }

    pub fn with(server: &Server, color: &'static str, settings: Value) -> Self {
        Self::create(server, color, json!({"settings": settings}))
    }

    /// Bea, as Black, challenges someone with these fields of `create`.
    pub fn against(server: &Server, fields: Value) -> Self {
        Self::create(server, "black", fields)
    }

    fn create(server: &Server, color: &'static str, mut create: Value) -> Self {
        let mut host = Client::player(server, "Bea");
        (create["type"], create["color"]) = (json!("create"), json!(color));
        let snapshot = host.ask(create, "snapshot");
        let text = |key| snapshot[key].as_str().unwrap_or_default();
        let [room, invite] = ["room", "invite"].map(text);
        Self {
            link: format!("{}/join/{invite}", server.url()),
            page: format!("{}/r/{room}", server.url()),
            room: room.into(),
            invite: invite.into(),
            host,
            color,
        }
    }

    /// Goes on to a rematch, in which Bea has this colour.
    pub fn follow(&mut self, room: Value, color: &'static str) {
        (self.room, self.color) = (room, color);
    }

    pub fn look(&mut self) -> Value {
        let watch = json!({"type": "watch", "room": self.room});
        self.host.ask(watch, "snapshot")
    }

    /// Waits for Bea's turn and returns the state; or `None` when the game is over.
    #[track_caller]
    pub fn turn(&mut self) -> Option<Value> {
        let mut state = self.look()["state"].take();
        while state["status"] != "ended" {
            if state["status"] == "playing" && state["turn"] == self.color {
                return Some(state);
            }
            let newer = |event: &Value| {
                let [old, new] = [&state, &event["state"]].map(|state| state["position"].as_u64());
                let begun = new == old && event["state"]["status"] != state["status"];
                event["room"] == self.room && (new > old || begun)
            };
            state = self.host.take("Bea's turn", newer)["state"].take();
        }
        None
    }

    /// Plays each of these squares when it is Bea's turn.
    #[track_caller]
    pub fn play(&mut self, squares: &[&str]) {
        for square in squares {
            let state = self.turn().expect("the game goes on");
            self.act(json!({"type": "move", "square": square, "position": state["position"]}));
        }
    }

    /// Plays Bea's first legal move, if the game is not over.
    #[track_caller]
    pub fn play_any(&mut self) -> bool {
        let Some(state) = self.turn() else {
            return false;
        };
        self.play(&[state["legal"][0].as_str().unwrap()]);
        true
    }

    /// Plays on until neither side can move, and returns the room.
    #[track_caller]
    pub fn play_out(&mut self) -> Value {
        while self.play_any() {}
        let room = self.look();
        assert_eq!(room["state"]["outcome"]["reason"], "no_moves");
        room
    }

    #[track_caller]
    pub fn act(&mut self, mut request: Value) {
        request["room"] = self.room.clone();
        self.host.ok(request);
    }

    pub fn reconnect(&mut self, server: &Server) {
        self.host = self.host.again(server);
        self.look();
    }
}

/// Who makes each move of a transcript in the tournament start.
pub fn movers(transcript: &str) -> Vec<(Color, &str)> {
    let mut game = Game::new(Position::TOURNAMENT);
    let mut mover = |square: &str| game.play(square.parse().unwrap()).unwrap().color;
    let squares = squares(transcript).into_iter();
    squares.map(|square| (mover(square), square)).collect()
}

/// One side's moves in a transcript.
pub fn moves_of(color: Color, transcript: &str) -> Vec<&str> {
    let own = |(mover, square)| (mover == color).then_some(square);
    movers(transcript).into_iter().filter_map(own).collect()
}
