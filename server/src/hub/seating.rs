//! The ways to get a seat: making a room, joining one, and quick pairing.

use std::sync::Arc;

use reversi_engine::{ByColor, Color};
use reversi_protocol::{Clock, ColorChoice, ErrorCode, PlayerId, Refusal, RoomId, SettingsChoice};

use super::commit::contended;
use super::{ATTEMPTS, Hub, Visit};
use crate::ids;
use crate::room::{Command, Rival, Setup};
use crate::store::Stage;
use crate::time::{Millis, SECOND};

/// Nobody is paired with someone who has been away for longer than a reload of the page takes.
const PAIRING_ABSENCE: Millis = 3 * SECOND;

impl Hub {
    /// Checks a creator's choices, and fills in the rest.
    pub fn setup(&self, rival: Rival, choice: SettingsChoice) -> Result<Setup, Refusal> {
        Setup::new(rival, choice, self.options.default_start, rand::random())
    }

    pub async fn create(
        self: &Arc<Self>,
        player: &PlayerId,
        setup: &Setup,
        color: ColorChoice,
    ) -> Result<Visit, Refusal> {
        self.check_open_rooms(player).await?;
        for _ in 0..ATTEMPTS {
            if let Some(visit) = self.try_create(player, setup, color).await? {
                return Ok(visit);
            }
        }
        Err(contended())
    }

    pub async fn join(
        self: &Arc<Self>,
        player: &PlayerId,
        id: &RoomId,
        invited: bool,
    ) -> Result<Visit, Refusal> {
        let mut visit = self.visit_as_guest(id).await?;
        if !visit.room().is_seated(player) {
            self.check_open_rooms(player).await?;
            visit.command(&Command::Join { player, invited }).await?;
        }
        Ok(visit)
    }

    /// The database lets only one room wait on each clock, so two people never wait apart.
    pub async fn pair(self: &Arc<Self>, player: &PlayerId, clock: Clock) -> Result<Visit, Refusal> {
        let choice = SettingsChoice {
            clock: Some(clock),
            ..SettingsChoice::default()
        };
        let setup = self.setup(Rival::Paired, choice)?;
        let _turn = self.pairing.lock().await;
        for _ in 0..ATTEMPTS {
            let seated = match self.store.room_pairing_on(&setup.pairing_key()).await? {
                Some(waiting) => self.try_pair(player, &waiting).await?,
                None => {
                    self.check_open_rooms(player).await?;
                    self.try_create(player, &setup, ColorChoice::Random).await?
                }
            };
            if let Some(visit) = seated {
                return Ok(visit);
            }
        }
        Err(contended())
    }

    /// `None` if the room has stopped waiting.
    async fn try_pair(
        self: &Arc<Self>,
        player: &PlayerId,
        waiting: &RoomId,
    ) -> Result<Option<Visit>, Refusal> {
        let mut visit = self.visit(waiting).await?;
        if visit.room().is_seated(player) {
            return Ok(Some(visit));
        }
        self.check_open_rooms(player).await?;
        if visit.creator_is_gone(PAIRING_ABSENCE).await? {
            visit.command(&Command::Withdraw).await?;
        }
        match visit
            .command(&Command::Join {
                player,
                invited: true,
            })
            .await
        {
            Ok(()) => Ok(Some(visit)),
            Err(Refusal {
                code: ErrorCode::RoomFull | ErrorCode::NotPlaying,
                ..
            }) => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }

    /// `None` if the room would clash with another.
    async fn try_create(
        self: &Arc<Self>,
        player: &PlayerId,
        setup: &Setup,
        color: ColorChoice,
    ) -> Result<Option<Visit>, Refusal> {
        let color = match color {
            ColorChoice::Black => Color::Black,
            ColorChoice::White => Color::White,
            ColorChoice::Random if rand::random() => Color::Black,
            ColorChoice::Random => Color::White,
        };
        let invite = (setup.rival == Rival::Friend || setup.rival.is_stranger()).then(ids::invite);
        let room = self.new_room(ids::room(), invite, setup.clone().open(player, color))?;
        if !self.store.insert_room(&room).await? {
            return Ok(None);
        }
        self.room_made(&room);
        self.visit(&room.id).await.map(Some)
    }

    /// Both players must still be free to begin a game.
    pub(super) async fn check_rematch(
        &self,
        players: &ByColor<Option<PlayerId>>,
    ) -> Result<(), Refusal> {
        for player in players.black.iter().chain(&players.white) {
            if self.store.player(player).await?.is_none() {
                return Err(ErrorCode::NotAllowed.because("Your opponent has left for good."));
            }
            if !self.may_begin_a_game(player).await? {
                return Err(ErrorCode::LimitReached
                    .because("One of you has too many unfinished games for a rematch."));
            }
        }
        Ok(())
    }

    async fn check_open_rooms(&self, player: &PlayerId) -> Result<(), Refusal> {
        let message = "You have too many unfinished games. Finish or abort one first.";
        let allowed = self.may_begin_a_game(player).await?;
        allowed
            .then_some(())
            .ok_or_else(|| ErrorCode::LimitReached.because(message))
    }

    async fn may_begin_a_game(&self, player: &PlayerId) -> Result<bool, Refusal> {
        Ok(match self.options.open_rooms {
            Some(most) => {
                self.store.rooms_of(player, Stage::Unfinished).await?.len() < most as usize
            }
            None => true,
        })
    }
}
