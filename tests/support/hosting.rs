//! A host's side of a site: commands, the passphrase, and requests that need a token.

use serde_json::{Value, json};

use super::{Answer, Client, Site, agent, success};

pub const PASSPHRASE: &str = "purple otter 42";

impl Site {
    pub fn closed() -> Self {
        Self::with_flags(&["--rate-limits", "off", "--passphrase", PASSPHRASE])
    }

    /// Runs one of the server's commands, which must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        success(self.nodes[0].command().args(arguments))
    }

    /// The key of the link that this command prints.
    pub fn key_from(&self, command: &str) -> String {
        let link = self.run(&[command]);
        link.trim().split_once("#key=").unwrap().1.into()
    }

    #[track_caller]
    pub fn hello(&self, fields: Value) -> Client {
        Client::connect(self.node()).hello(fields)
    }

    /// Says a hello that must be refused with this code, and returns the reason.
    #[track_caller]
    pub fn turned_away(&self, mut fields: Value, code: &str) -> String {
        (fields["type"], fields["protocol"]) = (json!("hello"), json!(1));
        Client::connect(self.node()).refused(fields, code)
    }

    /// A player who has given the passphrase, if the site has one.
    pub fn member(&self, name: &str) -> Client {
        self.hello(json!({"name": name, "passphrase": PASSPHRASE}))
    }

    /// A player who has opened a host link, and shown nothing else.
    pub fn host(&self, name: &str) -> Client {
        let key = self.key_from("host-link");
        let mut host = self.hello(json!({"name": name, "passphrase": key}));
        host.ok(json!({"type": "become_host", "key": key}));
        host
    }

    pub fn get_with(&self, token: &str, path: &str) -> Answer {
        let request = agent().get(self.node().url() + path);
        let request = request.header("authorization", format!("Bearer {token}"));
        Answer::read(request.call().unwrap())
    }
}

impl Client {
    #[track_caller]
    pub fn act(&mut self, action: Value) {
        self.ok(json!({"type": "host_act", "action": action}));
    }

    #[track_caller]
    pub fn overview(&mut self) -> Value {
        self.ask(json!({"type": "host_overview"}), "host_overview")
    }
}
