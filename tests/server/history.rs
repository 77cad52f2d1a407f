//! A player's page, their past opponents, their games by filter, and their download.

use serde_json::{Value, json};

use crate::ratings::{black_wins, page_of, rated_game};
use crate::support::{Client, Site, Table, WIPE_OUT};

fn rooms_in(page: &Value) -> Vec<&str> {
    let rooms = page["rooms"].as_array().unwrap().iter();
    rooms.map(|entry| entry["room"].as_str().unwrap()).collect()
}

fn tally(won: u32, drawn: u32, lost: u32) -> Value {
    json!({"won": won, "drawn": drawn, "lost": lost})
}

fn opponents(player: &mut Client) -> Value {
    player.ask(json!({"type": "opponents"}), "opponents")["opponents"].take()
}

#[test]
fn a_page_shows_rated_and_listed_games_and_only_its_player_sees_the_rest() {
    let site = Site::start();
    let mut rated = rated_game(site.player("Ada"), site.player("Bo"));
    rated.white.ok(rated.request("resign", json!({})));
    let mut listed = Table::seat(rated.white, rated.black, json!({"listed": true}));
    listed.play(WIPE_OUT);
    let mut private = Table::seat(listed.white, listed.black, json!({}));
    let draw = private.request("offer", json!({"kind": "draw"}));
    private.black.ok(draw.clone());
    private.white.ok(draw);
    let (mut ada, bo) = (private.black, private.white);
    let create = json!({"type": "create", "opponent": "computer", "color": "black"});
    let computer = ada.ask(create, "snapshot")["room"].take();
    ada.ok(json!({"type": "resign", "room": computer}));

    let page = page_of(&site, &ada);
    assert_eq!(
        (&page["name"], &page["graph"][0]["value"]),
        (&json!("Ada"), &json!(1662))
    );
    assert_eq!(
        page["record"],
        json!({"black": tally(1, 0, 0), "white": tally(0, 0, 1)})
    );
    let won = json!({"opening": "Perpendicular Opening", "color": "black", "won": 1, "drawn": 0, "lost": 0});
    assert_eq!(page["openings"][0], won);
    let public = site.get(&format!("/api/v1/players/{}/games", ada.id()));
    assert_eq!(rooms_in(&public.json()), [&listed.room, &rated.room]);
    for nobody in [
        "computer",
        "%00",
        "%E0",
        "019b0000-0000-7000-8000-000000000000",
    ] {
        assert_eq!(site.get(&format!("/api/v1/players/{nobody}")).status, 404);
    }

    let computer = computer.as_str().unwrap();
    for (mut filter, expected) in [
        (json!({"result": "drawn"}), vec![&*private.room]),
        (json!({"color": "black", "result": "lost"}), vec![computer]),
        (json!({"rated": true}), vec![&rated.room]),
        (json!({"against": "computer"}), vec![computer]),
        (
            json!({"against": bo.id(), "rated": false}),
            vec![&private.room, &listed.room],
        ),
    ] {
        filter["type"] = json!("past_games");
        assert_eq!(rooms_in(&ada.ask(filter, "past_games")), expected);
    }
    let met = opponents(&mut ada);
    assert_eq!(
        (&met[0]["name"], &met[0]["score"], met.get(1)),
        (&json!("Bo"), &tally(1, 1, 1), None)
    );
    site.spectator()
        .refused(json!({"type": "opponents"}), "name_required");
}

#[test]
fn long_lists_and_downloads_come_in_pages_that_miss_no_game() {
    const GAMES: usize = 101;
    let site = Site::start();
    let mut ada = site.player("Ada \"the\" [first]");
    for _ in 0..GAMES {
        let create = json!({"type": "create", "opponent": "computer", "color": "black"});
        let room = ada.ask(create, "snapshot")["room"].take();
        ada.ok(json!({"type": "resign", "room": room}));
        ada.ok(json!({"type": "unwatch", "room": room}));
    }
    let mut pages = |kind: &str| {
        let mut pages = vec![ada.ask(json!({"type": kind}), kind)];
        while let Some(cursor) = pages.last().unwrap()["next"].as_str() {
            pages.push(ada.ask(json!({"type": kind, "cursor": cursor}), kind));
        }
        pages
    };
    let lists = pages("past_games");
    let rooms: std::collections::BTreeSet<_> = lists.iter().flat_map(rooms_in).collect();
    assert_eq!((lists.len(), rooms.len()), (3, GAMES));

    let records = pages("records");
    let file: String = records
        .iter()
        .map(|page| page["pgn"].as_str().unwrap())
        .collect();
    assert_eq!(
        file.matches(r#"[Black "Ada \"the\" [first]"]"#).count(),
        GAMES
    );
    assert_eq!(
        (&records[0]["games"], &records[1]["games"]),
        (&json!(100), &json!(1))
    );
    ada.refused(json!({"type": "records", "cursor": "x"}), "bad_request");
}

#[test]
fn deleting_a_player_counts_their_last_loss_and_then_erases_their_past() {
    let site = Site::start();
    let (ada, bo) = black_wins(site.player("Ada"), site.player("Bo"));
    let mut table = rated_game(ada, bo);
    assert_eq!(opponents(&mut table.black)[0]["score"], tally(1, 0, 0));
    let gone = table.white.id().to_owned();
    table.white.ok(json!({"type": "delete_player"}));

    assert_eq!(page_of(&site, &table.black)["rating"]["games"], 2);
    assert_eq!(site.get(&format!("/api/v1/players/{gone}")).status, 404);
    assert_eq!(opponents(&mut table.black), json!([]));
    let games = table.black.ask(json!({"type": "past_games"}), "past_games");
    for game in [&games["rooms"][0], &games["rooms"][1]] {
        assert_eq!(game["cards"]["white"]["rating"], Value::Null);
        assert_eq!(game["rating_changes"]["white"], Value::Null);
        assert!(game["rating_changes"]["black"].as_i64().unwrap() > 0);
    }
    // Each of these fails if it finds a row to copy.
    site.sql("CREATE TABLE remains (player TEXT CHECK (player IS NULL))");
    for table in ["ratings", "rating_changes", "played", "tallies", "scores"] {
        site.sql(&format!(
            "INSERT INTO remains SELECT player FROM {table} WHERE player = '{gone}'"
        ));
    }
}
