//! Finding a game: the lobby, quick pairing, and one's own games.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::{Client, Site, WIPE_OUT};

fn ids(page: &Value) -> Vec<&Value> {
    page["rooms"]
        .as_array()
        .unwrap()
        .iter()
        .map(|room| &room["room"])
        .collect()
}

fn pair(initial_ms: u64) -> Value {
    json!({"type": "pair", "clock": {"kind": "fischer", "initial_ms": initial_ms, "increment_ms": 0}})
}

#[test]
fn the_lobby_follows_an_open_game_from_waiting_to_its_end() {
    let site = Site::start();
    let mut onlooker = site.spectator();
    let (mut ada, mut bo) = (site.player("Ada"), site.player("Bo"));
    let _private = site.table(json!({}));
    assert!(ids(&onlooker.ask(json!({"type": "lobby", "follow": true}), "lobby")).is_empty());
    let mut wait_for = |status: Value| {
        onlooker.take("a change", |event| {
            event["type"] == "lobby" && event["rooms"][0]["status"] == status
        })
    };

    let room = ada.ask(json!({"type": "create", "opponent": "anyone"}), "snapshot")["room"].take();
    assert_eq!(ids(&wait_for(json!("waiting"))), [&room]);
    bo.ok(json!({"type": "join", "room": room}));
    assert_eq!(ids(&wait_for(json!("playing"))), [&room]);
    bo.ok(json!({"type": "abort", "room": room}));
    assert!(ids(&wait_for(json!(null))).is_empty());
}

#[test]
fn lists_come_in_pages_with_open_games_first() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let open = ada.ask(json!({"type": "create", "opponent": "anyone"}), "snapshot")["room"].take();
    let listed = json!({"type": "create", "opponent": "local", "settings": {"listed": true}});
    let mut newest_first: Vec<_> = (0..55)
        .map(|_| ada.ask(listed.clone(), "snapshot")["room"].take())
        .collect();
    newest_first.reverse();

    let first = site.get("/api/v1/rooms").json();
    let second = site
        .get(&format!(
            "/api/v1/rooms?cursor={}",
            first["next"].as_str().unwrap()
        ))
        .json();
    assert_eq!((ids(&first).len(), &second["next"]), (50, &json!(null)));
    let expected: Vec<_> = [&open].into_iter().chain(&newest_first).collect();
    assert_eq!([ids(&first), ids(&second)].concat(), expected);
    assert_eq!(
        ids(&site.get("/api/v1/rooms?status=waiting").json()),
        [&open]
    );
    assert_eq!(
        ids(&site.get("/api/v1/rooms?status=playing").json()),
        expected[1..51]
    );

    let first = ada.ask(json!({"type": "games"}), "games");
    let second = ada.ask(json!({"type": "games", "cursor": first["next"]}), "games");
    assert_eq!(
        [ids(&first), ids(&second)].concat(),
        [&expected[1..], &[&open]].concat()
    );
}

#[test]
fn a_finished_game_moves_to_both_players_past_games() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play(WIPE_OUT);
    for player in [&mut table.black, &mut table.white] {
        assert!(ids(&player.ask(json!({"type": "games"}), "games")).is_empty());
        let past = player.ask(json!({"type": "games", "finished": true}), "games");
        assert_eq!(ids(&past), [&json!(table.room)]);
        assert_eq!(past["rooms"][0]["outcome"]["result"], "black");
    }
}

#[test]
fn pairing_matches_the_same_clock_and_never_oneself() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let waiting = ada.ask(pair(60_000), "snapshot");
    assert_eq!(
        ada.again(site.node()).ask(pair(60_000), "snapshot"),
        waiting
    );
    assert_ne!(
        site.player("Bo").ask(pair(90_000), "snapshot")["room"],
        waiting["room"]
    );
    assert_eq!(
        site.player("Cy").ask(pair(60_000), "snapshot")["room"],
        waiting["room"]
    );
    assert_eq!(ada.next("joined")["state"]["status"], "playing");
}

#[test]
fn a_crowd_that_pairs_at_once_leaves_nobody_waiting() {
    let site = Site::start();
    let mut crowd: Vec<Client> = (0..20).map(|_| site.player("Someone")).collect();
    for player in &mut crowd {
        player.send(&pair(60_000));
    }
    let mut seated = HashMap::<_, u32>::new();
    for player in &mut crowd {
        *seated
            .entry(player.next("snapshot")["room"].take())
            .or_default() += 1;
    }
    assert_eq!(seated.into_values().collect::<Vec<_>>(), [2; 10]);
}

#[test]
fn an_open_game_is_withdrawn_only_once_its_creator_has_left() {
    let site = Site::start();
    let create = json!({"type": "create", "opponent": "anyone"});
    let mut stays = site.player("Ada");
    let kept = stays.ask(create.clone(), "snapshot")["room"].take();
    let left = site.player("Bo").ask(create, "snapshot")["room"].take();

    let mut onlooker = site.spectator();
    onlooker.watch(left.as_str().unwrap());
    assert_eq!(
        onlooker.next("ended")["state"]["outcome"]["reason"],
        "aborted"
    );
    assert_eq!(ids(&site.get("/api/v1/rooms").json()), [&kept]);
}

#[test]
fn quick_pairing_takes_an_open_game_only_if_it_is_the_same_game() {
    let site = Site::start();
    let clock = json!({"kind": "fischer", "initial_ms": 300_000, "increment_ms": 3_000});
    let mut hosts = Vec::new();
    let mut post = |settings| {
        let mut host = site.player("Host");
        let create = json!({"type": "create", "opponent": "anyone", "settings": settings});
        let room = host.ask(create, "snapshot")["room"].take();
        hosts.push(host);
        room
    };
    post(json!({}));
    post(json!({"clock": clock, "hints": false}));
    post(json!({"clock": clock, "start": {"kind": "handicap", "corners": 4}}));
    let plain = post(json!({"clock": clock, "listed": false}));

    let pair = json!({"type": "pair", "clock": clock});
    let met = site.player("Ada").ask(pair.clone(), "snapshot");
    assert_eq!(
        (&met["room"], &met["first_move_ms"]),
        (&plain, &json!(30_000))
    );
    let next = site.player("Bo").ask(pair, "snapshot");
    assert_eq!(next["state"]["status"], "waiting");
}

#[test]
fn a_follower_who_asks_for_changes_gets_only_what_has_changed() {
    let site = Site::start();
    let (mut ada, mut onlooker) = (site.player("Ada"), site.spectator());
    let mut post =
        || ada.ask(json!({"type": "create", "opponent": "anyone"}), "snapshot")["room"].take();
    let older = post();
    let page = onlooker.ask(
        json!({"type": "lobby", "follow": true, "changes": true}),
        "lobby",
    );
    assert_eq!(ids(&page), [&older]);

    let newer = post();
    let change = onlooker.next("lobby_changed");
    assert_eq!(
        (ids(&change), &change["order"]),
        (vec![&newer], &json!([newer, older]))
    );
    ada.ok(json!({"type": "abort", "room": older}));
    let change = onlooker.next("lobby_changed");
    assert_eq!((ids(&change), &change["order"]), (vec![], &json!([newer])));
    assert!(onlooker.drain("lobby").is_empty());
}

#[test]
fn posting_an_open_game_meets_whoever_waits_for_just_that() {
    let site = Site::start();
    let clock = json!({"kind": "fischer", "initial_ms": 300_000, "increment_ms": 3_000});
    let mut ada = site.player("Ada");
    let waiting = ada.ask(json!({"type": "pair", "clock": clock}), "snapshot");
    let post = |color: &Value, mut settings: Value| {
        settings["clock"] = clock.clone();
        json!({"type": "create", "opponent": "anyone", "pair": true, "color": color, "settings": settings})
    };
    let (any, taken) = (json!("random"), &waiting["you"][0]);
    let mut bo = site.player("Bo");
    for other in [
        json!({"type": "create", "opponent": "anyone", "settings": {"clock": clock}}),
        post(taken, json!({})),
        post(&any, json!({"hints": false})),
        post(&any, json!({"start": {"kind": "tournament"}})),
    ] {
        assert_eq!(bo.ask(other, "snapshot")["state"]["status"], "waiting");
    }
    assert_ne!(
        ada.ask(post(&any, json!({})), "snapshot")["room"],
        waiting["room"]
    );

    let met = bo.ask(post(&any, json!({"listed": false})), "snapshot");
    assert_eq!(ada.next("joined")["room"], met["room"]);
    assert_eq!(met["room"], waiting["room"]);
    assert_eq!(met["settings"]["listed"], false);
    let to_watch = site.get("/api/v1/rooms?status=playing").json();
    assert_eq!(to_watch["rooms"], json!([]));
}
