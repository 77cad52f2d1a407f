//! A closed server, and what a player can do about another, from the terminal.

use serde_json::json;

use crate::pty::Terminal;
use crate::support::{PASSPHRASE, Server, Site, Table, WIPE_OUT};
use crate::user::{User, assert_has};

fn closed_site() -> Site {
    let flags = [
        "--passphrase",
        PASSPHRASE,
        "--server-name",
        "The Den",
        "--welcome",
        "Be kind",
    ];
    Site::of(vec![Server::with_flags(&flags)])
}

#[test]
fn every_kind_of_command_works_once_the_passphrase_has_been_given() {
    let site = closed_site();
    let mut table = Table::seat(site.member("Cy"), site.member("Dee"), json!({}));
    table.play(WIPE_OUT);
    let game = format!("{}/r/{}", site.node().url(), table.room);

    let ada = User::of(site.node());
    for command in [&["list"][..], &["watch", &game], &["export", &game]] {
        ada.run(command, &[]).failed("--passphrase");
    }
    ada.run(&["list", "--passphrase", "guess"], &[])
        .failed("not this server's passphrase");
    let export = ["export", &game, "--passphrase", PASSPHRASE];
    assert_has(&ada.run(&export, &[]).succeeded(), WIPE_OUT);
    assert_has(&ada.run(&["export", &game], &[]).succeeded(), WIPE_OUT);
    assert_has(
        &ada.run(&["watch", &game], &[]).succeeded(),
        "You are watching",
    );
    ada.run(&["list", "--lobby"], &[]).succeeded();
    let stored = std::fs::read_to_string(ada.tokens_file()).unwrap();
    assert!(!stored.contains(PASSPHRASE));

    let entry_link = site.run(&["entry-link"]);
    let bo = User::new().with("USER", "bo");
    bo.run(&["list", "--server", entry_link.trim()], &[])
        .succeeded();
    assert_has(&bo.run(&["export", &game], &[]).succeeded(), WIPE_OUT);
    // A good code is not enough once its player must give the passphrase again.
    let code = table
        .black
        .ask(json!({"type": "device_code"}), "device_code")["code"]
        .take();
    site.run(&["reset-admissions"]);
    let (cy, code) = (User::of(site.node()), code.as_str().unwrap());
    cy.run(&["link", code], &[]).failed("private");
    assert_has(
        &cy.run(&["link", code, "--passphrase", PASSPHRASE], &[])
            .succeeded(),
        "Cy",
    );

    site.run(&["ban", "bo"]);
    bo.run(&["list"], &[]).failed("banned");
    bo.run(&["export", &game], &[]).failed("banned");
}

#[test]
fn the_screen_asks_for_the_passphrase_and_drops_erased_and_muted_chat() {
    let site = closed_site();
    let (mut host, mut mal) = (site.host("Head"), site.member("Mal"));
    let game = mal.ask(json!({"type": "create"}), "snapshot");
    let ada = User::of(site.node());
    let mut terminal = Terminal::start(&ada, &["join", game["invite"].as_str().unwrap()]);
    terminal.expect("Its passphrase:");
    terminal.enter(PASSPHRASE);
    mal.next("joined");
    for text in ["rude one", "rude two"] {
        mal.ok(json!({"type": "chat", "room": game["room"], "text": text}));
    }
    terminal.expect("<Mal> rude two");

    terminal.enter("flag mal");
    terminal.expect("Your report is with the host.");
    assert_eq!(host.overview()["reports"][0]["subject"]["text"], "rude two");
    site.run(&[
        "remove-line",
        game["room"].as_str().unwrap(),
        "Mal",
        "rude two",
    ]);
    terminal.expect_gone("rude two");
    terminal.expect("rude one");
    terminal.enter("mute");
    terminal.expect_gone("rude one");
    terminal.enter("avoid");
    terminal.expect("You will not be matched with Mal.");
    assert_eq!(
        ada.run(&["blocks"], &[]).succeeded().matches("Mal").count(),
        2
    );
    assert_has(
        &ada.run(&["blocks", "--lift", "mal"], &[]).succeeded(),
        "nobody",
    );

    terminal.press(crate::pty::ESCAPE);
    terminal.expect("The Den");
    terminal.expect("Be kind");
    site.run(&["ban", "ada"]);
    assert_eq!(terminal.finish(), Some(1));
    terminal.expect("The host has banned you");
}
