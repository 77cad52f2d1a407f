//! Outside engines through the GTP bridge, and the example bot.

use reversi_engine::Color::{Black, White};
use serde_json::json;

use crate::resident::the_bot;
use crate::support::{DRAW, PASS, Server, command, find_program, missing, tools};
use crate::table::{Table, moves_of};
use crate::user::{Process, User, assert_has};

/// The command for a quick `gtp-rhino`.
pub fn rhino() -> Option<String> {
    let program = find_program("gtp-rhino")?;
    Some(format!("{} -b 0 -m 1 -w 1 -e 1", program.display()))
}

/// An engine that logs its commands, and runs `on_genmove` with its arguments as the moves to come.
fn scripted(user: &User, on_genmove: &str, moves: &[&str]) -> String {
    let script = format!(
        r#"echo "Some Engine 1.0, with a banner"
        while read -r command; do
            echo "$command" >> "$HOME/commands"
            case $command in
                genmove*) {on_genmove} ;;
                name) printf '= Scripted\r\n\r\n' ;;
                time*) printf '? unknown command\n\n' ;;
                quit) exit ;;
                *) printf '=\n\n' ;;
            esac
        done"#
    );
    format!(
        "sh '{}' {}",
        user.save("an engine.sh", script),
        moves.join(" ")
    )
}

const NEXT_MOVE: &str = r#"printf '= %s\n\n' "$1"; shift"#;

#[test]
fn rhino_finishes_a_game_as_each_colour_in_each_start() {
    let Some(rhino) = rhino() else { return };
    let (server, user) = (Server::start(), User::new());
    for start in ["classic", "tournament", "random_opening"] {
        for color in ["black", "white"] {
            let clock = json!({"kind": "fischer", "initial_ms": 300_000, "increment_ms": 0});
            let settings = json!({"start": {"kind": start}, "clock": clock});
            let mut table = Table::with(&server, color, settings);
            let bot = user.start(&["bot", "--gtp", &rhino, &table.link]);
            let room = table.play_out();
            assert_has(&room["players"].to_string(), "GTP GRhino");
            bot.finish().succeeded();
        }
    }
}

#[test]
fn rhino_carries_on_through_a_takeback_a_restart_and_a_rematch() {
    let Some(rhino) = rhino() else { return };
    let (mut server, user) = (Server::start(), User::new());
    let mut table = Table::new(&server, "black");
    let mut bot = user.start(&["bot", "--gtp", &rhino, &table.link, "--stay"]);
    table.play(&["f5"]);
    table.turn();
    table.act(json!({"type": "offer", "kind": "takeback"}));
    assert_eq!(table.host.next("taken_back")["moves"], 2);
    table.play(&["d3"]);
    table.turn();
    table.act(json!({"type": "offer", "kind": "draw"}));
    bot.out.expect("White declines the draw.");
    server.restart();
    table.reconnect(&server);
    table.play_out();

    table.act(json!({"type": "offer", "kind": "rematch"}));
    bot.out.expect("You play Black");
    bot.out.expect("Black plays");
}

#[test]
fn rhino_picks_up_a_game_after_either_side_has_passed() {
    let Some(rhino) = rhino() else { return };
    let (server, user) = (Server::start(), User::new());
    for (bea, own, color) in [(Black, White, "black"), (White, Black, "white")] {
        let mut table = Table::new(&server, color);
        let mut person = user.start(&["join", &table.link]);
        person.send(&moves_of(own, PASS));
        table.play(&moves_of(bea, PASS));
        person.out.expect("Black has no move and passes.");
        drop(person);
        let bot = user.start(&["bot", "--gtp", &rhino, &table.page, "--name", "ada"]);
        table.play_out();
        bot.finish().succeeded();
    }
}

#[test]
fn an_engine_hears_every_move_and_never_a_pass() {
    let (server, user) = (Server::start(), User::new());
    let mut table = Table::new(&server, "black");
    let engine = scripted(&user, NEXT_MOVE, &moves_of(White, &DRAW.to_uppercase()));
    let bot = user.start(&["bot", "--gtp", &engine, &table.link]);
    table.play(&moves_of(Black, DRAW));
    assert_has(&bot.finish().succeeded(), "Draw. Black 32, White 32.");

    let commands = std::fs::read_to_string(user.home().join("commands")).unwrap();
    assert!(commands.starts_with("boardsize 8\nclear_board\nname\nplay black d3\ngenmove white\n"));
    assert!(
        commands.ends_with("play black h2\ngenmove white\ngenmove white\nquit\n"),
        "{commands}"
    );
}

#[test]
fn an_engine_is_told_its_time_in_a_way_that_edax_reads_unless_that_is_withheld() {
    let server = Server::start();
    let per_move = json!({"kind": "per_move", "move_ms": 30_000});
    let fischer = json!({"kind": "fischer", "initial_ms": 600_000, "increment_ms": 5000});
    for (clock, flags, expected) in [
        (
            &per_move,
            &[][..],
            &["time_settings 27 27 1", "time_left black 27 1"][..],
        ),
        (
            &fischer,
            &[],
            &["time_settings 600 0 0", "time_left black 600 0"],
        ),
        (&fischer, &["--no-time"], &[]),
    ] {
        let user = User::new();
        let table = Table::with(&server, "white", json!({"clock": clock}));
        let engine = scripted(&user, NEXT_MOVE, &["resign"]);
        let arguments = [&["bot", "--gtp", &engine, &table.link], flags].concat();
        user.run(&arguments, &[]).succeeded();
        let commands = std::fs::read_to_string(user.home().join("commands")).unwrap();
        let about_time = commands.lines().filter(|line| line.starts_with("time"));
        assert_eq!(about_time.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_move_chosen_before_a_takeback_is_thrown_away() {
    let (server, user) = (Server::start(), User::new());
    let mut table = Table::new(&server, "black");
    let think = r#"until [ -e "$HOME/go" ]; do sleep 0.1; done"#;
    let engine = scripted(&user, &format!("{think}; {NEXT_MOVE}"), &["f4", "c3"]);
    let mut bot = user.start(&["bot", "--gtp", &engine, &table.link]);
    table.play(&["f5"]);
    bot.out.expect("Your move");
    table.act(json!({"type": "offer", "kind": "takeback"}));
    table.host.next("taken_back");
    table.play(&["d3"]);
    bot.out.expect("Black plays d3");
    user.save("go", "");
    assert!(bot.out.expect("White plays ").starts_with("c3"));
    let commands = std::fs::read_to_string(user.home().join("commands")).unwrap();
    assert_has(&commands, "genmove white\nclear_board\nplay black d3\n");
}

#[test]
fn an_engine_that_dies_hangs_or_cheats_is_reported_and_its_seat_is_kept() {
    let (server, user) = (Server::start(), User::new());
    let mut table = Table::new(&server, "white");
    for (on_genmove, reason) in [
        (
            "exit 3",
            "the engine died at `genmove black` (exit status: 3)",
        ),
        (":", "did not answer `genmove black` in 3 s"),
        (r"printf '= A1\n\n'", "played a1, which is illegal"),
        (r"printf '= PASS\n\n'", "played \"PASS\", which is illegal"),
        (r"printf '? tired\n\n'", "refused `genmove black`: tired"),
    ] {
        let engine = scripted(&user, on_genmove, &[]);
        let bot = user.run(
            &["bot", "--gtp", &engine, "--timeout", "3", &table.link],
            &[],
        );
        assert_has(&bot.failed(reason), "Your seat is kept");
    }
    let engine = scripted(&user, NEXT_MOVE, &["resign"]);
    user.run(&["bot", "--gtp", &engine, &table.link], &[])
        .succeeded();
    assert_eq!(table.look()["state"]["outcome"]["reason"], "resignation");
}

#[test]
fn no_seat_is_taken_without_an_engine_or_for_a_start_that_gtp_lacks() {
    let (server, user) = (Server::start(), User::new());
    let handicap = json!({"start": {"kind": "handicap", "corners": 1}});
    for (settings, engine, reason) in [
        (json!({}), "no-such-engine", "cannot start the engine"),
        (json!({}), "true", "the engine died"),
        (handicap, &scripted(&user, ":", &[]), "GTP cannot set up"),
    ] {
        let mut table = Table::with(&server, "black", settings);
        user.run(&["bot", "--gtp", engine, &table.link], &[])
            .failed(reason);
        assert_eq!(table.look()["state"]["status"], "waiting");
    }
}

#[test]
fn the_python_example_takes_an_invite_and_then_challenges_as_the_same_bot_through_a_restart() {
    let python = |program: &str| {
        let mut python = command(program);
        python.env(
            "PYTHONPATH",
            tools().join("debian/usr/lib/python3/dist-packages"),
        );
        python
    };
    let has_websockets = |program: &&str| {
        let import = python(program).args(["-c", "import websockets"]).output();
        import.is_ok_and(|output| output.status.success())
    };
    // Debian's package is for Debian's Python, which may not be the first on the path.
    let Some(program) = ["python3", "/usr/bin/python3"]
        .into_iter()
        .find(has_websockets)
    else {
        return missing("Python's websockets");
    };
    let (mut server, user) = (Server::start(), User::new());
    let start = |link: &str| {
        let example = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/bot.py");
        let mut command = python(program);
        command.env("no_proxy", "*").env("HOME", user.home());
        Process::spawn(command.args([example, link]))
    };
    let mut table = Table::with(&server, "white", json!({}));
    let bot = start(&table.link);
    table.play_any();
    server.restart();
    table.reconnect(&server);
    let room = table.play_out();
    let result = room["state"]["outcome"]["result"].as_str().unwrap();
    assert!(bot.finish().succeeded().starts_with(result));

    let _resident = start(&server.url());
    let id = the_bot(&server)["id"].take();
    assert_eq!(id, room["players"]["black"]["id"]);
    let mut table = Table::against(&server, json!({"against": id}));
    table.play_any();
    server.restart();
    table.reconnect(&server);
    table.play_out();
}
