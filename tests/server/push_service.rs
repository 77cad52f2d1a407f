//! A stand-in on loopback for a push service or an ntfy server. The test answers each post itself.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};

use crate::support::{PATIENCE, loopback};

pub struct PushService {
    pub origin: String,
    posts: Receiver<Post>,
}

/// A post that has had no answer yet. Dropping it hangs up.
pub struct Post {
    pub path: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
    stream: TcpStream,
}

impl PushService {
    pub fn start() -> Self {
        let listener = TcpListener::bind((loopback(), 0)).unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (sender, posts) = channel();
        std::thread::spawn(move || {
            let mut posts = listener.incoming().filter_map(|it| Post::read(it.ok()?));
            posts.try_for_each(|post| sender.send(post))
        });
        Self { origin, posts }
    }

    #[track_caller]
    pub fn next(&self) -> Post {
        self.posts.recv_timeout(PATIENCE).expect("a post")
    }

    /// The next few posts, which may come in any order, sorted by their paths.
    #[track_caller]
    pub fn next_few<const N: usize>(&self) -> [Post; N] {
        let mut posts = [(); N].map(|()| self.next());
        posts.sort_by(|a, b| a.path.cmp(&b.path));
        posts
    }

    pub fn has_had_no_more(&self) -> bool {
        self.posts.try_recv().is_err()
    }
}

impl Post {
    fn read(stream: TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(&stream);
        let mut lines = reader.by_ref().lines().map_while(Result::ok);
        let path = lines.next()?.split(' ').nth(1)?.to_owned();
        let header = |line: String| {
            let (name, value) = line.split_once(": ")?;
            Some((name.to_lowercase(), value.to_owned()))
        };
        let headers: HashMap<_, _> = lines.map_while(header).collect();
        let length = headers.get("content-length").map_or(Ok(0), |it| it.parse());
        let mut body = vec![0; length.ok()?];
        reader.read_exact(&mut body).ok()?;
        Some(Self {
            path,
            headers,
            body,
            stream,
        })
    }

    /// `status` may have lines of headers after it.
    pub fn answer(&self, status: &str) {
        let head = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        (&self.stream).write_all(head.as_bytes()).unwrap();
    }
}
