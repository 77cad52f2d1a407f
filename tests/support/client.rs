//! A blocking WebSocket client that speaks literal JSON, so that a rename on the wire fails a test.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{PATIENCE, Server};

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// Empty for an anonymous spectator.
    pub token: String,
    pub welcome: Value,
    /// Every message received so far, as it was sent.
    pub received: Vec<String>,
    unread: VecDeque<Value>,
    last_id: i64,
}

impl Client {
    /// A socket that has not said hello.
    pub fn connect(server: &Server) -> Self {
        Self::connect_to(format!("ws://{}/ws", server.address))
    }

    pub fn connect_to(request: impl IntoClientRequest) -> Self {
        let request = request.into_client_request().unwrap();
        let stream = TcpStream::connect(request.uri().authority().unwrap().as_str()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            socket: tungstenite::client(request, stream).unwrap().0,
            token: String::new(),
            welcome: Value::Null,
            received: Vec::new(),
            unread: VecDeque::new(),
            last_id: 0,
        }
    }

    pub fn spectator(server: &Server) -> Self {
        Self::connect(server).hello(json!({}))
    }

    pub fn player(server: &Server, name: &str) -> Self {
        Self::connect(server).hello(json!({"name": name}))
    }

    /// Another socket of the same player.
    pub fn again(&self, server: &Server) -> Self {
        let mut client = Self::connect(server).hello(json!({"token": self.token}));
        client.token.clone_from(&self.token);
        client
    }

    #[track_caller]
    pub fn hello(mut self, mut fields: Value) -> Self {
        fields["type"] = json!("hello");
        fields["protocol"] = json!(1);
        self.welcome = self.ask(fields, "welcome");
        self.token = self.welcome["token"].as_str().unwrap_or_default().into();
        self
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    /// Sends a request with an id, and returns its `ok` or `error`. Events stay to be read.
    #[track_caller]
    pub fn request(&mut self, mut request: Value) -> Value {
        self.last_id += 1;
        let id = self.last_id;
        request["id"] = json!(id);
        self.send(&request);
        self.take("an answer", |message| message["id"] == id)
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) {
        let answer = self.request(request);
        assert_eq!(answer["type"], "ok", "{answer}");
    }

    /// Sends a request that must be refused with this code, and returns the reason.
    #[track_caller]
    pub fn refused(&mut self, request: Value, code: &str) -> String {
        let answer = self.request(request);
        assert_eq!(answer["code"], code, "{answer}");
        answer["message"].as_str().unwrap().into()
    }

    /// Sends a request that must succeed, and returns the event of this type that it caused.
    #[track_caller]
    pub fn ask(&mut self, request: Value, kind: &str) -> Value {
        self.ok(request);
        let at = self.unread.iter().rposition(|event| event["type"] == kind);
        let at = at.unwrap_or_else(|| panic!("no {kind} came before the ok"));
        self.unread.remove(at).unwrap()
    }

    /// The oldest unread event of this type, waiting for one if need be.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        self.take(kind, |message| message["type"] == kind)
    }

    /// The oldest unread message that fits, waiting for one if need be.
    #[track_caller]
    pub fn take(&mut self, what: &str, fits: impl Fn(&Value) -> bool) -> Value {
        if let Some(at) = self.unread.iter().position(&fits) {
            return self.unread.remove(at).unwrap();
        }
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    self.received.push(text.to_string());
                    let message = serde_json::from_str(&text).unwrap();
                    if fits(&message) {
                        return message;
                    }
                    self.unread.push_back(message);
                }
                Ok(_) => {}
                Err(error) => panic!("{error}, waiting for {what}; unread: {:?}", self.unread),
            }
        }
        panic!("gave up waiting for {what}; unread: {:?}", self.unread)
    }

    /// The unread events of this type that the server had sent before it answered a ping.
    pub fn drain(&mut self, kind: &str) -> Vec<Value> {
        self.ask(json!({"type": "ping"}), "pong");
        let unread = std::mem::take(&mut self.unread).into_iter();
        let (wanted, rest) = unread.partition(|event| event["type"] == kind);
        self.unread = rest;
        wanted.into()
    }

    /// Reads on until the server closes the socket, and returns its code.
    #[track_caller]
    pub fn close_code(&mut self) -> u16 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "the socket stayed open");
            match self.socket.read().expect("a close frame") {
                Message::Close(frame) => return frame.expect("a close code").code.into(),
                Message::Text(text) => self.received.push(text.to_string()),
                _ => {}
            }
        }
    }
}
