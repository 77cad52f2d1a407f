//! Full-screen mode, on a pseudo-terminal.

use reversi_engine::Color;
use rustix::process::Signal;
use serde_json::json;
use vt100::Color::{Default, Idx};

use crate::pty::{DOWN, END, ESCAPE, LEFT, RIGHT, Terminal, UP};
use crate::support::{Client, DRAW, PASS, Server, squares, wait_until};
use crate::table::{Table, movers};
use crate::user::User;

/// Waits until the three characters of a square, as drawn without colour, are these.
#[track_caller]
fn expect_square(terminal: &Terminal, square: &str, drawn: &str) {
    wait_until(&format!("{square} is {drawn:?}"), || {
        let (line, column) = terminal.locate(square);
        let found = terminal
            .screen()
            .contents_between(line, column - 1, line, column + 2);
        (found == drawn).then_some(())
    });
}

#[test]
fn a_whole_game_is_played_through_resizes_and_a_server_restart() {
    let mut server = Server::start();
    let (user, mut table) = (User::new(), Table::new(&server, "white"));
    let mut terminal = Terminal::start(&user, &["join", &table.link]);
    for (index, (color, square)) in movers(DRAW).into_iter().enumerate() {
        if color == Color::White {
            table.play(&[square]);
            continue;
        }
        terminal.expect("Your move, Black.");
        match index {
            10 => {
                terminal.resize(140, 45);
                wait_until("the board grows", || {
                    (terminal.locate("h8").0 > 25).then_some(())
                });
            }
            20 => {
                terminal.resize(30, 8);
                terminal.expect("too small");
                terminal.resize(80, 24);
                terminal.expect("q quit");
            }
            30 => {
                server.kill();
                terminal.expect("No connection.");
                server.launch();
                table.reconnect(&server);
                terminal.expect("Reconnected.");
            }
            _ => {}
        }
        match index % 4 {
            0 => terminal.enter(square),
            _ => terminal.click(terminal.locate(square)),
        }
        terminal.expect(if index == 59 {
            "Draw."
        } else {
            "White to move."
        });
    }
    terminal.expect("Draw. Black 32, White 32.");
    terminal.press("q");
    assert_eq!(terminal.finish(), Some(0));
    terminal.expect("Draw. Black 32, White 32.");
}

#[test]
fn without_colour_sides_marks_and_passes_are_all_written_out() {
    let server = Server::start();
    let user = User::of(&server).with("NO_COLOR", "1");
    let terminal = Terminal::start(&user, &["local", "--start", "tournament"]);
    terminal.expect("Black to move.");
    terminal.enter(&squares(PASS).join("\r"));
    terminal.expect("Black must pass.");
    terminal.expect("White to move.");
    for (square, drawn) in [("a1", " X "), ("c1", "[O]"), ("b2", "(O)"), ("e3", " * ")] {
        expect_square(&terminal, square, drawn);
    }
    let screen = terminal.screen();
    for at in 0..24 * 80 {
        let cell = screen.cell(at / 80, at % 80).unwrap();
        assert_eq!((cell.fgcolor(), cell.bgcolor()), (Default, Default));
    }

    terminal.press("[[");
    terminal.expect("Move 6 of 8.");
    expect_square(&terminal, "a1", "   ");
    terminal.enter("e3");
    terminal.expect("That was an earlier board.");
    terminal.enter("e3");
    terminal.expect("9. -- e3");
    terminal.enter("undo");
    expect_square(&terminal, "e3", " * ");
}

#[test]
fn arrows_follow_the_picture_and_discs_have_colours_that_no_theme_changes() {
    let server = Server::start();
    let terminal = Terminal::start(&User::of(&server), &["local", "--start", "classic"]);
    terminal.expect("Black to move.");
    assert!(terminal.locate("a1") > terminal.locate("a8"));
    for (square, paint, felt) in [("d4", Idx(16), 29), ("d5", Idx(231), 35)] {
        let (line, column) = terminal.locate(square);
        let cell = terminal.screen().cell(line, column).unwrap().clone();
        assert_eq!((cell.fgcolor(), cell.bgcolor()), (paint, Idx(felt)));
    }
    // The first press shows the cursor, on d5.
    terminal.enter(&[UP, UP].concat());
    terminal.expect("1. d6");
    terminal.enter(&[LEFT, LEFT, RIGHT, DOWN, DOWN].concat());
    terminal.expect("1. d6 c4");
    terminal.enter("h8");
    terminal.expect("You can play");
}

#[test]
fn clocks_presence_chat_and_offers_are_shown_and_answered() {
    let server = Server::start();
    let clock = json!({"kind": "fischer", "initial_ms": 600_000, "increment_ms": 0});
    let settings = json!({"start": {"kind": "tournament"}, "clock": clock});
    let (user, mut table) = (User::new(), Table::with(&server, "white", settings));
    let terminal = Terminal::start(&user, &["join", &table.link]);
    terminal.expect("10:00");
    terminal.enter("f5");
    table.play(&["d6"]);
    terminal.expect(" 9:5");

    terminal.enter("\tquite a start");
    assert_eq!(table.host.next("chat")["text"], "quite a start");
    terminal.press("[");
    terminal.expect("Move 1 of 2.");
    let mut spectator = Client::spectator(&server);
    spectator.ok(json!({"type": "watch", "room": table.room}));
    terminal.expect("1 spectator");
    terminal.expect("Move 1 of 2.");
    terminal.press(END);

    table.act(json!({"type": "chat", "text": "shall we stop?"}));
    table.act(json!({"type": "offer", "kind": "draw"}));
    terminal.expect("<Bea> shall we stop?");
    terminal.expect("White offers a draw.");
    terminal.enter("yes");
    terminal.expect("Draw by agreement.");
    table.act(json!({"type": "offer", "kind": "rematch"}));
    terminal.expect("White offers a rematch.");
    terminal.enter("y");
    terminal.expect("White, you");
    terminal.expect("Black, away");
}

#[test]
fn the_home_screen_starts_joins_and_returns_to_games() {
    let server = Server::start();
    let user = User::of(&server);
    let mut terminal = Terminal::start(&user, &[]);
    terminal.expect("Open games");
    let mut bea = Client::player(&server, "Bea");
    bea.ok(json!({"type": "create", "opponent": "anyone", "color": "white"}));
    terminal.click(terminal.expect("(free seat) v Bea"));
    terminal.expect("Your move, Black.");
    terminal.press(ESCAPE);
    terminal.expect("2-2, your move");
    terminal.enter(DOWN);
    terminal.expect("Your move, Black.");
    terminal.press("?");
    terminal.expect("step through the moves");
    terminal.press("x");
    terminal.expect_gone("step through the moves");

    terminal.press(ESCAPE);
    terminal.expect("Open games");
    terminal.enter(&["n", DOWN, DOWN, RIGHT].concat());
    terminal.expect("classic start, 1+0");
    terminal.expect(&format!("{}/join/", server.url()));
    assert_eq!(
        terminal.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    terminal.press("\x03");
    assert_eq!(terminal.finish(), Some(0));
    terminal.expect("Your seat is kept");
}

#[test]
fn no_size_of_window_breaks_a_screen() {
    let server = Server::start();
    let user = User::of(&server);
    for (arguments, keys, shown) in [
        (&["create", "--clock", "5+3"][..], "oops\r", "oops"),
        (&["local"], "?", "step through"),
        (&[], "n", "Opponent"),
    ] {
        let mut terminal = Terminal::start(&user, arguments);
        terminal.expect("q quit");
        terminal.press(keys);
        terminal.expect(shown);
        for (columns, lines) in [(2, 2), (200, 3), (9, 60), (57, 11), (66, 20), (250, 70)] {
            terminal.resize(columns, lines);
        }
        terminal.press("\x03");
        assert_eq!(terminal.finish(), Some(0));
    }
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    let server = Server::start();
    let user = User::of(&server);
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::start(&user, &["local"]);
        terminal.expect("Black to move.");
        assert!(terminal.screen().alternate_screen());
        terminal.signal(signal);
        assert_eq!(terminal.finish(), Some(1));
    }
}
