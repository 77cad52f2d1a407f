//! The review in full screen, and puzzles.

use serde_json::Value;

use crate::pty::{END, ESCAPE, LEFT, Terminal};
use crate::support::{DRAW, Server, squares};
use crate::user::{User, assert_has};

/// The solver's moves in a perfect solution of a puzzle, and a first move that fails.
fn solution(server: &Server, id: &str) -> (Vec<String>, String) {
    let attempt = |moves: &str| {
        server
            .get(&format!("/api/v1/puzzles/{id}/attempt?moves={moves}"))
            .json()
    };
    let name = |square: &Value| square.as_str().unwrap().to_owned();
    let mut now = attempt("");
    let legal = now["game"]["state"]["legal"].as_array().unwrap();
    let wrong = name(legal.iter().find(|&square| *square != now["best"]).unwrap());
    let mut own = Vec::new();
    while now["status"] == "playing" {
        own.push(name(&now["best"]));
        let history = now["game"]["history"].as_array().unwrap().iter();
        let moves: String = history.map(|it| name(&it["square"])).collect();
        now = attempt(&(moves + &name(&now["best"])));
    }
    (own, wrong)
}

#[test]
fn the_daily_puzzle_is_solved_by_lines_and_counts_once_unless_the_answer_was_shown() {
    let server = Server::start();
    let user = User::of(&server);
    let daily = user.run(&["puzzle", "--json"], &[]).json().remove(0);
    let (own, wrong) = solution(&server, daily["puzzle"].as_str().unwrap());
    let own: Vec<_> = own.iter().map(String::as_str).collect();

    let helped = user
        .run(&["puzzle"], &[&["answer"], &own[..]].concat())
        .succeeded();
    assert_has(&helped, &format!("The best move is {}.", own[0]));
    assert!(
        helped.contains("Solved") && !helped.contains("streak"),
        "{helped}"
    );
    for _ in 0..2 {
        let typed = [&["d4", "what", &wrong], &own[..]].concat();
        let told = user.run(&["puzzle"], &typed).succeeded();
        assert_has(&told, "d4 is not a legal move.");
        assert_has(&told, &format!("That fails. Best play is then {wrong} "));
        assert_has(
            &told,
            "You have solved 1 puzzle, and your daily streak is 1 day.",
        );
    }
    assert_has(
        &user.run(&["puzzle", "--level", "2"], &[]).succeeded(),
        "Grade 2 of 5",
    );
    user.run(&["puzzle", "999999"], &[])
        .failed("no such puzzle");
}

#[test]
fn a_puzzle_is_solved_in_full_screen_by_keys_and_clicks() {
    let server = Server::start();
    let (own, wrong) = solution(&server, "1");
    let mut terminal = Terminal::start(&User::of(&server), &["puzzle", "1"]);
    terminal.expect("White to play and win.");
    terminal.click(terminal.locate(&wrong));
    terminal.expect("That fails.");
    for (index, square) in own.iter().enumerate() {
        // Each answer is waited for, as a key that comes before it is dropped.
        terminal.press(if index == 0 { "r" } else { "s" });
        terminal.expect(&match index {
            0 => "Only one move does.".to_owned(),
            _ => format!("The best move is {square}."),
        });
        terminal.enter(square);
        terminal.expect(if index + 1 < own.len() {
            "Right so far."
        } else {
            "Solved"
        });
    }
    terminal.press("n");
    terminal.expect("Only one move does.");
    terminal.press("q");
    assert_eq!(terminal.finish(), Some(0));
}

#[test]
fn a_game_is_reviewed_in_full_screen_and_its_turning_point_shown() {
    let server = Server::start();
    let user = User::of(&server);
    let state = server
        .get(&format!("/api/v1/position?moves={}", &DRAW[..100]))
        .json()["state"]
        .take();
    let rows: Vec<String> = serde_json::from_value(state["board"].clone()).unwrap();
    let cells = rows.concat().replace('b', "X").replace('w', "O");
    let start = format!("{} X", cells.replace('.', "-"));
    let mut terminal = Terminal::start(&user, &["local", "--start", &start]);
    terminal.expect("q quit");
    terminal.enter("review");
    terminal.expect("only once it is over");
    for square in squares(&DRAW[100..]) {
        terminal.enter(square);
    }
    terminal.expect("rematch");
    terminal.enter("review");
    terminal.expect("[1] Move 7: Black's h2 lost 6");
    terminal.press("1");
    terminal.expect("Move 7 of 10");
    terminal.expect("highlighted");
    terminal.press(LEFT);
    terminal.expect("Move 6 of 10");
    terminal.press(END);
    terminal.expect("Move 10 of 10");
    terminal.press(ESCAPE);
    terminal.expect("rematch");
    terminal.press("q");
    assert_eq!(terminal.finish(), Some(0));

    let file = user.save("ending.txt", format!("{start}\n{}", &DRAW[100..]));
    let mut terminal = Terminal::start(&user, &["review", &file]);
    terminal.expect("Turning points:");
    terminal.resize(30, 8);
    terminal.expect("too small");
    terminal.press("q");
    assert_eq!(terminal.finish(), Some(0));
}
