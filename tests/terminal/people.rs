//! Rated games, challenges, claims, and a player's past.

use serde_json::json;

use crate::pty::Terminal;
use crate::support::{Client, Server};
use crate::user::{User, assert_has};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn two_rivals_play_rated_challenge_each_other_and_look_back_on_it() {
    let server = Server::start();
    let user = || User::of(&server);
    let (ada, bo) = (
        user().with("REVERSI_NAME", "Ada"),
        user().with("REVERSI_NAME", "Bo"),
    );
    let mut host = ada.start(&words(
        "create --rated --clock 5+3 --color black --start tournament",
    ));
    let invite = host.out.expect("Invite: ");
    host.send(&["f5", "c3"]);
    let mut guest = bo.start(&["join", &invite]);
    guest.send(&["d6"]);
    guest
        .out
        .expect("You play White: rated, tournament start, 5+3.");
    guest.out.expect("Black plays c3");
    guest.send(&["resign"]);
    assert_has(
        &host.finish().succeeded(),
        "New ratings: Ada (1662? +162), Bo (1338? -162).",
    );
    guest.finish().succeeded();

    let mut challenger = ada.start(&words("challenge bo --clock 3+2"));
    let game = challenger.out.expect("Game: ");
    challenger.out.expect("Waiting for Bo #");
    ada.run(&["decline", &game], &[])
        .failed("who was challenged");
    bo.run(&["decline", &game, "--reason", "clock"], &[])
        .succeeded();
    assert_has(
        &challenger.finish().succeeded(),
        "declined: \"Not with this clock.\"",
    );

    let mut challenger = ada.start(&words("challenge Bo --rated --clock 1d/move --color white"));
    let game = challenger.out.expect("Game: ");
    let screen = Terminal::start(&bo, &["resume", &game]);
    screen.expect("challenges you");
    screen.enter("yes");
    screen.expect("Your move, Black.");
    challenger
        .out
        .expect("The game begins. Black: Bo (1338?). White: Ada (1662?).");

    let run = |line| ada.run(&words(line), &[]);
    assert_has(
        &run("opponents").succeeded(),
        "(1338?): you won 1, drew 0, lost 0",
    );
    let page = run("player Bo").succeeded();
    assert_has(&page, "Provisional rating 1338 ± 290, after 1 rated game.");
    assert_has(
        &page,
        "Perpendicular Opening, as White: won 0, drew 0, lost 1.",
    );
    assert_eq!(run("player --json").json()[0]["rating"]["value"], 1662);
    run("player Cy").failed("none of your recent opponents is called Cy");
    assert_has(
        &run("leaderboard").succeeded(),
        "Nobody is on the leaderboard yet.",
    );
    assert_has(
        &run("history --result won --against Bo").succeeded(),
        "(5+3 rated)",
    );
    assert_eq!(run("history --color white").succeeded(), "");
    assert_has(
        &run("history --pgn").succeeded(),
        "[Black \"Ada\"]\n[White \"Bo\"]\n",
    );
}

#[test]
fn a_namesake_gets_a_tag_and_a_stranger_who_leaves_a_countdown() {
    let server = Server::start();
    let mut stranger = Client::player(&server, "Ada");
    let clock = json!({"kind": "fischer", "initial_ms": 300_000, "increment_ms": 0});
    let settings = json!({"start": {"kind": "tournament"}, "clock": clock});
    let open =
        json!({"type": "create", "opponent": "anyone", "color": "black", "settings": settings});
    let room = stranger.ask(open, "snapshot")["room"].take();
    let user = User::of(&server);
    let mut ada = user.start(&["join", room.as_str().unwrap(), "--name", "Ada"]);
    let tag = &stranger.id()[32..];
    ada.out.expect(&format!("Black: Ada #{tag}. White: Ada #"));

    stranger.ok(json!({"type": "move", "room": room, "square": "f5", "position": 0}));
    ada.send(&["d6"]);
    ada.out.expect("White plays d6");
    stranger.ok(json!({"type": "unwatch", "room": room}));
    ada.out
        .expect("If Black stays away, you can type claim in 0:");
    ada.send(&["claim"]);
    ada.out.expect("s more to come back.");
}
