//! Starting a round, changing its boards, and taking their results.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use reversi_engine::search::balanced_opening;
use reversi_engine::{ByColor, Color};
use reversi_protocol::tournament::{Format, Halt};
use reversi_protocol::{RoomId, Start};

use super::rules::MOST_SWISS_ROUNDS;
use super::state::{ALL_DISCS, Board, Number, Pairings, Person, Presence, Round, Verdict, index};
use super::{Moment, Tournament, over, round_robin, swiss};
use crate::refusal::{Refusal, refusal};

const MOST_PLAYOFFS: usize = 32;

impl Tournament {
    pub(super) fn start_round(
        &mut self,
        round: Number,
        repeats: bool,
        moment: Moment,
    ) -> Result<(), Refusal> {
        let next = self.progress.rounds.len() as Number + 1;
        match round {
            0 => return Err(no_such_round(round)),
            _ if round < next => return Ok(()),
            _ => self.check_not_over()?,
        }
        let unfinished = self.numbered_boards().find(|(.., it)| it.verdict.is_none());
        if let Some((round, board, _)) = unfinished {
            return Err(refusal!(
                NotAllowed,
                "result_missing",
                "Board {board} of round {round} has no result yet.",
                board,
                round
            ));
        }
        if round > next {
            return Err(refusal!(
                NotAllowed,
                "round_out_of_order",
                "The next round is round {next}.",
                next
            ));
        }
        self.pair_next(repeats, moment).map_err(|halt| match halt {
            Halt::TooFew => refusal!(
                NotAllowed,
                "too_few_entrants",
                "A round needs at least two entrants who have not withdrawn."
            ),
            _ => refusal!(
                NotAllowed,
                "only_repeats",
                "Round {round} cannot be paired unless some entrants meet again. Allow that, add someone, or end the tournament.",
                round
            ),
        })
    }

    /// Changes nothing if it fails.
    pub(super) fn pair_next(&mut self, repeats: bool, moment: Moment) -> Result<(), Halt> {
        let mut field = self.field();
        if field.len() < 2 {
            return Err(Halt::TooFew);
        }
        // Where several pairings are equally good, the order of the field decides.
        field.shuffle(&mut StdRng::seed_from_u64(moment.seed));
        let round = self.progress.rounds.len() as Number + 1;
        let Pairings { pairs, bye } = match self.progress.rules.format {
            Format::RoundRobin => {
                if round == 1 {
                    self.progress.table = round_robin::table(&field);
                }
                round_robin::pair(&self.progress.table, round)
            }
            _ => {
                let is_last = self.progress.rules.rounds == Some(round);
                let pairings = swiss::pair(&field, &self.progress.rounds, repeats, is_last);
                let pairings = pairings.ok_or(Halt::OnlyRepeats)?;
                if round == MOST_SWISS_ROUNDS {
                    self.progress.rules.rounds = Some(round);
                }
                pairings
            }
        };
        let boards = pairs
            .into_iter()
            .filter_map(|pair| self.scheduled(pair, moment));
        let is_random = self.progress.rules.settings.start == Start::RandomOpening;
        let round = Round {
            boards: boards.collect(),
            bye: bye.filter(|&bye| self.entrant(bye).is_here()),
            opening: is_random.then(|| balanced_opening(moment.seed).transcript()),
        };
        self.progress.rounds.push(round);
        self.progress.resting_since = None;
        for entrant in &mut self.entrants {
            if entrant.person == Person::Deleted {
                entrant.presence = Presence::Withdrawn;
            }
        }
        Ok(())
    }

    /// A round robin's table keeps the seats of those who have withdrawn. Their opponents win at
    /// once, so that it does not matter who met them before they left.
    fn scheduled(&self, entrants: ByColor<Number>, moment: Moment) -> Option<Board> {
        let winner = match entrants.map(|number| self.entrant(number).is_here()) {
            ByColor {
                black: true,
                white: true,
            } => return Some(self.new_board(entrants, moment)),
            ByColor { black: true, .. } => Some(Color::Black),
            ByColor { white: true, .. } => Some(Color::White),
            _ => return None,
        };
        Some(Board {
            entrants,
            room: None,
            in_play: false,
            verdict: Some(Verdict::Forfeit { winner }),
            playoff: false,
        })
    }

    fn new_board(&self, entrants: ByColor<Number>, moment: Moment) -> Board {
        let players = entrants.map(|number| self.entrant(number).player().is_some());
        let is_online = players.black && players.white && !self.progress.rules.real_boards;
        Board {
            entrants,
            room: is_online.then(moment.new_room),
            in_play: is_online,
            verdict: None,
            playoff: false,
        }
    }

    /// Takes a room's result, unless an organiser has entered one or ended the tournament.
    pub(super) fn count(&mut self, room: &RoomId, verdict: Verdict) {
        let is_reported = |board: &Board| board.in_play && board.room.as_ref() == Some(room);
        let found = self
            .numbered_boards()
            .find(|(.., board)| is_reported(board));
        let Some((round, board, _)) = found else {
            return;
        };
        let board = &mut self.progress.rounds[index(round)].boards[index(board)];
        board.in_play = false;
        if board.verdict.is_none() && !self.progress.closed {
            board.verdict = Some(verdict);
            let board = board.clone();
            self.note_absences(&board);
        }
    }

    pub(super) fn enter_result(
        &mut self,
        round: Number,
        board: Number,
        verdict: Option<Verdict>,
    ) -> Result<(), Refusal> {
        if matches!(verdict, Some(Verdict::Score(discs)) if discs > ALL_DISCS) {
            return Err(refusal!(
                BadRequest,
                "bad_discs",
                "Black's discs must be from 0 to 64."
            ));
        }
        let is_latest = round as usize == self.progress.rounds.len();
        let boards = &mut self.find_round(round)?.boards;
        let board = boards.get_mut(index(board)).ok_or_else(|| {
            refusal!(
                BadRequest,
                "no_such_board",
                "Round {round} has no board {board}.",
                round,
                board
            )
        })?;
        if verdict.is_none() && board.room.is_some() {
            return Err(refusal!(
                NotAllowed,
                "online_result_stays",
                "The result of an online game can be corrected, but not taken back."
            ));
        }
        let before = std::mem::replace(&mut board.verdict, verdict);
        let board = board.clone();
        // An older round says nothing of who is here now.
        if is_latest && before != verdict {
            if board.room.is_none() {
                self.forgive_absences(&board);
            }
            self.note_absences(&board);
        }
        Ok(())
    }

    /// Whoever did not show up is not paired again until they come back.
    fn note_absences(&mut self, board: &Board) {
        let Some(Verdict::Forfeit { winner }) = board.verdict.filter(|_| !board.playoff) else {
            return;
        };
        for color in Color::ALL
            .into_iter()
            .filter(|&color| winner != Some(color))
        {
            let entrant = &mut self.entrants[index(board.entrants[color])];
            if entrant.presence == Presence::Here {
                entrant.presence = Presence::Absent;
            }
        }
    }

    /// On a real board only an organiser can have said that someone was absent, and may be
    /// taking it back.
    fn forgive_absences(&mut self, board: &Board) {
        for number in [board.entrants.black, board.entrants.white] {
            if self.entrant(number).presence == Presence::Absent {
                // If the field has filled up meanwhile, they stay out.
                let _ = self.readmit(number);
            }
        }
    }

    pub(super) fn swap(&mut self, round: Number, entrants: [Number; 2]) -> Result<(), Refusal> {
        self.check_not_over()?;
        let is_latest = round as usize == self.progress.rounds.len();
        let is_swiss = self.progress.rules.format == Format::Swiss;
        let Round { boards, bye, .. } = self.find_round(round)?;
        let is_theirs = |board: &Board| entrants.iter().all(|&it| board.color_of(it).is_some());
        if !is_swiss && !boards.iter().any(is_theirs) {
            return Err(refusal!(
                NotAllowed,
                "round_robin_is_fixed",
                "In a round robin everyone must meet everyone, so only colours can be swapped."
            ));
        }
        let movable = boards
            .iter_mut()
            .filter(|board| board.room.is_none() && board.verdict.is_none() && !board.playoff)
            .flat_map(|board| [&mut board.entrants.black, &mut board.entrants.white]);
        let mut places = movable.chain(bye).filter(|place| entrants.contains(place));
        let (Some(first), Some(second), true) = (places.next(), places.next(), is_latest) else {
            return Err(refusal!(
                NotAllowed,
                "cannot_swap",
                "Two entrants can swap only in the latest round, each from the bye or from a real board without a result."
            ));
        };
        std::mem::swap(first, second);
        Ok(())
    }

    pub(super) fn add_playoff(
        &mut self,
        entrants: ByColor<Number>,
        moment: Moment,
    ) -> Result<(), Refusal> {
        if self.progress.closed {
            return Err(over());
        }
        self.find_entrant(entrants.black)?;
        self.find_entrant(entrants.white)?;
        if entrants.black == entrants.white {
            return Err(refusal!(
                BadRequest,
                "playoff_needs_two",
                "A play-off needs two different entrants."
            ));
        }
        let has_either = |board: &&Board| {
            let seat = board.color_of(entrants.black);
            board.verdict.is_none() && seat.or(board.color_of(entrants.white)).is_some()
        };
        match self.boards().find(has_either) {
            Some(board) if board.playoff && board.entrants == entrants => return Ok(()),
            Some(_) => {
                return Err(refusal!(
                    NotAllowed,
                    "entrant_is_playing",
                    "One of the two has a game without a result."
                ));
            }
            None => {}
        }
        if self.boards().filter(|board| board.playoff).count() >= MOST_PLAYOFFS {
            return Err(refusal!(
                LimitReached,
                "too_many_playoffs",
                "A tournament can have at most {most} play-offs.",
                most = MOST_PLAYOFFS
            ));
        }
        let board = Board {
            playoff: true,
            ..self.new_board(entrants, moment)
        };
        let here = entrants.map(|number| self.entrant(number).is_here());
        if board.room.is_some() && !(here.black && here.white) {
            return Err(refusal!(
                NotAllowed,
                "entrant_has_withdrawn",
                "One of the two has withdrawn, and cannot be given a game online."
            ));
        }
        let latest = self.progress.rounds.last_mut().ok_or_else(|| {
            refusal!(
                NotAllowed,
                "playoff_too_early",
                "A play-off can only follow a round."
            )
        })?;
        latest.boards.push(board);
        Ok(())
    }

    fn find_round(&mut self, round: Number) -> Result<&mut Round, Refusal> {
        let found = self.progress.rounds.get_mut(index(round));
        found.ok_or_else(|| no_such_round(round))
    }
}

fn no_such_round(round: Number) -> Refusal {
    refusal!(
        BadRequest,
        "no_such_round",
        "This tournament has no round {round}.",
        round
    )
}
