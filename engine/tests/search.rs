//! The computer player and analysis, held against plain minimax and a game of perfect play.

mod support;

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use reversi_engine::search::{Analysis, Level, Searcher, balanced_opening};
use reversi_engine::{Board, Color, Game, Position, Square, SquareSet, Symmetry};
use support::{play, seeded};

/// A drawn game of perfect play (Hiroki Takizawa, arXiv:2310.19387).
const PERFECT: &str = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

fn never() -> bool {
    false
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn levels() -> impl Iterator<Item = Level> {
    (1..=8).map(level)
}

fn perfect(empties: usize) -> Position {
    play(&PERFECT[..2 * (60 - empties)]).position()
}

fn after(mut position: Position, square: Square) -> Position {
    position.play(square).unwrap();
    position
}

/// The final lead of `color`, by looking at every line.
fn minimax(position: Position, color: Color) -> i8 {
    let Some(turn) = position.turn() else {
        let score = position.board().official_score();
        return score[color] as i8 - score[!color] as i8;
    };
    let leads = position
        .legal()
        .iter()
        .map(|square| minimax(after(position, square), color));
    if turn == color {
        leads.max()
    } else {
        leads.min()
    }
    .unwrap()
}

fn assert_complete(analysis: &Analysis, position: Position) {
    let squares: SquareSet = analysis.moves.iter().map(|&(square, _)| square).collect();
    assert_eq!(squares, position.legal());
    assert_eq!(analysis.moves.len(), usize::from(squares.len()));
    assert!(analysis.moves.is_sorted_by(|a, b| a.1 >= b.1));
    assert!(analysis.moves.iter().all(|(_, score)| score.abs() <= 64));
}

/// Any board at all, reachable or not. Lopsided ones bring passes, wipe-outs and early ends.
fn boards(empties: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    let empty = prop::sample::subsequence(Square::all().collect::<Vec<_>>(), empties);
    (
        empty,
        prop::collection::vec(any::<u64>(), 1..=4),
        any::<bool>(),
    )
        .prop_map(|(empty, words, black_moves)| {
            let taken = !empty.into_iter().collect::<SquareSet>().bits();
            let black = words.into_iter().fold(taken, |bits, word| bits & word);
            let [black, white] = [black, taken ^ black].map(SquareSet::from_bits);
            Position::new(
                Board::new(black, white).unwrap(),
                if black_moves {
                    Color::Black
                } else {
                    Color::White
                },
            )
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn exact_scores_are_those_of_minimax(position in boards(0..=9)) {
        let mut searcher = Searcher::new();
        let analysis = searcher.analyse(position, &never);
        assert_complete(&analysis, position);
        prop_assert!(analysis.exact);
        for &(square, score) in &analysis.moves {
            prop_assert_eq!(score, minimax(after(position, square), position.turn().unwrap()));
        }
        let solved = searcher.solve(position, &never);
        prop_assert_eq!(solved.map(|best| best.1), analysis.moves.first().map(|best| best.1));
        prop_assert!(solved.is_none_or(|best| analysis.moves.contains(&best)));
    }

    /// By induction from the boards that minimax can reach, this covers the larger ones.
    #[test]
    fn an_exact_score_follows_from_the_boards_after_it(position in boards(10..=14)) {
        let mut searcher = Searcher::new();
        for (square, score) in searcher.analyse(position, &never).moves {
            let next = after(position, square);
            let expected = match searcher.solve(next, &never) {
                Some((_, lead)) if next.turn() == position.turn() => lead,
                Some((_, lead)) => -lead,
                None => minimax(next, position.turn().unwrap()),
            };
            prop_assert_eq!(score, expected);
        }
    }

    #[test]
    fn any_board_gets_legal_answers(position in boards(0..=64), seed: u64, patience in 0..20) {
        let mut searcher = Searcher::new();
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) >= patience;
        assert_complete(&searcher.analyse(position, &stop), position);
        for level in levels() {
            polls.set(0);
            match searcher.choose(position, level, seed, &stop) {
                Some(square) => prop_assert!(position.legal().contains(square)),
                None => prop_assert_eq!(position.turn(), None),
            }
        }
    }
}

#[test]
fn analysis_is_exact_from_18_empty_squares() {
    let mut searcher = Searcher::new();
    for empties in 1..=18 {
        let analysis = searcher.analyse(perfect(empties), &never);
        let played = PERFECT[2 * (60 - empties)..][..2].parse().unwrap();
        assert!(analysis.exact);
        assert_eq!(analysis.moves[0].1, 0);
        assert!(analysis.moves.contains(&(played, 0)));
    }
}

#[test]
fn estimates_find_perfect_play_close_to_even() {
    let mut searcher = Searcher::new();
    for empties in [60, 50, 40, 30, 24] {
        let analysis = searcher.analyse(perfect(empties), &never);
        assert_complete(&analysis, perfect(empties));
        assert!(!analysis.exact);
        assert!(analysis.moves[0].1.abs() <= 6, "{analysis:?}");
    }
}

#[test]
fn the_opening_of_perfect_play_is_shown_to_lose_next_to_nothing() {
    let mut searcher = Searcher::new();
    for (number, played) in support::squares(&PERFECT[..40]).into_iter().enumerate() {
        let moves = searcher.analyse(perfect(60 - number), &never).moves;
        let (_, score) = moves.iter().find(|it| it.0 == played).unwrap();
        assert!(moves[0].1 - score <= 1, "{played}: {moves:?}");
    }
}

#[test]
fn the_book_answers_without_a_search_however_the_board_is_turned() {
    let mut searcher = Searcher::new();
    let unasked = || panic!("there was a search");
    let tiger = play("f5d6c3d3c4").position();
    let expected = searcher.analyse(tiger, &unasked);
    assert_complete(&expected, tiger);
    for symmetry in Symmetry::all() {
        let image = symmetry.position(tiger);
        let moves = searcher.analyse(image, &unasked).moves;
        for &(square, score) in &expected.moves {
            assert!(moves.contains(&(symmetry.square(square), score)));
        }
        let chosen = searcher.choose(image, level(8), 1, &unasked);
        let (_, score) = moves.iter().find(|it| Some(it.0) == chosen).unwrap();
        assert!(moves[0].1 - score <= 3);
    }
}

#[test]
fn a_wipe_out_is_seen_and_played() {
    let position = play("e6f4e3f6g5d6e7f5").position();
    let c5 = "c5".parse().unwrap();
    let mut searcher = Searcher::new();
    assert_eq!(searcher.analyse(position, &never).moves[0], (c5, 64));
    for level in levels().skip(2) {
        assert_eq!(searcher.choose(position, level, 0, &never), Some(c5));
    }
}

#[test]
fn a_finished_game_has_no_moves() {
    let position = play("e6f4e3f6g5d6e7f5c5").position();
    let mut searcher = Searcher::new();
    assert_eq!(searcher.choose(position, level(8), 0, &never), None);
    assert_eq!(searcher.solve(position, &never), None);
    assert_eq!(
        searcher.analyse(position, &never),
        Analysis {
            moves: Vec::new(),
            exact: true
        }
    );
}

#[test]
fn after_a_pass_every_level_moves_for_the_same_side_again() {
    let position = play("d3c3b3b2f5a3a1c1").position();
    let mut searcher = Searcher::new();
    for level in levels() {
        let square = searcher.choose(position, level, 0, &never).unwrap();
        assert!(["e3", "f6"].contains(&&*square.to_string()));
    }
}

#[test]
fn a_search_ends_at_the_first_request_to_stop() {
    let mut searcher = Searcher::new();
    let polls = Cell::new(0);
    let stop = || polls.replace(polls.get() + 1) >= 2;
    for position in [perfect(30), perfect(18)] {
        let square = searcher.choose(position, level(8), 0, &stop).unwrap();
        assert!(position.legal().contains(square));
        assert_eq!(polls.take(), 3);

        let analysis = searcher.analyse(position, &stop);
        assert_complete(&analysis, position);
        assert!(!analysis.exact);
        assert_eq!(polls.take(), 3);

        assert_eq!(searcher.solve(position, &stop), None);
        assert_eq!(polls.take(), 3);
    }
}

#[test]
fn no_search_depends_on_earlier_ones() {
    let mut used = Searcher::new();
    let first = used.analyse(perfect(30), &never);
    // The table's count of searches wraps round after 256.
    for _ in 0..255 {
        used.choose(perfect(30), level(1), 0, &never);
    }
    assert_eq!(used.analyse(perfect(30), &never), first);
    for seed in 0..8 {
        let choose = |searcher: &mut Searcher| searcher.choose(perfect(30), level(5), seed, &never);
        assert_eq!(choose(&mut used), choose(&mut Searcher::new()));
    }
}

#[test]
fn levels_run_from_1_to_8() {
    let numbers: Vec<u8> = (0..=u8::MAX)
        .filter_map(Level::new)
        .map(Level::get)
        .collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn each_of_the_quick_levels_beats_the_one_below() {
    let mut searcher = Searcher::new();
    for stronger in 2..=7 {
        let mut wins = 0;
        for seed in 0..40 {
            let color = Color::ALL[seed as usize % 2];
            let mut position = balanced_opening(seed / 2 * 37).position();
            while let Some(turn) = position.turn() {
                let level = level(stronger - u8::from(turn != color));
                position = after(
                    position,
                    searcher.choose(position, level, seed, &never).unwrap(),
                );
            }
            wins += u32::from(position.board().leader() == Some(color));
        }
        assert!(wins >= 26, "level {stronger} won {wins} of 40");
    }
}

#[test]
fn games_vary_at_every_level() {
    let mut searcher = Searcher::new();
    for level in levels() {
        let polls = Cell::new(0);
        let opening = |seed| {
            // After f5 no two moves are mirror images, so the variety is real.
            let mut game = play("f5");
            while game.moves().len() < 8 {
                polls.set(0);
                let stop = || polls.replace(polls.get() + 1) >= 20;
                game.play(
                    searcher
                        .choose(game.position(), level, seed, &stop)
                        .unwrap(),
                )
                .unwrap();
            }
            game.transcript()
        };
        let openings: HashSet<String> = (0..12).map(opening).collect();
        assert!(openings.len() >= 6, "{level:?}: {openings:?}");
    }
}

#[test]
fn there_are_a_thousand_distinct_openings_of_eight_moves() {
    let games: Vec<Game> = (0..1000).chain([u64::MAX]).map(balanced_opening).collect();
    for game in &games {
        assert_eq!(game.start(), Position::TOURNAMENT);
        assert_eq!(game.moves().len(), 8);
        assert_eq!(game.position().turn(), Some(Color::Black));
    }
    let boards: HashSet<Board> = games.iter().map(|game| game.position().board()).collect();
    assert_eq!(boards.len(), 1000);
}

fn check_balance(seeds: impl Iterator<Item = u64>) {
    let mut searcher = Searcher::new();
    for game in seeds.map(balanced_opening) {
        let (_, lead) = searcher.analyse(game.position(), &never).moves[0];
        assert!(lead.abs() <= 2, "{}: {lead}", game.transcript());
    }
}

#[test]
fn a_sample_of_the_openings_is_balanced() {
    check_balance((0..1000).step_by(100));
}

#[test]
#[ignore = "takes minutes"]
fn every_opening_is_balanced() {
    check_balance(0..1000);
}
