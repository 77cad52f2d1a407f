//! Playing a whole tournament, and looking at one.

use serde_json::{Value, json};

use crate::support::{Client, Server, WIPE_OUT, squares};
use crate::user::{User, assert_has};

/// Plays the other side of the nine-move wipe-out, which Black wins.
fn reply(opponent: &mut Client) {
    let room = opponent.next("tournament_board")["room"].take();
    let snapshot = opponent.watch(room.as_str().unwrap());
    let mut state = snapshot["state"].clone();
    while state["status"] == "playing" {
        if state["turn"] == snapshot["you"][0] {
            let position = state["position"].as_u64().unwrap();
            let square = squares(WIPE_OUT)[position as usize];
            opponent
                .ok(json!({"type": "move", "room": room, "square": square, "position": position}));
        }
        state = opponent.next("moved")["state"].take();
    }
}

#[test]
fn a_script_plays_a_whole_event_through_a_restart_and_anyone_sees_the_standings() {
    let mut server = Server::start();
    let mut bo = Client::player(&server, "Bo");
    let create = json!({"type": "tournament_create", "name": "Open", "format": "round_robin",
        "double": true, "settings": {"start": {"kind": "tournament"}}});
    let made = bo.ask(create, "tournament");
    bo.ok(json!({"type": "tournament_join", "invite": made["invite"]}));
    let link = |kind, key: &str| format!("{}/{kind}/{}", server.url(), made[key].as_str().unwrap());
    let (invite, page) = (link("enter", "invite"), link("t", "tournament"));
    let round = |round| json!({"type": "tournament_round", "tournament": made["tournament"], "round": round});

    let ada = User::new();
    ada.run(&["tournament", "join", &page], &[])
        .failed("for spectators");
    let mut playing = ada.start(&["join", &invite]);
    playing
        .out
        .expect("Waiting for the organiser to start round 1.");
    let left = ada.run(&["tournament", "withdraw", &page], &[]).succeeded();
    assert_has(&left, "You have withdrawn from Open.");
    assert_has(&playing.finish().succeeded(), "You have been withdrawn.");

    let mut playing = ada.start(&["tournament", "join", &page]);
    playing.out.expect("Waiting for the organiser");
    bo.ok(round(1));
    let [black, white] = [0, 1].map(|first| squares(WIPE_OUT).into_iter().skip(first).step_by(2));
    let moves: Vec<_> = match playing
        .out
        .expect("Round 1: 1 game still to finish. You play ")
    {
        seat if seat.starts_with("Black") => black.chain(white).collect(),
        _ => white.chain(black).collect(),
    };
    playing.send(&moves);
    reply(&mut bo);
    playing
        .out
        .expect("Waiting for the organiser to start round 2.");

    server.kill();
    server.launch();
    let mut bo = bo.again(&server);
    bo.ok(round(2));
    reply(&mut bo);
    assert_has(&playing.finish().succeeded(), "The tournament is over.");

    let fan = User::of(&server);
    let code = made["invite"].as_str().unwrap().to_uppercase();
    let standings = fan
        .run(&["tournament", "standings", &code], &[])
        .succeeded();
    assert_has(&standings, "   1       1         76     64  ada\n");
    assert_has(&standings, "Round 2\n   1  64-0   ");
    let json: Vec<Value> = fan
        .run(&["tournament", "standings", &page, "--json"], &[])
        .json();
    assert_eq!(json[0]["status"], "ended");
    let pgn = fan.run(&["tournament", "export", &page], &[]).succeeded();
    assert_eq!(pgn.matches("[Event \"Open\"]").count(), 2);
    assert!(!fan.tokens_file().exists());
}
