//! What is exported is imported again unchanged.

use proptest::prelude::*;
use reversi_engine::record::{self, Date, Ending, Format, Record};
use reversi_engine::{Board, ByColor, Color, Game, Position, SquareSet};

use crate::support::seeded;
use crate::{FORMATS, only};

fn color() -> impl Strategy<Value = Color> {
    prop::sample::select(&Color::ALL[..])
}

fn start() -> impl Strategy<Value = Position> {
    let any_board = (any::<[u64; 3]>(), color()).prop_map(|([a, b, black], turn)| {
        let discs = [a & b & black, a & b & !black].map(SquareSet::from_bits);
        Position::new(Board::new(discs[0], discs[1]).unwrap(), turn)
    });
    prop_oneof![
        Just(Position::TOURNAMENT),
        Just(Position::CLASSIC),
        (1..=4_u8).prop_map(|corners| Position::handicap(corners).unwrap()),
        any_board,
    ]
}

/// Half of them are played to the end, where passes are common.
pub fn game() -> impl Strategy<Value = Game> {
    let length = prop_oneof![0..60_usize, Just(64)];
    let choices = length.prop_flat_map(|length| prop::collection::vec(any::<u8>(), length));
    (start(), choices).prop_map(|(start, choices)| {
        let mut game = Game::new(start);
        for choice in choices {
            let legal = game.position().legal();
            if let Some(square) = legal.iter().nth(usize::from(choice % legal.len().max(1))) {
                game.play(square).unwrap();
            }
        }
        game
    })
}

/// Made of the formats' own syntax, which has to be escaped.
fn name() -> impl Strategy<Value = Option<String>> {
    let pieces = [
        "Ada", "選手", "é", "\"", "\\", "]", "[", "(;GM[2]", ";)", "{", "}", "B[f5]", "a b", "”]",
        "］", "＂", "＼", "\"]", "Ｆ５", "%", "[FEN \"",
    ];
    let pieces = prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..5);
    prop::option::of(pieces.prop_map(|pieces| pieces.concat()))
}

pub fn any_record() -> impl Strategy<Value = Record> {
    let date = (1883..3000_u16, 1..=12_u8, 1..=28_u8);
    let date = date.prop_map(|(year, month, day)| Date { year, month, day });
    let ending = prop_oneof![
        color().prop_map(|winner| Ending::Resignation { winner }),
        color().prop_map(|winner| Ending::Timeout { winner }),
        Just(Ending::Agreement),
    ];
    let parts = (
        game(),
        name(),
        name(),
        prop::option::of(date),
        prop::option::of(ending),
    );
    parts.prop_map(|(game, black, white, date, ending)| Record {
        ending: ending.filter(|_| game.position().turn().is_some()),
        game,
        names: ByColor { black, white },
        date,
    })
}

/// The part of a record that a format can hold, if any.
fn kept(record: &Record, format: Format) -> Option<Record> {
    let widen = |name: String| {
        let pairs = [('[', "［"), (']', "］"), ('\\', "＼"), (';', "；")];
        pairs
            .iter()
            .fold(name, |name, (plain, wide)| name.replace(*plain, wide))
    };
    let is_blank = [Position::TOURNAMENT, Position::CLASSIC].contains(&record.game.position())
        && record.game.moves().is_empty();
    match format {
        Format::Transcript if is_blank => None,
        Format::Transcript => Some(Record::new(record.game.clone())),
        Format::Ggf => Some(Record {
            names: record.names.clone().map(|name| name.map(widen)),
            ..record.clone()
        }),
        Format::Sgf | Format::Pgn => Some(record.clone()),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_record_survives_every_format(record in any_record()) {
        for format in FORMATS {
            let file = record::export(&record, format);
            match kept(&record, format) {
                Some(expected) => prop_assert_eq!(only(&file), expected, "{}", file),
                None => prop_assert_eq!(file, ""),
            }
        }
    }

    #[test]
    fn exports_can_be_joined_into_one_file(records in prop::collection::vec(any_record(), 2..6)) {
        for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
            let file: String = records.iter().map(|one| record::export(one, format)).collect();
            let expected: Vec<_> = records.iter().map(|one| Ok(kept(one, format).unwrap())).collect();
            prop_assert_eq!(record::import(file.as_bytes()), Ok(expected), "{}", file);
        }
    }
}
