//! The bridge to engines that speak NBoard, with an engine of the tests' own.

use reversi_engine::Color::{Black, White};
use serde_json::json;

use crate::support::{PASS, Server, find_program};
use crate::table::{Table, moves_of};
use crate::user::{User, assert_has};

/// The command for `nboard_engine.py`, which dies if a game that it is sent breaks the rules.
pub fn engine(fault: &str) -> Option<String> {
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/terminal/nboard_engine.py"
    );
    let python = find_program("python3")?;
    Some(format!("'{}' -S '{script}' {fault}", python.display()))
}

fn commands(user: &User) -> String {
    std::fs::read_to_string(user.home().join("commands")).unwrap()
}

#[test]
fn an_engine_plays_from_every_kind_of_start_however_it_writes_its_moves() {
    let server = Server::start();
    let mut board = ["........"; 8];
    // Black is to move but cannot, so the game begins with a pass.
    (board[0], board[1]) = ("wbb.....", "b.......");
    for (start, color, habit) in [
        (json!({"kind": "classic"}), "black", ""),
        (json!({"kind": "random_opening"}), "white", "spaces"),
        (json!({"kind": "handicap", "corners": 2}), "black", "twice"),
        (
            json!({"kind": "position", "board": board, "turn": "black"}),
            "black",
            "",
        ),
    ] {
        let Some(engine) = engine(habit) else { return };
        let user = User::new();
        let mut table = Table::with(&server, color, json!({"start": start}));
        let bot = user.start(&["bot", "--nboard", &engine, "--depth", "7", &table.link]);
        assert_has(&table.play_out()["players"].to_string(), "First7");
        bot.finish().succeeded();
    }
}

#[test]
fn an_engine_is_sent_the_whole_game_with_its_passes_and_its_time() {
    let Some(engine) = engine("") else { return };
    let (server, user) = (Server::start(), User::new());
    let clock = json!({"kind": "per_move", "move_ms": 600_000});
    let mut table = Table::with(
        &server,
        "black",
        json!({"start": {"kind": "tournament"}, "clock": clock}),
    );
    let mut person = user.start(&["join", &table.link]);
    person.send(&moves_of(White, PASS));
    table.play(&moves_of(Black, PASS));
    person.out.expect("Black has no move and passes.");
    drop(person);

    let bot = user.start(&["bot", "--nboard", &engine, &table.page, "--name", "ada"]);
    table.play_out();
    bot.finish().succeeded();
    let commands = commands(&user);
    let lines: Vec<&str> = commands.lines().collect();
    assert_eq!(lines[..3], ["nboard 2", "set depth 12", "ping 1"]);
    assert_has(lines[3], "TI[9:");
    assert!(lines[3].ends_with("B[PA];)"), "{commands}");
    assert_eq!(lines[4..6], ["ping 2", "go"]);
    assert_eq!(lines.last(), Some(&"quit"));
}

#[test]
fn an_engine_that_dies_hangs_or_cheats_is_reported_and_its_seat_is_kept() {
    let (server, user) = (Server::start(), User::new());
    let table = Table::new(&server, "white");
    for (fault, reason) in [
        ("crash", "the engine died at `go` (exit status: 3)"),
        ("hang", "did not answer `go` in 3 s"),
        ("illegal", "played d4, which is illegal"),
        ("pass", "played \"PA\", which is illegal"),
        ("empty", "played \"\", which is illegal"),
        ("endless", "the engine's line has no end"),
    ] {
        let Some(engine) = engine(fault) else { return };
        let timeout = if fault == "hang" { "3" } else { "60" };
        let arguments = [
            "bot",
            "--nboard",
            &engine,
            "--timeout",
            timeout,
            &table.link,
        ];
        assert_has(
            &user.run(&arguments, &[]).failed(reason),
            "Your seat is kept",
        );
    }
    // An engine of another protocol never answers the ping, and takes no seat.
    let mut table = Table::new(&server, "white");
    user.run(
        &["bot", "--nboard", "cat", "--timeout", "1", &table.link],
        &[],
    )
    .failed("did not answer `ping 1` in 1 s");
    assert_eq!(table.look()["state"]["status"], "waiting");
}
