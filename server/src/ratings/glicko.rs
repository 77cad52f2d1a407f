//! The arithmetic of ratings: Glicko-2, without I/O.

use reversi_protocol::profiles::Verdict;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// A player's rating, deviation and volatility. A newcomer's are 1500, 350 and 0.06.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Strength(Glicko2Rating);

fn outcome(verdict: Verdict) -> Outcomes {
    match verdict {
        Verdict::Won => Outcomes::WIN,
        Verdict::Drawn => Outcomes::DRAW,
        _ => Outcomes::LOSS,
    }
}

impl Strength {
    /// The strength after one rating period, in which these games were played.
    pub fn after(self, games: &[(Self, Verdict)]) -> Self {
        let games: Vec<_> = games
            .iter()
            .map(|&(Self(other), end)| (other, outcome(end)))
            .collect();
        Self(glicko2_rating_period(
            &self.0,
            &games,
            &Glicko2Config::new(),
        ))
    }

    pub fn value(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn deviation(self) -> u32 {
        self.0.deviation.round() as u32
    }

    /// The stored form, which loses nothing to rounding.
    pub fn encode(self) -> Vec<u8> {
        let numbers = [self.0.rating, self.0.deviation, self.0.volatility];
        numbers.map(f64::to_le_bytes).concat()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (&[rating, deviation, volatility], []) = bytes.as_chunks() else {
            return None;
        };
        Some(Self(Glicko2Rating {
            rating: f64::from_le_bytes(rating),
            deviation: f64::from_le_bytes(deviation),
            volatility: f64::from_le_bytes(volatility),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::ESTABLISHED_DEVIATION;

    fn strength(rating: f64, deviation: f64) -> Strength {
        Strength(Glicko2Rating {
            rating,
            deviation,
            ..Glicko2Rating::new()
        })
    }

    /// The example in Mark Glickman's description of the system, which rounds as it goes.
    #[test]
    fn glickmans_worked_example_comes_out() {
        let after = strength(1500.0, 200.0).after(&[
            (strength(1400.0, 30.0), Verdict::Won),
            (strength(1550.0, 100.0), Verdict::Lost),
            (strength(1700.0, 300.0), Verdict::Lost),
        ]);
        let Strength(stored) = Strength::decode(&after.encode()).unwrap();
        assert!((stored.rating - 1464.06).abs() < 0.01, "{stored:?}");
        assert!((stored.deviation - 151.52).abs() < 0.01, "{stored:?}");
        assert!((stored.volatility - 0.05999).abs() < 0.00001, "{stored:?}");
    }

    #[test]
    fn a_newcomer_is_established_after_about_a_dozen_even_games() {
        let regular = strength(1500.0, 60.0);
        let draw = |newcomer: &Strength| Some(newcomer.after(&[(regular, Verdict::Drawn)]));
        let games = std::iter::successors(Some(Strength::default()), draw)
            .position(|newcomer| newcomer.deviation() <= ESTABLISHED_DEVIATION);
        assert!(matches!(games, Some(10..=12)), "{games:?}");
    }
}
