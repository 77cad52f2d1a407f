//! The review: what each move of a game was worth, beside the best.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use reversi_protocol::rooms::Details;
use reversi_protocol::study::{Mark, Review, Verdict};
use reversi_protocol::{Board, Color, Move, Snapshot, Square, Start, Status};
use serde::Serialize;

use crate::address::Server;
use crate::args::Options;
use crate::net::{Api, Reviewed};
use crate::words::study;
use crate::{screen, text, words};

/// The graph's cells on each side of level, and the discs that each stands for.
const GRAPH_CELLS: usize = 12;
const DISCS_PER_CELL: u8 = 4;

/// A game that is to be reviewed.
pub struct Subject {
    pub title: String,
    pub start: Start,
    pub end: Board,
    pub history: Vec<Move>,
    /// The side whose turning points matter, if only one's do.
    pub learner: Option<Color>,
    pub reviewed: Reviewed,
}

/// A verdict as `--json` gives it.
#[derive(Serialize)]
struct JsonLine {
    #[serde(rename = "move")]
    number: u8,
    color: Color,
    square: Square,
    score: i8,
    best: Square,
    loss: u8,
    exact: bool,
    mark: Option<Mark>,
}

impl Subject {
    pub fn of_room(room: &Snapshot) -> Result<Self> {
        ensure!(room.state.status == Status::Ended, study::NOT_OVER);
        ensure!(
            room.history.len() > room.preset_moves.into(),
            study::NOTHING_TO_REVIEW
        );
        let seats = words::seats(&room.players, &Details::default());
        let is_computer = |&color: &Color| words::is_computer(room.players[color].as_ref());
        let learner = match room.you.as_slice() {
            &[own] => Some(own),
            _ => Color::ALL.into_iter().find(is_computer).map(|it| !it),
        };
        Ok(Self {
            title: format!("{seats} {}", words::result(&room.state).unwrap_or_default()),
            start: room.settings.start,
            end: room.state.board,
            history: room.history.clone(),
            learner,
            reviewed: Reviewed::Room(room.room.clone()),
        })
    }

    pub async fn of_file(server: &Server, file: &Path, game: Option<u32>) -> Result<Self> {
        let api = Api::new(server);
        let (import, _) = api.import(&super::read(server, file).await?)?;
        let game = super::pick(&import, game)?;
        let (start, moves) = (game.message.start, &game.message.transcript);
        let end = api.position(start, moves)?;
        ensure!(!end.history.is_empty(), study::NOTHING_TO_REVIEW);
        Ok(Self {
            title: super::heading(game),
            start,
            end: end.state.board,
            history: end.history,
            learner: None,
            reviewed: Reviewed::Moves(start, moves.clone()),
        })
    }

    /// The deciding move first.
    pub fn turning_points<'a>(&self, review: &'a Review) -> Vec<&'a Verdict> {
        let numbers = match self.learner {
            Some(color) => &review.totals[color].turning_points,
            None => &review.turning_points,
        };
        let verdict = |&number| verdict_on(review, usize::from(number));
        numbers.iter().filter_map(verdict).collect()
    }
}

pub fn verdict_on(review: &Review, number: usize) -> Option<&Verdict> {
    let mut verdicts = review.moves.iter();
    verdicts.find(|verdict| usize::from(verdict.number) == number)
}

/// Black's final lead after the move.
pub fn lead_after(verdict: &Verdict) -> i8 {
    match verdict.color {
        Color::Black => verdict.score,
        Color::White => verdict.score.saturating_neg(),
    }
}

pub async fn review(server: &Server, subject: Subject, options: &Options) -> Result<()> {
    if screen::is_wanted(options) {
        return screen::review(server, subject).await;
    }
    let review = wait_for(&Api::new(server), &subject.reviewed)?;
    if options.json {
        for verdict in &review.moves {
            text::print(serde_json::to_string(&JsonLine::of(verdict))?)?;
        }
        return Ok(());
    }
    // Scripts read these lines: the turning points are both sides', in the order of play.
    let is_point = |verdict: &&Verdict| review.turning_points.contains(&verdict.number);
    let points: Vec<_> = review.moves.iter().filter(is_point).collect();
    let mut lines = vec![subject.title, study::LEGEND.into(), String::new()];
    lines.push(study::COLUMNS.into());
    lines.extend(review.moves.iter().map(row));
    lines.extend([
        String::new(),
        study::turning_points(!points.is_empty()).into(),
    ]);
    lines.extend(points.iter().map(|it| format!("  {}", study::verdict(it))));
    lines.extend(
        Color::ALL
            .into_iter()
            .flat_map(|it| study::totals(&review, it)),
    );
    Ok(lines.iter().try_for_each(text::print)?)
}

fn wait_for(api: &Api, reviewed: &Reviewed) -> Result<Review> {
    let spinner = ProgressBar::new_spinner()
        .with_message(study::SCORING)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(200));
    loop {
        let review = api.review(reviewed)?;
        if review.remaining == 0 {
            return Ok(review);
        }
    }
}

impl JsonLine {
    fn of(verdict: &Verdict) -> Self {
        Self {
            number: verdict.number,
            color: verdict.color,
            square: verdict.square,
            score: verdict.score,
            best: verdict.best,
            loss: verdict.loss,
            exact: verdict.exact,
            mark: verdict.mark,
        }
    }
}

fn row(verdict: &Verdict) -> String {
    let Verdict {
        number,
        color,
        square,
        ..
    } = verdict;
    let (lead, estimate) = (lead_after(verdict), if verdict.exact { "" } else { "~" });
    let (best, loss) = match verdict.loss {
        0 => Default::default(),
        loss => (verdict.best.to_string(), format!("{estimate}{loss}")),
    };
    let cells = usize::from(lead.unsigned_abs().div_ceil(DISCS_PER_CELL));
    let bar = "#".repeat(cells.min(GRAPH_CELLS));
    let (white, black) = if lead < 0 { (&*bar, "") } else { ("", &*bar) };
    let sign = if lead > 0 { "+" } else { "" };
    let lead = format!("{estimate}{sign}{lead}");
    format!(
        "{number:>4}  {color:<5}  {square:<6}  {best:<4}  {loss:>4}  {lead:>4}   \
         {white:>GRAPH_CELLS$}|{black}"
    )
}

#[cfg(test)]
mod tests {
    use reversi_protocol::http::ScoredMove;

    use super::*;

    fn verdict(number: u8, score: i8, loss: i8, exact: bool) -> Verdict {
        let choices = [("a1", score + loss), ("b2", score)].map(|(square, score)| ScoredMove {
            square: square.parse().unwrap(),
            score,
        });
        Verdict::new(
            number,
            Color::White,
            choices[1].square,
            choices.into(),
            exact,
        )
        .unwrap()
    }

    #[test]
    fn a_row_shows_the_lead_from_blacks_side_and_marks_estimates() {
        assert_eq!(
            row(&verdict(7, -10, 6, false)),
            "   7  White  b2      a1      ~6  ~+10               |###"
        );
        assert_eq!(
            row(&verdict(58, 4, 0, true)),
            "  58  White  b2                    -4              #|"
        );
    }
}
