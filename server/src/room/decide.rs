//! Turns a command into the facts that it brings about, or refuses it.

use std::sync::Arc;

use reversi_engine::{ByColor, Color, IllegalMove, Square};
use reversi_protocol::{OfferKind, PlayerId, RoomId, Status};

use super::challenges::not_challenged;
use super::fact::{Ending, Excuse, Fact, Liberty};
use super::{MAX_LAG, Room, Whereabouts};
use crate::refusal::{Refusal, refusal};
use crate::time::{Millis, Outage};

#[derive(Clone, Debug)]
pub enum Command<'a> {
    /// Takes the free seat. With `unlist`, the lobby will not show the game to spectators.
    Join {
        player: &'a PlayerId,
        invited: bool,
        unlist: bool,
    },
    /// Says no to a challenge.
    Decline {
        player: &'a PlayerId,
        excuse: Excuse,
    },
    /// What only a seated player can do. `None` is an anonymous socket.
    Act(Option<&'a PlayerId>, Action),
    /// The host ends the game with no result, if it is not over.
    CallOff,
    /// Takes back what only a player who is here may ask: an open game, or a rematch.
    Withdraw,
}

/// `spare` is an unused id, for the new room if the action brings about a rematch.
#[derive(Clone, Debug)]
pub enum Action {
    Move {
        square: Square,
        position: u64,
        lag: Millis,
    },
    Resign(Option<Color>),
    Abort,
    /// Has begun to follow the room.
    Arrive,
    /// Aborts if that is still allowed, or else resigns.
    Leave,
    Offer {
        kind: OfferKind,
        spare: RoomId,
    },
    Accept {
        offer: u32,
        spare: RoomId,
    },
    Decline {
        offer: u32,
    },
    Withdraw {
        offer: u32,
    },
    /// Claims the win, given what this node knows of who is here and of its own faults.
    Claim {
        sides: ByColor<Whereabouts>,
        outages: Arc<[Outage]>,
    },
}

/// No facts means that the command is fine and has nothing left to do.
pub(super) type Decision = Result<Vec<Fact>, Refusal>;

impl Room {
    /// What [`Room::repay`] and [`Room::expire`] give for the same moment must have been applied first.
    pub fn decide(&self, command: &Command<'_>, now: Millis) -> Decision {
        match (command, self.status()) {
            (
                &Command::Join {
                    player,
                    invited,
                    unlist,
                },
                _,
            ) => {
                let mut facts = self.join(player, invited)?;
                let unlists = unlist && self.is_listed() && !facts.is_empty();
                facts.extend(unlists.then_some(Fact::Unlisted));
                Ok(facts)
            }
            (&Command::Decline { player, excuse }, _) => self.decline(player, excuse, now),
            (Command::Act(player, action), _) => {
                let player = player
                    .filter(|player| self.is_seated(player))
                    .ok_or_else(|| {
                        refusal!(
                            NotAPlayer,
                            "not_a_player",
                            "Only the two players can do that."
                        )
                    })?;
                self.act(player, action, now)
            }
            (Command::CallOff, Status::Playing) | (_, Status::Waiting) => {
                Ok(self.finish(Ending::Aborted, now))
            }
            (Command::Withdraw, Status::Ended) => Ok(self.offers.lapse_all().collect()),
            (Command::CallOff | Command::Withdraw, _) => Ok(Vec::new()),
        }
    }

    fn join(&self, player: &PlayerId, invited: bool) -> Decision {
        if self.is_seated(player) {
            return Ok(Vec::new());
        }
        let Some(color) = self.free_seat() else {
            return Err(refusal!(
                RoomFull,
                "room_full",
                "Both seats are taken, but you can watch."
            ));
        };
        if self.end.is_some() {
            return Err(refusal!(
                NotPlaying,
                "called_off",
                "This game was called off before it began."
            ));
        }
        let challenged = self.challenged();
        if challenged.as_ref().is_some_and(|only| only != player) {
            return Err(not_challenged());
        }
        if !invited && !self.is_open() && challenged.is_none() {
            return Err(refusal!(
                NotAllowed,
                "invite_needed",
                "This seat is for a friend. Ask for the invite."
            ));
        }
        Ok(vec![Fact::seated(color, player)])
    }

    fn act(&self, player: &PlayerId, action: &Action, now: Millis) -> Decision {
        match *action {
            Action::Move {
                square,
                position,
                lag,
            } => self.play(
                player,
                square,
                position,
                now.saturating_sub(lag.min(MAX_LAG)),
            ),
            Action::Resign(color) => self.resign(player, color, now),
            Action::Abort => self.abort(player, now),
            Action::Arrive => Ok(Vec::from_iter(self.arrival_of(player))),
            Action::Leave if self.end.is_some() => Ok(Vec::new()),
            Action::Leave => self
                .abort(player, now)
                .or_else(|_| self.resign(player, None, now)),
            Action::Offer { kind, ref spare } => self.offer(player, kind, spare, now),
            Action::Accept { offer, ref spare } => {
                Ok(self.accept(self.offer_to(player, offer)?, spare, now))
            }
            Action::Decline { offer } => Ok(vec![self.offer_to(player, offer)?.declined()]),
            Action::Withdraw { offer } => self.withdraw(player, offer),
            Action::Claim { sides, ref outages } => {
                self.claim(player, self.countdown(sides, outages), now)
            }
        }
    }

    fn play(&self, player: &PlayerId, square: Square, position: u64, sent_at: Millis) -> Decision {
        let holds = |color| self.colors_of(player).any(|held| held == color);
        let earlier = usize::try_from(position)
            .ok()
            .and_then(|at| *self.changes.get(at)?);
        if earlier.is_some_and(|(color, played)| played == square && holds(color)) {
            return Ok(Vec::new());
        }

        let turn = self.playing()?;
        if self.running_clock().is_some() && holds(turn) && self.time_left(turn, sent_at) == 0 {
            return Err(refusal!(
                NotPlaying,
                "out_of_time",
                "Your time has run out."
            ));
        }
        if position != self.position() {
            return Err(refusal!(
                StalePosition,
                "stale_position",
                "The board has changed. Look again before you move."
            ));
        }
        if !holds(turn) {
            return Err(refusal!(
                NotYourTurn,
                "not_your_turn",
                "It is {turn}'s turn.",
                turn
            ));
        }
        let mut after = self.game.position();
        after.play(square).map_err(illegal)?;

        let mut facts =
            Vec::from_iter(self.stop_clock(sent_at, |left| self.setup.time.after_move(left)));
        facts.push(Fact::Moved {
            square: square.index(),
        });
        facts.extend(self.offers.lapse_all());
        if after.turn().is_none() {
            facts.push(Fact::Ended(Ending::NoMoves));
        }
        Ok(facts)
    }

    fn resign(&self, player: &PlayerId, color: Option<Color>, now: Millis) -> Decision {
        let turn = self.playing()?;
        let loser = self.side_of(player, color.unwrap_or(turn));
        if color.is_some_and(|color| color != loser) {
            return Err(refusal!(
                NotAllowed,
                "not_your_side",
                "You can only resign for your own side."
            ));
        }
        Ok(self.leave_as(loser, Ending::Resignation { winner: !loser }, now))
    }

    fn abort(&self, player: &PlayerId, now: Millis) -> Decision {
        if let Some(refuse) = self.bar_to_abort() {
            return Err(refuse());
        }
        Ok(self.leave_as(self.side_of(player, Color::Black), Ending::Aborted, now))
    }

    /// Ends the game through this side's doing. That is a walkout if a stranger has just sat down
    /// with them, and has not kept them waiting. Friends can settle it between themselves.
    pub(super) fn leave_as(&self, color: Color, ending: Ending, now: Millis) -> Vec<Fact> {
        let are_strangers = self.setup.opponent.is_stranger() && self.setup.previous.is_none();
        let just_met = are_strangers && self.had_two_sides() && !self.both_have_moved();
        let was_kept_waiting = self.turn() == Some(!color) && self.first_move_is_late(now);
        let walkout = (just_met && !was_kept_waiting).then_some(Fact::WalkedOut { color });
        walkout
            .into_iter()
            .chain(self.finish(ending, now))
            .collect()
    }

    /// Why the game cannot be aborted. Every event asks this, so the refusal is left unmade.
    pub(super) fn bar_to_abort(&self) -> Option<fn() -> Refusal> {
        if self.end.is_some() {
            Some(game_over)
        } else if self.forbids(Liberty::Abort) {
            Some(|| {
                refusal!(
                    NotAllowed,
                    "no_abort",
                    "This game cannot be aborted. You can resign."
                )
            })
        } else if self.both_have_moved() {
            Some(|| {
                refusal!(
                    NotAllowed,
                    "too_late_to_abort",
                    "Both sides have moved. Resign or offer a draw instead."
                )
            })
        } else {
            None
        }
    }

    /// Ends the game other than by a move.
    pub(super) fn finish(&self, ending: Ending, now: Millis) -> Vec<Fact> {
        let mut facts = Vec::from_iter(self.stop_clock(now, |left| left));
        facts.extend(self.offers.lapse_all());
        facts.push(Fact::Ended(ending));
        facts
    }

    /// The side to move, if the game is in play.
    pub(super) fn playing(&self) -> Result<Color, Refusal> {
        self.turn().ok_or_else(|| match self.status() {
            Status::Waiting => {
                refusal!(
                    NotPlaying,
                    "no_opponent_yet",
                    "The game begins once an opponent has joined."
                )
            }
            Status::Playing | Status::Ended => game_over(),
        })
    }

    /// A seated player's colour. One who holds both seats acts as `preferred`.
    pub(super) fn side_of(&self, player: &PlayerId, preferred: Color) -> Color {
        if self.seats[preferred].as_ref() == Some(player) {
            preferred
        } else {
            !preferred
        }
    }
}

fn illegal(why: IllegalMove) -> Refusal {
    match why {
        IllegalMove::Occupied(square) => refusal!(
            IllegalMove,
            "square_taken",
            "That is not a legal move: {square} already holds a disc.",
            square
        ),
        IllegalMove::NoFlips(square) => refusal!(
            IllegalMove,
            "no_flips",
            "That is not a legal move: {square} flips no discs.",
            square
        ),
        _ => game_over(),
    }
}

fn game_over() -> Refusal {
    refusal!(NotPlaying, "game_over", "The game is over.")
}
