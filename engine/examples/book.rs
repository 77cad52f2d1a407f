//! Grows the opening book from the start of the game, by the engine's own search.
//!
//! It always adds the position that good players are likeliest to reach: the one for which both
//! sides together give up the least. The scores found there then flow back to the start. The same
//! arguments give the same file, also if the work is stopped and taken up again.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use indicatif::ProgressIterator;
use reversi_engine::search::training::{DISC, Pupil, Weights, read_book_line};
use reversi_engine::{Position, Square, Symmetry};

/// Each move of a line counts as giving up this much, so that the book is wide as well as deep.
const TOLL: i32 = DISC / 4;

/// No line has more moves than this.
const LONGEST: usize = 28;

/// The file is written whenever it has gained this many positions.
const SAVE_EVERY: usize = 50;

/// Grows the opening book.
#[derive(Parser)]
struct Arguments {
    /// The book. If it exists, it is extended.
    file: PathBuf,
    /// How many positions it should have.
    #[arg(long, default_value_t = 1500)]
    positions: usize,
    /// How many boards the search of one position may visit.
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
}

struct Page {
    transcript: String,
    position: Position,
    moves: Vec<Move>,
}

struct Move {
    square: Square,
    score: i32,
    /// The position that it leads to, in normal form.
    next: Position,
}

impl Page {
    fn best(&self) -> i32 {
        let scores = self.moves.iter().map(|it| it.score);
        scores.max().expect("a page has a move")
    }

    fn line(&self) -> String {
        let scores = self.moves.iter().map(|it| format!(" {}", it.score));
        format!("{}{}\n", self.transcript, scores.collect::<String>())
    }
}

fn normal(position: Position) -> Position {
    Symmetry::normalizing(position, None).position(position)
}

fn after(mut position: Position, square: Square) -> Position {
    position.play(square).expect("the move is legal");
    position
}

#[derive(Default)]
struct Book {
    /// Shorter lines first, so that a page comes after all that lead to it.
    pages: Vec<Page>,
    /// The best score in each page's position, which is in normal form.
    scores: HashMap<Position, i32>,
}

impl Book {
    fn read(path: &Path) -> anyhow::Result<Self> {
        let mut book = Self::default();
        let text = match std::fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text?,
        };
        for (number, line) in (1..).zip(text.lines()) {
            let (transcript, position, scores) = read_book_line(line)
                .with_context(|| format!("line {number} is not a transcript with scores"))?;
            book.add(transcript.to_owned(), position, scores);
        }
        Ok(book)
    }

    fn write(&self, path: &Path) -> anyhow::Result<()> {
        let mut lines: Vec<String> = self.pages.iter().map(Page::line).collect();
        lines.sort();
        std::fs::write(path, lines.concat())
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn add(&mut self, transcript: String, position: Position, scores: Vec<i32>) {
        let scored = |(square, score)| Move {
            square,
            score,
            next: normal(after(position, square)),
        };
        let moves = position.legal().iter().zip(scores).map(scored).collect();
        let key = (transcript.len(), &transcript);
        let before = |page: &Page| (page.transcript.len(), &page.transcript) < key;
        let at = self.pages.partition_point(before);
        let page = Page {
            transcript,
            position,
            moves,
        };
        self.pages.insert(at, page);
    }

    /// Gives each move that leads to a page the score of that page.
    fn back_up(&mut self) {
        for page in self.pages.iter_mut().rev() {
            for played in &mut page.moves {
                if let Some(&score) = self.scores.get(&played.next) {
                    let passed = played.next.turn() == page.position.turn();
                    played.score = if passed { score } else { -score };
                }
            }
            self.scores.insert(normal(page.position), page.best());
        }
    }

    /// The transcript and the position of the cheapest way out of the book.
    fn next(&self) -> (String, Position) {
        let mut costs: HashMap<Position, i32> = HashMap::new();
        let mut exits = Vec::new();
        for page in &self.pages {
            let reached = costs.get(&normal(page.position)).unwrap_or(&0) + TOLL + page.best();
            for played in &page.moves {
                let cost = reached - played.score;
                if self.scores.contains_key(&played.next) {
                    let known = costs.entry(played.next).or_insert(cost);
                    *known = cost.min(*known);
                } else if played.next.turn().is_some() && page.transcript.len() < 2 * LONGEST {
                    exits.push((cost, page, played.square));
                }
            }
        }
        match exits.into_iter().min_by_key(|&(cost, ..)| cost) {
            Some((_, page, square)) => (
                format!("{}{square}", page.transcript),
                after(page.position, square),
            ),
            None => (String::new(), Position::TOURNAMENT),
        }
    }
}

fn main() -> anyhow::Result<()> {
    let Arguments {
        file,
        positions,
        nodes,
    } = Arguments::parse();
    let mut book = Book::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut pupil = Pupil::new(&Weights::built_in());
    book.back_up();
    for count in (book.pages.len()..positions).progress() {
        if count % SAVE_EVERY == 0 {
            book.write(&file)?;
        }
        let (transcript, position) = book.next();
        pupil.forget();
        book.add(transcript, position, pupil.score_all(position, nodes));
        book.back_up();
    }
    book.write(&file)
}
