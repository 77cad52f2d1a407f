//! `GET /api/v1/position`, and the names of openings as a game goes.

use serde_json::{Value, json};

use crate::Room;
use crate::support::{DRAW, Server};

fn position(server: &Server, query: &str) -> Value {
    server.get(&format!("/api/v1/position?{query}")).json()
}

#[test]
fn every_step_of_a_replay_is_as_it_was_in_play() {
    let server = Server::start();
    let events = Room::played(&server, "tournament", "").play(DRAW);
    for (moved, count) in events.iter().zip(1..) {
        let step = position(&server, &format!("moves={}", &DRAW[..2 * count]));
        for field in ["board", "turn", "legal", "score"] {
            assert_eq!(
                step["state"][field], moved["state"][field],
                "{field} after {count}"
            );
        }
        assert_eq!(step["opening"], moved["opening"]);
        assert_eq!(step["history"][count - 1]["flipped"], moved["flipped"]);
    }
}

#[test]
fn the_opening_is_named_as_the_game_goes_in_both_starts() {
    let server = Server::start();
    let perpendicular = "Perpendicular Opening";
    let expected = json!([
        null,
        perpendicular,
        perpendicular,
        perpendicular,
        "Tiger",
        "Tiger"
    ]);
    for (kind, moves) in [("tournament", "e6f4c3c4d3d6"), ("classic", "f4d3c6d6c5f5")] {
        let mut room = Room::played(&server, kind, "");
        let names: Value = room
            .play(moves)
            .iter()
            .map(|moved| moved["opening"].clone())
            .collect();
        assert_eq!(names, expected, "{kind}");
        assert_eq!(
            server.get(&format!("/api/v1/rooms/{}", room.id)).json()["opening"],
            "Tiger"
        );
    }
}

#[test]
fn the_first_move_tells_the_start_unless_it_is_given() {
    let server = Server::start();
    assert_eq!(
        position(&server, "moves=f4")["start"],
        json!({"kind": "classic"})
    );
    assert_eq!(
        position(&server, "moves=F5")["start"],
        json!({"kind": "tournament"})
    );
    let refusal = position(&server, "moves=f4&start=tournament");
    assert!(
        refusal["message"]
            .as_str()
            .unwrap()
            .contains("Move 1 (\"f4\")"),
        "{refusal}"
    );
}

#[test]
fn moves_can_be_tried_from_any_board() {
    let board = format!("b{}wb......bw{}", ".".repeat(26), ".".repeat(27));
    let step = position(
        &Server::start(),
        &format!("board={board}&turn=white&moves=f4"),
    );
    assert_eq!(step["state"]["score"], json!({"black": 2, "white": 4}));
}
