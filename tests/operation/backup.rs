//! `reversi-server backup`, and restoring from one.

use serde_json::json;

use crate::alone;
use crate::support::{DRAW, Server, failure, success};

#[test]
fn a_backup_taken_during_play_restores_to_a_game_that_goes_on() {
    let site = alone(&["--rate-limits", "off"]);
    let mut table = site.table(json!({}));
    table.play(&DRAW[..20]);
    table
        .black
        .ok(table.request("chat", json!({"text": "brb"})));
    let mut backup = site.node().command();
    backup.args(["backup", "backup.db"]);
    let report = std::thread::scope(|scope| {
        scope.spawn(|| table.play(&DRAW[20..100]));
        success(&mut backup)
    });
    assert!(report.contains("1 game and 2 players"), "{report}");
    assert!(failure(&mut backup).contains("exists already"));

    let file = site.node().folder().join("backup.db");
    let restored = alone(&["--database", file.to_str().unwrap()]);
    assert_eq!(table.reconnect(&restored)["chat"][0]["text"], "brb");
    let played = table.state["position"].as_u64().unwrap() as usize;
    assert!(played >= 10);
    table.play(&DRAW[2 * played..]);
    assert_eq!(table.state["outcome"]["result"], "draw");
}

#[test]
fn a_backup_of_nothing_makes_no_file() {
    let server = Server::stopped(&[]);
    assert!(failure(server.command().args(["backup", "backup.db"])).contains("reversi.db"));
    assert_eq!(server.folder().read_dir().unwrap().count(), 0);
}
