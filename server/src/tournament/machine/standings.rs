//! Points, tie-breaks and the order that they give.

use std::cmp::Reverse;

use reversi_engine::Color;
use reversi_protocol::tournament::{Standing, TieBreak};

use super::Tournament;
use super::state::{Number, index};

pub const BYE_HALF_POINTS: u32 = 2;
const BYE_DISCS: u32 = 32;
/// In the Brightwell quotient, each of an opponent's points is worth six discs.
const DISCS_FOR_A_HALF_POINT: u32 = 3;

/// A bye or a game with a result, from one entrant's side.
struct Game {
    /// `None` for a bye.
    opponent: Option<Number>,
    half_points: u32,
    discs: u32,
}

struct Line {
    entrant: Number,
    /// Half points, the tie-break and discs: what the order goes by.
    score: (u32, u32, u32),
    won_playoff: bool,
}

impl Tournament {
    pub fn standings(&self) -> Vec<Standing> {
        let mut lines = self.lines();
        lines.sort_by_key(|line| Reverse(line.score));
        for (winner, loser) in self.decided_playoffs() {
            let place = |entrant| lines.iter().position(|line| line.entrant == entrant);
            if let (Some(winner), Some(loser)) = (place(winner), place(loser)) {
                lines[winner].won_playoff = true;
                if winner > loser {
                    lines[loser..=winner].rotate_right(1);
                }
            }
        }

        let mut standings = Vec::new();
        let are_level = |a: &Line, b: &Line| a.score == b.score && !a.won_playoff && !b.won_playoff;
        for level in lines.chunk_by(are_level) {
            let rank = standings.len() as u32 + 1;
            standings.extend(level.iter().map(|line| line.standing(rank)));
        }
        standings
    }

    fn lines(&self) -> Vec<Line> {
        let games = self.games_by_entrant();
        let half_points_of = |entrant: Number| -> u32 {
            let own = games[index(entrant)].iter();
            own.map(|game| game.half_points).sum()
        };
        let line = |(entrant, own): (Number, &Vec<Game>)| {
            let half_points = half_points_of(entrant);
            let discs = own.iter().map(|game| game.discs).sum();
            // Nobody can help meeting someone who then leaves, so that game counts as a bye does:
            // as a draw with an equal.
            let quotient = |game: &Game| match game.opponent {
                Some(opponent) if !self.entrant(opponent).has_withdrawn() => {
                    game.discs + DISCS_FOR_A_HALF_POINT * half_points_of(opponent)
                }
                _ => BYE_DISCS + DISCS_FOR_A_HALF_POINT * half_points,
            };
            let tie_break = match self.progress.rules.tie_break {
                TieBreak::Discs => discs,
                _ => own.iter().map(quotient).sum(),
            };
            Line {
                entrant,
                score: (half_points, tie_break, discs),
                won_playoff: false,
            }
        };
        (1..).zip(&games).map(line).collect()
    }

    fn games_by_entrant(&self) -> Vec<Vec<Game>> {
        let mut games: Vec<_> = self.entrants.iter().map(|_| Vec::new()).collect();
        for round in &self.progress.rounds {
            if let Some(bye) = round.bye {
                games[index(bye)].push(Game {
                    opponent: None,
                    half_points: BYE_HALF_POINTS,
                    discs: BYE_DISCS,
                });
            }
            for board in round.games() {
                let Some(verdict) = board.verdict else {
                    continue;
                };
                for color in Color::ALL {
                    games[index(board.entrants[color])].push(Game {
                        opponent: Some(board.entrants[!color]),
                        half_points: verdict.half_points()[color],
                        discs: verdict.discs()[color].into(),
                    });
                }
            }
        }
        games
    }

    /// Each winner and loser. Several games between the same two are one match. Only the latest
    /// round's count, as a further round makes a new order.
    fn decided_playoffs(&self) -> Vec<(Number, Number)> {
        let latest = self.progress.rounds.last().into_iter();
        let boards = latest.flat_map(|round| &round.boards);
        let mut wins = Vec::new();
        for board in boards.filter(|board| board.playoff) {
            let points = board.verdict.map(|it| it.half_points()).unwrap_or_default();
            let winner = Color::ALL.into_iter().find(|&it| points[it] > points[!it]);
            wins.extend(winner.map(|color| (board.entrants[color], board.entrants[!color])));
        }
        let count = |pair| wins.iter().filter(|&&win| win == pair).count();
        let decided = wins.iter().copied();
        decided
            .filter(|&(winner, loser)| count((winner, loser)) > count((loser, winner)))
            .collect()
    }
}

impl Line {
    fn standing(&self, rank: u32) -> Standing {
        let (half_points, tie_break, discs) = self.score;
        let mut standing = Standing::default();
        standing.rank = rank;
        standing.entrant = self.entrant;
        standing.points = f64::from(half_points) / 2.0;
        standing.discs = discs;
        standing.tie_break = tie_break;
        standing.won_playoff = self.won_playoff;
        standing
    }
}
