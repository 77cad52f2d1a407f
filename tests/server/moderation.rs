//! What players can do about each other, and the settings with which a host shapes the place.

use serde_json::{Value, json};

use crate::support::{Client, DRAW, Server, Site, Table, wait_until};

fn texts(lines: &Value) -> Value {
    let lines = lines.as_array().unwrap().iter();
    lines.map(|line| line["text"].clone()).collect()
}

fn block(kind: &str, other: &Client, on: bool) -> Value {
    json!({"type": kind, "player": other.id(), "on": on})
}

#[test]
fn a_muted_players_lines_reach_everyone_but_who_muted_them() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let (mut cy, mut dee) = (site.player("Cy"), site.player("Dee"));
    let room = table.room.clone();
    let say = |text: &str| json!({"type": "chat", "room": room, "text": text});
    table.black.ok(say("before"));
    table.white.next("chat");
    for reader in [&mut table.white, &mut cy] {
        reader.ok(block("mute", &table.black, true));
        let lists = reader.ask(block("mute", &table.black, true), "blocks");
        assert_eq!(lists["muted"], json!([table.black.welcome["player"]]));
        assert_eq!(reader.watch(&room)["chat"], json!([]));
    }
    dee.watch(&room);
    table.black.ok(say("during"));
    table.white.ok(say("fine"));
    table.white.ok(say("oops"));
    assert_eq!(table.white.next("chat")["text"], "fine");
    assert_eq!(cy.next("chat")["text"], "fine");
    assert_eq!(dee.next("chat")["text"], "during");

    site.run(&["remove-line", &room, "Bo", "oops"]);
    let revised = |reader: &mut Client| texts(&reader.next("chat_revised")["chat"]);
    assert_eq!(revised(&mut table.white), json!(["fine"]));
    assert_eq!(revised(&mut cy), json!(["fine"]));
    assert_eq!(revised(&mut dee), json!(["before", "during", "fine"]));
    cy.ok(block("mute", &table.black, false));
    assert_eq!(
        texts(&cy.watch(&room)["chat"]),
        json!(["before", "during", "fine"])
    );

    cy.refused(block("mute", &cy, true), "bad_request");
    table.black.ok(json!({"type": "delete_player"}));
    cy.refused(block("mute", &table.black, true), "not_found");
    assert_eq!(
        table.white.ask(json!({"type": "blocks"}), "blocks")["muted"],
        json!([])
    );
}

#[test]
fn two_who_are_kept_apart_each_still_find_an_opponent() {
    let site = Site::start();
    let [mut ada, mut mal, mut cy, mut dee] = ["Ada", "Mal", "Cy", "Dee"].map(|it| site.player(it));
    ada.ok(block("avoid", &mal, true));
    let pair = |player: &mut Client| {
        let clock = json!({"kind": "per_move", "move_ms": 86_400_000});
        player.ask(json!({"type": "pair", "clock": clock}), "snapshot")["room"].take()
    };
    let challenge = |other: &Client| json!({"type": "create", "against": other.id()});

    let (first, second) = (pair(&mut mal), pair(&mut ada));
    assert_ne!(first, second);
    assert_eq!(
        (pair(&mut mal), pair(&mut ada)),
        (first.clone(), second.clone())
    );
    mal.refused(json!({"type": "join", "room": second}), "not_allowed");
    ada.refused(json!({"type": "join", "room": first}), "not_allowed");
    mal.refused(challenge(&ada), "not_allowed");
    ada.refused(challenge(&mal), "not_allowed");
    let clock = json!({"kind": "per_move", "move_ms": 86_400_000});
    let post = json!({"type": "create", "opponent": "anyone", "settings": {"clock": clock}});
    assert_eq!(ada.ask(post, "snapshot")["state"]["status"], "waiting");
    assert_eq!(pair(&mut cy), first);
    assert_ne!(pair(&mut mal), second);
    pair(&mut cy);
    assert_eq!(pair(&mut dee), second);

    ada.ok(block("avoid", &mal, false));
    mal.ok(challenge(&ada));
}

#[test]
fn a_report_quotes_only_what_was_said_and_outlasts_the_line() {
    let site = Site::start();
    let mut host = site.host("Head");
    let mut table = site.table(json!({}));
    let ada = table.black.id().to_owned();
    table
        .black
        .ok(table.request("chat", json!({"text": "rude"})));
    for (fields, code) in [
        (json!({"player": ada, "line": "forged"}), "not_found"),
        (
            json!({"player": table.white.id(), "line": "rude"}),
            "not_found",
        ),
        (json!({"line": "rude"}), "not_found"),
        (json!({"player": host.id()}), "not_found"),
        (json!({"player": "\0"}), "not_found"),
        (json!({"note": "a\u{1b}[2J"}), "bad_request"),
    ] {
        table.white.refused(table.request("report", fields), code);
    }
    for fields in [
        json!({"player": ada, "line": "rude"}),
        json!({"note": " "}),
        json!({"player": ada, "line": "rude", "note": "again"}),
    ] {
        table.white.ok(table.request("report", fields));
    }
    host.act(json!({"kind": "erase_name", "player": ada}));

    let reports = host.overview()["reports"].take();
    let subject = json!({"room": table.room, "player": {"id": ada, "name": null}, "text": "rude"});
    assert_eq!(
        (&reports[0]["subject"], &reports[0]["note"]),
        (&subject, &json!("again"))
    );
    assert_eq!(
        (&reports[1]["by"]["name"], reports.get(2)),
        (&json!("Bo"), None)
    );
    assert!(site.run(&["reports"]).contains(r#""rude"  note "again""#));
    site.run(&["close-report", &reports[0]["number"].to_string()]);
    assert_eq!(host.overview()["health"]["reports"], 1);
    table.white.ok(json!({"type": "delete_player"}));
    assert_eq!(host.overview()["reports"], json!([]));
}

#[test]
fn a_host_names_the_server_and_limits_chat_and_analysis() {
    let flags = "--server-name Club --welcome Hello --contact me --chat phrases --analysis off";
    let site = Site::with_flags(&flags.split(' ').collect::<Vec<_>>());
    let mut table = site.table(json!({}));
    let welcome = table.black.welcome.clone();
    let said = ["server_name", "greeting", "contact", "closed"].map(|key| &welcome[key]);
    assert_eq!(json!(said), json!(["Club", "Hello", "me", false]));

    let say = |text: &str| json!({"type": "chat", "room": table.room, "text": text});
    let reason = table
        .black
        .refused(say("Good game! you fool"), "not_allowed");
    assert!(reason.contains(welcome["phrases"][0].as_str().unwrap()));
    table.black.ok(say("GOOD game"));
    assert_eq!(table.white.next("chat")["text"], "Good game!");

    assert!(
        !welcome["features"]
            .as_array()
            .unwrap()
            .contains(&json!("analysis"))
    );
    let of_room = format!("rooms/{}/review", table.room);
    for route in [
        "analysis?moves=f5",
        "analysis?effort=deep",
        "review?moves=f5",
        &of_room,
    ] {
        let refused = site.get(&format!("/api/v1/{route}"));
        assert_eq!(
            (refused.status, &refused.json()["key"]),
            (403, &json!("analysis_off"))
        );
    }

    let reports: Vec<_> = (0..8)
        .map(|_| table.white.request(table.request("report", json!({}))))
        .collect();
    assert_eq!(
        (&reports[4]["type"], &reports[7]["code"]),
        (&json!("ok"), &json!("rate_limited"))
    );
}

#[test]
fn after_a_tournament_its_organiser_alone_sees_each_players_loss() {
    let site = Site::with_flags(&["--analysis", "off"]);
    let (mut organiser, mut host) = (site.player("Olga"), site.host("Head"));
    // Few empty squares keep the review quick and exact.
    let late = site
        .get(&format!("/api/v1/position?moves={}", &DRAW[..104]))
        .json();
    let start =
        json!({"kind": "position", "board": late["state"]["board"], "turn": late["state"]["turn"]});
    let create = json!({"type": "tournament_create", "name": "Cup", "format": "round_robin", "settings": {"start": start}});
    let made = organiser.ask(create, "tournament");
    let id = &made["tournament"];
    let mut players = ["Ada", "Bo"].map(|name| site.player(name));
    for player in &mut players {
        player.ok(json!({"type": "tournament_join", "invite": made["invite"]}));
    }
    organiser.ok(json!({"type": "tournament_round", "tournament": id, "round": 1}));
    assert_eq!(host.overview()["tournaments"][0]["name"], "Cup");
    let ask = json!({"type": "tournament_losses", "tournament": id});
    organiser.refused(ask.clone(), "not_allowed");

    let view = || {
        site.get(&format!("/api/v1/tournaments/{}", id.as_str().unwrap()))
            .json()
    };
    let board = view()["rounds"][0]["boards"][0].take();
    let room = board["room"].as_str().unwrap();
    if board["black"] == 2 {
        players.reverse();
    }
    let [mut black, mut white] = players;
    white.watch(room);
    let state = black.watch(room)["state"].take();
    let (room, invite) = (room.into(), String::new());
    let mut table = Table {
        black,
        white,
        room,
        invite,
        state,
    };
    // Each side takes its first legal square. An open server says what each of those lost.
    let (judge, mut expected) = (Server::start(), json!({"black": 0, "white": 0}));
    while let Some(turn) = table.state["turn"].as_str().map(str::to_owned) {
        let square = table.state["legal"][0].clone();
        let rows: Vec<String> = serde_json::from_value(table.state["board"].clone()).unwrap();
        let path = format!("/api/v1/analysis?board={}&turn={turn}", rows.concat());
        let moves = judge.get(&path).json()["moves"].take();
        let played = moves
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["square"] == square);
        let loss = moves[0]["score"].as_i64().unwrap() - played.unwrap()["score"].as_i64().unwrap();
        expected[&turn] = json!(expected[&turn].as_i64().unwrap() + loss);
        table.play(square.as_str().unwrap());
    }
    assert_ne!(expected["black"], expected["white"]);
    wait_until("it is over", || (view()["status"] == "ended").then_some(()));

    table.black.refused(ask.clone(), "not_allowed");
    site.spectator().refused(ask.clone(), "not_allowed");
    let answer = wait_until("the game is reviewed", || {
        Some(organiser.ask(ask.clone(), "tournament_losses")).filter(|it| it["next"].is_null())
    });
    for color in ["black", "white"] {
        let mut losses = answer["losses"].as_array().unwrap().iter();
        let own = losses.find(|it| it["entrant"] == board[color]).unwrap();
        assert_eq!((&own["games"], &own["loss"]), (&json!(1), &expected[color]));
    }
}
