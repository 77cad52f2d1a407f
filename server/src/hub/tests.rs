//! What cannot be brought about from outside.

use futures_util::StreamExt;
use reversi_protocol::{ColorChoice, SettingsChoice};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::*;
use crate::room::{Action, Command, Rival};
use crate::store::{Location, Purpose};

/// A follower, and the client at the other end of its socket.
async fn follower(id: SocketId) -> (Follower, WebSocketStream<TcpStream>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = TcpStream::connect(listener.local_addr().unwrap())
        .await
        .unwrap();
    let (_, writer) = listener.accept().await.unwrap().0.into_split();
    let outbox = Outbox::new(id, writer, 1 << 16);
    let client = WebSocketStream::from_raw_socket(client, Role::Client, None).await;
    (
        Follower {
            outbox,
            player: None,
        },
        client,
    )
}

#[tokio::test]
async fn a_panic_in_one_room_costs_only_its_followers_a_reconnection() {
    let folder = tempfile::tempdir().unwrap();
    let file = Location::File(folder.path().join("test.db"));
    let store = Store::open(&file, Purpose::Serve);
    let options = Options {
        default_start: Start::Classic,
        chat: true,
        keep_games: None,
        open_rooms: None,
        search_threads: 1,
    };
    let hub = Hub::new(store.await.unwrap(), options).unwrap();
    let ada = hub.new_player("Ada").await.unwrap().0.id;
    let setup = hub
        .setup(Rival::Oneself, SettingsChoice::default())
        .unwrap();
    let mut rooms = Vec::new();
    for socket in 0..2 {
        let (follower, client) = follower(socket).await;
        let mut visit = hub.create(&ada, &setup, ColorChoice::Black).await.unwrap();
        visit.follow(follower).await.unwrap();
        rooms.push((visit.room().id().clone(), client));
    }

    let visit = hub.visit(&rooms[0].0).await.unwrap();
    let crash = tokio::spawn(async move {
        let _held = visit;
        panic!("on purpose");
    });
    assert!(crash.await.is_err());

    let mut fates = Vec::new();
    for (room, client) in &mut rooms {
        let resign = Command::Act(Some(&ada), Action::Resign(None));
        hub.visit(room)
            .await
            .unwrap()
            .command(&resign)
            .await
            .unwrap();
        fates.push(loop {
            match client.next().await.unwrap().unwrap() {
                Message::Close(frame) => break Err(frame.unwrap().code),
                Message::Text(text) if text.contains("\"ended\"") => break Ok(()),
                _ => {}
            }
        });
    }
    assert_eq!(fates, [Err(CloseCode::Again), Ok(())]);
}
