//! The answer to `hello`: who the socket is, and what this server offers.

use reversi_engine::record;
use reversi_protocol::{Event, Extended, Limits, Site, VERSION, Welcome};

use crate::app::App;
use crate::config::{ChatMode, Config};
use crate::text;
use crate::time::millis;
use crate::web::identify::Identity;

pub fn welcome(app: &App, identity: Identity) -> Extended<Event, Site> {
    let config = &app.config;
    let message = Event::Welcome(Welcome {
        protocol: VERSION,
        player: identity.player,
        token: identity.new_token,
        features: features(config),
        limits: limits(config),
        default_start: config.default_start.into(),
    });
    let mut fields = Site::default();
    fields.public_url = config.public_url.as_ref().map(ToString::to_string);
    fields.push_key = app.notifier.push_key();
    let house = &config.house;
    fields.server_name.clone_from(&house.server_name);
    fields.greeting.clone_from(&house.welcome);
    fields.contact.clone_from(&house.contact);
    fields.closed = house.passphrase.is_some();
    fields.host = identity.standing.host;
    fields.phrases =
        (house.chat == ChatMode::Phrases).then(|| text::PHRASES.map(Into::into).into());
    Extended { message, fields }
}

/// Each feature has its name here, so that a client can tell what it may ask for.
fn features(config: &Config) -> Vec<String> {
    let chat = (config.house.chat != ChatMode::Off).then_some("chat");
    chat.into_iter()
        .chain(config.ratings.then_some("ratings"))
        .chain(config.archive.is_some().then_some("archive"))
        .chain((!config.notifications.push_origins.is_empty()).then_some("push"))
        .chain(config.notifications.ntfy_url.is_some().then_some("ntfy"))
        .chain(config.house.analysis.then_some("analysis"))
        .chain(config.house.analysis.then_some("review"))
        .chain([
            "computer",
            "host",
            "moderation",
            "import",
            "actions",
            "devices",
            "diagrams",
            "inbox",
            "lobby_changes",
            "notifications",
            "online",
            "recovery",
            "bots",
            "challenges",
            "claims",
            "profiles",
            "puzzles",
            "lessons",
            "explorer",
            "tournaments",
        ])
        .map(str::to_owned)
        .collect()
}

fn limits(config: &Config) -> Limits {
    let limits = &config.limits;
    Limits {
        message_bytes: limits.max_message_bytes as u64,
        name_chars: text::NAME_CHARS,
        chat_chars: text::CHAT_CHARS,
        import_bytes: record::MAX_BYTES as u64,
        message_burst: limits.enforced(limits.message_burst.get()),
        messages_per_second: limits.enforced(limits.messages_per_second.get()),
        open_rooms: limits.enforced(limits.max_open_rooms),
        followed_rooms: limits.enforced(limits.max_followed_rooms),
        keep_games_ms: config.keep_games.map(millis),
    }
}
