//! The speed of the rules and of the solver, as ratios to the magpie crate in the same run.

use std::hint::black_box;

use cpu_time::ThreadTime;
use magpie::othello::{Board as MagpieBoard, Stone};
use reversi_engine::search::Searcher;
use reversi_engine::{Color, Position};

const ROUNDS: usize = 5;

const PERFT_DEPTH: u8 = 11;

/// Aart Bik's count, in which a pass is a ply and a finished game stays a leaf.
const PERFT_LEAVES: u64 = 212_258_800;

/// Positions 40 to 44 of the FFO endgame suite (FForum magazine; Richard Delorme), with their
/// exact scores.
const ENDGAMES: [(&str, Color, i8); 5] = [
    (
        "w..wwwwb.wwwwwwbwwbbwwwbwwbwwwbbwwwwwwbb...wwwwb....w..b........",
        Color::Black,
        38,
    ),
    (
        ".wwwww....wwwwb..wwwwww.bbbbbww..bbwwb..wwbwbb....wbbw...www..w.",
        Color::Black,
        0,
    ),
    (
        "..www.......bb.wwwwwwbww.wwwwbwwb.wwwbbw...wwbww...wwwbw..wwww..",
        Color::Black,
        6,
    ),
    (
        "..bbbbb...bbbb...wwwbb...wwbbbb..wwbbbw.wwwwbww....bwb....bbbbb.",
        Color::White,
        -12,
    ),
    (
        "..w.b.w...w.bw.w.wwbbbwwwwwwbbbwwwwwbb..bbwwbw....bbbb.....bbb..",
        Color::White,
        -14,
    ),
];

/// Like [`magpie_perft`], this counts the last moves without making them.
fn perft(position: Position, mover: Color, depth: u8) -> u64 {
    match position.turn() {
        Some(turn) if turn == mover && depth == 1 => position.legal().len().into(),
        Some(turn) if turn == mover => {
            let below = |square| {
                let mut next = position;
                next.play(square).expect("the move is legal");
                perft(next, !mover, depth - 1)
            };
            position.legal().iter().map(below).sum()
        }
        Some(turn) if depth > 1 => perft(position, turn, depth - 1),
        _ => 1,
    }
}

fn magpie_perft(board: &MagpieBoard, mover: Stone, passed: bool, depth: u8) -> u64 {
    let moves = board.moves_for(mover);
    if depth == 1 || (passed && moves.is_empty()) {
        return moves.count_set().max(1).into();
    }
    if moves.is_empty() {
        return magpie_perft(board, mover.flip(), true, depth - 1);
    }
    let below = |square| {
        let mut next = board.clone();
        next.play(mover, square);
        magpie_perft(&next, mover.flip(), false, depth - 1)
    };
    moves.hot_bits().map(below).sum()
}

fn solve(searcher: &mut Searcher) {
    for (board, turn, score) in ENDGAMES {
        let position = Position::new(board.parse().expect("a board"), turn);
        let solved = searcher.solve(position, &|| false);
        assert_eq!(solved.map(|(_, score)| score), Some(score));
    }
}

/// The CPU seconds that `work` takes.
fn time(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64()
}

fn median(mut values: [f64; ROUNDS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[ROUNDS / 2]
}

fn main() {
    let depth = black_box(PERFT_DEPTH);
    let mut searcher = Searcher::new();
    let rounds: [[f64; 3]; ROUNDS] = std::array::from_fn(|round| {
        eprintln!("round {} of {ROUNDS}", round + 1);
        let start = MagpieBoard::standard();
        [
            time(|| {
                assert_eq!(
                    magpie_perft(&start, Stone::Black, false, depth),
                    PERFT_LEAVES
                )
            }),
            time(|| {
                assert_eq!(
                    perft(Position::TOURNAMENT, Color::Black, depth),
                    PERFT_LEAVES
                )
            }),
            time(|| solve(&mut searcher)),
        ]
    });

    let names = [
        "magpie, perft(11)",
        "engine, perft(11)",
        "engine, FFO 40 to 44",
    ];
    for (task, name) in names.into_iter().enumerate() {
        let seconds = median(rounds.map(|times| times[task]));
        let ratio = median(rounds.map(|times| times[task] / times[0]));
        println!("{name:<22}{seconds:>6.2} s{ratio:>7.2} times magpie's perft");
    }
}
