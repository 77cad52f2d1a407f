//! `reversi match`: its games, its count of them, and its pace.

use reversi_engine::record::{self, Record};
use serde_json::{Value, json};

use crate::bots::rhino;
use crate::nboard::engine;
use crate::support::{Answer, Client, Server, agent, free_address};
use crate::user::{User, assert_has};

fn games_in(user: &User) -> Vec<Record> {
    let file = std::fs::read(user.home().join("games.pgn")).unwrap();
    let games = record::import(&file).unwrap();
    games.into_iter().map(Result::unwrap).collect()
}

fn of_type<'a>(lines: &'a [Value], kind: &str) -> Vec<&'a Value> {
    lines.iter().filter(|line| line["type"] == kind).collect()
}

#[test]
fn two_engines_play_each_opening_with_both_colours_through_a_restart() {
    let (Some(rhino), Some(first)) = (rhino(), engine("")) else {
        return;
    };
    let mut server = Server::start();
    let user = User::of(&server);
    let (a, b) = (format!("gtp:{rhino}"), format!("nboard:{first}"));
    let pgn = user.save("games.pgn", "");
    let flags = ["--games", "7", "--parallel", "2", "--json", "--pgn", &pgn];
    let mut playing = user.start(&[&["match", &a, &b][..], &flags].concat());
    playing.out.expect("match_game");
    server.restart();
    let lines = playing.finish().json();

    // The file is counted here afresh, by the engine's reader.
    let games = games_in(&user);
    let mut leads = Vec::new();
    let mut openings = std::collections::HashMap::<_, i32>::new();
    for game in &games {
        let a_is_black = game.names.black.as_deref() == Some("GTP GRhino");
        let side = if a_is_black { 1 } else { -1 };
        let discs = game.game.position().board().official_score().map(i32::from);
        assert_eq!(game.game.position().turn(), None);
        leads.push(side * (discs.black - discs.white));
        *openings
            .entry(game.game.transcript()[..16].to_owned())
            .or_default() += side;
    }
    let unbalanced: Vec<_> = openings.into_values().filter(|&sum| sum != 0).collect();
    assert_eq!(unbalanced, [1], "only the seventh game has no twin");

    let result = lines.last().unwrap();
    let count = |sign| json!(leads.iter().filter(|lead| lead.signum() == sign).count());
    let counts = ["games", "won", "drawn", "lost"].map(|key| result[key].clone());
    assert_eq!(counts, [json!(7), count(1), count(0), count(-1)]);
    let margin = f64::from(leads.iter().sum::<i32>()) / 7.0;
    assert!((result["margin"].as_f64().unwrap() - margin).abs() < 0.051);
    assert_eq!(of_type(&lines, "match_table").len(), 2);
    assert_eq!(of_type(&lines, "match_game").len(), 7);
}

#[test]
fn an_engine_that_crashes_or_hangs_loses_that_game_and_is_started_again() {
    let server = Server::start();
    for (fault, timeout, reason) in [
        ("crash-once", "60", "died"),
        ("hang-once", "3", "did not answer"),
    ] {
        let Some(engine) = engine(fault) else { return };
        let (user, b) = (User::of(&server), format!("nboard:{engine}"));
        let flags = ["--games", "2", "--timeout", timeout, "--json"];
        let played = user.run(&[&["match", "level:1", &b][..], &flags].concat(), &[]);
        assert_has(
            &played.err,
            &format!("First12 loses this game: the engine {reason}"),
        );
        let lines = played.json();
        let games = of_type(&lines, "match_game");
        let facts = |game: &Value| [game["color"].clone(), game["reason"].clone()];
        assert_eq!(facts(games[0]), ["black", "resignation"]);
        assert_eq!(games[0]["discs"], 64);
        assert_eq!(facts(games[1]), ["white", "no_moves"]);
    }
}

#[test]
fn a_quick_match_is_never_told_to_slow_down() {
    let metrics = free_address();
    let server = Server::with_flags(&["--metrics-listen", &metrics.to_string()]);
    let user = User::of(&server);
    let played = user.run(&["match", "level:1", "level:1", "--games", "5"], &[]);
    let out = played.succeeded();
    assert_has(&out, "Game 5 of 5: Level 1 A (Black) ");
    assert_has(&out, "\nDisc margin: ");
    assert_has(&out, "\nElo difference: ");
    let metrics = Answer::read(
        agent()
            .get(format!("http://{metrics}/metrics"))
            .call()
            .unwrap(),
    );
    assert_has(&metrics.text, "rooms_made_total 5");
    assert!(!metrics.text.contains("rate_limited"), "{}", metrics.text);
}

#[test]
fn an_interrupted_match_gives_its_score_and_leaves_no_game_open() {
    let Some(engine) = engine("hang") else { return };
    let server = Server::start();
    let user = User::of(&server);
    let mut playing = user.start(&["match", &format!("nboard:{engine}"), "level:1"]);
    let room = playing.out.expect("/r/").replace("?latest", "");
    playing.interrupt();
    let ended = playing.finish();
    assert_has(&ended.out, "First12 0-0 Level 1: 0 won, 0 drawn, 0 lost");
    ended.failed("the match was interrupted");
    let mut spectator = Client::player(&server, "Bea");
    let room = spectator.ask(json!({"type": "watch", "room": room}), "snapshot");
    assert_eq!(room["state"]["status"], "ended");
}

#[test]
fn a_wrong_player_or_file_is_named_before_any_game() {
    let server = Server::start();
    let user = User::of(&server);
    for (arguments, reason) in [
        (
            &["gtp:no-such-engine", "level:1"][..],
            "player A: cannot start the engine",
        ),
        (
            &["level:1", "nboard:"],
            "player B: the engine's command is empty",
        ),
        (
            &["level:1", "level:2", "--pgn", "/no/such/folder"],
            "cannot write the games",
        ),
        (
            &["level:1", "level:2", "--names", "Ada,Ada"],
            "--names must differ",
        ),
    ] {
        let refused = user.run(&[&["match"], arguments].concat(), &[]);
        assert_eq!(refused.out, "");
        refused.failed(reason);
    }
    assert_has(
        &user.run(&["match", "level:9", "level:1"], &[]).err,
        "a level is from 1 to 8",
    );
}
