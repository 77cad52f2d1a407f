//! What a host can see and do, from the page and by command, and how each thing is undone.

use serde_json::{Value, json};

use crate::support::{Client, Site, failure, wait_until};

fn column(list: &Value, pointer: &str) -> Value {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item.pointer(pointer).cloned()).collect()
}

/// Undoes the newest entry of the record, which must be of this kind. That works once.
fn undo(host: &mut Client, kind: &str) {
    let entry = host.overview()["record"][0].take();
    assert_eq!(
        (&entry["kind"], &entry["undoable"]),
        (&json!(kind), &json!(true))
    );
    let action = json!({"kind": "undo", "entry": entry["number"]});
    host.act(action.clone());
    host.refused(json!({"type": "host_act", "action": action}), "not_allowed");
}

fn rename(name: &str) -> Value {
    json!({"type": "hello", "protocol": 1, "name": name})
}

#[test]
fn a_host_link_works_once_and_for_a_day() {
    let site = Site::with_flags(&["--public-url", "https://club.example/go"]);
    let link = site.run(&["host-link"]);
    let key = link
        .trim()
        .strip_prefix("https://club.example/go/host#key=");
    let open = json!({"type": "become_host", "key": key.unwrap()});
    let (mut ada, mut bo) = (site.player("Ada"), site.player("Bo"));
    site.spectator().refused(open.clone(), "name_required");
    ada.ok(open.clone());
    ada.ok(open.clone());
    bo.refused(open, "not_allowed");
    assert_eq!(ada.again(site.node()).welcome["host"], true);
    assert_eq!(bo.again(site.node()).welcome["host"], false);

    let late = json!({"type": "become_host", "key": site.key_from("host-link")});
    site.sql("UPDATE host_links SET expires_at = expires_at - 86400001");
    bo.refused(late, "not_allowed");

    let ban = json!({"kind": "ban", "player": site.host("Cy").id(), "on": true});
    ada.refused(json!({"type": "host_act", "action": ban}), "not_allowed");
}

#[test]
fn a_ban_closes_every_socket_and_refuses_every_token_and_code() {
    let mut site = Site::with_flags(&["--contact", "head@club.example"]);
    let (mut host, mut mal) = (site.host("Head"), site.player("Mal"));
    let mut phone = mal.again(site.node());
    let code = mal.ask(json!({"type": "recovery_code"}), "recovery_code")["code"].take();
    let invite = mal.ask(json!({"type": "create"}), "snapshot")["invite"].take();

    site.run(&["ban", mal.id()]);
    site.run(&["ban", "Mal"]);
    for socket in [&mut mal, &mut phone] {
        assert_eq!(socket.next("error")["code"], "banned");
        assert_eq!(socket.close_code(), 1008);
    }
    host.refused(json!({"type": "join", "invite": invite}), "not_playing");
    assert_eq!(
        column(&host.overview()["marked"], "/banned"),
        json!([true, false])
    );
    assert!(site.run(&["players"]).contains("\"Mal\"  banned"));
    assert_eq!(site.run(&["record"]).matches("  ban  ").count(), 1);

    site.restart();
    let reason = site.turned_away(json!({"token": mal.token, "name": "Nice"}), "banned");
    assert!(reason.contains("head@club.example"));
    site.turned_away(json!({"code": code}), "banned");
    assert_eq!(
        site.get_with(&mal.token, "/api/v1/rooms").json()["code"],
        "banned"
    );

    undo(&mut host.again(site.node()), "ban");
    let devices = mal
        .again(site.node())
        .ask(json!({"type": "devices"}), "devices");
    assert_eq!(devices["count"], 1);
}

#[test]
fn a_line_or_a_name_is_erased_for_everyone_and_can_be_put_back() {
    let site = Site::start();
    let mut host = site.host("Head");
    let mut table = site.table(json!({}));
    let (ada, room) = (table.black.id().to_owned(), table.room.clone());
    for text in ["hello", "-rude", "bye"] {
        table.black.ok(table.request("chat", json!({"text": text})));
    }
    let revised = |reader: &mut Client| column(&reader.next("chat_revised")["chat"], "/text");

    site.run(&["remove-line", &room, "Ada", "-rude"]);
    assert_eq!(revised(&mut table.white), json!(["hello", "bye"]));
    assert_eq!(
        column(&host.watch(&room)["chat"], "/text"),
        json!(["hello", "bye"])
    );
    let unsaid = json!({"kind": "erase_line", "room": room, "player": ada, "line": "unsaid"});
    host.refused(json!({"type": "host_act", "action": unsaid}), "not_found");
    undo(&mut host, "erase_line");
    assert_eq!(revised(&mut table.white), json!(["hello", "-rude", "bye"]));

    host.act(json!({"kind": "erase_name", "player": ada}));
    assert_eq!(revised(&mut table.white), json!([]));
    assert_eq!(
        table.white.next("renamed")["players"]["black"]["name"],
        json!(null)
    );
    table.black.refused(rename("A.D.A"), "not_allowed");
    site.player("Ada");
    undo(&mut host, "erase_name");
    assert_eq!(
        table.white.next("renamed")["players"]["black"]["name"],
        "Ada"
    );
    table.black.ok(rename("A.D.A"));
}

#[test]
fn a_silenced_player_can_play_but_neither_chat_nor_rename() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    let say = table.request("chat", json!({"text": "hi"}));
    site.run(&["silence", "Ada"]);
    table.black.refused(say.clone(), "not_allowed");
    table.black.refused(rename("Bo is a fool"), "not_allowed");
    table.black.ok(rename("Ada"));
    let create = json!({"type": "tournament_create", "name": "Bo is a fool", "format": "swiss"});
    table.black.refused(create, "not_allowed");
    table.play("f5");
    site.run(&["unsilence", "Ada"]);
    table.black.ok(say);
    assert!(!site.run(&["record"]).contains("can be undone"));

    table.black.ok(json!({"type": "delete_player"}));
    assert_eq!(site.run(&["record"]), "");
}

#[test]
fn a_host_sees_an_unlisted_game_and_can_end_and_resume_it() {
    let site = Site::start();
    let mut host = site.host("Head");
    let mut table = site.table(json!({}));
    table.play("f5d6c3");
    let seen = wait_until("all three are online", || {
        Some(host.overview()).filter(|seen| seen["online"].as_array().unwrap().len() == 3)
    });
    assert_eq!(column(&seen["games"], "/room"), json!([table.room]));
    let health = ["healthy", "nodes", "players", "games"].map(|key| &seen["health"][key]);
    assert_eq!(json!(health), json!([true, site.nodes.len(), 3, 1]));
    for (search, names) in [("AD", json!(["Ada", "Head"])), ("%", json!([]))] {
        let seen = host.ask(
            json!({"type": "host_overview", "search": search}),
            "host_overview",
        );
        assert_eq!(column(&seen["found"], "/player/name"), names);
    }

    host.act(json!({"kind": "end_game", "room": table.room}));
    assert_eq!(
        table.white.next("ended")["state"]["outcome"]["result"],
        "none"
    );
    undo(&mut host, "end_game");
    let resumed = host.overview()["record"][0].take();
    assert_eq!(resumed["by"]["name"], "Head");
    let board = table.state["board"].clone();
    table.room = resumed["subject"]["room"].as_str().unwrap().into();
    assert_eq!(table.reconnect(&site)["state"]["board"], board);
    table.play("d3c4");

    // Its rematch is a whole game again.
    table.black.ok(table.request("resign", json!({})));
    table
        .black
        .ok(table.request("offer", json!({"kind": "rematch"})));
    table
        .white
        .ok(table.request("offer", json!({"kind": "rematch"})));
    let next = table.white.next("rematch")["next"].take();
    assert_eq!(host.watch(next.as_str().unwrap())["history"], json!([]));
}

#[test]
fn a_host_ends_a_tournament_and_the_record_outlasts_the_host() {
    let site = Site::start();
    let (mut host, mut mal) = (site.host("Head"), site.player("Mal"));
    let create = json!({"type": "tournament_create", "name": "Rude", "format": "swiss"});
    let id = mal.ask(create, "tournament")["tournament"].take();
    mal.ok(json!({"type": "tournament_add", "tournament": id, "name": "Rude too"}));
    host.act(json!({"kind": "end_tournament", "tournament": id}));
    let ended = mal.take("the end", |event| event["status"] == "ended");
    let stored = site.get(&format!("/api/v1/tournaments/{}", id.as_str().unwrap()));
    assert!(!ended.to_string().contains("Rude") && !stored.text.contains("Rude"));
    assert_eq!(stored.json()["closed"], true);

    host.ok(json!({"type": "delete_player"}));
    let record = site.host("Next").overview()["record"].take();
    let entry = ["kind", "by", "by_command"].map(|key| &record[2][key]);
    assert_eq!(json!(entry), json!(["end_tournament", null, false]));
}

#[test]
fn a_teacher_makes_cards_from_a_list_and_replaces_a_lost_one() {
    let site = Site::closed();
    let mut host = site.host("Teacher");
    let make = |names: Value| json!({"type": "host_make_cards", "names": names});
    for (names, cause) in [
        (json!(["Ada", "", "x".repeat(25)]), "Line 3"),
        (json!(["Ada", " Ada "]), "Ada is in the list twice"),
        (json!([" "]), "1 to 100"),
    ] {
        assert!(host.refused(make(names), "bad_request").contains(cause));
    }
    let list = make(json!(["Ada\tLovelace\r", "", "博"]));
    let cards = host.ask(list.clone(), "host_cards")["cards"].take();
    assert_eq!(column(&cards, "/name"), json!(["Ada Lovelace", "博"]));
    host.refused(list, "bad_request");

    let mut thief = site.hello(json!({"code": cards[0]["code"]}));
    thief.ok(rename("Thief"));
    let reset = json!({"type": "host_reset_card", "player": thief.id()});
    let card = host.ask(reset, "host_cards")["cards"][0].take();
    assert_eq!(card["name"], "Ada Lovelace");
    thief.close_code();
    site.turned_away(json!({"token": thief.token}), "not_admitted");
    site.turned_away(json!({"code": cards[0]["code"]}), "not_admitted");
    let mut ada = site.hello(json!({"code": card["code"]}));
    assert_eq!(ada.id(), thief.id());
    let take_over = json!({"type": "host_reset_card", "player": site.member("Own").id()});
    host.refused(take_over, "not_allowed");

    site.run(&["delete-card", ada.id()]);
    assert_eq!(ada.close_code(), 1008);
    let file = site.nodes[0].folder().join("class.txt");
    std::fs::write(&file, "\u{feff}Cy\r\nDee\r\n").unwrap();
    let printed = site.run(&["make-cards", "class.txt"]);
    let code = printed
        .lines()
        .next()
        .unwrap()
        .strip_prefix("Cy\t")
        .unwrap();
    assert_eq!(
        site.hello(json!({"code": code})).welcome["player"]["name"],
        "Cy"
    );
    std::fs::write(&file, b"Zo\xeb").unwrap();
    assert!(failure(site.nodes[0].command().args(["make-cards", "class.txt"])).contains("UTF-8"));
    let all = host.ask(json!({"type": "host_cards"}), "host_cards")["cards"].take();
    assert_eq!(column(&all, "/code"), json!([null, null, null]));
}
