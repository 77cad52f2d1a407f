//! Pairs a Swiss round as the cheapest perfect matching of the whole field. Pairing greedily from
//! the top would get stuck in the late rounds of a small one.

use std::cmp::Reverse;
use std::collections::HashMap;

use integer_blossom::min_weight_perfect_matching;
use reversi_engine::{ByColor, Color};

use super::standings::BYE_HALF_POINTS;
use super::state::{Number, Pairings, Round};

/// Each kind of fault gets so many bits of a cost, which its sum over a whole round cannot fill.
/// One fault of a kind then outweighs any number of lesser ones.
const BITS_FOR_A_FAULT: u32 = 24;

/// Two places in the field, the lower first.
type Pair = (usize, usize);

#[derive(Clone, Default)]
struct Candidate {
    /// `None` for the bye, which an odd field has as its last candidate.
    entrant: Option<Number>,
    half_points: u32,
    /// Games as Black, less games as White.
    balance: i32,
    last_color: Option<Color>,
}

struct Field {
    candidates: Vec<Candidate>,
    /// How often each two candidates have met, as a square table.
    meetings: Vec<u32>,
}

/// `None` if two entrants would have to meet again, and `repeats` does not allow that.
pub fn pair(
    entrants: &[Number],
    rounds: &[Round],
    repeats: bool,
    is_last: bool,
) -> Option<Pairings> {
    let field = Field::new(entrants, rounds);
    let mut pairs = field.cheapest(None);
    if !is_last && field.is_fresh(&pairs) && !field.leaves_a_fresh_round(&pairs) {
        // A little unevenness now is better than a tournament that cannot go on.
        let others = pairs.iter().map(|&pair| field.cheapest(Some(pair)));
        let best = others
            .filter(|other| field.is_fresh(other) && field.leaves_a_fresh_round(other))
            .min_by_key(|other| other.iter().map(|&pair| field.cost(pair)).sum::<i128>());
        pairs = best.unwrap_or(pairs);
    }
    let is_repeat = |&pair: &Pair| !field.is_bye(pair) && field.met(pair) > 0;
    (repeats || !pairs.iter().any(is_repeat)).then(|| field.pairings(pairs))
}

impl Field {
    fn new(entrants: &[Number], rounds: &[Round]) -> Self {
        let size = entrants.len().next_multiple_of(2);
        let mut field = Self {
            candidates: vec![Candidate::default(); size],
            meetings: vec![0; size * size],
        };
        let places: HashMap<Number, usize> = entrants.iter().copied().zip(0..).collect();
        for (&entrant, &place) in &places {
            field.candidates[place].entrant = Some(entrant);
        }
        let bye_place = (size > entrants.len()).then_some(size - 1);
        for round in rounds {
            if let Some(&place) = round.bye.and_then(|bye| places.get(&bye)) {
                field.candidates[place].half_points += BYE_HALF_POINTS;
                field.note_meeting(place, bye_place);
            }
            for board in round.games() {
                let seats = board.entrants.map(|entrant| places.get(&entrant).copied());
                for color in Color::ALL {
                    let Some(place) = seats[color] else { continue };
                    field.note_meeting(place, seats[!color]);
                    let candidate = &mut field.candidates[place];
                    candidate.half_points += board.verdict.map_or(0, |it| it.half_points()[color]);
                    candidate.balance += if color == Color::Black { 1 } else { -1 };
                    candidate.last_color = Some(color);
                }
            }
        }
        if let Some(bye) = bye_place {
            // The bye stands at the lowest score. Otherwise a lone leader would get it, as taking
            // them out would make all the other scores closest.
            let scores = field.candidates[..bye].iter().map(|it| it.half_points);
            field.candidates[bye].half_points = scores.min().unwrap_or(0);
        }
        field
    }

    fn note_meeting(&mut self, place: usize, other: Option<usize>) {
        if let Some(other) = other {
            self.meetings[place * self.candidates.len() + other] += 1;
        }
    }

    fn met(&self, (first, second): Pair) -> u32 {
        self.meetings[first * self.candidates.len() + second]
    }

    fn is_bye(&self, (_, second): Pair) -> bool {
        self.candidates[second].entrant.is_none()
    }

    /// Whether these pairs repeat neither a game nor a bye.
    fn is_fresh(&self, pairs: &[Pair]) -> bool {
        pairs.iter().all(|&pair| self.met(pair) == 0)
    }

    fn cost(&self, pair: Pair) -> i128 {
        let (first, second) = (&self.candidates[pair.0], &self.candidates[pair.1]);
        let gap = first.half_points.abs_diff(second.half_points).pow(2);
        let squared = |balance: i32| balance.unsigned_abs().pow(2);
        // Worst first: a repeated game, a second bye, scores far apart, a bye for a high score,
        // and uneven colours afterwards.
        let faults = if self.is_bye(pair) {
            let colors = squared(first.balance);
            [0, self.met(pair), gap, first.half_points, colors]
        } else {
            let colors = squared(first.balance.min(second.balance) + 1)
                + squared(first.balance.max(second.balance) - 1);
            [self.met(pair), 0, gap, 0, colors]
        };
        let stack = |cost: i128, fault| (cost << BITS_FOR_A_FAULT) + i128::from(fault);
        faults.into_iter().fold(0, stack)
    }

    fn cheapest(&self, without: Option<Pair>) -> Vec<Pair> {
        const WORSE_THAN_A_REPEAT: i128 = 2 << (4 * BITS_FOR_A_FAULT);
        self.matching(|pair| match Some(pair) == without {
            true => WORSE_THAN_A_REPEAT,
            false => self.cost(pair),
        })
    }

    /// Whether the same field could play one more round after these pairs, and repeat nothing.
    fn leaves_a_fresh_round(&self, pairs: &[Pair]) -> bool {
        // By Dirac's theorem it could, if everyone will still have half the field to meet.
        let size = self.candidates.len();
        let unmet = |place: usize| {
            let others = (0..size).filter(|&other| other != place);
            let pairs = others.map(|other| (place.min(other), place.max(other)));
            pairs.filter(|&pair| self.met(pair) == 0).count()
        };
        if (0..size).all(|place| unmet(place) > size / 2) {
            return true;
        }
        let is_used = |pair| self.met(pair) > 0 || pairs.contains(&pair);
        let next = self.matching(|pair| is_used(pair).into());
        !next.into_iter().any(is_used)
    }

    fn matching(&self, cost: impl Fn(Pair) -> i128) -> Vec<Pair> {
        let size = self.candidates.len();
        let mut costs = vec![0; size * size];
        for first in 0..size {
            for second in first + 1..size {
                costs[first * size + second] = cost((first, second));
            }
        }
        let partners = min_weight_perfect_matching(&costs, size).into_iter();
        let pairs = partners.enumerate();
        pairs.filter(|(first, second)| first < second).collect()
    }

    /// Puts the leaders on the first boards, and gives Black to whoever is more owed it.
    fn pairings(&self, mut pairs: Vec<Pair>) -> Pairings {
        pairs.sort_by_key(|&(first, second)| {
            let [first, second] = [first, second].map(|place| self.candidates[place].half_points);
            Reverse((first.max(second), first.min(second)))
        });
        let mut pairings = Pairings {
            pairs: Vec::new(),
            bye: None,
        };
        for (first, second) in pairs {
            let mut two = [&self.candidates[first], &self.candidates[second]];
            two.sort_by_key(|it| (it.balance, it.last_color == Some(Color::Black)));
            match two.map(|candidate| candidate.entrant) {
                [Some(black), Some(white)] => pairings.pairs.push(ByColor { black, white }),
                [black, white] => pairings.bye = black.or(white),
            }
        }
        pairings
    }
}
