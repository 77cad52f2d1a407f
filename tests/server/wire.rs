//! The rules of the wire: ids, order, the schema, and whatever nonsense a client may send.

use std::collections::BTreeSet;

use rand::prelude::*;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, PASS, Site, Table};

#[test]
fn hello_comes_first_and_names_a_known_protocol() {
    let site = Site::start();
    let mut client = Client::connect(site.node());
    client.refused(json!({"type": "watch", "room": "abc"}), "hello_required");
    client.refused(
        json!({"type": "hello", "protocol": 2}),
        "unsupported_protocol",
    );
    client.ok(json!({"type": "hello", "protocol": 1, "from_the_future": [1]}));
}

#[test]
fn a_malformed_request_gets_its_id_and_its_cause() {
    let site = Site::start();
    let mut client = site.spectator();
    for (request, cause) in [
        (json!({"type": "dance"}), "dance"),
        (json!({}), "type"),
        (
            json!({"type": "move", "room": "abc", "square": "f5"}),
            "position",
        ),
        (
            json!({"type": "move", "room": "abc", "square": "f5", "position": -1}),
            "`position`",
        ),
        (
            json!({"type": "move", "room": 7, "square": "f5", "position": 0}),
            "`room`",
        ),
    ] {
        let message = client.refused(request, "bad_request");
        assert!(message.contains(cause), "{message}");
    }
    for frame in [
        Message::text("{"),
        Message::text("[]"),
        Message::binary(b"{}".to_vec()),
    ] {
        client.socket.send(frame).unwrap();
        let error = client.next("error");
        assert_eq!(
            (&error["code"], error.get("id")),
            (&json!("bad_request"), None)
        );
    }
    client.send(&json!({"type": "ping"}));
    client.next("pong");
    assert!(client.drain("ok").is_empty());
}

/// Causes the events of challenges, claims, ratings and a player's past.
fn meet_a_rival(site: &Site, ada: &mut Client) {
    let mut cy = site.player("Cy");
    let room = ada.ask(json!({"type": "create", "against": cy.id()}), "snapshot")["room"].take();
    cy.ok(json!({"type": "decline_challenge", "room": room}));
    ada.next("challenge_declined");

    let open = json!({"opponent": "anyone", "rated": true, "settings": {"clock": crate::ratings::clock()}});
    let mut table = Table::create(ada.again(site.node()), cy, open);
    table.play("f5d6");
    table.black.ok(table.request("unwatch", json!({})));
    ada.next("missed");
    ada.watch(&table.room);
    table.white.ok(table.request("resign", json!({})));
    ada.next("cards");
    for kind in ["opponents", "past_games", "records"] {
        ada.ask(json!({"type": kind}), kind);
    }
}

#[test]
fn real_traffic_of_every_type_fits_the_published_schema() {
    let site = Site::start();
    let mut table =
        site.table(json!({"clock": {"kind": "per_move", "move_ms": 600_000}, "listed": true}));
    table.play(PASS);
    table
        .white
        .ok(table.request("offer", json!({"kind": "takeback"})));
    table.black.ok(table.request("accept", json!({"offer": 1})));
    for request in [
        table.request("chat", json!({"text": "hi"})),
        json!({"type": "hello", "protocol": 1, "name": "Ava"}),
        json!({"type": "lobby", "follow": true, "changes": true}),
        json!({"type": "games"}),
        json!({"type": "device_code"}),
        json!({"type": "devices"}),
        json!({"type": "recovery_code"}),
        json!({"type": "online"}),
        json!({"type": "notifications"}),
        json!({"type": "inbox", "follow": true}),
        json!({"type": "ping"}),
        json!({"type": "dance"}),
        table.request("resign", json!({})),
        table.request("offer", json!({"kind": "rematch"})),
    ] {
        table.black.request(request);
    }
    table
        .white
        .ok(table.request("offer", json!({"kind": "rematch"})));
    table.black.next("rematch");
    table.black.next("presence");
    table.black.next("lobby_changed");
    let rename = json!({"type": "hello", "protocol": 1, "name": "Ada"});
    table.black.again(site.node()).ok(rename);
    table.black.next("player_changed");
    table
        .white
        .ok(table.request("chat", json!({"text": "bye"})));
    table.white.ok(json!({"type": "delete_player"}));
    table.black.next("chat_revised");
    meet_a_rival(&site, &mut table.black);
    hold_a_tournament(&site, &mut table.black);
    let key = site.key_from("host-link");
    table.black.ok(json!({"type": "become_host", "key": key}));
    table.black.ok(table.request("report", json!({})));
    table
        .black
        .ok(json!({"type": "host_make_cards", "names": ["Dee"]}));
    for kind in ["blocks", "host_overview"] {
        table.black.ask(json!({"type": kind}), kind);
    }

    let schema = site.get("/api/v1/schema").json();
    let published: Value =
        serde_json::from_str(include_str!("../../protocol/schema.json")).unwrap();
    assert!(
        schema == published,
        "run: cargo run -p reversi-protocol --example schema > protocol/schema.json"
    );
    let events = json!({"$ref": "#/$defs/Event", "$defs": schema["$defs"]});
    let validator = jsonschema::validator_for(&events).unwrap();
    let mut types = BTreeSet::new();
    for text in &table.black.received {
        let event: Value = serde_json::from_str(text).unwrap();
        assert!(validator.is_valid(&event), "{event}");
        types.insert(event["type"].to_string());
    }
    // All but `clock_adjusted`, which takes an outage and is checked with one.
    assert_eq!(
        types.len() + 1,
        schema["$defs"]["Event"]["oneOf"].as_array().unwrap().len(),
        "{types:?}"
    );
    assert!(!validator.is_valid(&json!({"type": "moved", "room": "abc", "seq": 1})));
}

fn hold_a_tournament(site: &Site, organiser: &mut Client) {
    let create = json!({"type": "tournament_create", "name": "Open", "format": "swiss"});
    let made = organiser.ask(create, "tournament");
    let join = json!({"type": "tournament_join", "invite": made["invite"]});
    site.player("Cy").ok(join.clone());
    for request in [
        join,
        json!({"type": "tournament_watch", "tournament": made["tournament"], "changes": true}),
        json!({"type": "tournament_round", "tournament": made["tournament"], "round": 1}),
        json!({"type": "tournaments"}),
        json!({"type": "tournament_end", "tournament": made["tournament"]}),
        json!({"type": "tournament_losses", "tournament": made["tournament"]}),
    ] {
        organiser.ok(request);
    }
}

/// A good request with one field spoilt, or with its text cut or scrambled.
fn spoil(good: &Value, random: &mut StdRng) -> String {
    let deep = (0..100).fold(json!(0), |inner, _| json!([inner]));
    let junk = [
        json!(-1),
        json!(1e300),
        json!(0.5),
        json!("\0"),
        json!("é".repeat(2000)),
        json!({"kind": {}}),
        deep,
    ];
    let mut request = good.clone();
    let key = good.as_object().unwrap().keys().choose(random).unwrap();
    request[key] = junk.choose(random).unwrap().clone();
    let mut text: Vec<char> = request.to_string().chars().collect();
    match random.random_range(0..4) {
        0 => text.truncate(random.random_range(..text.len())),
        1 => text.shuffle(random),
        _ => {}
    }
    text.into_iter().collect()
}

#[test]
fn thousands_of_bad_messages_are_each_refused_and_change_nothing() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play("f5d6");
    let before = table.black.watch(&table.room);
    let requests = [
        table.move_to("c3"),
        table.request("resign", json!({"color": "black"})),
        table.request("offer", json!({"kind": "draw"})),
        table.request("accept", json!({"offer": 1})),
        table.request("chat", json!({"text": "hi"})),
        table.request("watch", json!({})),
        json!({"type": "join", "invite": table.invite}),
        json!({"type": "create", "opponent": "computer", "level": 1, "color": "black", "settings": {}}),
        json!({"type": "hello", "protocol": 1, "name": "Eve", "token": table.black.token}),
        json!({"type": "pair", "clock": {"kind": "none"}}),
        json!({"type": "games", "finished": true, "cursor": "0-1"}),
    ];
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..4_000 {
        let text = spoil(requests.choose(&mut random).unwrap(), &mut random);
        table.black.socket.send(text.as_str().into()).unwrap();
        let error = table.black.next("error");
        assert_ne!(error["code"], "unavailable", "{text}");
        assert!(
            error["message"].as_str().unwrap().chars().count() < 400,
            "{error}"
        );
    }
    assert_eq!(table.black.watch(&table.room), before);
    assert_eq!(
        table.black.ask(json!({"type": "games"}), "games")["rooms"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert!(site.nodes.iter().all(|node| !node.log().contains("ERROR")));
}
