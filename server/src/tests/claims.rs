//! Claiming a win, with real sockets that come and go.

use reversi_protocol::RoomId;
use serde_json::{Value, json};

use super::support::{Client, Site};

/// Two strangers who have both moved, with 30 s allowed for an absence.
async fn strangers(site: &Site) -> (Client, Client, RoomId) {
    let (mut ada, mut bo) = (site.player("Ada").await, site.player("Bo").await);
    let clock = json!({"kind": "fischer", "initial_ms": 300_000, "increment_ms": 0});
    let settings = json!({"start": {"kind": "tournament"}, "clock": clock});
    let room = ada
        .create(json!({"opponent": "anyone", "color": "black", "settings": settings}))
        .await;
    bo.ask(json!({"type": "join", "room": room}), "snapshot")
        .await;
    for (position, (player, square)) in [(&mut ada, "f5"), (&mut bo, "d6")].into_iter().enumerate()
    {
        let request = json!({"type": "move", "room": room, "square": square, "position": position});
        player.ask(request, "moved").await;
    }
    (ada, bo, room)
}

fn about(room: &RoomId, kind: &str) -> Value {
    json!({"type": kind, "room": room})
}

#[tokio::test(start_paused = true)]
async fn both_see_the_countdown_which_a_return_stops_and_a_reload_does_not() {
    let site = Site::start().await;
    let (mut ada, mut bo, room) = strangers(&site).await;
    assert_eq!(
        ada.request(about(&room, "claim")).await["key"],
        "nobody_has_left"
    );

    bo.request(about(&room, "unwatch")).await;
    site.pass_seconds(20).await;
    let shown = ada.take(|event| event["absent"] == "white").await;
    assert!((28_000..=30_000).contains(&shown["claim_in_ms"].as_u64().unwrap()));
    assert_eq!(bo.next("missed").await["claim_in_ms"], shown["claim_in_ms"]);

    bo.ask(about(&room, "watch"), "snapshot").await;
    bo.request(about(&room, "unwatch")).await;
    site.pass_seconds(15).await;
    assert_eq!(
        ada.request(about(&room, "claim")).await["key"],
        "claim_too_early"
    );

    ada.request(about(&room, "unwatch")).await;
    site.pass_seconds(5).await;
    ada.ask(about(&room, "watch"), "snapshot").await;
    site.pass_seconds(11).await;
    let outcome = ada.ask(about(&room, "claim"), "ended").await["state"]["outcome"].take();
    assert_eq!(
        (&outcome["result"], &outcome["reason"]),
        (&json!("black"), &json!("absence"))
    );
}

#[tokio::test(start_paused = true)]
async fn there_is_no_claim_from_someone_whom_a_restart_cut_off() {
    let site = Site::start().await;
    let (ada, bo, room) = strangers(&site).await;
    let token = ada.token.clone();
    drop((ada, bo));
    let site = site.restart().await;
    let mut ada = site.connect(json!({"token": token})).await;
    ada.ask(about(&room, "watch"), "snapshot").await;
    site.pass_seconds(60).await;
    assert_eq!(
        ada.request(about(&room, "claim")).await["key"],
        "nobody_has_left"
    );
}

#[tokio::test(start_paused = true)]
async fn no_countdown_runs_unseen_while_both_are_away() {
    let site = Site::start().await;
    let (mut ada, mut bo, room) = strangers(&site).await;
    let mut onlooker = site.connect(json!({})).await;
    onlooker.ask(about(&room, "watch"), "snapshot").await;
    for player in [&mut bo, &mut ada] {
        player.request(about(&room, "unwatch")).await;
    }
    site.pass_seconds(35).await;
    ada.ask(about(&room, "watch"), "snapshot").await;
    let refusal = ada.request(about(&room, "claim")).await;
    assert_eq!(refusal["args"], json!({"seconds": 30}));
}
