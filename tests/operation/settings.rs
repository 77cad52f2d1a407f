//! Settings as a container gives them, and the line that each mistake in them gets.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Answer, Client, Server, agent, success};

/// Starts a server with these variables, and returns it with its warnings.
fn start(variables: &[(&str, &str)]) -> (Server, Vec<String>) {
    let mut server = Server::stopped(&["--max-connections", "100"]);
    let mut command = server.command();
    command.envs(variables.iter().copied());
    server.launch_as(command);
    let warnings = server.warnings();
    (server, warnings)
}

#[test]
fn an_empty_variable_is_unset() {
    let help = success(Server::stopped(&[]).command().arg("--help"));
    let words = help.split(|c: char| !c.is_ascii_uppercase() && c != '_');
    let names = words.filter(|word| word.starts_with("REVERSI_") && *word != "REVERSI_LISTEN");
    let empty: Vec<_> = names.map(|name| (name, "")).collect();
    assert!(empty.len() > 20);

    let (server, warnings) = start(&empty);
    assert_eq!(warnings, [""; 0]);
    assert!(server.folder().join("reversi.db").exists());
    let [usual, with_empty] = [&Server::with_flags(&[]), &server].map(|server| {
        let mut welcome = Client::spectator(server).welcome;
        // Each server makes a key of its own.
        assert!(welcome["push_key"].take().is_string());
        welcome
    });
    assert_eq!(with_empty, usual);
}

/// Runs a server that must refuse its settings, and returns what it said.
#[track_caller]
fn refusal(server: &Server, name: &str, value: &str) -> String {
    let output = server.command().env(name, value).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_bad_value_is_blamed_on_the_variable_or_the_flag_that_gave_it() {
    for (name, value, cure) in [
        ("REVERSI_KEEP_GAMES", "a while", "such as 30s"),
        ("REVERSI_CHAT", "no", "on or off"),
        (
            "REVERSI_TRUSTED_PROXIES",
            "10.0.0.1,caddy",
            "such as 127.0.0.1",
        ),
        ("REVERSI_PUBLIC_URL", "play.example", "such as https://"),
        (
            "REVERSI_PUBLIC_URL",
            "https://play.example/?x=1",
            "such as https://",
        ),
    ] {
        let message = refusal(&Server::stopped(&[]), name, value);
        assert_eq!(message.lines().count(), 1, "{message}");
        assert!(
            message.contains(name) && message.contains(cure),
            "{message}"
        );
    }
    let message = refusal(&Server::stopped(&["--chat=no"]), "REVERSI_CHAT", "on");
    assert!(message.contains("--chat") && !message.contains("REVERSI_CHAT"));
}

#[test]
fn a_misspelt_variable_gets_the_nearest_name_and_those_of_other_programs_pass() {
    let (_, warnings) = start(&[
        ("REVERSI_CHATT", "off"),
        ("REVERSI_PORT", "9000"),
        ("REVERSI_USER", "99:100"),
        ("REVERSI_SERVICE_HOST", "10.0.0.1"),
        ("REVERSI_SERVICE_PORT_HTTP", "80"),
        ("REVERSI_PORT_8080_TCP_ADDR", "10.0.0.1"),
        ("REVERSI_DB_PORT", "tcp://10.0.0.2:5432"),
    ]);
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings[0].contains("REVERSI_CHATT") && warnings[0].ends_with("REVERSI_CHAT?"));
    assert!(warnings[1].contains("REVERSI_PORT is no setting"));
}

#[test]
fn a_secret_is_read_from_a_file_and_never_shown() {
    let secrets = Server::stopped(&[]);
    let file = secrets.folder().join("secret");
    let path = file.to_str().unwrap();
    fs::write(&file, "hunter2.db\r\n").unwrap();
    // The image sets the plain variable, so the file must outrank it.
    let (mut server, warnings) = start(&[
        ("REVERSI_DATABASE_FILE", path),
        ("REVERSI_DATABASE", "plain.db"),
    ]);
    assert_eq!(warnings, [""; 0]);
    assert!(server.folder().join("hunter2.db").exists());
    let mut help = server.command();
    assert!(!success(help.env("REVERSI_DATABASE_FILE", path).arg("--help")).contains("hunter2"));

    server.kill();
    fs::write(&file, "copy.db").unwrap();
    let mut copy = server.command();
    copy.env("REVERSI_COPY_TO_FILE", path);
    success(copy.args(["--database", "hunter2.db", "copy"]));
    assert!(server.folder().join("copy.db").exists());

    let message = refusal(&server, "REVERSI_CHAT_FILE", path);
    assert!(message.contains("REVERSI_CHAT_FILE") && !message.contains("copy.db"));
    assert!(refusal(&server, "REVERSI_DATABASE_FILE", "absent").contains("cannot read absent"));
    assert!(refusal(&server, "REVERSI_DATABASE_FILE", "copy.db").contains("one line"));
}

#[test]
fn the_public_address_is_in_the_welcome_and_its_pages_may_connect() {
    let welcome = Client::spectator(&Server::start()).welcome;
    assert_eq!(welcome.get("public_url"), Some(&Value::Null));

    let (server, _) = start(&[("REVERSI_PUBLIC_URL", "HTTPS://Play.example/club/")]);
    let url = format!("ws://{}/ws", server.address).parse().unwrap();
    let request = tokio_tungstenite::tungstenite::ClientRequestBuilder::new(url);
    let page = Client::connect_to(request.with_header("Origin", "https://play.example"));
    let welcome = page.hello(json!({})).welcome;
    assert_eq!(welcome["public_url"], "https://play.example/club");
    assert!(jsonschema::is_valid(&reversi_protocol::schema(), &welcome));
}

#[test]
fn only_the_sites_that_the_host_names_may_frame_the_page() {
    let policy = |page: &Answer| {
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        policy.split_once("frame-ancestors ").unwrap().1.to_owned()
    };
    let closed = Server::start().get("/");
    assert_eq!(policy(&closed), "'none'");
    assert_eq!(closed.headers["x-frame-options"], "DENY");

    let sites = "https://home.example/board,http://nas.example:7575";
    let open = start(&[("REVERSI_FRAME_ANCESTORS", sites)]).0.get("/");
    assert_eq!(
        policy(&open),
        "https://home.example http://nas.example:7575"
    );
    assert!(!open.headers.contains_key("x-frame-options"));
}

#[test]
fn a_proxy_that_is_not_trusted_is_named_once() {
    let ask_through_a_proxy = |server: &Server| {
        let request = agent().get(server.url() + "/api/v1/rooms");
        request
            .header("X-Forwarded-For", "192.0.2.1")
            .call()
            .unwrap();
    };
    let (server, _) = start(&[]);
    server.get("/");
    assert_eq!(server.warnings(), [""; 0]);
    (0..3).for_each(|_| ask_through_a_proxy(&server));
    let warnings = server.warnings();
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].contains("127.") && warnings[0].contains("REVERSI_TRUSTED_PROXIES"));
    assert!(!warnings[0].contains("192.0.2.1"));

    let (server, _) = start(&[("REVERSI_TRUSTED_PROXIES", "127.0.0.0/8")]);
    ask_through_a_proxy(&server);
    assert_eq!(server.warnings(), [""; 0]);
}

#[cfg(unix)]
#[test]
fn the_limit_on_open_files_is_raised_and_named_if_it_is_still_too_low() {
    for (sockets, expected) in [("400", 0), ("600", 1)] {
        let mut server = Server::stopped(&["--max-connections", sockets]);
        let limited = [
            "sh",
            "-c",
            r#"ulimit -Sn 64; ulimit -Hn 512; exec "$@""#,
            "sh",
        ];
        server.launch_as(crate::support::wrapped(&limited, &server.command()));
        let _open: Vec<_> = (0..70).map(|_| Client::connect(&server)).collect();
        let warnings = server.warnings();
        assert_eq!(warnings.len(), expected, "{warnings:?}");
        assert!(
            warnings
                .iter()
                .all(|line| line.contains("512") && line.contains("--max-connections"))
        );
    }
}
