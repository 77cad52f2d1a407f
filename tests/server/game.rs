//! A game between two people, with spectators.

use reversi_engine::Square;
use serde_json::{Value, json};

use crate::support::{Client, DRAW, PASS, Site, WIPE_OUT, data_file, squares};

/// The room's numbered events that a client was sent, as they were sent.
fn broadcasts(client: &Client, room: &str) -> Vec<String> {
    let is_broadcast = |text: &&String| {
        let event: Value = serde_json::from_str(text).unwrap();
        event["room"] == room
            && ["moved", "passed", "ended"].contains(&event["type"].as_str().unwrap())
    };
    client
        .received
        .iter()
        .filter(is_broadcast)
        .cloned()
        .collect()
}

#[test]
fn a_new_room_waits_on_the_classic_start() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let snapshot = ada.ask(json!({"type": "create", "color": "white"}), "snapshot");
    assert_eq!(snapshot["you"], json!(["white"]));
    assert_eq!(
        snapshot["players"],
        json!({"black": null, "white": ada.welcome["player"]})
    );
    assert_eq!(
        snapshot["settings"],
        json!({"start": {"kind": "classic"}, "clock": {"kind": "none"}, "listed": false, "hints": true})
    );
    assert_eq!(
        snapshot["state"],
        json!({
            "status": "waiting", "position": 0, "turn": "black", "legal": ["c5", "d6", "e3", "f4"],
            "board": ["........", "........", "........", "...bw...", "...wb...", "........", "........", "........"],
            "score": {"black": 2, "white": 2}, "clock": null, "outcome": null
        })
    );
}

#[test]
fn only_the_invite_takes_the_free_seat() {
    let site = Site::start();
    let (mut ada, mut bo, mut cy) = (site.player("Ada"), site.player("Bo"), site.player("Cy"));
    let made = ada.ask(json!({"type": "create"}), "snapshot");
    let (room, invite) = (&made["room"], made["invite"].as_str().unwrap());

    let seen = cy.watch(room.as_str().unwrap());
    assert_eq!((&seen["invite"], &seen["you"]), (&json!(null), &json!([])));
    cy.refused(json!({"type": "join", "room": room}), "not_allowed");
    site.spectator()
        .refused(json!({"type": "join", "invite": invite}), "name_required");
    let own = ada.ask(json!({"type": "join", "invite": invite}), "snapshot");
    assert_eq!(own["state"]["status"], "waiting");

    let typed = format!(" {}-{} ", &invite[..4], &invite[4..]).to_uppercase();
    let joined = bo.ask(json!({"type": "join", "invite": typed}), "snapshot");
    assert_eq!(joined["state"]["status"], "playing");
    assert_eq!(cy.next("joined")["players"], joined["players"]);
    assert_eq!(
        bo.ask(json!({"type": "join", "invite": invite}), "snapshot"),
        joined
    );
    cy.refused(json!({"type": "join", "invite": invite}), "room_full");
}

#[test]
fn a_forced_pass_is_announced_to_spectators() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let mut spectator = site.spectator();
    spectator.watch(&table.room);
    table.play(PASS);
    for client in [&mut table.black, &mut table.white, &mut spectator] {
        let passed = client.next("passed");
        assert_eq!(passed["color"], "black");
        assert_eq!(passed["state"]["turn"], "white");
        assert_eq!(passed["state"]["legal"], json!(["e3", "f6"]));
        assert_eq!(passed["state"]["score"], json!({"black": 8, "white": 4}));
    }
}

#[test]
fn a_game_ends_as_soon_as_neither_side_can_move() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play(WIPE_OUT);
    let state = table.white.next("ended")["state"].take();
    assert_eq!(state["score"], json!({"black": 13, "white": 0}));
    assert_eq!(
        (&state["turn"], &state["legal"]),
        (&json!(null), &json!([]))
    );
    assert_eq!(
        state["outcome"],
        json!({"result": "black", "reason": "no_moves", "official_score": {"black": 64, "white": 0}})
    );
    assert!(table.white.drain("passed").is_empty());
}

#[test]
fn each_bad_move_has_its_code_and_changes_nothing() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let before = site.get(&format!("/api/v1/rooms/{}", table.room)).json();
    let room = table.room.clone();
    let play = |square, position| json!({"type": "move", "room": room, "square": square, "position": position});

    table.black.refused(play("z9", 0), "bad_request");
    table.black.refused(
        json!({"type": "move", "room": "nowhere\0", "square": "f5", "position": 0}),
        "room_not_found",
    );
    site.player("Cy").refused(play("a1", 9), "not_a_player");
    table.white.refused(play("a1", 9), "stale_position");
    table.white.refused(play("f5", 0), "not_your_turn");
    assert!(
        table
            .black
            .refused(play("d4", 0), "illegal_move")
            .contains("already holds")
    );
    assert!(
        table
            .black
            .refused(play("a1", 0), "illegal_move")
            .contains("flips no")
    );

    assert_eq!(site.get(&format!("/api/v1/rooms/{room}")).json(), before);
    assert!(table.white.drain("moved").is_empty());
    assert_eq!(table.black.ask(play("F5", 0), "moved")["square"], "f5");
}

#[test]
fn a_repeated_move_is_played_once_even_if_it_ended_the_game() {
    let mut site = Site::start();
    let mut table = site.table(json!({}));
    let first = table.move_to("e6");
    table.play(&WIPE_OUT[..16]);
    let last = table.move_to("c5");
    table.play("c5");

    site.restart();
    table.reconnect(&site);
    table.black.ok(first.clone());
    table.black.ok(last);
    table.white.refused(first, "not_playing");
    assert!(table.black.drain("moved").is_empty());
}

#[test]
fn a_token_resumes_a_seat_after_a_crash() {
    let mut site = Site::start();
    let mut table = site.table(json!({}));
    table.play(&DRAW[..60]);
    let before = table.black.watch(&table.room);
    site.restart();
    assert_eq!(table.reconnect(&site), before);
    table.play(&DRAW[60..]);
    assert_eq!(table.state["outcome"]["result"], "draw");
}

#[test]
fn a_game_can_be_aborted_until_both_have_moved_and_then_resigned() {
    let site = Site::start();
    let mut early = site.table(json!({}));
    early.play("f5");
    let ended = early.white.ask(early.request("abort", json!({})), "ended");
    assert_eq!(
        ended["state"]["outcome"],
        json!({"result": "none", "reason": "aborted", "official_score": null})
    );

    let mut late = site.table(json!({}));
    late.play("f5d6");
    late.white
        .refused(late.request("abort", json!({})), "not_allowed");
    late.white.refused(
        late.request("resign", json!({"color": "black"})),
        "not_allowed",
    );
    late.white.ok(late.request("resign", json!({})));
    assert_eq!(
        late.black.next("ended")["state"]["outcome"],
        json!({"result": "black", "reason": "resignation", "official_score": {"black": 64, "white": 0}})
    );
    late.black
        .refused(late.request("resign", json!({})), "not_playing");
}

#[test]
fn one_player_holds_both_seats_of_a_local_game() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let made = ada.ask(json!({"type": "create", "opponent": "local"}), "snapshot");
    assert_eq!(
        (&made["you"], &made["invite"]),
        (&json!(["black", "white"]), &json!(null))
    );
    let room = &made["room"];
    for (position, square) in ["f4", "d3"].into_iter().enumerate() {
        ada.ok(json!({"type": "move", "room": room, "square": square, "position": position}));
    }
    let ended = ada.ask(
        json!({"type": "resign", "room": room, "color": "white"}),
        "ended",
    );
    assert_eq!(ended["state"]["outcome"]["result"], "black");
}

#[test]
fn a_player_is_present_while_any_tab_follows_the_room() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let mut other_tab = table.black.again(site.node());
    other_tab.watch(&table.room);
    let mut spectator = site.spectator();
    spectator.watch(&table.room);
    let mut wait_for = |black: bool, spectators: u32| {
        let presence = json!({"type": "presence", "room": table.room, "black": black, "white": true, "spectators": spectators});
        table.white.take("presence", |event| *event == presence);
        table.white.drain("presence");
    };
    wait_for(true, 1);

    drop((table.black, spectator));
    wait_for(true, 0);
    other_tab.ok(json!({"type": "move", "room": table.room, "square": "f5", "position": 0}));
    other_tab.ok(json!({"type": "unwatch", "room": table.room}));
    wait_for(false, 0);
}

/// Plays a game in tournament numbering from either start, and returns its last state.
fn replay(site: &Site, transcript: &str, start: &str) -> Value {
    let renumber = |square: &str| match start {
        "classic" => square.parse::<Square>().unwrap().mirrored().to_string(),
        _ => square.to_owned(),
    };
    let mut table = site.table(json!({"start": {"kind": start}}));
    let mut spectator = site.spectator();
    spectator.watch(&table.room);
    table.play(
        &squares(transcript)
            .into_iter()
            .map(renumber)
            .collect::<String>(),
    );

    let [black, white, watched] =
        [&mut table.black, &mut table.white, &mut spectator].map(|client| {
            client.next("ended");
            broadcasts(client, &table.room)
        });
    assert_eq!(black, white);
    assert_eq!(black, watched);
    assert_eq!(
        black
            .iter()
            .filter(|event| event.contains("\"moved\""))
            .count()
            * 2,
        transcript.len()
    );
    table.state
}

#[test]
fn everyone_gets_the_same_bytes_in_both_starts() {
    let site = Site::start();
    for start in ["classic", "tournament"] {
        assert_eq!(
            replay(&site, DRAW, start)["score"],
            json!({"black": 32, "white": 32})
        );
    }
}

#[test]
fn tournament_games_replay_through_sockets() {
    let Some(file) = data_file("tournament-games.tsv") else {
        return;
    };
    let text = String::from_utf8(file).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let games: Vec<Vec<_>> = rows
        .step_by(20)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(games.len(), 200);

    // The rules are the same on two nodes, where each move costs several times as much.
    let on_two_nodes = std::env::var_os("REVERSI_TEST_POSTGRES").is_some();
    let shares = if on_two_nodes { 1 } else { 4 };
    std::thread::scope(|scope| {
        for share in games.chunks(50).take(shares) {
            scope.spawn(move || {
                let site = Site::start();
                for (game, start) in share
                    .iter()
                    .zip(["classic", "tournament"].into_iter().cycle())
                {
                    let score = replay(&site, game[0], start)["score"].take();
                    assert_eq!(
                        [score["black"].to_string(), score["white"].to_string()],
                        game[1..3]
                    );
                }
            });
        }
    });
}
