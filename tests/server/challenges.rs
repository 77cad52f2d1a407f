//! Challenges: a seat that is kept for one player.

use serde_json::{Value, json};

use crate::support::{Client, Site};

fn challenge(to: &Client) -> Value {
    json!({"type": "create", "color": "black", "against": to.id()})
}

#[test]
fn only_the_challenged_player_can_take_the_seat() {
    let site = Site::start();
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| site.player(name));
    let made = ada.ask(challenge(&bo), "snapshot");
    assert_eq!(
        (
            &made["opponent"],
            &made["invite"],
            &made["players"]["white"]
        ),
        (&json!("friend"), &Value::Null, &Value::Null)
    );
    assert_eq!(made["challenge"]["player"], bo.welcome["player"]);
    assert_eq!(site.get("/api/v1/rooms").json()["rooms"], json!([]));

    let join = json!({"type": "join", "room": made["room"]});
    let decline = json!({"type": "decline_challenge", "room": made["room"]});
    cy.refused(join.clone(), "not_allowed");
    cy.refused(decline.clone(), "not_allowed");
    ada.refused(decline.clone(), "not_allowed");
    let joined = bo.ask(join.clone(), "snapshot");
    assert_eq!(
        (&joined["you"], joined.get("challenge")),
        (&json!(["white"]), None)
    );
    assert_eq!(ada.next("joined")["players"]["white"]["name"], "Bo");
    bo.ok(join);
    bo.refused(decline, "not_playing");
}

#[test]
fn a_declined_challenge_says_why_and_a_withdrawn_one_cannot_be_taken() {
    let mut site = Site::start();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| site.player(name));
    let room = ada.ask(challenge(&bo), "snapshot")["room"].take();
    let decline = |reason| json!({"type": "decline_challenge", "room": room, "reason": reason});
    assert!(bo.refused(decline("tired"), "bad_request").contains("busy"));
    bo.ok(decline("clock"));
    bo.ok(decline("busy"));
    assert_eq!(ada.next("challenge_declined")["reason"], "clock");
    assert_eq!(ada.next("ended")["state"]["outcome"]["reason"], "aborted");

    let second = ada.ask(challenge(&bo), "snapshot")["room"].take();
    ada.ok(json!({"type": "abort", "room": second}));
    bo.refused(json!({"type": "join", "room": second}), "not_playing");

    site.restart();
    let stored = site.spectator().watch(room.as_str().unwrap());
    assert_eq!(stored["challenge"]["declined"], "clock");
}

#[test]
fn a_challenge_needs_someone_else_and_cannot_pester_them() {
    let site = Site::with_flags(&[]);
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| site.player(name));
    ada.refused(challenge(&ada), "bad_request");
    for nobody in ["computer", "\0", "019b0000-0000-7000-8000-000000000000"] {
        ada.refused(json!({"type": "create", "against": nobody}), "not_found");
    }
    let open = json!({"type": "create", "opponent": "anyone", "against": bo.id()});
    ada.refused(open, "bad_request");

    for _ in 0..5 {
        let room = ada.ask(challenge(&bo), "snapshot")["room"].take();
        assert_eq!(ada.request(challenge(&bo))["key"], "already_challenged");
        bo.ok(json!({"type": "decline_challenge", "room": room}));
    }
    assert_eq!(ada.request(challenge(&bo))["key"], "challenged_too_often");
    bo.ok(challenge(&ada));

    for _ in 0..10 {
        ada.ok(challenge(&site.player("Cy")));
    }
    let eleventh = ada.request(challenge(&site.player("Di")));
    assert_eq!(eleventh["key"], "too_many_challenges");
}

#[test]
fn a_challenge_follows_its_players_name_and_is_called_off_when_they_are_deleted() {
    let site = Site::start();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| site.player(name));
    let again = challenge(&bo);
    ada.ok(again.clone());
    bo.ok(json!({"type": "hello", "protocol": 1, "name": "Bob"}));
    assert_eq!(ada.next("cards")["challenge"]["player"]["name"], "Bob");
    bo.ok(json!({"type": "delete_player"}));
    ada.next("ended");
    assert_eq!(
        ada.next("cards")["challenge"]["player"]["name"],
        Value::Null
    );
    ada.refused(again, "not_found");
}
