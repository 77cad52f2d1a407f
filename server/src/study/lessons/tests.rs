//! Proves each lesson's claim by the rules, or by the exact solver. None rests on an estimate.

use std::collections::BTreeSet;

use rand::prelude::*;
use reversi_engine::record::read_moves;
use reversi_engine::search::Searcher;
use reversi_engine::{Color, Game, Position, Square};

use super::*;

fn steps(name: &str) -> Vec<LessonStep> {
    let mut lessons = all().lessons.into_iter();
    lessons.find(|it| it.lesson == name).unwrap().steps
}

fn start(step: &LessonStep) -> Position {
    Position::new(step.board, Color::Black)
}

fn after(mut position: Position, square: Square) -> Position {
    position.play(square).unwrap();
    position
}

fn flips(step: &LessonStep, square: Square) -> SquareSet {
    start(step).play(square).unwrap().flipped
}

fn answer(step: &LessonStep) -> Square {
    assert_eq!(step.answers.len(), 1);
    step.answers.iter().next().unwrap()
}

fn lines(step: &LessonStep) -> Vec<Game> {
    let game = |line: &String| read_moves(line, Some(start(step))).unwrap();
    step.lines.iter().map(game).collect()
}

fn is_corner(square: Square) -> bool {
    squares("a1 h1 a8 h8").contains(square)
}

fn can_take_a_corner(color: Color, position: Position) -> bool {
    position.turn() == Some(color) && position.legal().iter().any(is_corner)
}

/// The answers must be exactly the moves of which the claim holds, given the position after them.
#[track_caller]
fn assert_answers(step: &LessonStep, claim: impl Fn(Square, Position) -> bool) {
    let moves = start(step).legal().iter();
    let holds = moves.filter(|&square| claim(square, after(start(step), square)));
    assert_eq!(holds.collect::<SquareSet>(), step.answers);
}

/// The answer alone wins, and every move has a line of perfect play to the end.
#[track_caller]
fn assert_only_win(step: &LessonStep) {
    let analysis = Searcher::new().analyse(start(step), &|| false);
    let score = |square| analysis.moves.iter().find(|it| it.0 == square).unwrap().1;
    assert!(analysis.exact);
    assert_answers(step, |square, _| score(square) >= 0);
    assert!(score(answer(step)) > 0);
    assert_eq!(lines(step).len(), analysis.moves.len());
    for line in lines(step) {
        let discs = line
            .position()
            .board()
            .official_score()
            .map(u8::cast_signed);
        assert_eq!(line.position().turn(), None);
        assert_eq!(discs.black - discs.white, score(line.moves()[0].square));
    }
}

/// Black's discs that stand in an unbroken row from one of its corners, along an edge.
fn anchored(position: Position) -> SquareSet {
    let black = position.board().discs(Color::Black);
    let rows = reversi_engine::Symmetry::all().flat_map(|symmetry| {
        let edge = Square::all().take(8).map(move |it| symmetry.square(it));
        edge.take_while(move |&square| black.contains(square))
    });
    rows.collect()
}

/// A flip needs a disc on both sides, which these lack along every line but their edge, and there
/// they have only their own colour up to the corner. Random games check that reasoning.
fn assert_never_flipped(position: Position, discs: SquareSet) {
    let mut random = StdRng::seed_from_u64(1);
    assert_eq!(anchored(position).bits() & discs.bits(), discs.bits());
    for _ in 0..200 {
        let mut position = position;
        while let Some(square) = position.legal().iter().choose(&mut random) {
            assert_eq!(
                position.play(square).unwrap().flipped.bits() & discs.bits(),
                0
            );
        }
    }
}

#[test]
fn black_is_to_move_in_every_lesson_and_every_line_is_legal() {
    for step in all().lessons.iter().flat_map(|lesson| &lesson.steps) {
        assert_eq!(start(step).turn(), Some(Color::Black));
        assert_eq!(lines(step).len(), step.lines.len());
    }
}

#[test]
fn any_first_move_outflanks_one_disc_and_only_one_move_flips_three_ways() {
    let steps = steps("outflanking");
    assert_answers(&steps[0], |square, _| flips(&steps[0], square).len() == 1);
    assert_answers(&steps[1], |from, _| {
        let way = |to: Square| (to.column().cmp(&from.column()), to.row().cmp(&from.row()));
        BTreeSet::from_iter(flips(&steps[1], from).iter().map(way)).len() == 3
    });
}

#[test]
fn only_one_move_makes_white_pass() {
    assert_answers(&steps("passing")[0], |_, next| {
        next.turn() == Some(Color::Black)
    });
}

#[test]
fn a_corner_is_on_offer_and_is_never_flipped() {
    let step = &steps("corners")[0];
    assert_answers(step, |square, _| is_corner(square));
    assert_never_flipped(after(start(step), answer(step)), step.answers);
}

#[test]
fn only_a_marked_square_beside_a_corner_gives_it_away() {
    for step in &steps("beside_corners") {
        assert_answers(step, |_, next| !can_take_a_corner(Color::White, next));
        let wrong = start(step)
            .legal()
            .iter()
            .filter(|&it| !step.answers.contains(it));
        let shown: SquareSet = lines(step).iter().map(|it| it.moves()[0].square).collect();
        assert_eq!(wrong.collect::<SquareSet>(), shown);
        assert!(shown.iter().all(|square| step.marked.contains(square)));
        assert!(lines(step).iter().all(|it| is_corner(it.moves()[1].square)));
    }
}

#[test]
fn the_move_that_flips_least_is_the_only_win() {
    let step = &steps("fewer_discs")[0];
    assert_only_win(step);
    assert_answers(step, |square, _| flips(step, square).len() == 1);
}

#[test]
fn one_move_leaves_white_two_moves_and_the_others_five_or_more() {
    let step = &steps("mobility")[0];
    assert_answers(step, |_, next| next.legal().len() == 2);
    assert_answers(step, |_, next| next.legal().len() < 5);
}

#[test]
fn only_the_wedge_wins_a_corner_whatever_white_does() {
    assert_answers(&steps("edges")[0], |_, next| {
        let mut replies = next.legal().iter();
        replies.all(|reply| can_take_a_corner(Color::Black, after(next, reply)))
    });
}

#[test]
fn one_move_makes_the_row_from_the_corner_longer() {
    let step = &steps("stable_discs")[0];
    assert_eq!(anchored(start(step)), step.marked);
    assert_answers(step, |_, next| anchored(next).len() > step.marked.len());
    let next = after(start(step), answer(step));
    assert_never_flipped(next, squares("a1 b1 c1 d1 e1 f1 a2"));
}

#[test]
fn the_lone_square_is_the_only_win_where_the_others_come_in_pairs() {
    for step in &steps("parity") {
        let neighbours = |of: Square| {
            let touches = |it: &Square| {
                it.column()
                    .abs_diff(of.column())
                    .max(it.row().abs_diff(of.row()))
                    == 1
            };
            step.board.empty().iter().filter(touches).count()
        };
        assert_only_win(step);
        for square in step.board.empty().iter() {
            assert_eq!(neighbours(square), usize::from(square != answer(step)));
        }
    }
}

#[test]
fn taking_the_corner_loses_and_giving_it_up_wins() {
    let step = &steps("giving_up_a_corner")[0];
    assert_only_win(step);
    assert!(can_take_a_corner(Color::Black, start(step)));
    assert!(can_take_a_corner(
        Color::White,
        after(start(step), answer(step))
    ));
}
