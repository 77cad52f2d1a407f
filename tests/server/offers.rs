//! Draws, takebacks and rematches.

use serde_json::json;

use crate::support::{PASS, Site, WIPE_OUT};

#[test]
fn only_the_opponent_can_accept_a_draw_and_it_outlasts_a_restart() {
    let mut site = Site::start();
    let mut table = site.table(json!({}));
    table.play("f5d6");
    table
        .black
        .ok(table.request("offer", json!({"kind": "draw"})));
    let offer = table.white.next("offered")["offer"].take();

    site.restart();
    assert_eq!(
        table.reconnect(&site)["offers"],
        json!([{"offer": offer, "kind": "draw", "color": "black"}])
    );
    let accept = table.request("accept", json!({"offer": offer}));
    table.black.refused(accept.clone(), "not_allowed");
    site.player("Cy").refused(accept.clone(), "not_a_player");
    table.white.ok(accept.clone());
    assert_eq!(table.black.next("offer_closed")["reason"], "accepted");
    assert_eq!(
        table.black.next("ended")["state"]["outcome"],
        json!({"result": "draw", "reason": "agreement", "official_score": {"black": 32, "white": 32}})
    );
    table.white.refused(accept, "stale_offer");
}

#[test]
fn an_offer_lapses_on_the_next_move_and_cannot_be_repeated_at_once() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let draw = table.request("offer", json!({"kind": "draw"}));
    let offer = table.white.ask(draw.clone(), "offered")["offer"].take();
    table.play("f5");
    assert_eq!(table.white.next("offer_closed")["reason"], "lapsed");
    table.black.refused(
        table.request("accept", json!({"offer": offer})),
        "stale_offer",
    );
    assert!(
        table
            .white
            .refused(draw.clone(), "not_allowed")
            .contains("4 more moves")
    );
    table.play("d6c3d3c4");
    table.white.ok(draw);
}

#[test]
fn a_takeback_after_a_pass_leaves_the_asker_to_move() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play(PASS);
    let stale = table.move_to("f6");
    table.play("e3");
    let offer = table.white.ask(
        table.request("offer", json!({"kind": "takeback"})),
        "offered",
    );
    table
        .black
        .ok(table.request("accept", json!({"offer": offer["offer"]})));

    let back = table.white.next("taken_back");
    assert_eq!(
        (&back["moves"], &back["state"]["turn"]),
        (&json!(1), &json!("white"))
    );
    assert_eq!(back["state"]["score"], json!({"black": 8, "white": 4}));
    assert_eq!(back["state"]["position"], 10);
    table.white.refused(stale, "stale_position");
}

#[test]
fn a_rematch_swaps_colours_and_spectators_can_follow() {
    let site = Site::start();
    let mut table =
        site.table(json!({"hints": false, "clock": {"kind": "per_move", "move_ms": 600_000}}));
    let mut spectator = site.spectator();
    let old = spectator.watch(&table.room);
    let rematch = table.request("offer", json!({"kind": "rematch"}));
    table.black.refused(rematch.clone(), "not_allowed");
    table.play(WIPE_OUT);
    table.black.ok(rematch.clone());
    table.white.ok(rematch.clone());

    let next = spectator.next("rematch")["next"].take();
    let new = spectator.watch(next.as_str().unwrap());
    assert_eq!(
        new["players"],
        json!({"black": old["players"]["white"], "white": old["players"]["black"]})
    );
    assert_eq!(
        (&new["settings"], &new["state"]),
        (&old["settings"], &old["state"])
    );
    assert_eq!(new["previous"], table.room);
    assert_eq!(spectator.watch(&table.room)["next"], next);
    table.black.refused(rematch, "not_allowed");
    table
        .white
        .ok(json!({"type": "move", "room": next, "square": "f5", "position": 0}));
}

#[test]
fn a_rematch_needs_two_players_who_can_begin_a_game() {
    let site = Site::with_flags(&["--max-open-rooms", "1"]);
    let mut table = site.table(json!({}));
    table.play(WIPE_OUT);
    let rematch = table.request("offer", json!({"kind": "rematch"}));
    table.black.ok(rematch.clone());
    table.black.ok(json!({"type": "create"}));
    table.white.refused(rematch.clone(), "limit_reached");
    table.black.ok(json!({"type": "delete_player"}));
    table.white.refused(rematch, "not_allowed");
}
