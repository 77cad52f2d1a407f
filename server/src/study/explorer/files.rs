//! Reads the archive's files. One that is bad is named in the log, and costs only its own games.

use std::io::Read;
use std::path::{Path, PathBuf};

use reversi_engine::record::{self, Limits};

use super::games::{Games, MOST_GAMES, Shelver};

/// For one file, and for all that it unpacks to. It is in memory while it is read.
const LARGEST_FILE: usize = 512 << 20;
/// How many folders deep to look, which also ends a circle of links.
const DEEPEST: usize = 4;

/// Every game in a file, or in a folder in the order of the files' names.
pub fn read(archive: &Path) -> Games {
    let mut shelver = Shelver::default();
    for path in files_in(archive, DEEPEST).filter(|path| !is_list(path)) {
        let file = path.display();
        match read_file(&path, &mut shelver) {
            Ok(None) => {}
            Ok(Some((games, first))) => {
                tracing::warn!(%file, games, ?first, "some games of the archive are left out");
            }
            Err(error) => {
                let error = error.to_string();
                tracing::warn!(%file, ?error, "a file of the archive cannot be read");
            }
        }
    }
    shelver.finish()
}

/// Returns how many games were left out and why the first was, if any were.
fn read_file(path: &Path, shelver: &mut Shelver) -> anyhow::Result<Option<(usize, String)>> {
    let mut bytes = Vec::new();
    // The engine takes WTHOR's files joined end to end.
    for part in std::iter::once(path.to_owned()).chain(lists_beside(path)) {
        let file = std::fs::File::open(part)?;
        file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    }
    anyhow::ensure!(
        bytes.len() <= LARGEST_FILE,
        "it is larger than {} MiB; split it",
        LARGEST_FILE >> 20
    );
    let mut limits = Limits::default();
    (limits.bytes, limits.games) = (LARGEST_FILE, usize::MAX);
    let mut left_out = None;
    record::import_each(&bytes, limits, |read| {
        let why = match read.map(|entry| shelver.add(&entry)) {
            Ok(true) => return,
            Ok(false) => format!("an archive holds at most {MOST_GAMES} games"),
            Err(error) => error.to_string(),
        };
        left_out.get_or_insert((0, why)).0 += 1;
    })?;
    Ok(left_out)
}

fn files_in(path: &Path, depth: usize) -> Box<dyn Iterator<Item = PathBuf>> {
    if !path.is_dir() {
        return Box::new(std::iter::once(path.to_owned()));
    }
    let Some(deeper) = depth.checked_sub(1) else {
        return Box::new(std::iter::empty());
    };
    Box::new(
        entries(path)
            .into_iter()
            .flat_map(move |it| files_in(&it, deeper)),
    )
}

/// A folder's files and folders, without hidden ones, or a pipe that would never end.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().inspect_err(|error| {
        tracing::warn!(folder = %folder.display(), %error, "a folder of the archive cannot be read");
    });
    let visible = (entries.into_iter().flatten().flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() || path.is_dir());
    paths.sort();
    paths
}

/// The lists of players and tournaments that stand in the same folder as a WTHOR file of games.
fn lists_beside(games: &Path) -> Vec<PathBuf> {
    if !ends_in(games, "wtb") {
        return Vec::new();
    }
    let mut lists = entries(&games.with_file_name("."));
    lists.retain(|path| is_list(path));
    lists
}

fn is_list(path: &Path) -> bool {
    ends_in(path, "jou") || ends_in(path, "trn")
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
