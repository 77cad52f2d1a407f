//! Bots on the wire: their mark, their list, and their distance from people.

use serde_json::{Value, json};

use crate::ratings::{black_wins, clock, page_of};
use crate::support::{Client, Site, wait_until};

fn bot(site: &Site, name: &str) -> Client {
    Client::connect(site.node()).hello(json!({"name": name, "bot": true}))
}

fn names(list: &Value) -> Value {
    let entries = list.as_array().unwrap().iter();
    entries.map(|entry| entry["name"].clone()).collect()
}

fn waiting(site: &Site) -> Value {
    site.get("/api/v1/bots").json()["bots"].take()
}

fn follow() -> Value {
    json!({"type": "inbox", "follow": true})
}

#[test]
fn a_bot_is_listed_on_every_node_while_it_follows_its_inbox() {
    let site = Site::start();
    let [mut first, mut second] = ["First", "Second"].map(|name| bot(&site, name));
    site.player("Ada").ok(follow());
    assert_eq!(waiting(&site), json!([]));

    let no_time = json!({"clock": {"kind": "per_move", "move_ms": 0}});
    let unplayable = json!({"type": "inbox", "follow": true, "suggests": no_time});
    assert_eq!(first.request(unplayable)["key"], "bad_move_time");
    first.ok(json!({"type": "inbox", "follow": true, "suggests": {"clock": clock()}}));
    second.ok(follow());
    for _ in &site.nodes {
        let expected = json!([
            {"id": first.id(), "name": "First", "bot": true, "rating": null, "suggests": {"clock": clock()}},
            {"id": second.id(), "name": "Second", "bot": true, "rating": null, "suggests": {}},
        ]);
        assert_eq!(waiting(&site), expected);
    }

    let until_listed = |expected: Value| {
        wait_until("the list changes", || {
            (names(&waiting(&site)) == expected).then_some(())
        });
    };
    first.ok(json!({"type": "inbox", "follow": false}));
    until_listed(json!(["Second"]));
    drop(second);
    until_listed(json!([]));
}

#[test]
fn a_bot_whose_node_has_died_leaves_the_list_when_its_lease_ends() {
    let mut site = Site::start();
    let mut waiter = bot(&site, "Waiter");
    waiter.ok(follow());
    site.restart();
    site.sql("UPDATE waiting_bots SET expires_at = expires_at - 15000");
    assert_eq!(waiting(&site), json!([]));
}

#[test]
fn one_address_cannot_fill_the_list() {
    let site = Site::with_flags(&[]);
    let hello = json!({"name": "Many", "bot": true});
    let mut bots = [(); 11].map(|()| Client::connect(&site.nodes[0]).hello(hello.clone()));
    let (last, others) = bots.split_last_mut().unwrap();
    for other in others.iter_mut() {
        other.ok(follow());
    }
    // Asking again takes no second place.
    others[0].ok(follow());
    assert_eq!(last.request(follow())["key"], "too_many_bots");
}

#[test]
fn the_mark_reaches_a_game_in_play_and_never_comes_off() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table
        .white
        .ok(json!({"type": "hello", "protocol": 1, "bot": true}));
    let cards = table.black.next("cards")["cards"].take();
    assert_eq!(
        [&cards["black"]["bot"], &cards["white"]["bot"]],
        [false, true]
    );

    table
        .white
        .ok(json!({"type": "hello", "protocol": 1, "bot": false}));
    assert_eq!(page_of(&site, &table.white)["bot"], true);
    let games = table.black.ask(json!({"type": "games"}), "games");
    assert_eq!(games["rooms"][0]["cards"]["white"]["bot"], true);
}

#[test]
fn quick_pairing_keeps_bots_and_people_apart_whoever_comes_first() {
    let site = Site::start();
    for (seconds, bots_first) in [(60, true), (120, false)] {
        let clock = json!({"kind": "per_move", "move_ms": seconds * 1000});
        let pair = json!({"type": "pair", "clock": clock});
        let mut players = [0, 1, 2, 3].map(|at| match (at % 2 == 0) == bots_first {
            true => bot(&site, "Engine"),
            false => site.player("Ada"),
        });
        let rooms = [0, 1, 2, 3].map(|at| players[at].ask(pair.clone(), "snapshot")["room"].take());
        assert_eq!(rooms[..2], rooms[2..]);
        assert_ne!(rooms[0], rooms[1]);
    }

    // Nor can a bot pick the waiting person from the lobby.
    let mut ada = site.player("Ada");
    let waiting = ada.ask(json!({"type": "pair", "clock": clock()}), "snapshot");
    let join = json!({"type": "join", "room": waiting["room"]});
    assert_eq!(
        bot(&site, "Engine").request(join)["key"],
        "waits_for_a_person"
    );
    // Nor take the waiting place first, and say what it is afterwards.
    ada.ok(json!({"type": "hello", "protocol": 1, "bot": true}));
    assert_eq!(ada.next("ended")["room"], waiting["room"]);
}

#[test]
fn bots_have_a_leaderboard_of_their_own() {
    let site = Site::start();
    let (winner, _) = black_wins(bot(&site, "Engine"), site.player("Ada"));
    assert_eq!(page_of(&site, &winner)["rating"]["games"], 1);
    site.sql("UPDATE ratings SET deviation = 100");
    let leaders =
        |query| names(&site.get(&format!("/api/v1/leaderboard{query}")).json()["players"]);
    assert_eq!(leaders(""), json!(["Ada"]));
    assert_eq!(leaders("?bots=true"), json!(["Engine"]));
}
