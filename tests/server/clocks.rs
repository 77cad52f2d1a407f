//! Clocks in real time. Their arithmetic is tested in virtual time, in the server's `room`.

use serde_json::{Value, json};

use crate::support::{PASS, Site, WIPE_OUT, wait_until};

fn fischer(initial_ms: u64, increment_ms: u64) -> Value {
    json!({"clock": {"kind": "fischer", "initial_ms": initial_ms, "increment_ms": increment_ms}})
}

#[test]
fn clocks_start_once_both_have_moved_and_stop_at_the_end() {
    let site = Site::start();
    let mut table = site.table(fischer(600_000, 0));
    table.play(&WIPE_OUT[..2]);
    assert_eq!(
        table.state["clock"],
        json!({"black_ms": 600_000, "white_ms": 600_000, "running": null})
    );
    table.play(&WIPE_OUT[2..4]);
    assert_eq!(table.state["clock"]["running"], "black");
    table.play(&WIPE_OUT[4..]);
    assert_eq!(table.state["clock"]["running"], json!(null));
    assert_eq!(table.black.watch(&table.room)["state"], table.state);
}

#[test]
fn an_absent_player_passes_and_only_the_other_clock_runs() {
    let site = Site::start();
    let mut table = site.table(fischer(600_000, 5_000));
    table.play(&PASS[..14]);
    let (last, black_ms) = (
        table.move_to("c1"),
        table.state["clock"]["black_ms"].clone(),
    );
    drop(table.black);
    let clock = table.white.ask(last, "passed")["state"]["clock"].take();
    assert_eq!(
        (&clock["running"], &clock["black_ms"]),
        (&json!("white"), &black_ms)
    );
}

#[test]
fn a_flag_falls_with_nobody_connected_and_the_loser_learns_why() {
    let site = Site::start();
    let mut table =
        site.table(json!({"clock": {"kind": "per_move", "move_ms": 1_000}, "listed": true}));
    table.play("f5d6");
    for player in [&mut table.black, &mut table.white] {
        player.socket.close(None).unwrap();
    }
    // The lobby is read without loading the room.
    wait_until("the game is over", || {
        (site.get("/api/v1/rooms").json()["rooms"] == json!([])).then_some(())
    });

    let state = table.reconnect(&site)["state"].take();
    assert_eq!(
        state["clock"],
        json!({"black_ms": 0, "white_ms": 1_000, "running": null})
    );
    assert_eq!(
        state["outcome"],
        json!({"result": "white", "reason": "timeout", "official_score": {"black": 0, "white": 64}})
    );
}

#[test]
fn a_restart_gives_the_running_clock_its_time_back_once() {
    let mut site = Site::start();
    let mut table = site.table(fischer(600_000, 0));
    table.play("f5d6");
    site.restart();
    let first = table.reconnect(&site);
    let clock = &first["state"]["clock"];
    assert!(clock["black_ms"].as_u64() > Some(600_000), "{clock}");
    assert_eq!(clock["white_ms"], 600_000);
    assert_eq!(table.reconnect(&site)["seq"], first["seq"]);
}
