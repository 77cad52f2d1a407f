//! A server that cannot start says why in one line, and changes nothing.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::alone;
use crate::support::{Server, failure};

#[test]
fn a_port_in_use_is_named() {
    let first = Server::start();
    let mut second = Server::stopped(&[]);
    second.address = first.address;
    let message = failure(&mut second.command());
    assert!(
        message.contains(&first.address.to_string()) && message.contains("in use"),
        "{message}"
    );
}

#[test]
fn a_database_that_cannot_be_made_is_named() {
    for (database, cause) in [
        ("no/such/folder.db", "No such file"),
        (".", "folder"),
        ("mysql://db/games", "postgres://"),
    ] {
        let message = failure(&mut Server::stopped(&["--database", database]).command());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_read_only_database_is_named_and_opens_once_it_is_writable() {
    let mut server = Server::start();
    server.terminate();
    let file = server.folder().join("reversi.db");

    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    let message = failure(&mut bound_by_permissions(&server));
    assert!(message.contains("read-only for this user"), "{message}");

    fs::set_permissions(&file, Permissions::from_mode(0o644)).unwrap();
    server.launch_as(bound_by_permissions(&server));
    assert!(server.terminate().success());
}

/// The server's command, without root's power to write any file.
fn bound_by_permissions(server: &Server) -> Command {
    let plain = server.command();
    if !rustix::process::geteuid().is_root() {
        return plain;
    }
    let mut command = Command::new("setpriv");
    command.args(["--bounding-set=-dac_override", "--inh-caps=-dac_override"]);
    command.arg(plain.get_program()).args(plain.get_args());
    command.envs(plain.get_envs().map(|(name, value)| (name, value.unwrap())));
    command.current_dir(server.folder());
    command
}

#[test]
fn a_second_server_on_the_same_file_is_refused() {
    let site = alone(&[]);
    let file = site.node().folder().join("reversi.db");
    let message = failure(&mut Server::stopped(&["--database", file.to_str().unwrap()]).command());
    assert!(message.contains("another server"), "{message}");
    site.table(json!({})).play("f5");
}

#[test]
fn a_damaged_newer_or_foreign_database_is_refused_and_left_untouched() {
    let mut server = Server::start();
    server.terminate();
    let file = server.folder().join("reversi.db");
    let sound = fs::read(&file).unwrap();
    let after = |sql| {
        fs::write(&file, &sound).unwrap();
        server.sqlite().execute_batch(sql).unwrap();
        fs::read(&file).unwrap()
    };
    let mut scribbled = sound.clone();
    scribbled[5 * 4096..6 * 4096].fill(0xff);

    for (bytes, cause) in [
        (
            after("UPDATE reversi_schema SET version = 99"),
            "newer release",
        ),
        (
            after("DROP TABLE reversi_schema; PRAGMA journal_mode = DELETE"),
            "another program",
        ),
        (b"a shopping list".repeat(100), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (scribbled, "damaged"),
    ] {
        fs::write(&file, &bytes).unwrap();
        let message = failure(&mut server.command());
        assert!(message.contains(cause), "{message}");
        assert!(
            fs::read(&file).unwrap() == bytes,
            "{cause}: the file was changed"
        );
    }
}
