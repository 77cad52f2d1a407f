//! Each limit has its own error or close code, and costs the others nothing.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::alone;
use crate::support::{Client, DRAW, PATIENCE, Table, WIPE_OUT, wait_until};

#[test]
fn a_faulty_frame_closes_the_socket_with_its_code() {
    let site = alone(&["--rate-limits", "off"]);
    let text = |bytes: &[u8], last| {
        Message::Frame(Frame::message(
            bytes.to_vec(),
            OpCode::Data(Data::Text),
            last,
        ))
    };
    let more = Message::Frame(Frame::message(
        vec![b' '; 9_000],
        OpCode::Data(Data::Continue),
        true,
    ));
    for (frames, code) in [
        (vec![text(&[b' '; 16_385], true)], 1009),
        (vec![text(&vec![b' '; 2 << 20], true)], 1009),
        (vec![text(&[b' '; 9_000], false), more.clone()], 1009),
        (vec![text(b"\xff", true)], 1007),
        (vec![more], 1008),
    ] {
        let mut client = site.spectator();
        frames
            .into_iter()
            .for_each(|frame| client.socket.send(frame).unwrap());
        assert_eq!(client.close_code(), code);
    }
    let mut client = site.spectator();
    client
        .socket
        .send(format!("{:16384}", r#"{"type":"ping"}"#).into())
        .unwrap();
    client.next("pong");
}

#[test]
fn a_burst_is_slowed_and_only_a_lasting_flood_is_closed() {
    let site = alone(&["--messages-per-second", "1"]);
    let mut client = site.spectator();
    let answers: Vec<_> = (0..300)
        .map(|_| client.request(json!({"type": "ping"})))
        .collect();
    assert!(answers[..99].iter().all(|answer| answer["type"] == "ok"));
    assert!(
        answers
            .iter()
            .any(|answer| answer["code"] == "rate_limited")
    );

    for _ in 0..2_000 {
        client.socket.write(r#"{"type":"ping"}"#.into()).unwrap();
    }
    client.socket.flush().unwrap();
    assert_eq!(client.close_code(), 1008);
}

#[test]
fn counts_and_rates_each_have_a_flag() {
    let site = alone(&[
        "--max-open-rooms",
        "2",
        "--max-followed-rooms",
        "1",
        "--new-rooms-per-minute",
        "3",
        "--new-players-per-minute",
        "1",
        "--api-requests-per-minute",
        "1",
    ]);
    let mut ada = site.player("Ada");
    assert_eq!(ada.welcome["limits"]["open_rooms"], 2);
    site.spectator().refused(
        json!({"type": "hello", "protocol": 1, "name": "Bo"}),
        "rate_limited",
    );

    let create = json!({"type": "create"});
    let node = &site.nodes[0];
    ada.ok(create.clone());
    assert!(
        ada.refused(create.clone(), "limit_reached")
            .contains("follow")
    );
    ada.again(node).ok(create.clone());
    assert!(
        ada.again(node)
            .refused(create.clone(), "limit_reached")
            .contains("unfinished")
    );
    ada.again(node).refused(create, "rate_limited");
    assert_eq!(
        [(); 2].map(|()| site.get("/api/v1/rooms").status),
        [200, 429]
    );
}

#[test]
fn a_full_server_says_to_come_back_and_then_has_room() {
    for flag in ["--max-connections", "--max-connections-per-address"] {
        let site = alone(&[flag, "2"]);
        let (_stays, leaves) = (site.spectator(), site.spectator());
        assert_eq!(Client::connect(site.node()).close_code(), 1013);
        drop(leaves);
        wait_until("there is room", || {
            let mut client = Client::connect(site.node());
            client.send(&json!({"type": "hello", "protocol": 1}));
            client.socket.read().unwrap().is_text().then_some(())
        });
    }
}

#[test]
fn sixty_pupils_behind_one_address_can_all_play() {
    let site = alone(&[]);
    let mut tables: Vec<Table> = (0..30).map(|_| site.table(json!({}))).collect();
    for table in &mut tables {
        table.play(WIPE_OUT);
        assert_eq!(table.state["status"], "ended");
    }
}

#[test]
fn a_page_from_another_site_is_refused_unless_the_host_allows_it() {
    let site = alone(&["--allowed-origins", "https://club.example"]);
    let from = |origin: &str| {
        let mut request = format!("ws://{}/ws", site.node().address)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("origin", origin.parse().unwrap());
        Client::connect_to(request)
    };
    assert_eq!(from("https://other.example").close_code(), 1008);
    from("https://club.example").hello(json!({}));
    from(&site.node().url()).hello(json!({}));
}

#[test]
fn slow_headers_and_a_missing_hello_are_cut_off() {
    let site = alone(&["--header-timeout", "2s", "--hello-timeout", "100ms"]);
    assert_eq!(Client::connect(site.node()).close_code(), 1008);
    for start in ["", "GET / HTTP/1.1\r\nHost:"] {
        let mut stream = TcpStream::connect(site.node().address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
            .read_to_end(&mut Vec::new())
            .expect("the server hangs up");
    }
}

#[test]
fn a_peer_that_answers_no_pings_is_dropped_and_one_that_does_stays() {
    let site = alone(&["--ping-interval", "1s"]);
    let mut table = site.table(json!({}));
    // A client answers pings only while it reads.
    table.white.take("Black's arrival", |event| {
        event["black"] == true && event["white"] == true
    });
    table
        .white
        .take("Black's absence", |event| event["black"] == false);
    table.white.ok(json!({"type": "ping"}));
}

#[test]
fn a_spectator_who_never_reads_is_closed_and_delays_nobody() {
    let site = alone(&["--rate-limits", "off", "--max-backlog-bytes", "4096"]);
    let mut table = site.table(json!({}));
    let mut sleeper = site.spectator();
    sleeper.watch(&table.room);
    table
        .black
        .take("the spectator", |event| event["spectators"] == 1);
    table.black.drain("presence");

    let say = table.request("chat", json!({"text": "🙂".repeat(300)}));
    wait_until("the spectator is dropped", || {
        for _ in 0..100 {
            table.black.ask(say.clone(), "chat");
            table.white.next("chat");
        }
        table
            .black
            .drain("presence")
            .pop()
            .filter(|presence| presence["spectators"] == 0)
    });
    assert_eq!(sleeper.close_code(), 1013);
    table.play(DRAW);
}

#[test]
fn connections_that_never_ask_anything_count_against_their_address() {
    let site = alone(&[
        "--max-connections-per-address",
        "2",
        "--header-timeout",
        "1h",
    ]);
    let [_first, _second, mut third] =
        [(); 3].map(|()| TcpStream::connect(site.node().address).unwrap());
    third.set_read_timeout(Some(PATIENCE)).unwrap();
    assert_eq!(third.read(&mut [0]).unwrap(), 0);
}
