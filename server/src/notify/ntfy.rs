//! A notification as an ntfy server takes it: plain text, posted to the topic's address.

use super::post::Post;
use super::words::TITLE;

/// `link` is the page that a tap opens.
pub fn post(topic: &str, token: Option<&str>, sentence: String, link: Option<String>) -> Post {
    let mut headers = vec![
        ("Content-Type", "text/plain; charset=utf-8".to_owned()),
        ("Title", TITLE.to_owned()),
    ];
    headers.extend(link.map(|link| ("Click", link)));
    headers.extend(token.map(|token| ("Authorization", format!("Bearer {token}"))));
    Post {
        url: topic.to_owned(),
        headers,
        body: sentence.into_bytes(),
    }
}
