//! Rated games, and what they do to their players' ratings.

use serde_json::{Value, json};

use crate::support::{Client, Site, Table, wait_until};

pub fn clock() -> Value {
    json!({"kind": "fischer", "initial_ms": 3_600_000, "increment_ms": 0})
}

/// A rated game in which both have moved.
pub fn rated_game(black: Client, white: Client) -> Table {
    let create = json!({"rated": true, "settings": {"clock": clock()}});
    let mut table = Table::create(black, white, create);
    table.play("f5d6");
    table
}

/// The two, once Black has won a rated game.
pub fn black_wins(black: Client, white: Client) -> (Client, Client) {
    let mut table = rated_game(black, white);
    table.white.ok(table.request("resign", json!({})));
    (table.black, table.white)
}

pub fn page_of(site: &Site, player: &Client) -> Value {
    site.get(&format!("/api/v1/players/{}", player.id())).json()
}

#[test]
fn a_rated_game_has_two_people_a_clock_an_even_start_and_no_takeback() {
    let site = Site::start();
    let mut ada = site.player("Ada");
    let handicap = json!({"clock": clock(), "start": {"kind": "handicap", "corners": 1}});
    for (opponent, settings, key) in [
        ("friend", json!({}), "rated_needs_clock"),
        ("friend", handicap, "rated_needs_even_start"),
        ("computer", json!({"clock": clock()}), "rated_needs_two"),
        ("local", json!({"clock": clock()}), "rated_needs_two"),
    ] {
        let create =
            json!({"type": "create", "rated": true, "opponent": opponent, "settings": settings});
        assert_eq!(ada.request(create)["key"], key);
    }
    let mut table = rated_game(ada, site.player("Bo"));
    let takeback = table.request("offer", json!({"kind": "takeback"}));
    table.white.refused(takeback, "not_allowed");
    let listed = table.black.ask(json!({"type": "games"}), "games");
    assert_eq!(listed["rooms"][0]["rated"], true);
}

#[test]
fn quick_pairing_never_mixes_those_who_want_a_rated_game_with_those_who_do_not() {
    let site = Site::start();
    let mut players = ["Ada", "Bo", "Cy", "Di"].map(|name| site.player(name));
    let rooms = [0, 1, 2, 3].map(|at| {
        let rated = at % 2 == 0;
        let pair = json!({"type": "pair", "clock": clock(), "rated": rated});
        let mut seated = players[at].ask(pair, "snapshot");
        assert_eq!(seated["rated"], rated);
        seated["room"].take()
    });
    assert_eq!(rooms[..2], rooms[2..]);
}

#[test]
fn the_change_is_shown_after_the_game_and_the_rematch_is_rated_too() {
    let site = Site::start();
    let mut table = rated_game(site.player("Ada"), site.player("Bo"));
    assert_eq!(page_of(&site, &table.black)["rating"], Value::Null);
    table.white.ok(table.request("resign", json!({})));
    let rating = json!({"value": 1662, "deviation": 290, "games": 1, "provisional": true});
    for player in [&mut table.black, &mut table.white] {
        let counted = player.next("cards");
        assert_eq!(
            counted["rating_changes"],
            json!({"black": 162, "white": -162})
        );
        assert_eq!(counted["cards"]["black"]["rating"], rating);
    }
    assert_eq!(page_of(&site, &table.black)["rating"], rating);

    let rematch = table.request("offer", json!({"kind": "rematch"}));
    table.black.ok(rematch.clone());
    let next = table.white.ask(rematch, "rematch")["next"].take();
    let second = table.white.watch(next.as_str().unwrap());
    assert_eq!(
        (&second["rated"], &second["cards"]["white"]["rating"]),
        (&json!(true), &rating)
    );

    // Nobody has moved in it, so giving it up changes nothing.
    table.white.ok(json!({"type": "resign", "room": next}));
    assert_eq!(page_of(&site, &table.black)["rating"], rating);

    // A later game leaves this one's figures alone.
    let (mut ada, _) = black_wins(table.black, table.white);
    assert_eq!(page_of(&site, &ada)["rating"]["games"], 2);
    assert_eq!(ada.watch(&table.room)["cards"]["black"]["rating"], rating);
}

/// With two nodes, both count games from the same feed, and both are killed.
#[test]
fn each_game_counts_exactly_once_through_crashes_and_races() {
    const ROUNDS: usize = 3;
    const AT_ONCE: usize = 4;
    let mut site = Site::start();
    let [ada, bo, mut calm_ada, mut calm_bo] =
        ["Ada", "Bo", "Ada", "Bo"].map(|name| site.player(name));
    for _ in 0..ROUNDS * AT_ONCE {
        (calm_ada, calm_bo) = black_wins(calm_ada, calm_bo);
    }
    let expected = [&calm_ada, &calm_bo].map(|player| page_of(&site, player)["rating"].take());
    assert_eq!(expected[0]["games"], ROUNDS * AT_ONCE);

    // This row is in the way of the loser's, so counting breaks off with the winner's half written.
    let loser = bo.id();
    site.sql(&format!(
        "INSERT INTO rating_changes VALUES ('{loser}', 0, 0, 1, 0, 0, NULL)"
    ));
    for round in 0..ROUNDS {
        let begin = || rated_game(ada.again(site.node()), bo.again(site.node()));
        std::thread::scope(|threads| {
            for mut table in [(); AT_ONCE].map(|()| begin()) {
                threads.spawn(move || table.white.ok(table.request("resign", json!({}))));
            }
        });
        if round == 0 {
            assert_eq!(page_of(&site, &ada)["rating"], Value::Null);
            site.sql("DELETE FROM rating_changes WHERE room IS NULL");
        }
        site.restart();
    }

    // Each of these requests counts whatever is left, so they race with each other too.
    let path = format!("/api/v1/players/{loser}");
    std::thread::scope(|threads| {
        for _ in 0..AT_ONCE {
            let (node, path) = (site.node(), &path);
            threads.spawn(move || node.get(path).json());
        }
    });
    wait_until("all are counted", || {
        let games = page_of(&site, &ada)["rating"]["games"].as_u64()?;
        (games as usize >= ROUNDS * AT_ONCE).then_some(())
    });
    assert_eq!(
        [&ada, &bo].map(|player| page_of(&site, player)["rating"].take()),
        expected
    );
    assert_eq!(
        page_of(&site, &bo)["record"]["white"]["lost"],
        ROUNDS * AT_ONCE
    );
}

#[test]
fn the_leaderboard_has_established_players_who_are_active() {
    let site = Site::start();
    let (ada, bo) = black_wins(site.player("Ada"), site.player("Bo"));
    let (cy, _) = black_wins(site.player("Cy"), site.player("Di"));
    assert_eq!(page_of(&site, &cy)["rating"]["games"], 1);
    let leaders = || {
        let board = site.get("/api/v1/leaderboard").json();
        let players = board["players"].as_array().unwrap().iter();
        players
            .map(|player| player["name"].clone())
            .collect::<Value>()
    };
    assert_eq!(leaders(), json!([]));
    let (ada, bo) = (ada.id(), bo.id());
    site.sql(&format!(
        "UPDATE ratings SET deviation = 110 WHERE player IN ('{ada}', '{bo}')"
    ));
    assert_eq!(leaders(), json!(["Ada", "Bo"]));
    site.sql(&format!(
        "UPDATE ratings SET last_at = last_at - 2592000001 WHERE player = '{ada}'"
    ));
    assert_eq!(leaders(), json!(["Bo"]));
    site.run(&["ban", bo]);
    assert_eq!(leaders(), json!([]));
}

#[test]
fn a_host_can_turn_ratings_off_even_after_they_were_used() {
    let mut site = Site::start();
    let (ada, bo) = black_wins(site.player("Ada"), site.player("Bo"));
    assert_eq!(page_of(&site, &ada)["rating"]["games"], 1);
    let mut table = rated_game(ada, bo);
    for node in &mut site.nodes {
        node.flags.extend(["--ratings".into(), "off".into()]);
    }
    site.restart();

    let snapshot = table.reconnect(&site);
    assert_eq!(snapshot["rated"], false);
    assert_eq!(snapshot["cards"]["black"]["rating"], Value::Null);
    let features = table.black.welcome["features"].as_array().unwrap();
    assert!(!features.contains(&json!("ratings")));
    let pair = json!({"type": "pair", "clock": clock(), "rated": true});
    table.black.refused(pair, "not_allowed");
    assert_eq!(site.get("/api/v1/leaderboard").status, 404);
    let page = page_of(&site, &table.black);
    assert_eq!(
        (&page["rating"], &page["graph"]),
        (&Value::Null, &json!([]))
    );

    // The game that was under way now counts as unrated, and so stays private.
    table.white.ok(table.request("resign", json!({})));
    assert_eq!(page_of(&site, &table.black)["record"], page["record"]);
    let rematch = table.request("offer", json!({"kind": "rematch"}));
    table.black.ok(rematch.clone());
    assert_eq!(table.white.request(rematch)["key"], "ratings_off");
}
