//! What a match writes: a line for each game, and then the result.

use std::io;

use anyhow::{Context, Result};
use reversi_protocol::{Color, Reason, RoomId, Snapshot};
use serde_json::json;

use super::score::{Score, Summary};
use crate::address::Server;
use crate::{text, words};

pub struct Report {
    /// A's and B's.
    pub names: [String; 2],
    pub games: u32,
    /// Where the games can be watched.
    pub server: Server,
    pub json: bool,
    pub score: Score,
}

impl Report {
    pub fn table(&self, room: &RoomId) -> io::Result<()> {
        // The page then goes on to the game that is being played, however late it is opened.
        let link = self.server.room_page(room) + "?latest";
        text::print(match self.json {
            true => json!({"type": "match_table", "room": room, "link": link}).to_string(),
            false => format!("Watch: {link}"),
        })
    }

    /// Counts a game in which A had this colour.
    pub fn game(&mut self, pair: u32, room: &Snapshot, color: Color) -> Result<()> {
        let link = self.server.room_page(&room.room);
        let outcome = room.state.outcome;
        let (outcome, discs) = outcome
            .zip(outcome.and_then(|outcome| outcome.official_score))
            .with_context(|| format!("a game was called off: {link}"))?;
        let (own, other) = (discs[color], discs[!color]);
        self.score.add(pair, i16::from(own) - i16::from(other));

        let summary = self.score.summary();
        let (number, games, [a, b]) = (summary.games, self.games, &self.names);
        if self.json {
            let line = json!({
                "type": "match_game", "game": number, "room": room.room, "color": color,
                "discs": own, "opponent_discs": other, "reason": outcome.reason,
            });
            return Ok(text::print(line)?);
        }
        let how = match outcome.reason {
            Reason::NoMoves => String::new(),
            _ => format!(" {}.", words::verdict(outcome)),
        };
        Ok(text::print(format!(
            "Game {number} of {games}: {a} ({color}) {own}-{other} {b}.{how} Score {}. {link}",
            summary.points()
        ))?)
    }

    pub fn result(&self) -> Result<()> {
        let summary = self.score.summary();
        let [a, b] = &self.names;
        if self.json {
            let mut line = serde_json::to_value(summary)?;
            line["type"] = "match_result".into();
            line["players"] = json!([a, b]);
            return Ok(text::print(text::json_line(&line.to_string()))?);
        }
        let Summary {
            won,
            drawn,
            lost,
            margin,
            ..
        } = summary;
        let elo = match summary.elo.zip(summary.elo_error) {
            Some((elo, error)) => format!("{elo:+.0} ± {error:.0} (95%)"),
            None => "unknown until each side has scored".into(),
        };
        Ok(text::print(format!(
            "\n{a} {} {b}: {won} won, {drawn} drawn, {lost} lost\n\
             Disc margin: {margin:+.1} a game\n\
             Elo difference: {elo}",
            summary.points()
        ))?)
    }
}
