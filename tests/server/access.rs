//! Nobody gets what is not theirs. These tests read the table of routes and the schema, so they
//! try each new route and request without being told of it.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Answer, Client, PASSPHRASE, Site, Table, agent};

const ROUTER: &str = include_str!("../../server/src/web/router.rs");
const SCHEMA: &str = include_str!("../../protocol/schema.json");

/// The only routes that a stranger may reach. The last has an address of its own.
const OPEN: [&str; 3] = ["/ws", "/healthz", "/metrics"];
const API: &str = "/api/v1";

/// Every path that the table names, with `id` in place of each parameter.
fn routes(id: &str) -> Vec<String> {
    let strings = ROUTER.split('"').skip(1).step_by(2);
    let paths =
        strings.filter(|text| text.starts_with('/') && *text != API && !OPEN.contains(text));
    let filled = |path: &str| {
        let fill = |part| {
            if str::starts_with(part, '{') {
                id
            } else {
                part
            }
        };
        path.split('/').map(fill).collect::<Vec<_>>().join("/")
    };
    paths.map(filled).collect()
}

fn files_that_add_routes(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(files_that_add_routes(&path));
        } else if std::fs::read_to_string(&path).is_ok_and(|code| code.contains("Router::new")) {
            found.push(path.file_name().unwrap().display().to_string());
        }
    }
    found
}

#[test]
fn every_route_is_closed_to_strangers_and_the_banned() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("server/src");
    assert_eq!(files_that_add_routes(&source), ["router.rs"]);

    let site = Site::closed();
    let table = Table::seat(site.member("Ada"), site.member("Bo"), json!({}));
    let banned = site.member("Mal");
    site.run(&["ban", banned.id()]);
    let routes = routes(&table.room);
    assert!(routes.len() >= 9, "{routes:?}");

    for route in &routes {
        let mut served = 0;
        for method in ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"] {
            let status = |query: &str, token: Option<&str>| {
                let url = format!("{}{API}{route}{query}", site.node().url());
                let mut request = ureq::http::Request::builder().method(method).uri(url);
                if let Some(token) = token {
                    request = request.header("authorization", format!("Bearer {token}"));
                }
                let answer = agent().run(request.body(()).unwrap());
                answer.unwrap().status().as_u16()
            };
            let for_a_member = status("", Some(&table.black.token));
            if for_a_member == 405 {
                continue;
            }
            served += 1;
            assert!(for_a_member != 401, "{method} {route}");
            let refusals = [
                status("", None),
                status("", Some("nonsense")),
                status("", Some(PASSPHRASE)),
                status(&format!("?token={}", table.black.token), None),
                status("", Some(&banned.token)),
            ];
            assert_eq!(refusals, [401, 401, 401, 401, 403], "{method} {route}");
        }
        assert!(served > 0, "{route}");
    }
    let refused = site.get("/api/v1/rooms");
    assert_eq!(refused.json()["code"], "not_admitted");
    assert_eq!(refused.headers["www-authenticate"], "Bearer");
}

#[test]
fn a_preview_of_a_closed_servers_link_tells_nothing() {
    let site = Site::with_flags(&["--passphrase", PASSPHRASE, "--server-name", "Class 4b"]);
    let table = Table::seat(site.member("Ada"), site.member("Bo"), json!({}));
    let page = |path: String| {
        let request = agent().get(site.node().url() + &path);
        Answer::read(request.header("accept", "text/html").call().unwrap()).text
    };
    let ada = table.black.id().to_owned();
    for (kind, real) in [("r", &table.room), ("join", &table.invite), ("p", &ada)] {
        let preview = page(format!("/{kind}/{real}"));
        assert_eq!(preview, page(format!("/{kind}/nothing")));
        assert!(!preview.contains("Class 4b") && !preview.contains(PASSPHRASE));
    }
}

/// Makes requests from the schema, aimed at things that belong to others.
struct Requests {
    definitions: Value,
    /// A value for each field that has one of these names.
    targets: Value,
}

impl Requests {
    /// One of each kind, but for the two that change who the sender is.
    fn all(targets: Value) -> Vec<Value> {
        let definitions = serde_json::from_str::<Value>(SCHEMA).unwrap()["$defs"].take();
        let maker = Self {
            definitions,
            targets,
        };
        let mut requests = maker.values(&maker.definitions["Envelope"]);
        requests.retain(|it| it["type"] != "hello" && it["type"] != "delete_player");
        assert!(requests.len() > 35, "{requests:?}");
        requests
    }

    /// A value for each choice that the schema offers.
    fn values(&self, schema: &Value) -> Vec<Value> {
        if let Some(name) = schema["$ref"].as_str() {
            let mut values = self.values(&self.definitions[name.trim_start_matches("#/$defs/")]);
            // A request that wraps a definition has only its `type` beside that.
            if let Some(kind) = schema.pointer("/properties/type/const") {
                values.iter_mut().for_each(|it| it["type"] = kind.clone());
            }
            return values;
        }
        if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            return choices.iter().flat_map(|it| self.values(it)).collect();
        }
        if let Some(values) = schema["enum"].as_array() {
            return values.clone();
        }
        let kind = schema["type"].get(0).unwrap_or(&schema["type"]);
        match (schema.get("const"), kind.as_str().unwrap_or("null")) {
            (Some(constant), _) => vec![constant.clone()],
            (_, "object") => self.objects(schema),
            (_, "array") => vec![self.values(&schema["items"]).into()],
            (_, "string") => vec![json!("Text")],
            (_, "integer" | "number") => vec![json!(1)],
            (_, "boolean") => vec![json!(true)],
            _ => vec![Value::Null],
        }
    }

    fn objects(&self, schema: &Value) -> Vec<Value> {
        let mut objects = vec![json!({})];
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let mut required = schema["required"].as_array().into_iter().flatten();
            let values = match self.targets.get(name) {
                Some(target) => vec![target.clone()],
                None if required.any(|required| required == name) => self.values(field),
                None => continue,
            };
            let with = |object: &Value, value: &Value| {
                let mut object = object.clone();
                object[name] = value.clone();
                object
            };
            let each = |object| values.iter().map(move |value| with(object, value));
            objects = objects.iter().flat_map(each).collect();
        }
        objects
    }
}

/// A closed server on which others play, and all that is theirs alone.
struct World {
    site: Site,
    host: Client,
    table: Table,
    /// A game with a free seat.
    waiting: Value,
    targets: Value,
    secrets: Vec<String>,
}

impl World {
    fn new() -> Self {
        let flags = ["--passphrase", PASSPHRASE, "--rate-limits", "off"];
        let site = Site::with_flags(&[&flags[..], &["--log-level", "trace"]].concat());
        let mut host = site.host("Head");
        let make = json!({"type": "host_make_cards", "names": ["Ada"]});
        let code = host.ask(make, "host_cards")["cards"][0]["code"].take();
        let ada = site.hello(json!({"code": code}));
        let mut table = Table::seat(ada, site.member("Bo"), json!({}));
        table.play("f5d6");
        let waiting = table.black.ask(json!({"type": "create"}), "snapshot");
        for request in [
            table.request("offer", json!({"kind": "draw"})),
            table.request("chat", json!({"text": "Ada's line"})),
            table.request("report", json!({"note": "for the host alone"})),
        ] {
            table.black.ok(request);
        }
        let create = json!({"type": "tournament_create", "name": "Cup", "format": "swiss"});
        let cup = table.black.ask(create, "tournament");
        let targets = json!({
            "tournament": cup["tournament"],
            "room": table.room, "player": table.black.id(), "line": "Ada's line",
            "square": "c3", "position": 2,
        });
        let secrets = [
            code.as_str().unwrap(),
            waiting["invite"].as_str().unwrap(),
            cup["invite"].as_str().unwrap(),
            cup["organiser_code"].as_str().unwrap(),
            &site.key_from("entry-link"),
            &site.key_from("host-link"),
            &table.black.token,
            &host.token,
            PASSPHRASE,
            "for the host alone",
        ]
        .map(str::to_owned);
        Self {
            site,
            host,
            table,
            waiting,
            targets,
            secrets: secrets.into(),
        }
    }

    /// What must not change, whatever an outsider sends.
    fn state(&mut self) -> Value {
        let overview = self.host.overview();
        let rooms = [&self.targets["room"], &self.waiting["room"]].map(|room| {
            let path = format!("{API}/rooms/{}", room.as_str().unwrap());
            self.site.get_with(&self.host.token, &path).json()
        });
        let mut ada = self.table.black.again(self.site.node());
        let watch = json!({"type": "tournament_watch", "tournament": self.targets["tournament"]});
        json!([
            rooms,
            ada.ask(watch, "tournament"),
            overview["record"],
            overview["marked"],
            overview["entry_key"],
            overview["reports"].as_array().unwrap().last(),
            self.host.ask(json!({"type": "host_cards"}), "host_cards"),
            ada.watch(&self.table.room)["chat"][0],
            ada.ask(json!({"type": "devices"}), "devices"),
        ])
    }

    /// Every request, about the game in play and about the one with a free seat.
    fn requests(&self) -> Vec<Value> {
        let mut at_the_free_seat = self.targets.clone();
        at_the_free_seat["room"] = self.waiting["room"].clone();
        let mut requests = Requests::all(at_the_free_seat);
        requests.extend(Requests::all(self.targets.clone()));
        requests
    }

    fn assert_keeps_secrets(&self, text: &str) {
        for secret in &self.secrets {
            assert!(!text.contains(secret), "{secret} is in {text}");
        }
    }
}

#[test]
fn a_stranger_a_member_and_a_former_host_are_refused_what_is_not_theirs() {
    let mut world = World::new();
    // The former host's socket stays open, and on two nodes it is not the command's.
    let outsiders = [world.site.member("Cy"), world.site.host("Former")];
    world.site.run(&["remove-host", "Former"]);
    let before = world.state();

    for node in &world.site.nodes {
        let mut stranger = Client::connect(node);
        let hello = json!({"type": "hello", "protocol": 1, "name": "Eve", "passphrase": "guess"});
        stranger.refused(hello, "not_admitted");
        for request in world.requests() {
            stranger.refused(request, "hello_required");
        }
        let is_error = |text: &String| text.contains(r#""type":"error""#);
        assert!(stranger.received.iter().all(is_error));
    }

    for mut outsider in outsiders {
        let ids = [
            &world.waiting["room"],
            &world.targets["tournament"],
            &world.targets["player"],
        ];
        for route in ids.iter().flat_map(|id| routes(id.as_str().unwrap())) {
            let answer = world
                .site
                .get_with(&outsider.token, &format!("{API}{route}"));
            world.assert_keeps_secrets(&answer.text);
        }
        for request in world.requests() {
            let answer = outsider.request(request.clone());
            if request["type"].as_str().unwrap().contains("host") {
                assert_eq!(answer["code"], "not_allowed", "{request}");
            }
        }
        world.assert_keeps_secrets(&outsider.received.concat());
        assert_eq!(world.state(), before);
    }
    for node in &world.site.nodes {
        world.assert_keeps_secrets(&node.log());
        assert!(!node.log().contains("ERROR"));
    }
}
