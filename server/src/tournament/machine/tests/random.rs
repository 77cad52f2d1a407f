//! Whole tournaments with random results, absences and late entries. Each round is checked from the
//! wire's view alone, by code that shares nothing with the machine.

use rand::prelude::*;
use rand::rngs::StdRng;
use reversi_engine::Color;
use reversi_protocol::tournament::{Format, Round, TieBreak, Tournament};
use serde_json::json;

use super::{Command, Hall, Number, Order, Verdict, id};

/// Up to this many, every possible pairing is tried.
const SMALL_FIELD: usize = 8;
const BYE: Number = 0;

type Pairs = Vec<(Number, Number)>;

/// Black and White of each board, and whoever has the bye with `BYE`.
fn pairs_of(round: &Round) -> Pairs {
    let games = round.boards.iter().map(|board| (board.black, board.white));
    games.chain(round.bye.map(|bye| (bye, BYE))).collect()
}

fn meets(pairs: &[(Number, Number)], (a, b): (Number, Number)) -> u32 {
    let same = pairs
        .iter()
        .filter(|&&pair| pair == (a, b) || pair == (b, a));
    same.count() as u32
}

fn every_pairing(field: &[Number]) -> Vec<Pairs> {
    let Some((&first, rest)) = field.split_first() else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for &second in rest {
        let others: Vec<_> = rest.iter().copied().filter(|&it| it != second).collect();
        for mut pairs in every_pairing(&others) {
            pairs.push((first, second));
            all.push(pairs);
        }
    }
    all
}

/// What the rounds so far say about the entrants who are to be paired.
struct Past {
    field: Vec<Number>,
    pairs: Pairs,
    half_points: Vec<u32>,
}

impl Past {
    fn of(view: &Tournament) -> Self {
        let here = view.entrants.iter().filter(|entrant| !entrant.withdrawn);
        let mut field: Vec<_> = here.map(|entrant| entrant.entrant).collect();
        let mut half_points = vec![0; view.entrants.len() + 1];
        for line in &view.standings {
            half_points[line.entrant as usize] = (2.0 * line.points) as u32;
        }
        half_points[0] = field
            .iter()
            .map(|&it| half_points[it as usize])
            .min()
            .unwrap_or(0);
        field.resize(field.len().next_multiple_of(2), BYE);
        Self {
            field,
            pairs: view.rounds.iter().flat_map(pairs_of).collect(),
            half_points,
        }
    }

    fn balance(&self, entrant: Number) -> i32 {
        let games = self.pairs.iter().filter(|&&(_, white)| white != BYE);
        games
            .map(|&(b, w)| i32::from(b == entrant) - i32::from(w == entrant))
            .sum()
    }

    /// Repeats, second byes, gaps in score, the bye's score and uneven colours, the worst first.
    /// With `as_seated` the first of each pair has Black; else whichever is better.
    fn faults(&self, pairs: &Pairs, as_seated: bool) -> [u32; 5] {
        let mut faults = [0; 5];
        for &(a, b) in pairs {
            let score = |entrant: Number| self.half_points[entrant as usize];
            let after = |entrant, step: i32| (self.balance(entrant) + step).pow(2) as u32;
            faults[usize::from(b == BYE)] += meets(&self.pairs, (a, b));
            faults[2] += score(a).abs_diff(score(b)).pow(2);
            faults[3] += if b == BYE { score(a) } else { 0 };
            faults[4] += match b {
                BYE => after(a, 0),
                _ if as_seated => after(a, 1) + after(b, -1),
                _ => (after(a, 1) + after(b, -1)).min(after(a, -1) + after(b, 1)),
            };
        }
        faults
    }

    fn check_by_brute_force(&self, chosen: Option<&Pairs>, is_last: bool) {
        let all = every_pairing(&self.field);
        let least = all.iter().map(|it| self.faults(it, false)).min().unwrap();
        let Some(chosen) = chosen else {
            return assert!(least[0] > 0, "a round could have been paired");
        };
        let faults = self.faults(chosen, true);
        assert_eq!((faults[0], faults[1]), (0, least[1]));

        let is_fresh = |pairs: &Pairs| self.faults(pairs, false)[..2] == [0, 0];
        let can_go_on = |now: &Pairs| {
            let is_new = |next: &&Pairs| next.iter().all(|&pair| meets(now, pair) == 0);
            is_fresh(now) && all.iter().filter(is_new).any(is_fresh)
        };
        if faults != least {
            let mut best = all.iter().filter(|it| self.faults(it, false) == least);
            let avoids_a_dead_end = can_go_on(chosen) && best.any(|it| !can_go_on(it));
            assert!(
                !is_last && avoids_a_dead_end,
                "{faults:?} against {least:?}"
            );
        }
    }
}

/// The standings, counted straight from the published rules.
fn check_standings(view: &Tournament) {
    // Each entrant's games: the opponent, and their own discs. A bye is a win with 32.
    let mut games = vec![Vec::new(); view.entrants.len() + 1];
    for round in &view.rounds {
        round
            .bye
            .inspect(|&bye| games[bye as usize].push((BYE, 32, 1.0)));
        for board in &round.boards {
            let black = (board.black, board.white, board.black_discs.unwrap());
            let white = (board.white, board.black, board.white_discs.unwrap());
            for (own, other, discs) in [black, white] {
                let points = f64::from(u8::from(discs > 32) + u8::from(discs >= 32)) / 2.0;
                games[own as usize].push((other, discs, points));
            }
        }
    }
    let points = |entrant: Number| {
        games[entrant as usize]
            .iter()
            .fold(0.0, |sum, it| sum + it.2)
    };
    let score = |entrant: Number| {
        let (mut discs, mut quotient) = (0.0, 0.0);
        for &(other, own_discs, _) in &games[entrant as usize] {
            discs += f64::from(own_discs);
            quotient += match other == BYE || view.entrants[other as usize - 1].withdrawn {
                true => 32.0 + 6.0 * points(entrant),
                false => f64::from(own_discs) + 6.0 * points(other),
            };
        }
        let by_discs = view.tie_break == TieBreak::Discs;
        (
            points(entrant),
            if by_discs { discs } else { quotient },
            discs,
        )
    };

    let scores: Vec<_> = (1..=view.entrants.len() as Number).map(score).collect();
    assert_eq!(view.standings.len(), scores.len());
    assert!(view.standings.is_sorted_by_key(|line| line.rank));
    for line in &view.standings {
        let own = scores[line.entrant as usize - 1];
        assert_eq!((line.points, line.tie_break.into(), line.discs.into()), own);
        let ahead = scores.iter().filter(|&&other| other > own).count();
        assert_eq!(line.rank as usize, ahead + 1);
    }
}

fn random_verdict(random: &mut StdRng) -> Verdict {
    let winners = [None, Some(Color::Black), Some(Color::White)];
    match random.random_range(0..16) {
        0 => Verdict::Forfeit {
            winner: *winners.choose(random).unwrap(),
        },
        1 => Verdict::Score(32),
        _ => Verdict::Score(random.random_range(0..=64)),
    }
}

/// Some come late, some leave and some come back, and the organiser changes an old result.
fn between_rounds(hall: &mut Hall, random: &mut StdRng) {
    let view = hall.view();
    for entrant in &view.entrants {
        let player = Some(id(entrant.entrant));
        if entrant.withdrawn && random.random_bool(0.5) {
            hall.ask(Command::Return(player, None)).unwrap();
        } else if random.random_bool(0.03) {
            hall.ask(Command::Withdraw(player, None)).unwrap();
        }
    }
    if random.random_bool(0.25) {
        let entered = hall.enter();
        assert!(entered.is_ok() || view.format == Format::RoundRobin);
    }
    if let Some(round) = view.rounds.choose(random)
        && let Some(board) = round.boards.choose(random)
    {
        let correction = Order::Result {
            round: round.round,
            board: board.board,
            verdict: Some(random_verdict(random)),
        };
        hall.order(correction).unwrap();
    }
}

/// Gives how many rounds were checked by brute force.
fn run(format: &str, players: Number, seed: u64) -> usize {
    const ROUNDS: Number = 6;
    eprintln!("{format}, {players} players, seed {seed}");
    let mut random = StdRng::seed_from_u64(seed);
    let tie_break = ["brightwell", "discs"].choose(&mut random);
    let proposal = json!({"format": format, "rounds": ROUNDS, "tie_break": tie_break});
    let (mut hall, mut checked) = (Hall::new(proposal, players, seed), 0);
    for _ in 0..ROUNDS {
        let before = hall.view();
        let past = Past::of(&before);
        let started = hall.start_round();
        let chosen = started.is_ok().then(|| pairs_of(&hall.latest()));
        let here = past.field.iter().filter(|&&it| it != BYE).count();
        assert_eq!(started == Err("too_few_entrants"), here < 2);

        if let Some(chosen) = &chosen {
            let mut seated: Vec<_> = chosen.iter().flat_map(|&(a, b)| [a, b]).collect();
            seated.retain(|it| format == "swiss" || past.field.contains(it));
            seated.retain(|&it| it != BYE);
            seated.sort_unstable();
            assert_eq!(seated, past.field[..here]);
            assert_eq!(past.faults(chosen, true)[0], 0);
            hall.finish(|_| random_verdict(&mut random));
        }
        if format == "swiss" && (2..=SMALL_FIELD).contains(&here) {
            past.check_by_brute_force(chosen.as_ref(), before.rounds.len() as Number + 1 == ROUNDS);
            checked += 1;
        } else if here >= 2 * ROUNDS as usize {
            assert_eq!(started, Ok(()));
        }
        check_standings(&hall.view());
        if hall.tournament.check_not_over().is_err() {
            break;
        }
        between_rounds(&mut hall, &mut random);
        check_standings(&hall.view());
    }
    checked
}

#[test]
fn small_fields_are_paired_as_brute_force_would() {
    let events = (2..=8).flat_map(|players| (0..12).map(move |seed| (players, seed)));
    let checked: usize = events
        .map(|(players, seed)| run("swiss", players, seed))
        .sum();
    assert!(checked > 400, "{checked}");
}

#[test]
fn fields_of_up_to_64_repeat_nothing_and_are_scored_by_the_rules() {
    for players in (2..=12).chain([17, 24, 33, 47, 64]) {
        run("swiss", players, players.into());
        run("round_robin", players, players.into());
    }
}
