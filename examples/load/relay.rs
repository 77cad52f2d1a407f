//! The machine's limit: one thread that answers each move with an event of the usual size to the
//! whole room. It has no rules, JSON, storage or backpressure, and serves only this load generator.

use std::collections::HashMap;
use std::io::{ErrorKind, Read, Write};

use anyhow::{Context, Result};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

const LISTENER: Token = Token(usize::MAX);
const EVENT_BYTES: u16 = 380;

struct Socket {
    stream: TcpStream,
    room: Option<u32>,
}

pub fn run() -> Result<()> {
    let mut listener = TcpListener::bind("127.0.0.1:0".parse()?)?;
    let (mut poll, mut events) = (Poll::new()?, Events::with_capacity(1024));
    poll.registry()
        .register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("http://{}", listener.local_addr()?);

    let mut sockets = Vec::new();
    let mut rooms = HashMap::<u32, Vec<usize>>::new();
    let mut input = [0; 1024];
    // A binary frame whose last byte is the position.
    let mut event = [
        &[0x82, 126][..],
        &EVENT_BYTES.to_be_bytes(),
        &[0; EVENT_BYTES as usize],
    ]
    .concat();
    loop {
        poll.poll(&mut events, None)?;
        for Token(at) in events.iter().map(mio::event::Event::token) {
            if Token(at) == LISTENER {
                while let Ok((mut stream, _)) = listener.accept() {
                    stream.set_nodelay(true)?;
                    poll.registry().register(
                        &mut stream,
                        Token(sockets.len()),
                        Interest::READABLE,
                    )?;
                    sockets.push(Some(Socket { stream, room: None }));
                }
                continue;
            }
            let Some(socket) = &mut sockets[at] else {
                continue;
            };
            // The load generator sends one short message at a time.
            match (socket.stream.read(&mut input), socket.room) {
                (Err(error), _) if error.kind() == ErrorKind::WouldBlock => {}
                (Ok(0) | Err(_), _) => sockets[at] = None,
                (Ok(length), None) => {
                    let room = shake_hands(&mut socket.stream, str::from_utf8(&input[..length])?)?;
                    socket.room = Some(room);
                    rooms.entry(room).or_default().push(at);
                }
                (Ok(_), Some(room)) => {
                    let [_, _, mask, _, _, _, position, ..] = input;
                    event.pop();
                    event.push((position ^ mask) + 1);
                    for member in rooms[&room]
                        .iter()
                        .filter_map(|&member| sockets[member].as_ref())
                    {
                        (&member.stream).write_all(&event)?;
                    }
                }
            }
        }
    }
}

/// Returns the room, whose number is the path.
fn shake_hands(stream: &mut TcpStream, request: &str) -> Result<u32> {
    let after = |prefix| request.split_once(prefix)?.1.split_whitespace().next();
    let accept = derive_accept_key(after("Sec-WebSocket-Key: ").context("no key")?.as_bytes());
    let response = format!(
        "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Accept: {accept}\r\n\r\n"
    );
    stream.write_all(response.as_bytes())?;
    Ok(after("GET /").context("no path")?.parse()?)
}
