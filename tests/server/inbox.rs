//! A player's inbox: what is in it, in which order, and that it follows every change.

use serde_json::{Value, json};

use crate::support::{Client, Site, Table};

const HOUR: u64 = 3_600_000;

fn follow(player: &mut Client) -> Value {
    player.ask(json!({"type": "inbox", "follow": true}), "inbox")
}

/// Waits for an inbox that fits.
#[track_caller]
fn until(player: &mut Client, fits: impl Fn(&Value) -> bool) -> Value {
    loop {
        let inbox = player.next("inbox");
        if fits(&inbox) {
            return inbox;
        }
    }
}

#[test]
fn the_games_that_need_a_player_come_first_and_the_most_urgent_of_those() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    site.spectator()
        .refused(json!({"type": "inbox", "follow": true}), "name_required");
    let game = |hours: u64, moves: &str| {
        let clock = json!({"kind": "per_move", "move_ms": hours * HOUR});
        let settings = json!({"clock": (hours > 0).then_some(clock)});
        let mut table = Table::seat(ada.again(site.node()), site.player("Bo"), settings);
        table.play(moves);
        table
    };
    let [soon, later, untimed] = [2, 48, 0].map(|hours| game(hours, "f5d6"));
    let theirs = game(1, "f5d6c3");
    let mut offered = game(3, "f5d6c3");
    offered
        .white
        .ok(offered.request("offer", json!({"kind": "draw"})));
    let mut over = game(1, "f5d6");
    over.black.ok(over.request("resign", json!({})));
    let invite = ada.ask(json!({"type": "create"}), "snapshot");

    let inbox = follow(&mut ada);
    let games = inbox["games"].as_array().unwrap();
    let hours_left = |game: &Value| game["due_in_ms"].as_u64().map(|ms| ms.div_ceil(HOUR));
    let shown = |game: &Value| {
        json!([
            game["room"],
            game["your_turn"],
            hours_left(game),
            game["offer"]
        ])
    };
    let expected = json!([
        [soon.room, true, 2, null],
        [later.room, true, 48, null],
        [untimed.room, true, null, null],
        [offered.room, false, 3, "draw"],
        [theirs.room, false, 1, null],
        [invite["room"], false, null, null],
    ]);
    assert_eq!(games.iter().map(shown).collect::<Value>(), expected);
    assert_eq!(games[0]["board"], soon.state["board"]);
    assert_eq!(games[0]["players"]["white"]["name"], "Bo");
    assert_eq!(inbox["challenges"], json!([]));
}

#[test]
fn an_inbox_follows_a_challenge_and_its_game_from_any_node_until_it_is_told_to_stop() {
    let site = Site::start();
    let (mut ada, mut bo) = (site.player("Ada"), site.player("Bo"));
    // With two nodes, one of these is on the other, and neither follows a room.
    let mut tabs = [(); 2].map(|()| bo.again(site.node()));
    for tab in &mut tabs {
        assert_eq!(follow(tab)["games"], json!([]));
    }
    let mut expect = |fits: &dyn Fn(&Value) -> bool| {
        for tab in &mut tabs {
            until(tab, fits);
        }
    };

    let challenge = json!({
        "type": "create", "against": bo.welcome["player"]["id"], "color": "black",
        "settings": {"start": {"kind": "tournament"}},
    });
    let withdrawn = ada.ask(challenge.clone(), "snapshot")["room"].take();
    expect(&|inbox| inbox["challenges"][0]["room"] == withdrawn);
    ada.ok(json!({"type": "abort", "room": withdrawn}));
    expect(&|inbox| inbox["challenges"] == json!([]));

    let room = ada.ask(challenge, "snapshot")["room"].take();
    expect(&|inbox| inbox["challenges"][0]["players"]["black"]["name"] == "Ada");
    bo.ok(json!({"type": "join", "room": room}));
    expect(&|inbox| inbox["challenges"] == json!([]) && inbox["games"][0]["your_turn"] == false);
    ada.ok(json!({"type": "move", "room": room, "square": "f5", "position": 0}));
    expect(&|inbox| inbox["games"][0]["your_turn"] == true);
    ada.ok(json!({"type": "resign", "room": room}));
    expect(&|inbox| inbox["games"] == json!([]));
    for player in [&mut ada, &mut bo] {
        player.ok(json!({"type": "offer", "room": room, "kind": "rematch"}));
    }
    expect(&|inbox| inbox["games"][0]["your_turn"] == true);

    // Whoever stops following, or becomes someone else, hears no more.
    let [mut stopped, mut switched] = tabs;
    stopped.ok(json!({"type": "inbox", "follow": false}));
    switched.ok(json!({"type": "hello", "protocol": 1, "token": ada.token}));
    let mut witnesses = [(); 2].map(|()| bo.again(site.node()));
    for witness in &mut witnesses {
        follow(witness);
    }
    bo.ok(json!({"type": "create"}));
    for witness in &mut witnesses {
        until(witness, |inbox| inbox["games"][1].is_object());
    }
    assert!(stopped.drain("inbox").is_empty() && switched.drain("inbox").is_empty());
}
