//! The rules, held against published counts, recorded games and an independent move generator.

mod support;

use proptest::prelude::*;
use reversi_engine::{Board, ByColor, Color, Game, IllegalMove, Position, Square, SquareSet};
use support::{data_rows, play, seeded, squares};

fn set(names: &str) -> SquareSet {
    squares(names).into_iter().collect()
}

fn position(black: &str, white: &str, turn: Color) -> Position {
    Position::new(Board::new(set(black), set(white)).unwrap(), turn)
}

/// Counts leaves where a pass is a ply and a finished game stays a leaf.
fn perft(position: Position, mover: Color, depth: u32) -> u64 {
    match position.turn() {
        _ if depth == 0 => 1,
        None => 1,
        Some(turn) if turn != mover => perft(position, turn, depth - 1),
        Some(_) => {
            let below = |square| {
                let mut next = position;
                next.play(square).unwrap();
                perft(next, !mover, depth - 1)
            };
            position.legal().iter().map(below).sum()
        }
    }
}

#[test]
fn perft_matches_the_published_counts() {
    // Aart Bik's counts.
    let counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(Position::TOURNAMENT, Color::Black, depth), count);
    }
    assert_eq!(perft(Position::CLASSIC, Color::Black, 7), 55_092);
}

#[test]
fn the_two_starts_differ_in_their_row_numbers() {
    assert_eq!(Position::CLASSIC, position("d4e5", "d5e4", Color::Black));
    assert_eq!(Position::CLASSIC.legal(), set("c5d6e3f4"));
    assert_eq!(Position::TOURNAMENT, position("d5e4", "d4e5", Color::Black));
    assert_eq!(Position::TOURNAMENT.legal(), set("c4d3e6f5"));
}

#[test]
fn a_handicap_gives_black_corners_in_order_and_white_the_move() {
    for (count, corners) in [(1, "a1"), (2, "a1h8"), (3, "a1h8h1"), (4, "a1h8h1a8")] {
        let expected = position(&format!("d5e4{corners}"), "d4e5", Color::White);
        assert_eq!(Position::handicap(count), Some(expected));
    }
    assert_eq!(Position::handicap(0), None);
    assert_eq!(Position::handicap(5), None);
}

#[test]
fn a_move_outflanks_in_all_eight_directions() {
    let ring = "c3d3e3c4e4c5d5e5";
    let mut position = position("b2d2f2b4f4b6d6f6", ring, Color::Black);
    assert_eq!(position.play(squares("d4")[0]).unwrap().flipped, set(ring));
}

#[test]
fn flipped_discs_flip_nothing_themselves() {
    // Once b1 is black, b2 lies between two black discs.
    let mut position = position("c1b3", "b1b2", Color::Black);
    assert_eq!(position.play(squares("a1")[0]).unwrap().flipped, set("b1"));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut game = play("f5");
    let [f5, a1] = squares("f5a1")[..] else {
        unreachable!()
    };
    assert_eq!(game.play(f5), Err(IllegalMove::Occupied(f5)));
    assert_eq!(game.play(a1), Err(IllegalMove::NoFlips(a1)));
    assert_eq!(game, play("f5"));
}

#[test]
fn a_side_without_a_move_passes() {
    let game = play("d3c3b3b2f5a3a1c1");
    assert_eq!(game.passed(), Some(Color::Black));
    assert_eq!(game.position().turn(), Some(Color::White));
    assert_eq!(game.position().legal(), set("e3f6"));
}

#[test]
fn the_game_ends_when_neither_side_can_move() {
    let mut game = play("e6f4e3f6g5d6e7f5c5");
    let board = game.position().board();
    assert_eq!((game.position().turn(), game.passed()), (None, None));
    assert_eq!(
        board.score(),
        ByColor {
            black: 13,
            white: 0
        }
    );
    assert_eq!(
        board.official_score(),
        ByColor {
            black: 64,
            white: 0
        }
    );
    assert_eq!(game.play(squares("a1")[0]), Err(IllegalMove::GameOver));
}

/// Checks a transcript against its black discs, white discs, official score and passes.
fn check_recorded(row: &[String]) {
    let game = play(&row[0]);
    let board = game.position().board();
    let pairs = game.moves().windows(2);
    let passes = pairs.filter(|pair| pair[0].color == pair[1].color).count();
    let found = [
        board.score().black,
        board.score().white,
        board.official_score().black,
        passes as u8,
    ];
    assert_eq!(
        found.map(|count| count.to_string()),
        row[1..5],
        "{}",
        row[0]
    );
    assert_eq!(game.position().turn(), None);

    let mut classic = Game::new(Position::CLASSIC);
    for square in squares(&row[0]) {
        classic.play(square.mirrored()).unwrap();
    }
    assert_eq!(classic.mirrored(), game);
}

#[test]
fn tournament_games_replay_to_their_recorded_results() {
    if let Some(rows) = data_rows("tournament-games.tsv") {
        assert_eq!(rows.len(), 4000);
        rows.iter().for_each(|row| check_recorded(row));
    }
}

#[test]
fn special_games_replay_to_their_recorded_results() {
    if let Some(rows) = data_rows("special-games.tsv") {
        assert!(rows.len() >= 20);
        rows.iter().for_each(|row| check_recorded(&row[1..]));
    }
}

/// Compares every legal move, and its result, with magpie's. Magpie keeps a1 in the highest bit.
fn check_against_magpie(position: Position) {
    use magpie::othello::{Board as Theirs, Position as TheirSquare, Stone};

    let bits = |board: Board, color| board.discs(color).bits().reverse_bits();
    let convert = |board| Theirs::try_from((bits(board, Color::Black), bits(board, Color::White)));
    let theirs = convert(position.board()).unwrap();
    let stone = match position.turn() {
        Some(Color::Black) => Stone::Black,
        Some(Color::White) => Stone::White,
        None => {
            assert!(theirs.moves_for(Stone::Black).is_empty());
            assert!(theirs.moves_for(Stone::White).is_empty());
            return;
        }
    };
    let legal = theirs.moves_for(stone).raw().reverse_bits();
    assert_eq!(position.legal().bits(), legal);
    for square in Square::all() {
        let mut next = position;
        assert_eq!(next.play(square).is_ok(), position.legal().contains(square));
        if position.legal().contains(square) {
            let mut expected = theirs.clone();
            let their_square = TheirSquare::try_from(1_u64 << (63 - square.index())).unwrap();
            expected.play(stone, their_square);
            assert_eq!(convert(next.board()).unwrap(), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_board_agrees_with_magpie(colors: u64, a: u64, b: u64, black_moves: bool) {
        let [black, white] = [colors, !colors].map(|half| SquareSet::from_bits(half & (a | b)));
        let turn = if black_moves { Color::Black } else { Color::White };
        check_against_magpie(Position::new(Board::new(black, white).unwrap(), turn));
    }

    #[test]
    fn random_games_agree_with_magpie_and_unwind(choices in prop::collection::vec(0..64_usize, 60)) {
        let mut game = Game::new(Position::CLASSIC);
        let mut seen = Vec::new();
        for choice in choices {
            check_against_magpie(game.position());
            let legal: Vec<_> = game.position().legal().iter().collect();
            if legal.is_empty() {
                break;
            }
            seen.push(game.position());
            game.play(legal[choice % legal.len()]).unwrap();
        }
        while game.undo().is_some() {
            prop_assert_eq!(Some(game.position()), seen.pop());
        }
    }
}
