//! Matches in virtual time.

mod claims;
mod clocks;
mod offers;
mod random;
mod times;
mod tournament;

use reversi_protocol::{Clock, ErrorCode, OfferKind, Reason, SettingsChoice, Start, State};

use super::*;
use crate::time::{Outage, SECOND};

/// Black must then pass at 8–4.
const PASS: &str = "d3c3b3b2f5a3a1c1";

fn fischer(initial: Millis, increment: Millis) -> Clock {
    Clock::Fischer {
        initial_ms: initial * SECOND,
        increment_ms: increment * SECOND,
    }
}

/// A room with its log and the time, driven as `live` drives one.
struct Match {
    room: Room,
    log: Vec<u8>,
    now: Millis,
    outages: Vec<Outage>,
}

impl Match {
    /// Black's player has made the room.
    fn waiting(opponent: OpponentKind, start: Start, clock: Clock) -> Self {
        let choice = SettingsChoice {
            clock: Some(clock),
            ..SettingsChoice::default()
        };
        let setup = Setup::new(opponent, choice, start, 7).unwrap();
        let facts = NewGame::created_by(&"ada".to_owned().into(), Color::Black, setup).into_facts();
        Self::beginning_with(facts)
    }

    fn beginning_with(facts: Vec<Fact>) -> Self {
        let first = Commit {
            id: 0,
            at: 1_000_000,
            facts,
        };
        Self {
            log: first.encode(),
            now: first.at,
            room: Room::replay("room".to_owned().into(), &[first]).unwrap(),
            outages: Vec::new(),
        }
    }

    fn against(opponent: OpponentKind, clock: Clock) -> Self {
        let mut game = Self::waiting(opponent, Start::Tournament, clock);
        let _ = game.join();
        game
    }

    fn between_friends(clock: Clock) -> Self {
        Self::against(OpponentKind::Friend, clock)
    }

    fn join(&mut self) -> Result<(), ErrorCode> {
        self.command(&Command::Join {
            unlist: false,
            player: &"bo".to_owned().into(),
            invited: true,
        })
    }

    fn command(&mut self, command: &Command<'_>) -> Result<(), ErrorCode> {
        let facts = self
            .room
            .decide(command, self.now)
            .map_err(|refusal| refusal.code)?;
        self.commit(facts);
        Ok(())
    }

    fn commit(&mut self, facts: Vec<Fact>) -> bool {
        let commit = Commit {
            id: 0,
            at: self.now,
            facts,
        };
        if !commit.facts.is_empty() {
            self.room.apply(&commit).unwrap();
            self.log.extend(commit.encode());
        }
        !commit.facts.is_empty()
    }

    fn act(&mut self, color: Color, action: Action) -> Result<(), ErrorCode> {
        let player = self.room.seats[color].clone();
        self.command(&Command::Act(player.as_ref(), action))
    }

    fn try_move(&mut self, square: Square, lag: Millis) -> Result<(), ErrorCode> {
        let (turn, position) = (
            self.state().turn.unwrap_or(Color::Black),
            self.room.position(),
        );
        self.act(
            turn,
            Action::Move {
                square,
                position,
                lag,
            },
        )
    }

    fn play(&mut self, transcript: &str) {
        for at in (0..transcript.len()).step_by(2) {
            self.try_move(transcript[at..at + 2].parse().unwrap(), 0)
                .unwrap();
        }
    }

    fn offer(&mut self, color: Color, kind: OfferKind) -> Result<(), ErrorCode> {
        self.act(
            color,
            Action::Offer {
                kind,
                spare: "next".to_owned().into(),
            },
        )
    }

    /// Answers the latest offer.
    fn answer(&mut self, color: Color, accept: bool) -> Result<(), ErrorCode> {
        let (offer, spare) = (self.room.offers.latest_number(), "next".to_owned().into());
        self.act(
            color,
            if accept {
                Action::Accept { offer, spare }
            } else {
                Action::Decline { offer }
            },
        )
    }

    fn wait(&mut self, time: Millis) {
        self.now += time;
        let outages = Outage::merge(self.outages.clone());
        while self.commit(self.room.repay(self.now, &outages)) {}
        self.commit(self.room.expire(self.now));
    }

    /// The server is away for this long.
    fn outage(&mut self, time: Millis) {
        self.outages.push(Outage::cut(self.now, self.now + time));
        self.wait(time);
    }

    fn state(&self) -> State {
        self.room.state(self.now)
    }

    fn times(&self) -> [Millis; 2] {
        Color::ALL.map(|color| self.room.time_left(color, self.now))
    }

    fn reason(&self) -> Option<Reason> {
        self.state().outcome.map(|outcome| outcome.reason)
    }
}

#[test]
fn a_fact_from_a_newer_release_is_never_skipped() {
    let mut log = Match::between_friends(Clock::None).log;
    let [id, at, one_fact, unknown_variant] = [0, 0, 1, 99];
    log.extend([id, at, one_fact, unknown_variant]);
    assert_eq!(Commit::decode_all(&log), Err(BadLog::Unreadable(3)));
}

#[test]
fn a_log_with_an_impossible_move_is_refused() {
    let mut commits = Commit::decode_all(&Match::between_friends(Clock::None).log).unwrap();
    commits.push(Commit {
        id: 0,
        at: 0,
        facts: vec![Fact::Moved { square: 0 }],
    });
    assert_eq!(
        Room::replay("room".to_owned().into(), &commits),
        Err(BadLog::Impossible(3))
    );
}

/// The released databases in `tests/fixtures` hold all the other facts.
#[test]
fn the_facts_that_time_brings_about_keep_their_stored_form() {
    let winner = Color::White;
    let facts = vec![
        Fact::TimeGiven {
            to: Some(Color::Black),
            ms: 5,
            until: 6,
        },
        Fact::Ended(Ending::Timeout { winner }),
        Fact::Ended(Ending::Abandoned),
    ];
    let stored = [1, 2, 3, 4, 1, 0, 5, 6, 8, 2, 1, 8, 5];
    assert_eq!(
        Commit::decode_all(&stored),
        Ok(vec![Commit {
            id: 1,
            at: 2,
            facts
        }])
    );
}
