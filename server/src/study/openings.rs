//! Finds the named openings that pass through a position.

use std::sync::LazyLock;

use reversi_engine::{Game, Position, Symmetry, named_openings};
use reversi_protocol::study::{NamedOpening, Openings};

use super::{positions_of, transcript};

/// Each opening, with every position from its start to its end.
static LINES: LazyLock<Vec<(Game, Vec<Position>)>> = LazyLock::new(|| {
    let with_positions = |game: Game| {
        let positions = positions_of(&game).chain([game.position()]).collect();
        (game, positions)
    };
    named_openings().map(with_positions).collect()
});

pub fn through(position: Position) -> Openings {
    let start = Position::TOURNAMENT.board();
    let ply = usize::from(start.empty().len().abs_diff(position.board().empty().len()));
    let rest_of = |(game, positions): &(Game, Vec<Position>)| {
        let symmetry = Symmetry::between(*positions.get(ply)?, position)?;
        let moves = game.moves()[ply..].iter();
        let mut opening = NamedOpening::default();
        opening.name = game.opening()?.to_owned();
        opening.moves = transcript(moves.map(|played| symmetry.square(played.square)));
        Some(opening)
    };
    let mut found = Openings::default();
    found.openings = LINES.iter().filter_map(rest_of).collect();
    found
}
