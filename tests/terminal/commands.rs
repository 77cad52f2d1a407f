//! Settings, players and lists.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::{Client, Server};
use crate::table::Table;
use crate::user::{User, assert_has};

/// The `welcome` and the `snapshot` of a client that enters a room and leaves at once.
#[track_caller]
fn enter(user: &User, arguments: &[&str]) -> (Value, Value) {
    let messages = user
        .run(&[arguments, &["--json"]].concat(), &["quit"])
        .json();
    assert_eq!(messages[1]["type"], "snapshot");
    (messages[0].clone(), messages[1].clone())
}

#[track_caller]
fn player(user: &User, flags: &[&str]) -> Value {
    enter(user, &[&["local"], flags].concat()).0["player"].take()
}

#[test]
fn flags_become_settings() {
    let server = Server::start();
    let user = User::of(&server);
    let flags = "create --open --color white --clock 5+3 --start handicap-2 --no-hints";
    let (_, room) = enter(&user, &flags.split(' ').collect::<Vec<_>>());
    assert_eq!(
        (&room["opponent"], &room["you"]),
        (&json!("anyone"), &json!(["white"]))
    );
    let settings = json!({
        "start": {"kind": "handicap", "corners": 2},
        "clock": {"kind": "fischer", "initial_ms": 300_000, "increment_ms": 3000},
        "listed": true,
        "hints": false,
    });
    assert_eq!(room["settings"], settings);

    let board = format!("-XO{} O", "-".repeat(61));
    let (_, room) = enter(&user, &["local", "--start", &board, "--clock", "3d/move"]);
    assert_eq!(room["state"]["legal"], json!(["a1"]));
    assert_eq!(room["settings"]["clock"]["move_ms"], 259_200_000);
    let (_, room) = enter(&user, &["computer", "--level", "2", "--color", "black"]);
    assert_eq!(
        (&room["opponent"], &room["level"]),
        (&json!("computer"), &json!(2))
    );

    let mistyped = user.run(&["create", "--clock", "fast"], &[]);
    assert_eq!(mistyped.code, Some(2));
    assert_has(&mistyped.err, "such as 5+3");
}

#[test]
fn two_who_pair_meet() {
    let server = Server::start();
    let user = User::of(&server);
    let mut ada = user.start(&["pair", "--name", "Ada"]);
    ada.out.expect("Waiting for an opponent.");
    let (_, room) = enter(&user, &["pair", "--name", "Bea", "--clock", "5+3"]);
    assert_eq!(room["state"]["status"], "playing");
    ada.out.expect("The game begins.");
}

#[test]
fn a_bare_invite_or_id_works_with_a_server() {
    let server = Server::start();
    let (user, table) = (User::of(&server), Table::new(&server, "black"));
    for command in ["watch", "join"] {
        for code in [&table.invite, table.room.as_str().unwrap()] {
            assert_eq!(enter(&user, &[command, code]).1["room"], table.room);
        }
    }
}

#[test]
fn tokens_are_private_and_kept_by_server_and_name() {
    let (one, other) = (Server::start(), Server::start());
    let user = User::new();
    let ada = player(&user, &["--server", &one.url(), "--name", "Ada"]);
    assert_ne!(player(&user, &["--name", "Bea"])["id"], ada["id"]);
    assert_eq!(player(&user, &[]), ada);
    let abroad = player(&user, &["--server", &other.url(), "--name", "Ada"]);
    assert_ne!(abroad["id"], ada["id"]);
    assert_eq!(player(&user, &["--server", &one.url()]), ada);

    let file = user.tokens_file();
    for (path, mode) in [(file.as_path(), 0o600), (file.parent().unwrap(), 0o700)] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn clients_that_start_together_under_a_new_name_are_one_player() {
    let server = Server::start();
    let user = User::of(&server);
    let started = [(); 4].map(|()| user.start(&["local", "--json"]));
    let players = started.map(|mut client| {
        client.send(&["quit"]);
        client.finish().json()[0]["player"].take()
    });
    assert_eq!(players, [(); 4].map(|()| player(&user, &[])));
}

#[test]
fn a_forgotten_token_makes_a_new_player_but_a_damaged_file_is_left_alone() {
    let server = Server::start();
    let user = User::of(&server);
    let before = player(&user, &[]);
    let file = user.tokens_file();
    let kept: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    let token = &kept["servers"][server.url()]["tokens"]["ada"];
    let mut elsewhere = Client::connect(&server).hello(json!({"token": token}));
    elsewhere.ok(json!({"type": "delete_player"}));
    assert_has(&user.run(&["list"], &[]).err, "no longer knows ada");
    assert_ne!(player(&user, &[])["id"], before["id"]);

    std::fs::write(&file, "{ half").unwrap();
    user.run(&["list"], &[]).failed("players.json");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "{ half");
}

#[test]
fn a_code_makes_a_second_device_the_same_player_and_loses_nobody() {
    let server = Server::start();
    let (desk, laptop) = (User::of(&server), User::of(&server));
    let (ada, namesake) = (player(&desk, &[]), player(&laptop, &[]));
    let code = desk.start(&["link"]).out.expect("Code: ");
    let linked = laptop.run(&["link", &code], &[]);
    assert_has(&linked.err, "--name ada-2");
    assert_has(&linked.succeeded(), "now plays as ada");
    assert_eq!(player(&laptop, &[]), ada);
    assert_eq!(player(&laptop, &["--name", "ada-2"]), namesake);
    laptop.run(&["link", &code], &[]).failed("code");
}

#[test]
fn games_are_listed_and_the_one_that_waits_for_me_is_resumed() {
    let server = Server::start();
    let user = User::of(&server);
    user.run(&["resume"], &[])
        .failed("ada has no unfinished game");
    let [mine, theirs, mut over] = ["white", "black", "black"].map(|color| {
        let table = Table::with(&server, color, json!({"listed": true}));
        enter(&user, &["join", &table.link]);
        table
    });
    over.act(json!({"type": "resign"}));

    let current = format!(
        "{}  Bea v ada (no clock): 2-2, Black to move\n{}  ada v Bea (no clock): 2-2, your move\n",
        theirs.page, mine.page
    );
    assert_eq!(user.run(&["list"], &[]).succeeded(), current);
    let past = user.run(&["list", "--finished", "--json"], &[]).json();
    assert_eq!((past.len(), &past[0]["room"]), (1, &over.room));
    assert_has(&user.run(&["list", "--lobby"], &[]).succeeded(), &mine.page);
    assert_eq!(enter(&user, &["resume"]).1["room"], mine.room);
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    let user = User::new();
    assert_has(
        &user.run(&["--help"], &[]).succeeded(),
        "reversi create --name",
    );
    for shell in ["bash", "zsh", "fish"] {
        assert_has(
            &user.run(&["completions", shell], &[]).succeeded(),
            "no-hints",
        );
    }
}
