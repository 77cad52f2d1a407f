//! Tests of the tournament's rules, which need no database and no clock.

mod evening;
mod pairing;
mod random;

use reversi_protocol::tournament::{self as wire, Proposal};
use reversi_protocol::{Clock, Player, PlayerId, Settings, Start};
use serde_json::{Value, json};

use super::{Command, Moment, Number, Order, Person, Progress, Report, Rules, Tournament, Verdict};
use crate::ids;
use crate::time::Millis;

/// A tournament, and the time.
struct Hall {
    tournament: Tournament,
    moment: Moment,
}

/// The player who is this entrant.
fn id(entrant: Number) -> PlayerId {
    format!("player {entrant}").into()
}

fn organiser() -> Option<PlayerId> {
    Some(id(0))
}

impl Hall {
    fn new(mut proposal: Value, players: Number, seed: u64) -> Self {
        proposal["name"] = json!("Open");
        let proposal: Proposal = serde_json::from_value(proposal).unwrap();
        let settings = Settings {
            start: proposal
                .settings
                .and_then(|it| it.start)
                .unwrap_or(Start::Classic),
            clock: Clock::None,
            listed: false,
            hints: true,
        };
        let tournament = Tournament {
            id: ids::tournament(),
            name: proposal.name.clone(),
            invite: ids::invite(),
            organiser_code: ids::organiser_code(),
            created_at: 0,
            organisers: vec![id(0)],
            entrants: Vec::new(),
            progress: Progress::new(Rules::new(&proposal, settings).unwrap(), 0),
        };
        let moment = Moment {
            now: 0,
            back_since: 0,
            seed,
            new_room: ids::room,
        };
        let mut hall = Self { tournament, moment };
        (0..players).for_each(|_| hall.enter().unwrap());
        hall
    }

    fn swiss(players: Number) -> Self {
        Self::new(json!({"format": "swiss"}), players, 1)
    }

    /// Gives the key of a refusal.
    fn apply(&mut self, reports: &[Report], command: &Command) -> Result<(), &'static str> {
        self.moment.seed += 1_000;
        let after = self.tournament.after(reports, command, self.moment);
        self.tournament = after.map_err(|refusal| refusal.key)?;
        Ok(())
    }

    fn ask(&mut self, command: Command) -> Result<(), &'static str> {
        self.apply(&[], &command)
    }

    fn order(&mut self, order: Order) -> Result<(), &'static str> {
        self.ask(Command::Direct(organiser(), order))
    }

    fn enter(&mut self) -> Result<(), &'static str> {
        self.join(self.tournament.entrants.len() as Number + 1)
    }

    fn join(&mut self, entrant: Number) -> Result<(), &'static str> {
        let (id, name) = (id(entrant), Some(format!("P{entrant}")));
        self.ask(Command::Join(Player { id, name }))
    }

    fn played(&self) -> Number {
        self.tournament.progress.rounds.len() as Number
    }

    fn start_round(&mut self) -> Result<(), &'static str> {
        let (round, repeats) = (self.played() + 1, false);
        self.order(Order::Round { round, repeats })
    }

    /// Ends every game in play as `verdict` says.
    fn finish(&mut self, mut verdict: impl FnMut(&wire::Pairing) -> Verdict) {
        let boards = self.latest().boards.into_iter();
        let reports = boards.filter_map(|board| Some((board.room.clone()?, verdict(&board))));
        self.apply(&reports.collect::<Vec<_>>(), &Command::Look)
            .unwrap();
    }

    /// Plays a round in which the lower number always wins 40–24.
    fn play_round(&mut self) {
        self.start_round().unwrap();
        self.finish(|board| Verdict::Score(if board.black < board.white { 40 } else { 24 }));
    }

    fn result(&mut self, board: Number, verdict: Option<Verdict>) -> Result<(), &'static str> {
        let round = self.played();
        self.order(Order::Result {
            round,
            board,
            verdict,
        })
    }

    fn wait(&mut self, time: Millis) {
        self.moment.now += time;
        self.ask(Command::Tick).unwrap();
    }

    fn view(&self) -> wire::Tournament {
        self.tournament.view()
    }

    fn latest(&self) -> wire::Round {
        self.view().rounds.pop().unwrap()
    }

    /// The entrants, the leader first.
    fn order_of_merit(&self) -> Vec<Number> {
        let standings = self.tournament.standings().into_iter();
        standings.map(|line| line.entrant).collect()
    }
}
