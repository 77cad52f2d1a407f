//! A tournament as files: its games for other programs, and its standings for a spreadsheet.

use std::fmt::Write;

use reversi_engine::record::{self, Entry, Format};
use reversi_protocol::{ErrorCode, TournamentId};

use super::Tournaments;
use super::machine::Tournament;
use crate::caller::Caller;
use crate::live::is_set_aside;
use crate::refusal::Refusal;

impl Tournaments {
    /// Every online game, as it was played. A real board has no moves to give.
    pub async fn pgn(&self, caller: &Caller, id: &TournamentId) -> Result<String, Refusal> {
        self.exports.check(&caller.address)?;
        let tournament = self.look(id).await?;
        let mut games = Vec::new();
        for (round, _, board) in tournament.numbered_boards() {
            let Some(room) = &board.room else { continue };
            let mut entry = match self.rooms.record(room, false).await {
                Err(gone) if gone.code == ErrorCode::RoomNotFound || is_set_aside(&gone) => {
                    continue;
                }
                record => Entry::new(record?),
            };
            entry.event = Some(tournament.name.clone());
            entry.round = Some(match board.playoff {
                true => format!("{round} play-off"),
                false => round.to_string(),
            });
            games.push(record::export_entry(&entry, Format::Pgn));
        }
        Ok(games.join("\n"))
    }

    pub async fn csv(&self, caller: &Caller, id: &TournamentId) -> Result<String, Refusal> {
        self.check_may_look(caller)?;
        Ok(standings(&self.look(id).await?))
    }
}

fn standings(tournament: &Tournament) -> String {
    let mut file = String::from("rank,name,points,discs,tie_break,withdrawn\r\n");
    for line in tournament.standings() {
        let entrant = tournament.entrant(line.entrant);
        let _ = write!(
            file,
            "{},{},{},{},{},{}\r\n",
            line.rank,
            text_cell(entrant.name().unwrap_or_default()),
            line.points,
            line.discs,
            line.tie_break,
            entrant.has_withdrawn()
        );
    }
    if !file.is_ascii() {
        // Without this mark, Excel reads the file in the system's old code page.
        file.insert(0, '\u{FEFF}');
    }
    file
}

/// A spreadsheet runs a cell that begins like a formula, quoted or not, unless an apostrophe comes
/// first. Where it splits lines at semicolons, what follows one begins a cell too.
fn text_cell(name: &str) -> String {
    const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let defused = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let mark = if start.starts_with(FORMULA_SIGNS) {
            "'"
        } else {
            ""
        };
        format!("{mark}{part}")
    };
    let parts: Vec<_> = name.split(';').map(defused).collect();
    format!("\"{}\"", parts.join(";").replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn a_name_stays_text() {
        for (name, cell) in [
            ("Ada-Lou", r#""Ada-Lou""#),
            (r#"Bo, "B""#, r#""Bo, ""B""""#),
            ("=1+1", r#""'=1+1""#),
            ("@SUM(A1)", r#""'@SUM(A1)""#),
            ("＝1", r#""'＝1""#),
            ("a; -2+3", r#""a;' -2+3""#),
        ] {
            assert_eq!(text_cell(name), cell);
        }
    }
}
