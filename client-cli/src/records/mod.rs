//! Saved games: writing them out, reading them in and reviewing them. The server does the work.

mod review;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use reversi_protocol::http::{Import, ImportedGame};
use reversi_protocol::{Color, RoomId, SquareSet, Start};

pub use self::review::{review_file, review_room};
use crate::address::Server;
use crate::net::{Api, Login};
use crate::session::Session;
use crate::{line, text, words};

pub fn export(api: &Api, room: &RoomId, format: &str, as_played: bool) -> Result<()> {
    let record = api.record(room, &format.to_ascii_lowercase(), as_played)?;
    for line in record.lines() {
        text::print(text::clean(line))?;
    }
    Ok(())
}

/// Lists a file's games, or shows one. Fails, after the rest, if any could not be read.
pub async fn import(server: &Server, file: &Path, game: Option<u32>, json: bool) -> Result<()> {
    let api = Api::new(server);
    let (import, answer) = api.import(&read(server, file).await?)?;
    if game.is_some() {
        let game = pick(&import, game)?;
        return match json {
            true => Ok(text::print(serde_json::to_string(game)?)?),
            false => show(&api, game),
        };
    }
    match import.games.as_slice() {
        _ if json => text::print(text::json_line(&answer))?,
        [only] => show(&api, only)?,
        games => games.iter().try_for_each(|game| text::print(row(game)))?,
    }
    for error in &import.errors {
        text::warn(&error.message);
    }
    let (failed, read) = (import.errors.len(), import.games.len());
    ensure!(
        failed == 0,
        "{failed} of {} games could not be read",
        failed + read
    );
    Ok(())
}

/// The file's bytes, unless there are more than the server takes.
async fn read(server: &Server, file: &Path) -> Result<Vec<u8>> {
    let unreadable = || format!("cannot read {}", file.display());
    let source: Box<dyn Read> = match file.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(file).with_context(unreadable)?),
    };
    // A server that refuses a body halfway may cut the connection before its reason is read.
    let session = Session::open(server.clone(), &Login::Anonymous).await?;
    let limit = session.welcome.limits.import_bytes;
    session.close().await;

    let mut bytes = Vec::new();
    let mut source = source.take(limit.saturating_add(1));
    source.read_to_end(&mut bytes).with_context(unreadable)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "{} is larger than the {limit} bytes that the server reads; split it",
        file.display()
    );
    Ok(bytes)
}

fn pick(import: &Import, number: Option<u32>) -> Result<&ImportedGame> {
    let total = import.games.len() + import.errors.len();
    ensure!(
        number.is_some() || total == 1,
        "the file holds {total} games; choose one with --game"
    );
    let number = number.unwrap_or(1);
    if let Some(error) = import.errors.iter().find(|error| error.game == number) {
        bail!("{}", error.message);
    }
    let game = import.games.iter().find(|game| game.game == number);
    game.with_context(|| format!("there is no game {number}: the file holds {total}"))
}

fn heading(game: &ImportedGame) -> String {
    let mut parts = Vec::new();
    if game.names.black.is_some() || game.names.white.is_some() {
        let names = game.names.clone().map(|name| name.unwrap_or("?".into()));
        parts.push(format!("{} v {}", names.black, names.white));
    }
    parts.push(format!("{}-{}", game.score.black, game.score.white));
    parts.extend((!game.finished).then(|| "unfinished".into()));
    parts.push(words::start(game.start));
    format!("Game {}: {}", game.game, parts.join(", "))
}

fn row(game: &ImportedGame) -> String {
    match game.transcript.as_str() {
        "" => heading(game),
        moves => format!("{}: {moves}", heading(game)),
    }
}

fn show(api: &Api, game: &ImportedGame) -> Result<()> {
    let end = api.position(game.start, &game.transcript)?;
    let mut lines = vec![row(game)];
    if let Start::Position { board, turn } = game.start {
        let cells = board.to_string().replace('b', "X").replace('w', "O");
        let side = if turn == Color::Black { 'X' } else { 'O' };
        lines.push(format!("Start: {} {side}", cells.replace('.', "-")));
    }
    lines.extend(end.opening.map(|name| format!("Opening: {name}.")));
    lines.extend(line::diagram(
        end.state.board,
        game.start,
        SquareSet::default(),
    ));
    lines.extend(words::result(&end.state));
    lines.extend(end.state.turn.map(|turn| format!("{turn} to move.")));
    Ok(lines.iter().try_for_each(text::print)?)
}
