//! The boards of the lessons, with their right moves. The tests below prove what each one teaches.
//!
//! The words are in the browser client's `text/lessons.js`, under the same names.

use reversi_engine::SquareSet;
use reversi_protocol::study::{Lesson, LessonStep, Lessons};

/// Black is to move. Each field is a list with spaces between its items.
struct Step {
    rows: &'static str,
    answers: &'static str,
    marked: &'static str,
    lines: &'static str,
}

#[rustfmt::skip]
const LESSONS: &[(&str, &[Step])] = &[
    ("outflanking", &[
        Step {
            rows: "........ ........ ........ ...wb... ...bw... ........ ........ ........",
            answers: "d3 c4 f5 e6", marked: "", lines: "",
        },
        Step {
            rows: "........ ........ ..bw.... ...ww... ..bwbw.. ...w..w. ...w.... ...w....",
            answers: "e3", marked: "", lines: "",
        },
    ]),
    ("passing", &[Step {
        rows: "bbw..... bb...... b.bw.... ...bb... ...bb... ........ ........ ........",
        answers: "e3", marked: "d3", lines: "d1f5 c2c4 d2e3",
    }]),
    ("corners", &[Step {
        rows: "........ ..b..... ..b.bw.. ..bbw... .bbww... ....ww.. ......w. ........",
        answers: "h8", marked: "a1 h1 a8 h8", lines: "",
    }]),
    ("beside_corners", &[
        Step {
            rows: "........ ........ ..w..w.. ...bw... ...bw... ..w..... ........ ........",
            answers: "f4 f5 f6", marked: "b2 g2 b7 g7", lines: "b2a1 g2h1 b7a8",
        },
        Step {
            rows: "..ww.... ..w..... ..wb.... ...bw... ...bb... ........ ........ ........",
            answers: "b2 b3 e3 f3 f4 f5", marked: "b1 a2", lines: "b1a1",
        },
    ]),
    ("fewer_discs", &[Step {
        rows: "wbbbbbbb wbbbbwww wbwbwbbw wwbwwwbb wwbbwwwb wbwwwwww wwbwbw.. w.wwwww.",
        answers: "b8", marked: "", lines: "b8h8h7g7 g7b8h7h8 h7b8g7h8",
    }]),
    ("mobility", &[Step {
        rows: "........ ........ ........ ...wb... ...bw... ....bw.. ........ ........",
        answers: "f5", marked: "", lines: "",
    }]),
    ("edges", &[Step {
        rows: ".ww.ww.. ...w.... ..bbw... ...bw... ...wb... ........ ........ ........",
        answers: "d1", marked: "b1 c1 e1 f1", lines: "d1c4a1",
    }]),
    ("stable_discs", &[Step {
        rows: "bbwww... bw.w.... ..bbw... ...bw... ...wb... ........ ........ ........",
        answers: "f1", marked: "a1 b1 a2", lines: "",
    }]),
    ("parity", &[
        Step {
            rows: ".wwwwwww .wwwbbbw bwwbbbbw bwbwbwbw bwwbwbbw bwwbbwbw b.wwwwww b.www.bw",
            answers: "f8", marked: "", lines: "f8b8b7a2a1 a2f8b8b7a1 b7f8b8a2a1 b8f8b7a2a1",
        },
        Step {
            rows: ".bbbbbww .bbwbww. wbbbwwww bwbbbwww bbwwbbww wbbwwwbw ..bbbbbb wwwwwwwb",
            answers: "h2", marked: "", lines: "h2a7b7a1a2 a2b7h2a1a7 a7b7h2a1a2",
        },
    ]),
    ("giving_up_a_corner", &[Step {
        rows: ".wbbbb.b ..wwwwb. bbwwbbww wwbbwww. wwbbwwww bbbwwwww bbwbbbww bwwwwwww",
        answers: "b2", marked: "a1",
        lines: "b2a1a2g1h4h2 a1g1b2a2h4h2 g1b2h4h2a1a2 h4b2h2g1a1a2",
    }]),
];

pub fn all() -> Lessons {
    let lesson = |&(name, steps): &(&str, &[Step])| {
        let mut lesson = Lesson::default();
        lesson.lesson = name.to_owned();
        lesson.steps = steps.iter().map(Step::read).collect();
        lesson
    };
    let mut all = Lessons::default();
    all.lessons = LESSONS.iter().map(lesson).collect();
    all
}

impl Step {
    fn read(&self) -> LessonStep {
        let board = self.rows.replace(' ', "").parse();
        let board = board.expect("a lesson's board is well formed");
        let mut step = LessonStep::new(board, squares(self.answers));
        step.marked = squares(self.marked);
        step.lines = self.lines.split_whitespace().map(str::to_owned).collect();
        step
    }
}

fn squares(names: &str) -> SquareSet {
    let square = |name: &str| name.parse().expect("a lesson's square is on the board");
    names.split_whitespace().map(square).collect()
}

#[cfg(test)]
mod tests;
