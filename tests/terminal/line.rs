//! Games in line mode.

use reversi_engine::Color::{Black, White};
use serde_json::json;

use crate::pty::Terminal;
use crate::support::{DRAW, PASS, Server, WIPE_OUT, squares};
use crate::table::{Table, moves_of};
use crate::user::{User, assert_has};

#[test]
fn two_names_on_one_machine_play_a_game_while_a_third_client_watches() {
    let server = Server::start();
    let user = User::of(&server);
    let settings = ["--color", "black", "--start", "tournament"];
    let mut ada = user.start(&[&["create", "--json", "--name", "Ada"], &settings[..]].concat());
    ada.send(&moves_of(Black, DRAW));
    let link = ada.err.expect("Invite: ");
    let mut spectator = user.start(&["watch", &link, "--json"]);
    spectator.out.expect("snapshot");
    let bea = user.run(
        &["join", &link, "--json", "--name", "Bea"],
        &moves_of(White, DRAW),
    );

    for messages in [bea.json(), ada.finish().json(), spectator.finish().json()] {
        assert_eq!(messages[0]["type"], "welcome");
        assert_eq!(messages[0].get("token"), None);
        // Ada's first move can come before the snapshot that Bea's join causes.
        let before = messages
            .iter()
            .find_map(|event| event["history"].as_array());
        let moves = before.unwrap().iter().chain(&messages);
        let moves = moves.filter_map(|event| event["square"].as_str());
        assert_eq!(moves.collect::<String>(), DRAW);
        let last = messages.last().unwrap();
        assert_eq!(last["type"], "ended");
        assert_eq!(last["state"]["outcome"]["result"], "draw");
    }
}

#[test]
fn a_move_its_flips_the_pass_and_the_turn_are_each_said_once() {
    let server = Server::start();
    let input = [squares(PASS), vec!["pass", "", "discs", "moves", "quit"]].concat();
    let played = User::of(&server).run(&["local", "--start", "tournament"], &input);
    let ending = "\
White to move. You can play b1 c1 e3.
White plays c1, flipping b2. Black 8, White 4.
Black has no move and passes.
White to move. You can play e3 f6.
Black: a1 c3 d3 d4 d5 e4 e5 f5.
White: a3 b2 b3 c1.
d3 c3 b3 b2 f5 a3 a1 c1
";
    let said = played.succeeded();
    assert!(said.ends_with(ending), "{said}");
}

#[test]
fn a_script_that_runs_out_or_errs_fails_and_keeps_its_seat() {
    let server = Server::start();
    let (user, mut table) = (User::of(&server), Table::new(&server, "white"));
    let link = table.link.clone();
    let join = ["join", &link, "--json"];
    let line = user.run(&join, &[]).failed("ran out on your turn");
    assert_has(&line, &format!("Your seat is kept: {}", table.page));
    user.run(&join, &["a1", "e6"]).failed("a1");
    user.run(&join, &["z9", "e6"])
        .failed("You can play c4 d3 e6 f5");
    assert_eq!(table.look()["history"], json!([]));

    let mut resumed = user.start(&["resume"]);
    resumed.send(&moves_of(Black, WIPE_OUT));
    table.play(&moves_of(White, WIPE_OUT));
    let result = "Black wins. Black 13, White 0 (officially 64-0).\n";
    assert!(resumed.finish().succeeded().ends_with(result));
    assert!(user.run(&join[..2], &[]).succeeded().ends_with(result));
}

#[test]
fn a_person_who_mistypes_gets_a_hint_and_another_try() {
    let server = Server::start();
    let mut table = Table::new(&server, "white");
    let mut terminal = Terminal::start(&User::new(), &["join", &table.link, "--plain"]);
    terminal.expect("Your move, Black.");
    terminal.enter("f55");
    terminal.expect("\"f55\" is not a square or a command. You can play c4 d3 e6 f5.");
    terminal.enter("a1");
    terminal.enter("board");
    terminal.expect("5 . . . X O * . .");
    terminal.enter("F5");
    table.play(&["d6"]);
    terminal.expect("White plays d6, flipping d5.");
    assert!(!terminal.screen().alternate_screen());
    terminal.enter("resign");
    terminal.expect("White wins by resignation.");
    assert_eq!(terminal.finish(), Some(0));
}

#[test]
fn words_chat_make_offers_and_answer_them() {
    let server = Server::start();
    let mut table = Table::new(&server, "white");
    let mut ada = User::new().start(&["join", &table.link, "--stay"]);
    ada.send(&["say Good luck, 村上!", "f5", "undo"]);
    assert_eq!(table.host.next("chat")["text"], "Good luck, 村上!");
    let offered = table.host.next("offered");
    table.act(json!({"type": "accept", "offer": offered["offer"]}));
    ada.out.expect("White accepts the takeback.");
    ada.out.expect("1 move taken back. Black 2, White 2.");

    ada.send(&["d3"]);
    table.play(&["c3"]);
    table.act(json!({"type": "offer", "kind": "draw"}));
    ada.out.expect("White offers a draw.");
    ada.send(&["yes", "rematch"]);
    ada.out.expect("Draw by agreement.");
    let offered = table
        .host
        .take("a rematch", |event| event["kind"] == "rematch");
    table.act(json!({"type": "accept", "offer": offered["offer"]}));
    ada.out.expect("You play White");
    ada.send(&["quit"]);
    ada.finish().succeeded();
}

#[test]
fn yes_reaches_only_the_offer_that_was_asked_about() {
    let server = Server::start();
    let mut table = Table::new(&server, "white");
    let terminal = Terminal::start(&User::new(), &["join", &table.link, "--plain"]);
    terminal.expect("Your move, Black.");
    terminal.enter("d3");
    table.play(&["c3"]);
    terminal.expect("White plays c3");
    terminal.enter("b3");
    table.turn();
    table.act(json!({"type": "offer", "kind": "takeback"}));
    terminal.expect("White offers a takeback. It would undo 2 moves.");
    table.play(&["b2"]);
    table.act(json!({"type": "offer", "kind": "draw"}));
    terminal.expect("White offers a draw.");
    terminal.enter("yes");
    terminal.expect("Not sent: that takeback is no longer on offer.");
    assert_eq!(table.look()["state"]["status"], "playing");
    terminal.enter("yes");
    terminal.expect("Draw by agreement.");
}

#[test]
fn a_game_without_hints_names_no_legal_squares() {
    let server = Server::start();
    let played = User::of(&server).run(&["local", "--no-hints"], &["board", "a1"]);
    assert_has(&played.out, "Black to move.\n");
    assert!(!played.out.contains('*'));
    assert!(!played.failed("a1").contains("can play"));
}
