//! The flags that say where notifications may be sent.

use std::str::FromStr;

use clap::Args;
use url::{Origin, Url};

use crate::public_url::PublicUrl;

/// The services of Chrome and its relatives, Firefox, Safari and Edge.
const BROWSER_MAKERS: [&str; 4] = [
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
];

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Notifications")]
pub struct Notifications {
    /// The push services that the server will post to, with commas; browsers stands for those of the browser makers, and none turns Web Push off
    #[arg(
        long,
        env = "REVERSI_PUSH_ORIGINS",
        value_name = "ORIGINS",
        default_value = "browsers"
    )]
    pub push_origins: PushOrigins,

    /// Where a push service can reach you: a mailto: or https: address [default: the public address]
    #[arg(long, env = "REVERSI_PUSH_CONTACT", value_name = "URL", value_parser = contact)]
    pub push_contact: Option<String>,

    /// An ntfy server on which players can have a topic, such as https://ntfy.example
    #[arg(long, env = "REVERSI_NTFY_URL", value_name = "URL", value_parser = ntfy_server)]
    pub ntfy_url: Option<PublicUrl>,

    /// An access token for that server, if it needs one to publish
    #[arg(
        long,
        env = "REVERSI_NTFY_TOKEN",
        value_name = "TOKEN",
        hide_env_values = true
    )]
    pub ntfy_token: Option<String>,
}

/// Origins, in which a host that begins with `*.` stands for every name below the rest.
#[derive(Clone, Debug)]
pub struct PushOrigins(Vec<Origin>);

impl PushOrigins {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The entry that allows this address, if any does.
    pub fn entry_for(&self, url: &Url) -> Option<String> {
        let allows = |entry: &&Origin| {
            let Origin::Tuple(scheme, host, port) = entry else {
                return false;
            };
            let host_fits = match (host.to_string().strip_prefix('*'), url.domain()) {
                (Some(ending), Some(domain)) => domain.ends_with(ending),
                _ => url.host().is_some_and(|it| it == *host),
            };
            host_fits && url.scheme() == scheme && url.port_or_known_default() == Some(*port)
        };
        self.0.iter().find(allows).map(Origin::ascii_serialization)
    }
}

impl FromStr for PushOrigins {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let entries = list.split(',').flat_map(|entry| match entry.trim() {
            "none" => Vec::new(),
            "browsers" => BROWSER_MAKERS.to_vec(),
            origin => vec![origin],
        });
        let is_usable = |url: &Url| {
            let host = url.host_str().unwrap_or_default();
            let name = host.strip_prefix("*.").unwrap_or(host);
            matches!(url.scheme(), "http" | "https") && !name.is_empty() && !name.contains('*')
        };
        let origin = |entry| {
            Url::parse(entry)
                .ok()
                .filter(is_usable)
                .map(|url| url.origin())
        };
        let origins = entries.map(origin).collect::<Option<_>>();
        origins.map(Self).ok_or(
            "write browsers, none, or origins such as https://push.example and https://*.push.example",
        )
    }
}

fn contact(text: &str) -> Result<String, &'static str> {
    match Url::parse(text.trim()) {
        Ok(url) if matches!(url.scheme(), "mailto" | "https") => Ok(text.trim().to_owned()),
        _ => Err("write an address such as mailto:host@club.example or https://club.example"),
    }
}

fn ntfy_server(text: &str) -> Result<PublicUrl, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "write the server's address, such as https://ntfy.example, with no password")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This compares text, and reaches no network.
    fn allows(list: &str, address: &str) -> bool {
        let origins: PushOrigins = list.parse().unwrap();
        origins.entry_for(&address.parse().unwrap()).is_some()
    }

    #[test]
    fn an_address_must_have_a_listed_scheme_host_and_port() {
        let list = "https://push.example, https://*.many.example, http://127.0.0.1:9000";
        for address in [
            "https://push.example/a?b",
            "https://PUSH.example:443/",
            "https://eu.many.example/a",
            "http://127.0.0.1:9000/a",
        ] {
            assert!(allows(list, address), "{address}");
        }
        for address in [
            "http://push.example/",
            "https://push.example:8443/",
            "https://push.example.other.example/",
            "https://other.example/push.example",
            "https://push.example@other.example/",
            "https://many.example/",
            "https://toomany.example/",
            "http://127.0.0.1:9001/",
            "blob:https://push.example/a",
        ] {
            assert!(!allows(list, address), "{address}");
        }
    }

    #[test]
    fn the_list_has_two_words_and_refuses_what_is_no_origin() {
        let count = |list: &str| list.parse::<PushOrigins>().map(|origins| origins.0.len());
        assert_eq!(count("none"), Ok(0));
        assert_eq!(count("browsers,https://push.example"), Ok(5));
        assert!(!allows("browsers", "http://127.0.0.1/"));
        for list in [
            "push.example",
            "https://*",
            "https://*example",
            "ftp://push.example",
        ] {
            assert!(count(list).is_err(), "{list}");
        }
    }
}
