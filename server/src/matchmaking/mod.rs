//! The ways for a player to get a seat: making a room, joining one, and quick pairing.

mod challenges;
mod posting;
mod walkouts;

use std::net::IpAddr;
use std::sync::Arc;

use governor::Quota;
use reversi_engine::Color;
use reversi_protocol::challenges::Against;
use reversi_protocol::lobby::Posting;
use reversi_protocol::profiles::Person;
use reversi_protocol::ratings::Rated;
use reversi_protocol::{
    Clock, ColorChoice, ErrorCode, Extended, PlayerId, RoomId, SettingsChoice, Start,
};
use tokio::sync::Mutex;

use self::walkouts::Walkouts;
use crate::blocks::Blocks;
use crate::caller::Caller;
use crate::cards::is_bot;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::db::{self, ATTEMPTS};
use crate::limits::{RateLimit, for_an_address};
use crate::live::{Rooms, Section, is_set_aside};
use crate::refusal::{Refusal, refusal, too_busy};
use crate::room::{Command, NewGame, OpponentKind, Room, Setup, Term};
use crate::time::{Millis, SECOND};

/// Nobody is paired with someone who has been away for longer than a reload of the page takes.
const PAIRING_ABSENCE: Millis = 3 * SECOND;
/// How many of one player's games may wait in the lobby, so that nobody fills its first page.
const MOST_OPEN_GAMES: u64 = 5;

/// A game that someone has asked for, and that may be played here.
pub struct Plan {
    setup: Setup,
    rated: bool,
    /// Who is challenged.
    against: Option<PlayerId>,
}

impl Plan {
    fn terms(&self) -> Vec<Term> {
        let against = self.against.as_ref().map(|player| Term::Against {
            player: player.to_string(),
        });
        let rated = self.rated.then_some(Term::Rated);
        rated.into_iter().chain(against).collect()
    }
}

pub struct Matchmaking {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    blocks: Arc<Blocks>,
    default_start: Start,
    /// Lets this node's players look for opponents one at a time, instead of racing in the database.
    pairing: Mutex<()>,
    walkouts: Walkouts,
    most_open_games: Option<u64>,
    limits_challenges: bool,
    rooms_by_player: RateLimit<PlayerId>,
    rooms_by_address: RateLimit<IpAddr>,
}

impl Matchmaking {
    pub fn new(
        cluster: &Arc<Cluster>,
        rooms: &Arc<Rooms>,
        blocks: &Arc<Blocks>,
        config: &Config,
    ) -> Self {
        let (limits, new_rooms) = (&config.limits, config.limits.new_rooms_per_minute);
        Self {
            cluster: Arc::clone(cluster),
            rooms: Arc::clone(rooms),
            blocks: Arc::clone(blocks),
            default_start: config.default_start.into(),
            pairing: Mutex::default(),
            walkouts: Walkouts::new(cluster, limits),
            most_open_games: limits.enforced(MOST_OPEN_GAMES),
            limits_challenges: limits.rate_limits,
            rooms_by_player: RateLimit::new(
                limits,
                Quota::per_minute(new_rooms),
                refusal!(
                    RateLimited,
                    "too_many_new_games",
                    "Too many new games. Wait a moment, then try again."
                ),
            ),
            rooms_by_address: RateLimit::new(
                limits,
                for_an_address(Quota::per_minute(new_rooms)),
                refusal!(
                    RateLimited,
                    "too_many_new_games_from_network",
                    "Too many new games from your network. Wait a moment, then try again."
                ),
            ),
        }
    }

    pub async fn keep_counting_walkouts(self: Arc<Self>) {
        self.walkouts.keep_counting().await;
    }

    pub async fn clean_up(&self) -> db::Result<()> {
        self.walkouts.forget_old().await
    }

    /// Checks a creator's choices, and fills in the rest.
    pub fn plan(
        &self,
        opponent: OpponentKind,
        choice: SettingsChoice,
        rated: Rated,
        Against { against, .. }: Against,
    ) -> Result<Plan, Refusal> {
        let setup = Setup::new(opponent, choice, self.default_start, rand::random())?;
        let rated = rated.rated.unwrap_or(false);
        if rated {
            self.rooms.check_may_rate(&setup)?;
        }
        if against.is_some() && opponent != OpponentKind::Friend {
            return Err(refusal!(
                BadRequest,
                "against_needs_friend",
                "With `against`, `opponent` must be friend or left out."
            ));
        }
        Ok(Plan {
            setup,
            rated,
            against,
        })
    }

    /// Counts a request that may make a room against the caller's rates, and gives their player.
    pub fn count_new_room<'a>(&self, caller: &'a Caller) -> Result<&'a PlayerId, Refusal> {
        let player = caller.named()?;
        self.rooms_by_player.check(player)?;
        self.rooms_by_address.check(&caller.address)?;
        Ok(player)
    }

    pub async fn create(
        &self,
        caller: &Caller,
        plan: &Plan,
        color: ColorChoice,
        posting: Posting,
    ) -> Result<RoomId, Refusal> {
        let player = self.count_new_room(caller)?;
        let _turn = if plan.setup.opponent.is_stranger() || plan.against.is_some() {
            Some(self.pairing.lock().await)
        } else {
            None
        };
        if posting.pair
            && let Some(room) = self.meet_the_waiting(player, plan, color).await?
        {
            return Ok(room);
        }
        for _ in 0..ATTEMPTS {
            if let Some(room) = self.try_create(player, plan, color).await? {
                return Ok(room);
            }
        }
        Err(too_busy())
    }

    pub async fn join(
        &self,
        player: &PlayerId,
        room: &RoomId,
        invited: bool,
    ) -> Result<(), Refusal> {
        self.seat(player, room, invited, false).await
    }

    async fn seat(
        &self,
        player: &PlayerId,
        room: &RoomId,
        invited: bool,
        unlist: bool,
    ) -> Result<(), Refusal> {
        let question = |room: &Room| {
            let is_pairing = room.pairing_key().is_some();
            (
                room.is_seated(player),
                room.is_open(),
                is_pairing,
                room.people(),
            )
        };
        let (is_seated, is_open, is_pairing, people) = self.rooms.inspect(room, question).await?;
        if is_seated {
            return Ok(());
        }
        if is_pairing && is_bot(&self.cluster.db, player).await? {
            return Err(refusal!(
                NotAllowed,
                "waits_for_a_person",
                "This player has asked for a person, and not for a bot."
            ));
        }
        self.rooms.check_may_begin(player).await?;
        if is_open {
            if let Some(creator) = people.black.or(people.white) {
                self.blocks.check_may_meet(player, &creator).await?;
            }
            self.walkouts.check(player).await?;
        }
        self.rooms
            .command(
                room,
                &Command::Join {
                    player,
                    invited,
                    unlist,
                },
            )
            .await
    }

    /// The database lets only one room wait on each clock, so two people never wait apart.
    pub async fn pair(
        &self,
        caller: &Caller,
        clock: Clock,
        rated: Rated,
    ) -> Result<RoomId, Refusal> {
        let player = self.count_new_room(caller)?;
        let choice = SettingsChoice {
            clock: Some(clock),
            ..SettingsChoice::default()
        };
        let plan_for = |opponent| self.plan(opponent, choice, rated, Against::default());
        let (plan, in_lobby) = (
            plan_for(OpponentKind::Paired)?,
            plan_for(OpponentKind::Stranger)?,
        );
        let key = plan.setup.pairing_key(&plan.terms());
        let unwanted = self.blocks.kept_apart_from(player).await?;
        let is_bot = is_bot(&self.cluster.db, player).await?;
        let is_unwanted =
            |other: &Person| other.card.bot != is_bot || unwanted.contains(&other.player.id);
        let _turn = self.pairing.lock().await;
        for _ in 0..ATTEMPTS {
            let seated = match self.rooms.waiting_to_pair(&key).await? {
                // The one place is for people, so bots find each other in the lobby.
                _ if is_bot => {
                    self.try_lobby(player, clock, &in_lobby, is_unwanted)
                        .await?
                }
                // The one place is taken by someone whom they must not meet. They wait in the
                // lobby, where pairing looks next, and asking again finds their own game there.
                Some(waiting) if self.seats_any(&waiting, &unwanted).await => {
                    self.try_lobby(player, clock, &in_lobby, is_unwanted)
                        .await?
                }
                Some(waiting) => self.try_pair(player, waiting, false).await?,
                None => {
                    let or_own = |other: &Person| other.player.id == *player || is_unwanted(other);
                    self.try_lobby(player, clock, &plan, or_own).await?
                }
            };
            if let Some(room) = seated {
                return Ok(room);
            }
        }
        Err(too_busy())
    }

    async fn seats_any(&self, room: &RoomId, players: &[PlayerId]) -> bool {
        let seats_one = |room: &Room| players.iter().any(|player| room.is_seated(player));
        // If the room cannot be read, joining it finds out why.
        !players.is_empty() && self.rooms.inspect(room, seats_one).await.unwrap_or(false)
    }

    /// Joins a fitting game in the lobby, or else makes one. `None` after a clash.
    async fn try_lobby(
        &self,
        player: &PlayerId,
        clock: Clock,
        plan: &Plan,
        is_unwanted: impl Fn(&Person) -> bool,
    ) -> Result<Option<RoomId>, Refusal> {
        match self.open_game_for(clock, plan.rated, is_unwanted).await? {
            Some(open) => self.try_pair(player, open, false).await,
            None => self.try_create(player, plan, ColorChoice::Random).await,
        }
    }

    /// The oldest game on the lobby's first page that is just what quick pairing would give.
    async fn open_game_for(
        &self,
        clock: Clock,
        rated: bool,
        is_unwanted: impl Fn(&Person) -> bool,
    ) -> Result<Option<RoomId>, Refusal> {
        let page = self.rooms.in_lobby(Section::Open..=Section::Open, None);
        for Extended {
            message: game,
            fields,
        } in page.await?.rooms.into_iter().rev()
        {
            let (settings, players) = (game.settings, game.players);
            let usual = matches!(settings.start, Start::Classic | Start::Tournament);
            let person = |color| Some(Person::new(players[color].clone()?, fields.cards[color]));
            let creator = Color::ALL.into_iter().find_map(person);
            let is_wanted = creator.is_some_and(|creator| !is_unwanted(&creator));
            if usual
                && settings.hints
                && settings.clock == clock
                && fields.rated == rated
                && is_wanted
            {
                let deserted = self.rooms.is_deserted(&game.room, PAIRING_ABSENCE).await;
                if deserted.is_ok_and(|deserted| !deserted) {
                    return Ok(Some(game.room));
                }
            }
        }
        Ok(None)
    }

    /// `None` if the room has stopped waiting.
    async fn try_pair(
        &self,
        player: &PlayerId,
        waiting: RoomId,
        unlist: bool,
    ) -> Result<Option<RoomId>, Refusal> {
        let take_seat = async {
            if !self
                .rooms
                .inspect(&waiting, |room| room.is_seated(player))
                .await?
            {
                self.rooms
                    .withdraw_if_deserted(&waiting, PAIRING_ABSENCE)
                    .await?;
            }
            self.seat(player, &waiting, true, unlist).await
        };
        match take_seat.await {
            Ok(()) => Ok(Some(waiting)),
            Err(Refusal {
                code: ErrorCode::RoomFull | ErrorCode::NotPlaying,
                ..
            }) => Ok(None),
            Err(refusal) if is_set_aside(&refusal) => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }

    /// `None` if the room would clash with another.
    async fn try_create(
        &self,
        player: &PlayerId,
        plan: &Plan,
        color: ColorChoice,
    ) -> Result<Option<RoomId>, Refusal> {
        self.rooms.check_may_begin(player).await?;
        if let Some(opponent) = &plan.against {
            self.check_challenge(player, opponent).await?;
        }
        if plan.setup.opponent.is_stranger() {
            self.walkouts.check(player).await?;
            self.check_open_games(player).await?;
        }
        let color = match color {
            ColorChoice::Black => Color::Black,
            ColorChoice::White => Color::White,
            ColorChoice::Random if rand::random() => Color::Black,
            ColorChoice::Random => Color::White,
        };
        let game = NewGame {
            terms: plan.terms(),
            ..NewGame::created_by(player, color, plan.setup.clone())
        };
        self.rooms.make(game).await
    }

    async fn check_open_games(&self, player: &PlayerId) -> Result<(), Refusal> {
        match self.most_open_games {
            Some(most) if self.rooms.count_open_of(player).await? >= most => Err(refusal!(
                LimitReached,
                "too_many_open_games",
                "You have {most} games waiting in the lobby. Call one off first.",
                most
            )),
            _ => Ok(()),
        }
    }
}
