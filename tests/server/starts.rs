//! The settings of a new room.

use serde_json::{Value, json};

use crate::support::Site;

fn board(first_row: &str) -> Value {
    let mut rows = ["........"; 8];
    rows[0] = first_row;
    json!(rows)
}

#[test]
fn a_handicap_gives_black_corners_and_white_the_first_move() {
    let site = Site::start();
    let state = site
        .table(json!({"start": {"kind": "handicap", "corners": 3}}))
        .state;
    assert_eq!(
        (&state["board"][0], &state["board"][7]),
        (&json!("b......b"), &json!(".......b"))
    );
    assert_eq!(state["turn"], "white");
}

#[test]
fn a_position_whose_side_cannot_move_begins_with_the_other() {
    let site = Site::start();
    let mut table = site
        .table(json!({"start": {"kind": "position", "board": board("wb......"), "turn": "black"}}));
    assert_eq!(table.state["turn"], "white");
    table.play("c1");
    assert_eq!(table.state["outcome"]["result"], "white");
}

#[test]
fn a_random_opening_is_nobodys_move_and_comes_again_in_the_rematch() {
    let site = Site::start();
    let mut table = site.table(json!({"start": {"kind": "random_opening"}}));
    let first = table.black.watch(&table.room);
    assert_eq!(
        (
            first["history"].as_array().unwrap().len(),
            &first["preset_moves"]
        ),
        (8, &json!(8))
    );
    table.white.refused(
        table.request("offer", json!({"kind": "takeback"})),
        "not_allowed",
    );
    table.black.ok(table.request("abort", json!({})));

    let rematch = table.request("offer", json!({"kind": "rematch"}));
    table.black.ok(rematch.clone());
    let next = table.white.ask(rematch, "rematch")["next"].take();
    assert_eq!(
        table.white.watch(next.as_str().unwrap())["history"],
        first["history"]
    );
}

#[test]
fn the_host_chooses_the_default_start() {
    let site = Site::with_flags(&["--default-start", "tournament"]);
    let mut ada = site.player("Ada");
    assert_eq!(ada.welcome["default_start"], json!({"kind": "tournament"}));
    let made = ada.ask(json!({"type": "create"}), "snapshot");
    assert_eq!(made["state"]["legal"], json!(["c4", "d3", "e6", "f5"]));
}

#[test]
fn bad_settings_are_refused_with_the_cause() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let position =
        |row| json!({"start": {"kind": "position", "board": board(row), "turn": "black"}});
    for (settings, cause) in [
        (json!({"hint": true}), "hint"),
        (json!({"listed": "yes"}), "settings"),
        (json!({"start": {"kind": "sideways"}}), "random_opening"),
        (
            json!({"start": {"kind": "classic", "corners": 2}}),
            "corners",
        ),
        (json!({"start": ["classic"]}), "start"),
        (
            json!({"start": {"kind": "handicap", "corners": 5}}),
            "1 to 4",
        ),
        (
            json!({"clock": {"kind": "fischer", "initial_ms": 999, "increment_ms": 0}}),
            "1 second",
        ),
        (
            json!({"clock": {"kind": "fischer", "initial_ms": 1000, "increment_ms": u64::MAX}}),
            "increment",
        ),
        (
            json!({"clock": {"kind": "fischer", "initial_ms": 1000}}),
            "increment_ms",
        ),
        (
            json!({"clock": {"kind": "per_move", "move_ms": 1_209_600_001}}),
            "14 days",
        ),
        (
            json!({"clock": {"kind": "none", "delay_ms": 5}}),
            "delay_ms",
        ),
        (position("bb......"), "White has no discs"),
        (position("b......w"), "neither side"),
    ] {
        let message = ada.refused(
            json!({"type": "create", "settings": settings}),
            "bad_request",
        );
        assert!(message.contains(cause), "{settings}: {message}");
    }
    assert_eq!(
        ada.ask(json!({"type": "games"}), "games")["rooms"],
        json!([])
    );
}
