//! The inbox and its bell, waiting for a stranger, and the commands that look after a player.

use serde_json::json;

use crate::pty::{ESCAPE, Terminal};
use crate::support::{Client, Server, wait_until};
use crate::table::Table;
use crate::user::{User, assert_has};

#[test]
fn the_bell_rings_for_another_game_and_next_goes_there() {
    let server = Server::start();
    let user = User::of(&server);
    let [mut first, second] = [(); 2].map(|()| Table::new(&server, "black"));
    user.run(&["join", &first.link], &["quit"]).succeeded();
    let mut follower = user.start(&["inbox", "--follow"]);
    follower.out.expect("Black to move");
    let terminal = Terminal::start(&user, &["join", &second.link]);
    terminal.expect("Black to move.");
    terminal.enter("next");
    terminal.expect("No other game needs you.");
    assert_eq!(terminal.bells(), 0);

    first.play(&["f5"]);
    terminal.expect("Another game needs you.");
    wait_until("the bell rings", || (terminal.bells() == 1).then_some(()));
    follower.out.expect("4-1, your move");
    terminal.enter("next");
    terminal.expect("Your move, White.");
    terminal.expect_gone("Another game needs you.");
    terminal.press(ESCAPE);
    let (urgent, _) = terminal.expect("4-1, your move");
    assert!(urgent < terminal.expect("2-2, Black to move").0);
}

#[test]
fn a_game_against_the_computer_gives_way_to_the_stranger_even_after_a_restart() {
    let mut server = Server::start();
    let user = User::of(&server);
    let _idler = Client::player(&server, "Cy");
    let terminal = Terminal::start(&user, &["pair", "--clock", "1d/move"]);
    terminal.expect("One other player is online.");
    terminal.enter("computer");
    terminal.expect("Still looking for an opponent.");
    server.restart();
    terminal.expect("Reconnected.");

    let clock = json!({"kind": "per_move", "move_ms": 86_400_000});
    Client::player(&server, "Bo").ok(json!({"type": "pair", "clock": clock}));
    terminal.expect("Bo");
    terminal.expect_gone("Still looking");
    assert_eq!(user.run(&["inbox"], &[]).succeeded().lines().count(), 1);
}

#[test]
fn a_recovery_link_brings_a_player_to_another_machine_which_can_be_signed_out() {
    let server = Server::start();
    let (home, school) = (User::of(&server), User::new());
    let run = |user: &User, arguments: &[&str]| user.run(arguments, &[]);
    let own = run(&home, &["devices", "--name", "Ada"]).succeeded();
    assert_has(&own, ": this device");
    run(&home, &["devices", "--sign-out", &own[..8]]).failed("no recovery link");
    let shown = run(&home, &["recovery"]).succeeded();
    let link = shown
        .split_whitespace()
        .find(|word| word.contains("/recover#"));
    run(&home, &["recovery"]).failed("--replace");

    run(
        &school,
        &["list", "--name", "Bo", "--server", &server.url()],
    )
    .succeeded();
    assert_has(
        &school.run(&["link", "-"], &[link.unwrap()]).succeeded(),
        "plays as Ada",
    );
    assert_eq!(
        run(&school, &["switch"]).succeeded(),
        "Ada (the default)\nBo\n"
    );
    run(&school, &["switch", "bo"]).failed("nobody here");
    run(&school, &["switch", "Bo"]).succeeded();
    assert_eq!(run(&school, &["devices"]).succeeded().lines().count(), 1);

    let listed = run(&home, &["devices"]).succeeded();
    let other = listed.lines().nth(1).unwrap();
    assert_has(other, "Terminal, ");
    run(&home, &["devices", "--sign-out", "nonesuch"]).failed("no device nonesuch");
    run(&home, &["devices", "--sign-out", &other[..8]]).succeeded();
    assert_eq!(run(&home, &["devices"]).succeeded().lines().count(), 1);
}

#[test]
fn a_player_gets_a_topic_only_where_the_host_has_named_an_ntfy_server() {
    let (plain, ntfy) = (Server::start(), Server::start());
    User::of(&plain)
        .run(&["notify", "on"], &[])
        .failed("no ntfy server");
    // No game is played, so nothing is posted to the stand-in.
    let server = Server::with_flags(&["--ntfy-url", &ntfy.url()]);
    let user = User::of(&server);
    let topic = user.run(&["notify", "on"], &[]).succeeded();
    assert_has(&topic, &format!("{}/reversi-", ntfy.url()));
    assert_eq!(user.run(&["notify"], &[]).succeeded(), topic);
    assert_has(
        &user.run(&["notify", "off"], &[]).succeeded(),
        "not notified",
    );
}
