//! The computer as an opponent. Its strength is measured in the engine.

use serde_json::{Value, json};

use crate::support::{Client, Site, wait_until};

fn challenge(client: &mut Client, level: u8, settings: Value) -> Value {
    let create = json!({"type": "create", "opponent": "computer", "level": level, "color": "black", "settings": settings});
    client.ask(create, "snapshot")
}

fn first_legal(room: &Value, state: &Value) -> Value {
    json!({"type": "move", "room": room, "square": state["legal"][0], "position": state["position"]})
}

/// The next state in which the computer is not to move.
fn reply(client: &mut Client) -> Value {
    let event = client.take("a reply", |event| {
        event["type"] == "moved" && event["state"]["turn"] != "white"
    });
    event["state"].clone()
}

#[test]
fn it_plays_a_whole_game_and_grants_a_rematch() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let made = challenge(&mut ada, 1, json!({}));
    assert_eq!(
        made["players"]["white"],
        json!({"id": "computer", "name": "Computer"})
    );
    let (room, mut state) = (&made["room"], made["state"].clone());
    while state["status"] == "playing" {
        ada.ok(first_legal(room, &state));
        state = reply(&mut ada);
    }
    let next = ada.ask(
        json!({"type": "offer", "room": room, "kind": "rematch"}),
        "rematch",
    )["next"]
        .take();
    let rematch = ada.watch(next.as_str().unwrap());
    assert_eq!(
        (&rematch["you"], &rematch["level"]),
        (&json!(["white"]), &json!(1))
    );
    if rematch["history"] == json!([]) {
        ada.take("its first move", |event| {
            event["room"] == next && event["type"] == "moved"
        });
    }
}

#[test]
fn it_moves_again_after_a_pass() {
    let site = Site::start();
    // Both of White's moves leave Black without one, and White with the other.
    let board = [
        "wb......", "........", "........", "........", "........", "........", "........",
        "wb......",
    ];
    let mut ada = site.player("Ada");
    challenge(
        &mut ada,
        8,
        json!({"start": {"kind": "position", "board": board, "turn": "white"}}),
    );
    assert_eq!(ada.next("passed")["color"], "black");
    assert_eq!(
        ada.next("ended")["state"]["score"],
        json!({"black": 0, "white": 6})
    );
}

#[test]
fn it_grants_a_takeback_and_declines_a_draw() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    ada.refused(
        json!({"type": "create", "opponent": "computer", "level": 9}),
        "bad_request",
    );
    let made = challenge(&mut ada, 2, json!({}));
    ada.ok(first_legal(&made["room"], &made["state"]));
    reply(&mut ada);
    let offer = |kind| json!({"type": "offer", "room": made["room"], "kind": kind});
    assert_eq!(ada.ask(offer("draw"), "offer_closed")["reason"], "declined");
    let back = ada.ask(offer("takeback"), "taken_back");
    assert_eq!(
        (&back["moves"], &back["state"]["board"]),
        (&json!(2), &made["state"]["board"])
    );
}

#[test]
fn it_carries_on_after_a_restart_with_nobody_watching() {
    let mut site = Site::start();
    let mut ada = site.player("Ada");
    let made = challenge(&mut ada, 8, json!({"start": {"kind": "random_opening"}}));
    ada.ok(first_legal(&made["room"], &made["state"]));
    site.restart();
    let mut ada = ada.again(site.node());
    wait_until("it has moved", || {
        let games = ada.ask(json!({"type": "games"}), "games");
        (games["rooms"][0]["turn"] == "black").then_some(())
    });
}

#[test]
fn it_minds_its_clock_while_other_games_keep_its_threads_busy() {
    let site = Site::with_flags(&["--rate-limits", "off", "--search-threads", "1"]);
    let node = site.node();
    let (mut ada, mut bo) = (Client::player(node, "Ada"), Client::player(node, "Bo"));
    let settings = json!({"clock": {"kind": "per_move", "move_ms": 2_000}});
    let made = challenge(&mut ada, 8, settings);
    let (room, mut state) = (&made["room"], made["state"].clone());
    ada.ok(first_legal(room, &state));
    state = reply(&mut ada);

    let deep = json!({"type": "create", "opponent": "computer", "level": 8, "color": "white", "settings": {"start": {"kind": "random_opening"}}});
    for _ in 0..10 {
        bo.send(&deep);
    }
    bo.next("snapshot");
    ada.ok(first_legal(room, &state));
    let event = ada.take("its move or its flag", |event| {
        event["type"] == "ended" || event["state"]["position"] == 4
    });
    assert_eq!(event["type"], "moved");
}
