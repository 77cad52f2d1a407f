//! Identities: names, tokens, other devices and deletion, and what the host can do about them.

use serde_json::{Value, json};

use crate::support::{Client, Site, WIPE_OUT, wait_until};

fn hello(mut fields: Value) -> Value {
    fields["type"] = json!("hello");
    fields["protocol"] = json!(1);
    fields
}

#[test]
fn a_token_is_issued_once_and_an_unknown_one_makes_no_player() {
    let site = Site::start();
    let ada = site.player("  Ада ");
    assert_eq!(ada.welcome["player"]["name"], "Ада");
    let again = ada.again(site.node()).welcome;
    assert_eq!(
        (&again["player"], again.get("token")),
        (&ada.welcome["player"], None)
    );

    let mut stranger = Client::connect(site.node());
    for token in ["", "\0", &ada.token.to_uppercase()] {
        stranger.refused(
            hello(json!({"token": token, "name": "Eve"})),
            "unknown_token",
        );
    }
    stranger.refused(hello(json!({"name": "a\u{202E}b"})), "bad_request");
    stranger.refused(json!({"type": "ping"}), "hello_required");
}

#[test]
fn a_spectator_can_take_a_name_later_and_a_new_name_reaches_the_room() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let mut spectator = site.spectator();
    spectator.watch(&table.room);
    spectator.refused(json!({"type": "create"}), "name_required");
    assert!(spectator.ask(hello(json!({"name": "Cy"})), "welcome")["token"].is_string());

    let renamed = table
        .black
        .ask(hello(json!({"name": "Lady Ada"})), "welcome")["player"]
        .take();
    assert_eq!(
        renamed,
        json!({"id": table.black.welcome["player"]["id"], "name": "Lady Ada"})
    );
    assert_eq!(table.white.next("renamed")["players"]["black"], renamed);
}

#[test]
fn a_device_code_works_once_and_not_for_long() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let code = ada.ask(json!({"type": "device_code"}), "device_code")["code"].take();
    let phone =
        Client::connect(site.node()).hello(json!({"code": code.as_str().unwrap().to_uppercase()}));
    assert_ne!(phone.token, ada.token);
    assert_eq!(
        phone.again(site.node()).welcome["player"],
        ada.welcome["player"]
    );
    site.spectator()
        .refused(hello(json!({"code": code})), "unknown_code");

    let code = ada.ask(json!({"type": "device_code"}), "device_code")["code"].take();
    site.sql("UPDATE device_codes SET expires_at = expires_at - 300000");
    site.spectator()
        .refused(hello(json!({"code": code})), "unknown_code");
}

#[test]
fn a_deleted_player_leaves_their_games_unnamed() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play("f5d6");
    table
        .black
        .ok(table.request("chat", json!({"text": "I am Ada"})));
    let mut other_tab = table.black.again(site.node());

    assert_eq!(
        table.black.ask(json!({"type": "delete_player"}), "welcome")["player"],
        json!(null)
    );
    assert_eq!(
        table.white.next("ended")["state"]["outcome"]["result"],
        "white"
    );
    let snapshot = table.white.watch(&table.room);
    assert_eq!(snapshot["history"].as_array().unwrap().len(), 2);
    assert!(!snapshot.to_string().contains("Ada"), "{snapshot}");
    other_tab.refused(json!({"type": "create"}), "name_required");
    other_tab.refused(hello(json!({"token": table.black.token})), "unknown_token");
}

#[test]
fn the_host_can_end_a_game_and_remove_a_name_while_it_is_played() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play("f5d6");
    let run = |arguments: [&str; 2]| {
        site.nodes[0]
            .command()
            .args(arguments)
            .output()
            .unwrap()
            .status
            .success()
    };

    assert!(run(["remove-name", "Ada"]));
    assert_eq!(
        table.white.next("renamed")["players"]["black"]["name"],
        json!(null)
    );
    assert!(run([
        "end-game",
        &format!("https://play.example/r/{}", table.room)
    ]));
    assert_eq!(
        table.white.next("ended")["state"]["outcome"]["reason"],
        "aborted"
    );
    assert!(!run(["remove-name", "Ada"]) && !run(["end-game", &table.room]));
}

#[test]
fn what_is_old_and_unused_is_cleared_away() {
    let mut site = Site::with_flags(&["--keep-games", "90d"]);
    let idler = site.player("Idler");
    let [mut ancient, mut recent, mut unstarted] = [(); 3].map(|()| site.table(json!({})));
    ancient.play(WIPE_OUT);
    recent.play(WIPE_OUT);
    recent
        .black
        .ok(recent.request("chat", json!({"text": "good game"})));
    unstarted.black.ok(unstarted.request("abort", json!({})));
    site.sql(&format!(
        "UPDATE players SET seen_day = seen_day - 31;
         UPDATE rooms SET ended_at = ended_at - 86400001;
         UPDATE rooms SET ended_at = 1 WHERE id = '{}'",
        ancient.room
    ));
    site.restart();

    // Players go last. Asking for this one by token would count as a visit.
    let id = idler.welcome["player"]["id"].as_str().unwrap();
    let exists = || {
        site.nodes[0]
            .command()
            .args(["remove-name", id])
            .output()
            .unwrap()
            .status
            .success()
    };
    wait_until("the idler is gone", || (!exists()).then_some(()));
    for gone in [&ancient, &unstarted] {
        assert_eq!(
            site.get(&format!("/api/v1/rooms/{}", gone.room)).status,
            404
        );
    }
    assert_eq!(recent.reconnect(&site)["chat"], json!([]));
}
