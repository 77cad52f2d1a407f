//! Pairs a round robin by the circle method: one seat stays put, and the others turn past it.

use reversi_engine::ByColor;

use super::state::{Number, Pairings};

/// Both give just under 64 rounds.
pub fn most_seats(double: bool) -> usize {
    if double { 32 } else { 64 }
}

pub fn rounds(seats: usize, double: bool) -> Number {
    (seats as Number - 1) * if double { 2 } else { 1 }
}

/// In an odd field the seat that stays put is vacant, which makes everyone's colours even.
pub fn table(field: &[Number]) -> Vec<Option<Number>> {
    let mut table: Vec<_> = field.iter().copied().map(Some).collect();
    table.resize(field.len().next_multiple_of(2), None);
    table
}

/// Finds a seat for someone who comes after so many rounds were paired. False if there is none.
pub fn seat_late(
    table: &mut Vec<Option<Number>>,
    entrant: Number,
    played: usize,
    most_seats: usize,
) -> bool {
    if table.contains(&Some(entrant)) {
        return true;
    }
    if let Some(vacant) = table.iter_mut().find(|seat| seat.is_none()) {
        *vacant = Some(entrant);
        return true;
    }
    // Two more seats in the middle face each other in the first round, and leave its other pairs
    // as they were. No such place exists for two rounds.
    let can_grow = played == 1 && table.len() < most_seats;
    if can_grow {
        let middle = table.len() / 2;
        table.splice(middle..middle, [Some(entrant), None]);
    }
    can_grow
}

pub fn pair(table: &[Option<Number>], round: Number) -> Pairings {
    let turning = table.len() - 1;
    let (lap, turn) = (
        (round as usize - 1) / turning,
        (round as usize - 1) % turning,
    );
    let mut pairings = Pairings {
        pairs: Vec::new(),
        bye: None,
    };
    for distance in 0..table.len() / 2 {
        // Someone's distance changes by one each round, so their colour alternates.
        let (mut black, mut white, parity) = match distance {
            0 => (turn, turning, turn),
            _ => (
                (turn + distance) % turning,
                (turn + turning - distance) % turning,
                distance,
            ),
        };
        if (parity + lap) % 2 == 1 {
            std::mem::swap(&mut black, &mut white);
        }
        match (table[black], table[white]) {
            (Some(black), Some(white)) => pairings.pairs.push(ByColor { black, white }),
            (black, white) => pairings.bye = black.or(white),
        }
    }
    pairings
}
