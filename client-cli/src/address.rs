//! Where a server is, and which game a pasted link means.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use reversi_protocol::{Invite, Request, RoomId, Secret};
use url::Url;

use crate::net::Outgoing;

/// A server's home page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    // Invariant: `http` or `https`, a host, and a path that ends in a slash; nothing else.
    home: String,
    /// What followed `#key=` in the link, which opens a closed server.
    key: Option<Secret>,
}

/// Which game on a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Room(RoomId),
    Invite(Invite),
    /// A room's id or an invite. Both are opaque, so only the server can tell which.
    Bare(String),
}

/// A game's page address, or its bare id or invite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Option<Server>,
    pub target: Target,
}

impl Server {
    /// Where a server that was started without flags is found on its own machine.
    pub fn local() -> Self {
        Self {
            home: "http://localhost:8080/".into(),
            key: None,
        }
    }

    pub fn key(&self) -> Option<&Secret> {
        self.key.as_ref()
    }

    pub fn is_secure(&self) -> bool {
        self.home.starts_with("https")
    }

    pub fn socket(&self) -> String {
        format!("{}ws", self.home.replacen("http", "ws", 1))
    }

    pub fn api(&self, route: &str) -> String {
        format!("{}api/v1/{route}", self.home)
    }

    pub fn room_page(&self, room: &RoomId) -> String {
        format!("{}r/{room}", self.home)
    }

    pub fn invite_page(&self, invite: &Invite) -> String {
        format!("{}join/{invite}", self.home)
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.home.trim_end_matches('/'))
    }
}

impl FromStr for Server {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_page(unwrapped(text))?.0)
    }
}

impl FromStr for Link {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = unwrapped(text);
        if !text.is_empty() && !text.contains(['/', ':', '.']) {
            return Ok(Self {
                server: None,
                target: Target::Bare(text.into()),
            });
        }
        let (server, target) = read_page(text)?;
        let target = target.with_context(|| {
            format!("{text} is not a game's link, which ends in /join/INVITE or /r/ROOM")
        })?;
        Ok(Self {
            server: Some(server),
            target,
        })
    }
}

impl Target {
    /// The request that takes a seat. A bare code is tried as an invite first.
    pub fn join(&self) -> Outgoing {
        let join = |room, invite| Outgoing::from(Request::Join { room, invite });
        match self.clone() {
            Self::Room(room) => join(Some(room), None),
            Self::Invite(invite) => join(None, Some(invite)),
            Self::Bare(code) => {
                join(None, Some(code.clone().into())).or_else(join(Some(code.into()), None))
            }
        }
    }

    /// The request that follows the room. A bare code is tried as a room's id first.
    pub fn watch(&self) -> Outgoing {
        let watch = |room, invite| Outgoing::from(Request::Watch { room, invite });
        match self.clone() {
            Self::Room(room) => watch(Some(room), None),
            Self::Invite(invite) => watch(None, Some(invite)),
            Self::Bare(code) => {
                watch(Some(code.clone().into()), None).or_else(watch(None, Some(code.into())))
            }
        }
    }
}

/// Drops what mail and chat programs put around a link.
fn unwrapped(text: &str) -> &str {
    text.trim()
        .trim_start_matches(['<', '(', '"', '\''])
        .trim_end_matches(['>', ')', '"', '\'', '.', ','])
}

/// Splits the address of any page into its server and, if it is a game's, that game.
fn read_page(text: &str) -> Result<(Server, Option<Target>)> {
    let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => bail!("{text} is not an http or https address"),
    };
    let url = Url::parse(&format!("{scheme}://{rest}"))
        .map_err(|cause| anyhow::anyhow!("{text:?} is not an address: {cause}"))?;
    ensure!(
        url.username().is_empty() && url.password().is_none(),
        "an address with a user name or password is not supported"
    );

    let path = url.path().split('/').filter(|part| !part.is_empty());
    let path: Vec<&str> = path.collect();
    let (folders, target) = match path.as_slice() {
        [folders @ .., "r", id] => (folders, Some(Target::Room(id.to_string().into()))),
        [folders @ .., "join", id] => (folders, Some(Target::Invite(id.to_string().into()))),
        [folders @ .., "ws" | "index.html"] | folders => (folders, None),
    };
    let mut home = url.origin().ascii_serialization() + "/";
    home.extend(folders.iter().flat_map(|folder| [folder, "/"]));
    let key = url.fragment().and_then(|text| text.strip_prefix("key="));
    let key = key.map(|key| key.to_owned().into());
    Ok((Server { home, key }, target))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_works_as_it_is_pasted() {
        for (text, socket) in [
            ("http://a.test/join/x1", "ws://a.test/ws"),
            ("HTTPS://A.test:443/join/x1/", "wss://a.test/ws"),
            ("https://a.test/club/join/x1?s=1#m", "wss://a.test/club/ws"),
            (" <http://a.test/r/join/x1>.\n", "ws://a.test/r/ws"),
            ("a.test:8080/join/x1", "ws://a.test:8080/ws"),
            ("http://[::1]:81/join/x1", "ws://[::1]:81/ws"),
        ] {
            let link: Link = text.parse().unwrap();
            assert_eq!(link.server.unwrap().socket(), socket);
            assert_eq!(link.target, Target::Invite("x1".to_string().into()));
        }
    }

    #[test]
    fn every_page_names_the_same_server() {
        for page in ["", "/", "/index.html", "/ws", "/r/abc", "/#lobby"] {
            let server: Server = format!("https://a.test/club{page}").parse().unwrap();
            assert_eq!(server.to_string(), "https://a.test/club");
        }
    }

    #[test]
    fn other_text_is_not_a_link() {
        for text in ["", "http://a.test/", "ftp://a.test/r/x", "http://u:p@a/r/x"] {
            assert!(text.parse::<Link>().is_err(), "{text}");
        }
    }
}
