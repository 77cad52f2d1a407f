//! Deep analysis, reviews and puzzles. Every search here is small, and exact where it is checked.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{DRAW, Server, Site, Table, agent, squares, wait_until};

/// Asks for a route's progress, and gives each line as it comes.
fn lines(server: &Server, route: &str) -> (u16, impl Iterator<Item = Value> + use<>) {
    let request = agent().get(format!("{}/api/v1/{route}", server.url()));
    let answer = request
        .header("accept", "application/x-ndjson")
        .call()
        .unwrap();
    let status = answer.status().as_u16();
    let lines = BufReader::new(answer.into_body().into_reader()).lines();
    (
        status,
        lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()),
    )
}

fn api(site: &Site, route: &str) -> Value {
    site.get(&format!("/api/v1/{route}")).json()
}

/// A table at the drawn game's last ten moves, and the query for its first board.
fn ending(site: &Site) -> (Table, String) {
    let state = api(site, &format!("position?moves={}", &DRAW[..100]))["state"].take();
    let start = json!({"kind": "position", "board": state["board"], "turn": state["turn"]});
    (site.table(json!({"start": start})), query_of(&state))
}

fn query_of(position: &Value) -> String {
    let rows: Vec<String> = serde_json::from_value(position["board"].clone()).unwrap();
    format!(
        "board={}&turn={}",
        rows.concat(),
        position["turn"].as_str().unwrap()
    )
}

fn transcript(game: &Value) -> String {
    let moves = game["history"].as_array().unwrap().iter();
    moves.map(|it| it["square"].as_str().unwrap()).collect()
}

#[test]
fn thinking_longer_ends_with_exact_scores_and_a_line_that_reaches_them() {
    let site = Site::start();
    let moves = &DRAW[..96];
    let deep = api(&site, &format!("analysis?moves={moves}&effort=deep"));
    let route = format!("analysis?moves={moves}&effort=deep");
    assert_eq!(lines(site.node(), &route).1.last().as_ref(), Some(&deep));
    assert_eq!(deep["exact"], true);

    let before = api(&site, &format!("position?moves={moves}"))["state"].take();
    assert_eq!(
        (&deep["proven"], &before["turn"]),
        (&before["legal"], &json!("black"))
    );
    let end = api(
        &site,
        &format!("position?moves={moves}{}", deep["line"].as_str().unwrap()),
    );
    let black = end["state"]["outcome"]["official_score"]["black"]
        .as_i64()
        .unwrap();
    assert_eq!(deep["moves"][0]["score"], 2 * black - 64);
    assert_eq!(site.get("/api/v1/analysis?effort=endless").status, 400);
}

#[test]
fn an_address_thinks_about_one_position_at_a_time_and_hanging_up_stops_it() {
    let site = Site::with_flags(&["--search-threads", "1"]);
    let (server, route) = (site.node(), "analysis?moves=f5&effort=deep");
    let (status, mut first) = lines(server, route);
    assert_eq!(
        (status, &first.next().unwrap()["exact"]),
        (200, &json!(false))
    );
    let (status, mut refusal) = lines(server, route);
    assert_eq!(
        (status, &refusal.next().unwrap()["key"]),
        (503, &json!("already_thinking"))
    );

    drop(first);
    // Far fewer tries than would outlast the search, had it gone on.
    let mut tries = 0..500;
    wait_until("the place is free", || {
        assert!(tries.next().is_some());
        (lines(server, route).0 == 200).then_some(())
    });
}

#[test]
fn a_review_is_worked_out_once_and_again_only_for_a_newer_search() {
    let mut site = Site::start();
    let (mut table, start) = ending(&site);
    let route = format!("rooms/{}/review", table.room);
    assert_eq!(api(&site, &route)["key"], "game_not_over");
    table.play(&DRAW[100..]);

    let first: Vec<_> = lines(site.node(), &route).1.collect();
    let review = first.last().unwrap();
    assert_eq!(
        (&first[0]["remaining"], &review["remaining"]),
        (&json!(10), &json!(0))
    );
    let blunder = &review["moves"][6];
    for (field, value) in [("square", "h2"), ("best", "b1"), ("mark", "blunder")] {
        assert_eq!(blunder[field], value, "{blunder}");
    }
    assert_eq!(
        (&review["deciding"], &review["turning_points"][0]),
        (&json!(7), &json!(7))
    );

    // The game is drawn, so the losses differ by the lead that Black began with.
    let loss = |color: &str| {
        review["totals"][color]["phases"]["endgame"]
            .as_i64()
            .unwrap()
    };
    assert_eq!(
        review["moves"][0]["choices"][0]["score"],
        loss("black") - loss("white")
    );
    let moves = review["moves"].as_array().unwrap().iter();
    let times = moves
        .filter(|it| it["color"] == "black")
        .map(|it| it["time_ms"].as_u64().unwrap());
    assert_eq!(review["totals"]["black"]["time_ms"], times.sum::<u64>());

    site.restart();
    assert_eq!(
        lines(site.node(), &route).1.collect::<Vec<_>>(),
        std::slice::from_ref(review)
    );
    let pasted = format!("review?{start}&moves={}", &DRAW[100..]);
    let same = lines(site.node(), &pasted).1.next().unwrap();
    assert_eq!(
        (&same["remaining"], &same["moves"][0]["time_ms"]),
        (&json!(0), &Value::Null)
    );

    site.sql("UPDATE reviews SET version = 0");
    let again: Vec<_> = lines(site.node(), &route).1.collect();
    assert_eq!(
        (&again[0]["remaining"], again.last()),
        (&json!(10), Some(review))
    );

    // A row that knows more is left as it is, so here its damage shows on every visit.
    site.sql("UPDATE reviews SET known = known + 1, scores = substr(scores, 1, 1)");
    assert_eq!(&api(&site, &route), review);
    assert_eq!(
        lines(site.node(), &route).1.next().unwrap()["remaining"],
        10
    );
}

#[test]
fn the_oldest_review_makes_room_for_a_new_one() {
    let site = Site::start();
    let (_, start) = ending(&site);
    let route = |moves: usize| format!("review?{start}&moves={}", &DRAW[100..100 + 2 * moves]);
    let is_kept = |moves| lines(site.node(), &route(moves)).1.next().unwrap()["remaining"] == 0;
    api(&site, &route(1));
    let blob = match site.database {
        Some(_) => "int8send(n)",
        None => "CAST(n AS BLOB)",
    };
    site.sql(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 9999)
         INSERT INTO reviews SELECT {blob}, version, known, stored_at + 1, scores FROM numbers, reviews"
    ));
    assert!(is_kept(1));
    api(&site, &route(2));
    assert!(is_kept(2) && !is_kept(1));
}

#[test]
fn a_random_openings_moves_are_not_judged() {
    let site = Site::start();
    let mut table = site.table(json!({"start": {"kind": "random_opening"}}));
    let square = table.state["legal"][0].as_str().unwrap().to_owned();
    table.play(&square);
    let resign = table.request("resign", json!({}));
    table.black.ok(resign);
    let review = api(&site, &format!("rooms/{}/review", table.room));
    assert_eq!(review["moves"].as_array().unwrap().len(), 1);
    assert_eq!(
        (
            &review["moves"][0]["move"],
            &review["totals"]["white"]["moves"]
        ),
        (&json!(9), &json!(0))
    );
}

#[test]
fn a_puzzle_is_found_by_id_grade_or_day() {
    let site = Site::start();
    let mut daily = api(&site, "puzzles/daily");
    assert_eq!(
        daily
            .as_object_mut()
            .unwrap()
            .remove("day")
            .unwrap()
            .as_str()
            .unwrap()
            .len(),
        10
    );
    assert_eq!(
        api(
            &site,
            &format!("puzzles/{}", daily["puzzle"].as_str().unwrap())
        ),
        daily
    );
    for level in 1..=5 {
        assert_eq!(
            api(&site, &format!("puzzles?level={level}"))["level"],
            level
        );
    }
    for (route, status) in [
        ("puzzles?level=6", 400),
        ("puzzles?level=x", 400),
        ("puzzles/0", 404),
        ("puzzles/999999", 404),
        ("puzzles/%ff", 404),
        ("puzzles/1/attempt?moves=d4", 400),
    ] {
        assert_eq!(
            site.get(&format!("/api/v1/{route}")).status,
            status,
            "{route}"
        );
    }
}

#[test]
fn a_puzzle_is_played_to_the_end_against_perfect_defence_and_a_wrong_move_is_refuted() {
    let site = Site::start();
    let puzzle = api(&site, "puzzles/3");
    let attempt = |moves: &str| api(&site, &format!("puzzles/3/attempt?moves={moves}"));
    let lead = |attempt: &Value| {
        let score = &attempt["game"]["state"]["outcome"]["official_score"];
        2 * score[puzzle["turn"].as_str().unwrap()].as_i64().unwrap() - 64
    };
    let choices = api(&site, &format!("analysis?{}", query_of(&puzzle)))["moves"].take();
    let (best, wrong) = choices.as_array().unwrap().split_first().unwrap();
    for choice in wrong {
        let failed = attempt(choice["square"].as_str().unwrap());
        assert_eq!(
            (&failed["status"], &failed["wrong_move"]),
            (&json!("failed"), &json!(1))
        );
        assert_eq!(
            (&failed["best"], &json!(lead(&failed))),
            (&best["square"], &choice["score"])
        );
    }

    let mut now = attempt("");
    while now["status"] == "playing" {
        assert_eq!(now["game"]["state"]["turn"], puzzle["turn"]);
        now = attempt(&(transcript(&now["game"]) + now["best"].as_str().unwrap()));
    }
    assert_eq!(
        (&now["status"], &json!(lead(&now))),
        (&json!("solved"), &best["score"])
    );
    assert!(squares(&transcript(&now["game"])).len() > 4);
}

#[test]
fn every_answer_fits_the_schema() {
    let site = Site::start();
    let mut schema = api(&site, "schema");
    let (_, start) = ending(&site);
    for (route, name) in [
        (format!("review?{start}&moves={}", &DRAW[100..]), "Review"),
        (format!("analysis?{start}"), "Analysis"),
        ("puzzles/daily".into(), "Puzzle"),
        ("puzzles/1/attempt".into(), "Attempt"),
        ("lessons".into(), "Lessons"),
        ("explorer".into(), "Exploration"),
        ("openings".into(), "Openings"),
    ] {
        schema["anyOf"] = json!([{"$ref": format!("#/$defs/{name}")}]);
        assert!(
            jsonschema::is_valid(&schema, &api(&site, &route)),
            "{route}"
        );
    }
}
