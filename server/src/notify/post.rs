//! Posting to another server. This is the only place where the server does so.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use tokio::task::spawn_blocking;
use ureq::Agent;
use ureq::http::{Response, header};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// How long a post may take in all.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A post and the head of its answer are small, and many can be under way.
const BUFFER_BYTES: usize = 16 << 10;

pub struct Post {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Delivered,
    /// The address is no more.
    Gone,
    /// The service wants to be left alone, and may have said for how long.
    TooMany {
        wait: Option<Duration>,
    },
    /// It would refuse the same post again.
    Refused(u16),
    /// It may take the post later.
    Failed(String),
}

impl Answer {
    fn of<B>(response: &Response<B>) -> Self {
        let wait = response.headers().get(header::RETRY_AFTER);
        let wait = wait.and_then(|wait| time_to_wait(wait.to_str().ok()?));
        match response.status().as_u16() {
            200..=299 => Self::Delivered,
            404 | 410 => Self::Gone,
            429 => Self::TooMany { wait },
            500.. if wait.is_some() => Self::TooMany { wait },
            status @ (408 | 500..) => Self::Failed(format!("status {status}")),
            status => Self::Refused(status),
        }
    }

    /// For the host's log.
    pub fn trouble(self) -> Option<String> {
        match self {
            Self::Delivered | Self::Gone => None,
            Self::TooMany { .. } => Some("the service asks for fewer".to_owned()),
            Self::Refused(status) => Some(format!("status {status}")),
            Self::Failed(cause) => Some(cause),
        }
    }
}

/// `Retry-After` has a number of seconds, or a date.
fn time_to_wait(text: &str) -> Option<Duration> {
    if let Ok(seconds) = text.parse() {
        return Some(Duration::from_secs(seconds));
    }
    let date = httpdate::parse_http_date(text).ok()?;
    Some(date.duration_since(SystemTime::now()).unwrap_or_default())
}

/// Its agent is made with the first post, so a server that sends none reads no certificates.
#[derive(Default)]
pub struct Poster(OnceLock<Agent>);

impl Poster {
    /// Each post waits on a thread of its own, and the caller bounds their number.
    pub async fn send(self: &Arc<Self>, post: Post) -> Answer {
        let poster = Arc::clone(self);
        let sent = spawn_blocking(move || {
            let mut request = poster.0.get_or_init(agent).post(&post.url);
            for (name, value) in post.headers {
                request = request.header(name, value);
            }
            match request.send(&post.body) {
                Ok(response) => Answer::of(&response),
                Err(error) => Answer::Failed(error.to_string()),
            }
        });
        sent.await
            .unwrap_or_else(|error| Answer::Failed(error.to_string()))
    }
}

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it builds with only a C compiler"
)]
fn agent() -> Agent {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots
        .iter()
        .map(|der| Certificate::from_der(der).to_owned());
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .root_certs(RootCerts::from(roots));
    Agent::config_builder()
        .tls_config(tls.build())
        // Either would take the post to a server that the host has not listed.
        .max_redirects(0)
        .proxy(None)
        .http_status_as_error(false)
        .timeout_global(Some(PATIENCE))
        .user_agent("reversi-server")
        .max_response_header_size(BUFFER_BYTES)
        .input_buffer_size(BUFFER_BYTES)
        .output_buffer_size(BUFFER_BYTES)
        .build()
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_read_as_seconds_or_as_a_date() {
        assert_eq!(time_to_wait("120"), Some(Duration::from_mins(2)));
        let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_hours(1));
        let minutes = time_to_wait(&in_an_hour).unwrap().as_secs().div_ceil(60);
        assert!((59..=60).contains(&minutes));
        let long_ago = "Sun, 06 Nov 1994 08:49:37 GMT";
        assert_eq!(time_to_wait(long_ago), Some(Duration::ZERO));
        assert_eq!(time_to_wait("soon"), None);
    }
}
