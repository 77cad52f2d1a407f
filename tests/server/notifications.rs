//! Notifications, as a service on loopback gets them. No test here names any other.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::push_service::PushService;
use crate::support::{Client, Site, Table, command, missing, success, tools, wait_until};

/// A browser's keys, made for these tests.
const PRIVATE_KEY: &str = "a3d07ce383f7d5fe08341dc920adc602ff952c98f77a161753bc472cd575b672";
const PUBLIC_KEY: &str =
    "BORPDV57T5YVfLg7QfwGG029cTXRf_wKjrBtz0md-CDzk0aHqWPEKLyGiNiDSx6KLIaF7I8NuR6hIroJNpKQKEc";
const AUTH: &str = "c2l4dGVlbiBieXRlcyBvaw";

fn site_with(flags: &[&str]) -> Site {
    Site::with_flags(&[&["--rate-limits", "off"], flags].concat())
}

fn push(endpoint: String) -> Value {
    let keys = json!({"p256dh": PUBLIC_KEY, "auth": AUTH});
    let subscription = json!({"endpoint": endpoint, "expirationTime": null, "keys": keys});
    json!({"type": "push", "subscription": subscription})
}

fn an_hour_a_move() -> Value {
    json!({"clock": {"kind": "per_move", "move_ms": 3_600_000}})
}

/// Another device of the same player's.
fn linked(site: &Site, player: &mut Client) -> Client {
    let code = player.ask(json!({"type": "device_code"}), "device_code")["code"].take();
    Client::connect(site.node()).hello(json!({"code": code}))
}

fn count(site: &Site, rows: &str) -> u32 {
    let query = format!("SELECT count(*) FROM {rows}");
    match &site.database {
        Some(database) => database.sql(&query).parse().unwrap(),
        None => (site.nodes[0]
            .sqlite()
            .query_row(&query, [], |row| row.get(0)))
        .unwrap(),
    }
}

/// White has subscribed and left, and Black has moved.
fn whites_turn(site: &Site, endpoints: &[String]) -> Table {
    let mut table = site.table(an_hour_a_move());
    for endpoint in endpoints {
        linked(site, &mut table.white).ok(push(endpoint.clone()));
    }
    table.white.ok(table.request("unwatch", json!({})));
    table.play("f5");
    table
}

#[test]
fn a_ban_ends_a_players_subscriptions() {
    let service = PushService::start();
    let site = site_with(&["--push-origins", &service.origin]);
    site.player("Mal")
        .ok(push(format!("{}/mal", service.origin)));
    assert_eq!(count(&site, "subscriptions"), 1);
    site.run(&["ban", "Mal"]);
    assert_eq!(count(&site, "subscriptions"), 0);
}

#[test]
fn an_independent_library_decrypts_a_push_and_verifies_who_sent_it() {
    let python = || {
        let mut python = command("python3");
        python.env("PYTHONPATH", tools().join("python"));
        python
    };
    let import = python().args(["-c", "import http_ece"]).output();
    if !import.is_ok_and(|output| output.status.success()) {
        return missing("Python's http_ece");
    }
    let service = PushService::start();
    let contact = "mailto:host@club.example";
    let mut site = site_with(&["--push-origins", &service.origin, "--push-contact", contact]);
    let server_key = site.spectator().welcome["push_key"].take();
    site.restart();
    assert_eq!(site.spectator().welcome["push_key"], server_key);
    let table = whites_turn(&site, &[format!("{}/bo?a=b", service.origin)]);

    let post = service.next();
    post.answer("201 Created");
    assert_eq!(post.path, "/bo?a=b");
    assert_eq!(post.headers["content-encoding"], "aes128gcm");
    assert!(post.headers["ttl"].parse::<u32>().unwrap() >= 3_600);
    assert_eq!(post.headers["topic"].len(), 32);
    let signed = post.headers["authorization"].strip_prefix("vapid t=");
    let (token, key) = signed.unwrap().split_once(", k=").unwrap();
    assert_eq!(key, server_key);

    let given = json!({
        "body": post.body, "private_key": PRIVATE_KEY, "auth": AUTH, "token": token, "server_key": key,
    });
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/decrypt_push.py");
    let read = success(python().args([script, &given.to_string()]));
    let read: Value = serde_json::from_str(&read).unwrap();
    let expected = json!({
        "kind": "turn", "args": {"room": table.room, "position": 1, "opponent": "Ada"},
        "title": "Reversi", "body": "It is your turn against Ada.", "page": format!("r/{}", table.room),
    });
    assert_eq!(read["message"], expected);
    assert_eq!(read["claims"]["aud"], service.origin);
    assert_eq!(read["claims"]["sub"], contact);
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs();
    assert!((now..now + 86_400).contains(&read["claims"]["exp"].as_u64().unwrap()));
}

#[test]
fn each_event_is_told_once_and_none_to_a_player_who_is_looking() {
    let ntfy = PushService::start();
    let site = site_with(&[
        "--push-origins=none",
        "--ntfy-token=tk_secret",
        "--public-url=https://club.example/reversi",
        &format!("--ntfy-url={}", ntfy.origin),
    ]);
    let (mut ada, mut bo) = (site.player("Ada"), site.player("Bo"));
    assert_eq!(bo.welcome["push_key"], json!(null));
    let turn_on = json!({"type": "ntfy", "on": true});
    let topic = bo.ask(turn_on.clone(), "notifications")["ntfy"].take();
    assert_eq!(bo.ask(turn_on, "notifications")["ntfy"], topic);
    // Each post must be the very next, so one that should not have come fails the check after it.
    let expect = |sentence: &str, room: &str| {
        let post = ntfy.next();
        post.answer("200 OK");
        assert_eq!(String::from_utf8_lossy(&post.body), sentence);
        assert_eq!(format!("{}{}", ntfy.origin, post.path), topic);
        assert_eq!(
            post.headers["click"],
            format!("https://club.example/reversi/r/{room}")
        );
        assert_eq!(post.headers["authorization"], "Bearer tk_secret");
    };
    let room_of = |snapshot: &Value| snapshot["room"].as_str().unwrap().to_owned();

    let invite = bo.ask(json!({"type": "create"}), "snapshot");
    bo.ok(json!({"type": "unwatch", "room": invite["room"]}));
    ada.ok(json!({"type": "join", "invite": invite["invite"]}));
    expect("An opponent has joined your game.", &room_of(&invite));

    let challenge = json!({"type": "create", "against": bo.welcome["player"]["id"]});
    let challenge = room_of(&ada.ask(challenge, "snapshot"));
    expect("Someone challenges you to a game.", &challenge);

    // Nobody is told of each turn in a fast game.
    let blitz = json!({"clock": {"kind": "fischer", "initial_ms": 600_000, "increment_ms": 0}});
    let mut fast = Table::seat(ada.again(site.node()), bo.again(site.node()), blitz);
    fast.white.ok(fast.request("unwatch", json!({})));
    fast.play("f5");
    fast.black
        .ok(fast.request("offer", json!({"kind": "draw"})));
    expect("Your opponent offers a draw.", &fast.room);
    fast.white.ok(fast.request("accept", json!({"offer": 1})));
    fast.white
        .ok(fast.request("offer", json!({"kind": "rematch"})));
    let rematch = fast
        .black
        .ask(fast.request("offer", json!({"kind": "rematch"})), "rematch");
    expect(
        "Your opponent has accepted the rematch.",
        rematch["next"].as_str().unwrap(),
    );

    let mut slow = Table::seat(
        ada.again(site.node()),
        bo.again(site.node()),
        an_hour_a_move(),
    );
    slow.play("f5d6c3");
    slow.white
        .ok(json!({"type": "visibility", "visible": false}));
    assert_eq!(count(&site, "alerts WHERE topic LIKE 'turn%'"), 0);
    slow.play("d3c4");
    expect("It is your turn.", &slow.room);

    // The reminder is due with a fifth of the hour left.
    let pass = |minutes: u32| {
        let time = minutes * 60_000;
        site.sql(&format!(
            "UPDATE alerts SET due_at = due_at - {time} WHERE topic LIKE 'time%'"
        ));
    };
    pass(46);
    slow.black
        .ok(slow.request("offer", json!({"kind": "takeback"})));
    expect("Your opponent asks to take a move back.", &slow.room);
    pass(2);
    expect("Your time is running short.", &slow.room);

    wait_until("the queue is empty", || {
        (count(&site, "alerts") == 0).then_some(())
    });
    assert!(ntfy.has_had_no_more());
    let turn_off = json!({"type": "ntfy", "on": false});
    assert_eq!(bo.ask(turn_off, "notifications")["ntfy"], json!(null));
}

#[test]
fn a_dead_subscription_is_dropped_a_busy_service_is_left_alone_and_no_redirect_is_followed() {
    let (service, unlisted) = (PushService::start(), PushService::start());
    let site = site_with(&["--push-origins", &service.origin]);
    let endpoints = ["busy", "gone", "moved"].map(|path| format!("{}/{path}", service.origin));
    let mut table = whites_turn(&site, &endpoints);
    let [busy, gone, moved] = service.next_few();
    let refused_at = Instant::now();
    busy.answer("429 Too Many Requests\r\nRetry-After: 3");
    gone.answer("410 Gone");
    moved.answer(&format!("303 See Other\r\nLocation: {}/", unlisted.origin));

    let again = service.next();
    assert!(refused_at.elapsed() >= Duration::from_millis(2_900));
    assert_eq!(
        (&*again.path, &again.headers["topic"]),
        ("/busy", &busy.headers["topic"])
    );
    again.answer("201 Created");
    assert_eq!(count(&site, "subscriptions"), 2);
    table
        .black
        .ok(table.request("offer", json!({"kind": "draw"})));
    assert_eq!(
        service.next_few().map(|post| post.path),
        ["/busy", "/moved"]
    );
    assert!(unlisted.has_had_no_more());
}

#[test]
fn a_service_that_answers_nothing_holds_up_nobody_and_a_crash_loses_nothing() {
    let (silent, sound) = (PushService::start(), PushService::start());
    let mut site = site_with(&[
        "--push-origins",
        &format!("{},{}", silent.origin, sound.origin),
    ]);
    // This is more than the posts that may be under way to one service, on each of two nodes.
    let crowd: Vec<_> = (0..70)
        .map(|at| format!("{}/{at}", silent.origin))
        .collect();
    let mut stuck = whites_turn(&site, &crowd);
    let unanswered: [_; 32] = silent.next_few();

    let _table = whites_turn(&site, &[format!("{}/bo", sound.origin)]);
    let first_try = sound.next();
    stuck.white.ok(stuck.move_to("d6"));
    // No post to the silent service has timed out yet, so nothing waited for one.
    assert_eq!(count(&site, "alerts WHERE tries > 1"), 0);
    assert!(
        site.nodes
            .iter()
            .all(|node| !node.log().contains("not delivered"))
    );

    site.restart();
    drop(unanswered);
    site.sql("UPDATE alerts SET due_at = due_at - 15000");
    let second_try = sound.next();
    second_try.answer("201 Created");
    assert_eq!(second_try.headers["topic"], first_try.headers["topic"]);
}

#[test]
fn a_subscription_is_checked_and_goes_with_its_device_or_its_player() {
    let (service, unlisted) = (PushService::start(), PushService::start());
    let site = site_with(&["--push-origins", &service.origin]);
    let good = || push(format!("{}/a", service.origin));
    site.spectator().refused(good(), "name_required");
    let mut table = site.table(an_hour_a_move());
    table.play("f5d6c3");
    let bo = &mut table.white;
    let reason = bo.refused(push(unlisted.origin.clone()), "not_allowed");
    assert!(reason.contains(&unlisted.origin), "{reason}");
    bo.refused(
        push(service.origin.replace("//", "//bo:secret@")),
        "bad_request",
    );
    bo.refused(json!({"type": "ntfy", "on": true}), "not_allowed");
    for (key, wrong) in [
        ("auth", "c2hvcnQ"),
        ("p256dh", &PUBLIC_KEY.replace("ORP", "ORQ")),
    ] {
        let mut request = good();
        request["subscription"]["keys"][key] = json!(wrong);
        bo.refused(request, "bad_request");
    }

    let is_pushed = |device: &mut Client| {
        device.ask(json!({"type": "notifications"}), "notifications")["push"] == true
    };
    let stored = || (count(&site, "subscriptions"), count(&site, "alerts"));
    let [mut phone, mut tablet] = [(); 2].map(|()| linked(&site, bo));
    linked(&site, bo).ok(push(format!("{}/0", service.origin)));
    for (at, device) in [&mut *bo, &mut phone, &mut tablet].into_iter().enumerate() {
        device.ok(push(format!("{}/{at}", service.origin)));
        device.ok(push(format!("{}/{at}", service.origin)));
    }
    // Each has a reminder of the turn that had already begun.
    assert_eq!(stored(), (3, 3));
    tablet.ok(json!({"type": "push", "subscription": null}));
    assert_eq!(
        [is_pushed(&mut phone), is_pushed(&mut tablet)],
        [true, false]
    );
    let device = phone.ask(json!({"type": "devices"}), "devices")["devices"][0]["device"].take();
    bo.ok(json!({"type": "sign_out", "device": device}));
    assert_eq!(stored(), (1, 1));
    bo.ok(json!({"type": "delete_player"}));
    assert_eq!(stored(), (0, 0));
}

#[test]
fn a_banned_player_is_told_nothing_more() {
    let service = PushService::start();
    let site = Site::with_flags(&["--push-origins", &service.origin]);
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| site.player(name));
    bo.ok(push(format!("{}/bo", service.origin)));
    cy.ok(push(format!("{}/cy", service.origin)));
    // Their alerts wait in the queue until the ban is in place.
    site.sql("UPDATE subscriptions SET resting_until = 9000000000000000");
    let mut table = Table::seat(ada.again(site.node()), bo.again(site.node()), json!({}));
    table.white.ok(table.request("unwatch", json!({})));
    table
        .black
        .ok(table.request("offer", json!({"kind": "draw"})));
    ada.ok(json!({"type": "create", "against": cy.welcome["player"]["id"]}));
    assert_eq!(count(&site, "alerts"), 2);
    let id = bo.welcome["player"]["id"].as_str().unwrap();
    site.sql(&format!(
        "INSERT INTO standings (player, banned) VALUES ('{id}', 1)"
    ));
    site.sql("UPDATE subscriptions SET resting_until = 0");

    let post = service.next();
    post.answer("201 Created");
    assert_eq!(post.path, "/cy");
    wait_until("the queue is empty", || {
        (count(&site, "alerts") == 0).then_some(())
    });
    assert!(service.has_had_no_more());
}

#[test]
fn a_tournaments_round_is_told_to_a_player_with_a_board_and_opens_it() {
    let ntfy = PushService::start();
    let site = site_with(&[
        "--public-url=https://club.example",
        &format!("--ntfy-url={}", ntfy.origin),
    ]);
    let [mut olga, mut ada, mut bo] = ["Olga", "Ada", "Bo"].map(|name| site.player(name));
    let create = json!({"type": "tournament_create", "name": "Winter Open", "format": "swiss"});
    let made = olga.ask(create, "tournament");
    for player in [&mut ada, &mut bo] {
        player.ok(json!({"type": "tournament_join", "invite": made["invite"]}));
    }
    bo.ok(json!({"type": "ntfy", "on": true}));
    olga.ok(json!({"type": "tournament_round", "tournament": made["tournament"], "round": 1}));

    let post = ntfy.next();
    post.answer("200 OK");
    assert_eq!(
        String::from_utf8_lossy(&post.body),
        "Round 1 of Winter Open has begun."
    );
    let games = bo.ask(json!({"type": "games"}), "games");
    let room = games["rooms"][0]["room"].as_str().unwrap();
    assert_eq!(
        post.headers["click"],
        format!("https://club.example/r/{room}")
    );
}

#[test]
fn ten_devices_can_be_pushed_to_and_an_eleventh_is_told_why_not() {
    let service = PushService::start();
    let site = Site::with_flags(&["--push-origins", &service.origin]);
    let mut ada = site.player("Ada");
    let code = ada.ask(json!({"type": "recovery_code"}), "recovery_code")["code"].take();
    for device in 0..10 {
        let mut device_socket = Client::connect(site.node()).hello(json!({"code": code}));
        device_socket.ok(push(format!("{}/{device}", service.origin)));
    }
    let reason = ada.refused(push(format!("{}/10", service.origin)), "limit_reached");
    assert!(reason.contains("10 of your devices"), "{reason}");
    assert_eq!(count(&site, "subscriptions"), 10);
}
