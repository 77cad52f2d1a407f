//! A whole installation, and a game on it.

use std::cell::Cell;

use serde_json::{Value, json};

use super::{Answer, Client, Database, Server, squares};

/// One server on SQLite or, where `REVERSI_TEST_POSTGRES` names a running PostgreSQL's folder, two
/// nodes on that. Sockets go to the nodes in turn.
pub struct Site {
    pub nodes: Vec<Server>,
    pub database: Option<Database>,
    turn: Cell<usize>,
}

impl Site {
    pub fn start() -> Self {
        Self::with_flags(&["--rate-limits", "off"])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        let Some(folder) = std::env::var_os("REVERSI_TEST_POSTGRES") else {
            return Self::of(vec![Server::with_flags(flags)]);
        };
        Self::on(Database::create(folder.as_ref()), flags)
    }

    /// Two nodes on PostgreSQL.
    pub fn on(database: Database, flags: &[&str]) -> Self {
        let url = database.url();
        let node = || Server::with_flags(&[flags, &["--database", &url]].concat());
        Self {
            database: Some(database),
            ..Self::of(vec![node(), node()])
        }
    }

    pub fn of(nodes: Vec<Server>) -> Self {
        Self {
            nodes,
            database: None,
            turn: Cell::new(0),
        }
    }

    pub fn node(&self) -> &Server {
        let turn = self.turn.replace(self.turn.get() + 1);
        &self.nodes[turn % self.nodes.len()]
    }

    pub fn player(&self, name: &str) -> Client {
        Client::player(self.node(), name)
    }

    pub fn spectator(&self) -> Client {
        Client::spectator(self.node())
    }

    pub fn get(&self, path: &str) -> Answer {
        self.node().get(path)
    }

    /// Kills every node, and starts them again.
    pub fn restart(&mut self) {
        self.nodes.iter_mut().for_each(Server::kill);
        self.nodes.iter_mut().for_each(Server::launch);
    }

    /// Changes the database behind the server's back, as the passing of days would.
    pub fn sql(&self, sql: &str) {
        match &self.database {
            Some(database) => drop(database.sql(sql)),
            None => self.nodes[0].sqlite().execute_batch(sql).unwrap(),
        }
    }

    /// Ada plays Black and Bo White, from the tournament start unless the settings name another.
    pub fn table(&self, settings: Value) -> Table {
        Table::seat(self.player("Ada"), self.player("Bo"), settings)
    }
}

pub struct Table {
    pub black: Client,
    pub white: Client,
    pub room: String,
    pub invite: String,
    /// The last state that a mover was told.
    pub state: Value,
}

impl Table {
    pub fn seat(black: Client, white: Client, settings: Value) -> Self {
        Self::create(black, white, json!({"settings": settings}))
    }

    /// A game that Black makes with these fields of `create`.
    pub fn create(mut black: Client, mut white: Client, mut create: Value) -> Self {
        if create["settings"]["start"].is_null() {
            create["settings"]["start"] = json!({"kind": "tournament"});
        }
        (create["type"], create["color"]) = (json!("create"), json!("black"));
        let made = black.ask(create, "snapshot");
        let joined = white.ask(
            json!({"type": "join", "invite": made["invite"]}),
            "snapshot",
        );
        black.next("joined");
        let [room, invite] = ["room", "invite"].map(|key| made[key].as_str().unwrap().into());
        Self {
            black,
            white,
            room,
            invite,
            state: joined["state"].clone(),
        }
    }

    /// A request of this type for this room, with more fields.
    pub fn request(&self, kind: &str, mut fields: Value) -> Value {
        fields["type"] = json!(kind);
        fields["room"] = json!(self.room);
        fields
    }

    pub fn move_to(&self, square: &str) -> Value {
        self.request(
            "move",
            json!({"square": square, "position": self.state["position"]}),
        )
    }

    pub fn mover(&mut self) -> &mut Client {
        if self.state["turn"] == "black" {
            &mut self.black
        } else {
            &mut self.white
        }
    }

    #[track_caller]
    pub fn play(&mut self, transcript: &str) {
        for square in squares(transcript) {
            let request = self.move_to(square);
            self.state = self.mover().ask(request, "moved")["state"].take();
        }
    }

    /// Gives both players new sockets, and returns Black's snapshot.
    pub fn reconnect(&mut self, site: &Site) -> Value {
        self.white = self.white.again(site.node());
        self.white.watch(&self.room);
        self.black = self.black.again(site.node());
        let snapshot = self.black.watch(&self.room);
        self.state = snapshot["state"].clone();
        snapshot
    }
}

impl Client {
    /// The id of the player who said hello.
    pub fn id(&self) -> &str {
        self.welcome["player"]["id"].as_str().unwrap()
    }

    /// Follows a room, and returns its snapshot.
    #[track_caller]
    pub fn watch(&mut self, room: &str) -> Value {
        self.ask(json!({"type": "watch", "room": room}), "snapshot")
    }
}

impl Server {
    /// The default database, opened beside the server.
    pub fn sqlite(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder().join("reversi.db")).unwrap()
    }
}
