//! The inbox, where it matters how soon it comes.

use serde_json::json;

use super::support::Site;

#[tokio::test(start_paused = true)]
async fn a_move_is_news_at_once_and_a_new_name_is_found_in_the_next_round() {
    let site = Site::start().await;
    let (mut ada, room) = site.timed_game(600).await;
    ada.ask(json!({"type": "inbox", "follow": true}), "inbox")
        .await;
    site.pass_seconds(1).await;
    let play = json!({"type": "move", "room": room, "square": "c3", "position": 2});
    ada.ask(play, "moved").await;
    site.pass_seconds(1).await;
    assert_eq!(ada.next("inbox").await["games"][0]["turn"], "white");

    // A round in which only time has passed sends nothing, so the next inbox has the name.
    site.pass_seconds(11).await;
    let rename = json!({"type": "hello", "protocol": 1, "name": "Ava"});
    ada.ask(rename, "welcome").await;
    site.pass_seconds(11).await;
    let inbox = ada.next("inbox").await;
    assert_eq!(inbox["games"][0]["players"]["black"]["name"], "Ava");
}
