//! What a released version stored and answered, every later one opens and answers.
//!
//! `tests/fixtures/vN` holds a conversation with version N, and the database that it left, as
//! a SQLite file and as a dump of PostgreSQL. A released folder never changes.
//! `REVERSI_RECORD=tests/fixtures/vN` records a new one.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::alone;
use crate::support::{Client, PASS, Postgres, Server, Site, WIPE_OUT, squares, success};

/// Their values differ from run to run, but each must stay the same throughout one.
const IDENTIFIERS: [&str; 7] = ["room", "next", "previous", "invite", "token", "id", "code"];
/// Only their types are promised.
const UNPROMISED: [&str; 6] = [
    "message",
    "seq",
    "created_at",
    "black_ms",
    "white_ms",
    "features",
];

/// Named sockets on one server.
struct Conversation {
    site: Site,
    sockets: BTreeMap<String, Client>,
    steps: Vec<Value>,
}

impl Conversation {
    fn new(site: Site) -> Self {
        Self {
            site,
            sockets: BTreeMap::new(),
            steps: Vec::new(),
        }
    }

    /// Sends a request, and returns what each socket was told because of it.
    fn say(&mut self, who: &str, request: Value) -> Value {
        let client = self
            .sockets
            .entry(who.into())
            .or_insert_with(|| Client::connect(self.site.node()));
        client.request(request.clone());
        let mut heard = json!({});
        for (name, client) in &mut self.sockets {
            client.request(json!({"type": "ping"}));
            client.received.pop();
            let events = client
                .received
                .drain(..)
                .map(|text| serde_json::from_str::<Value>(&text).unwrap());
            let events: Vec<_> = events
                .filter(|event| event["type"] != "presence" && event["type"] != "pong")
                .collect();
            if !events.is_empty() {
                heard[name] = json!(events);
            }
        }
        self.steps
            .push(json!({"socket": who, "sent": request, "heard": heard}));
        heard[who][0].take()
    }

    fn play(&mut self, room: &Value, first_position: usize, movers: &str, transcript: &str) {
        for ((position, square), mover) in (first_position..)
            .zip(squares(transcript))
            .zip(movers.split(' ').cycle())
        {
            self.say(
                mover,
                json!({"type": "move", "room": room, "square": square, "position": position}),
            );
        }
    }
}

/// Brings about every kind of stored fact and setting.
fn script(talk: &mut Conversation) {
    let token = talk.say(
        "ada",
        json!({"type": "hello", "protocol": 1, "name": "Ada"}),
    )["token"]
        .take();
    talk.say("bo", json!({"type": "hello", "protocol": 1, "name": "博"}));
    talk.say("cy", json!({"type": "hello", "protocol": 1}));
    let tournament = json!({"kind": "tournament"});
    let clock = json!({"kind": "fischer", "initial_ms": 3_600_000, "increment_ms": 5_000});
    let mut rooms = Vec::new();
    let mut create = |talk: &mut Conversation, opponent, settings| {
        let made = talk.say(
            "ada",
            json!({"type": "create", "opponent": opponent, "color": "black", "settings": settings}),
        );
        rooms.push(made["room"].clone());
        made
    };

    let made = create(
        talk,
        "friend",
        json!({"start": tournament, "clock": clock, "listed": true}),
    );
    let room = &made["room"];
    talk.say("cy", json!({"type": "watch", "room": room}));
    talk.say("bo", json!({"type": "join", "invite": made["invite"]}));
    talk.say(
        "bo",
        json!({"type": "move", "room": room, "square": "d3", "position": 0}),
    );
    talk.play(room, 0, "ada bo", PASS);
    talk.say(
        "ada",
        json!({"type": "offer", "room": room, "kind": "draw"}),
    );
    talk.play(room, 8, "bo", "e3");
    talk.say(
        "bo",
        json!({"type": "offer", "room": room, "kind": "takeback"}),
    );
    talk.say("ada", json!({"type": "accept", "room": room, "offer": 2}));
    talk.say("bo", json!({"type": "offer", "room": room, "kind": "draw"}));
    talk.say("ada", json!({"type": "decline", "room": room, "offer": 3}));
    talk.say("bo", json!({"type": "chat", "room": room, "text": "好"}));
    talk.say("cy", json!({"type": "unwatch", "room": room}));

    let room = &create(talk, "local", json!({"start": tournament, "hints": false}))["room"];
    talk.play(room, 0, "ada", WIPE_OUT);
    talk.say(
        "ada",
        json!({"type": "offer", "room": room, "kind": "rematch"}),
    );
    let room = &create(
        talk,
        "local",
        json!({"start": {"kind": "handicap", "corners": 2}}),
    )["room"];
    talk.say(
        "ada",
        json!({"type": "offer", "room": room, "kind": "draw"}),
    );
    let board = [
        "wb......", "........", "........", "........", "........", "........", "........",
        "bw......",
    ];
    let room = &create(
        talk,
        "computer",
        json!({"start": {"kind": "position", "board": board, "turn": "black"}}),
    )["room"];
    talk.say("ada", json!({"type": "resign", "room": room}));
    let room = &create(
        talk,
        "anyone",
        json!({"clock": {"kind": "per_move", "move_ms": 86_400_000}}),
    )["room"];
    talk.say("cy", json!({"type": "lobby", "follow": true}));
    talk.say("cy", json!({"type": "lobby", "follow": false}));
    talk.say("bo", json!({"type": "join", "room": room}));
    talk.play(room, 0, "ada", "f4");
    talk.say("bo", json!({"type": "abort", "room": room}));
    create(talk, "friend", json!({}));

    let code = talk.say("bo", json!({"type": "device_code"}))["code"].take();
    talk.say(
        "bo's phone",
        json!({"type": "hello", "protocol": 1, "code": code}),
    );
    talk.say("cy", json!({"type": "hello", "protocol": 1, "name": "Cy"}));
    talk.say("cy", json!({"type": "delete_player"}));

    // This socket only reads, so its steps can be repeated on the stored database.
    talk.say(
        "later",
        json!({"type": "hello", "protocol": 1, "token": token}),
    );
    for finished in [false, true] {
        talk.say("later", json!({"type": "games", "finished": finished}));
    }
    for room in rooms {
        talk.say("later", json!({"type": "watch", "room": room}));
    }
}

fn record(folder: &Path) {
    let mut talk = Conversation::new(alone(&["--rate-limits", "off"]));
    script(&mut talk);
    fs::create_dir(folder).unwrap();
    let lines: Vec<_> = talk.steps.iter().map(|step| format!("{step}\n")).collect();
    fs::write(folder.join("traffic.jsonl"), lines.concat()).unwrap();
    let file = std::path::absolute(folder.join("database.sqlite")).unwrap();
    success(talk.site.node().command().arg("backup").arg(file));

    let postgres = Postgres::start().expect("recording needs PostgreSQL");
    let database = postgres.database();
    talk.site.nodes[0].kill();
    success(talk.site.node().command().args(["copy", &database.url()]));
    fs::write(folder.join("postgres.sql"), database.dump()).unwrap();
}

fn releases() -> Vec<(PathBuf, Vec<Value>)> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folders = fixtures
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let releases: Vec<_> = folders
        .map(|folder| {
            let traffic = fs::read_to_string(folder.join("traffic.jsonl")).unwrap();
            let steps = traffic
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect();
            (folder, steps)
        })
        .collect();
    assert!(!releases.is_empty());
    releases
}

/// Today's identifiers, by the recorded ones.
#[derive(Default)]
struct Renaming(HashMap<Value, Value>);

impl Renaming {
    /// Today's answer may have more fields than the recorded one, but none fewer or different.
    fn check(&mut self, key: &str, then: &Value, now: &Value) {
        match then {
            Value::Object(fields) => {
                let is_error = then["type"] == "error";
                for (key, then) in fields {
                    let now = now.get(key).unwrap_or_else(|| panic!("no {key} in {now}"));
                    self.check(
                        if is_error && key == "code" {
                            "error code"
                        } else {
                            key
                        },
                        then,
                        now,
                    );
                }
            }
            _ if UNPROMISED.contains(&key) => {
                assert_eq!(std::mem::discriminant(then), std::mem::discriminant(now))
            }
            Value::Array(items) => {
                assert_eq!(
                    Some(items.len()),
                    now.as_array().map(Vec::len),
                    "{key}: {then} is now {now}"
                );
                for (at, then) in items.iter().enumerate() {
                    self.check(key, then, &now[at]);
                }
            }
            Value::String(_) if IDENTIFIERS.contains(&key) => {
                assert_eq!(
                    self.0.entry(then.clone()).or_insert_with(|| now.clone()),
                    now,
                    "{key}"
                );
            }
            _ => assert_eq!(then, now, "{key}"),
        }
    }

    fn repeat(&mut self, talk: &mut Conversation, step: &Value) {
        let mut request = step["sent"].clone();
        for value in request.as_object_mut().unwrap().values_mut() {
            *value = self.0.get(value).unwrap_or(value).clone();
        }
        talk.say(step["socket"].as_str().unwrap(), request);
        self.check(
            "heard",
            &step["heard"],
            &talk.steps.last().unwrap()["heard"],
        );
    }
}

#[test]
fn recorded_requests_still_get_the_recorded_answers() {
    if let Some(folder) = std::env::var_os("REVERSI_RECORD") {
        record(folder.as_ref());
    }
    for (_, steps) in releases() {
        let mut talk = Conversation::new(alone(&["--rate-limits", "off"]));
        let mut renaming = Renaming::default();
        steps
            .iter()
            .for_each(|step| renaming.repeat(&mut talk, step));
    }
}

/// Checks that a site which was started on a release's database has all that was stored.
fn assert_is_whole(site: Site, steps: &[Value]) {
    let mut talk = Conversation::new(site);
    let mut renaming = Renaming::default();
    for step in steps.iter().filter(|step| step["socket"] == "later") {
        renaming.repeat(&mut talk, step);
    }
    assert!(renaming.0.len() > 6 && renaming.0.iter().all(|(then, now)| then == now));

    let room = &steps[3]["heard"]["ada"][0]["room"];
    talk.say(
        "bo",
        json!({"type": "hello", "protocol": 1, "token": steps[1]["heard"]["bo"][0]["token"]}),
    );
    let answer = talk.say(
        "bo",
        json!({"type": "move", "room": room, "square": "f6", "position": 10}),
    );
    assert_eq!(answer["type"], "ok", "{answer}");

    // That game was listed before listing put a game on its players' pages.
    talk.say("bo", json!({"type": "resign", "room": room}));
    let own = talk.say("bo", json!({"type": "past_games"}));
    assert_eq!(own["rooms"][0]["room"], *room);
    let bo = steps[1]["heard"]["bo"][0]["player"]["id"].as_str().unwrap();
    let public = talk.site.get(&format!("/api/v1/players/{bo}/games")).json();
    assert_eq!(public["rooms"], json!([]));
}

#[test]
fn a_recorded_database_opens_whole_and_its_game_goes_on() {
    for (folder, steps) in releases() {
        let mut server = Server::stopped(&["--rate-limits", "off"]);
        fs::copy(
            folder.join("database.sqlite"),
            server.folder().join("reversi.db"),
        )
        .unwrap();
        server.launch();
        assert_is_whole(Site::of(vec![server]), &steps);
    }
}

#[test]
fn a_recorded_postgres_database_opens_whole_and_its_game_goes_on() {
    let Some(postgres) = Postgres::start() else {
        return;
    };
    for (folder, steps) in releases() {
        let database = postgres.database();
        database.load(&folder.join("postgres.sql"));
        let node = || Server::with_flags(&["--rate-limits", "off", "--database", &database.url()]);
        assert_is_whole(Site::of(vec![node(), node()]), &steps);
    }
}
