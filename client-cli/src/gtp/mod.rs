//! The bridge that seats an outside engine in a game.

mod engine;

use std::ops::ControlFlow::{self, Break, Continue};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use reversi_protocol::{Clock, Color, ErrorCode, OfferKind, Request, Square, Start};

use self::engine::{Choice, Engine};
use crate::action::Action;
use crate::address::{Server, Target};
use crate::args::Options;
use crate::line::{Reporter, seat_is_kept};
use crate::net::{Login, Outgoing};
use crate::room::Room;
use crate::session::{Change, Session};
use crate::{text, words};

/// How to start the engine, and how long to wait for it.
pub struct Launcher {
    pub command: String,
    pub patience: Duration,
}

impl Launcher {
    async fn start(&self, clock: Clock) -> Result<Engine> {
        let mut engine = Engine::start(&self.command, self.patience).await?;
        engine.set_clock(clock).await?;
        Ok(engine)
    }
}

/// Plays the game with the engine. The seat is taken only once both are known to be fit for it.
pub async fn run(
    launcher: Launcher,
    server: Server,
    target: Target,
    options: &Options,
) -> Result<()> {
    let settings = Session::look(server.clone(), &target).await?.settings;
    let numbering = Numbering::of(settings.start)?;
    let mut engine = launcher.start(settings.clock).await?;
    let name = match &options.name {
        Some(name) => name.clone(),
        None => {
            let name = engine.name().await?.unwrap_or_else(|| "Engine".into());
            text::clean(&name).chars().take(24).collect()
        }
    };

    let mut bridge = Bridge {
        session: Session::open(server, &Login::Bot(name)).await?,
        reporter: Reporter::new(options),
        numbering,
        answered: None,
    };
    bridge.session.send(target.join());
    let played = bridge.play(&mut engine).await;
    let played = played.map_err(|error| match seat_is_kept(&bridge.session) {
        seat if seat.is_empty() => error,
        seat => anyhow!("{}.{seat}", format!("{error:#}").trim_end_matches('.')),
    });
    bridge.session.close().await;
    engine.quit().await;
    played
}

/// How the room's squares relate to the engine's, which are always in tournament numbering.
#[derive(Clone, Copy)]
enum Numbering {
    Same,
    Mirrored,
}

impl Numbering {
    fn of(start: Start) -> Result<Self> {
        match start {
            Start::Classic => Ok(Self::Mirrored),
            Start::Tournament | Start::RandomOpening => Ok(Self::Same),
            _ => bail!(
                "GTP cannot set up this game's start ({})",
                words::start(start)
            ),
        }
    }

    /// Converts either way.
    fn convert(self, square: Square) -> Square {
        match self {
            Self::Same => square,
            Self::Mirrored => square.mirrored(),
        }
    }
}

/// What the engine is to think about.
#[derive(PartialEq)]
struct Turn {
    color: Color,
    moves: Vec<(Color, Square)>,
}

struct Bridge {
    session: Session,
    reporter: Reporter,
    numbering: Numbering,
    /// The offer that was last answered, which is not answered again if that fails.
    answered: Option<Outgoing>,
}

impl Bridge {
    async fn play(&mut self, engine: &mut Engine) -> Result<()> {
        loop {
            let flow = match self.turn().filter(|_| self.session.is_settled()) {
                Some(turn) => self.take_turn(engine, turn).await?,
                None => self.follow().await?,
            };
            if flow.is_break() {
                return Ok(());
            }
        }
    }

    fn turn(&self) -> Option<Turn> {
        let room = self.session.room()?;
        let color = room.my_turn()?;
        let moves = room.history.iter();
        let moves = moves.map(|played| (played.color, self.numbering.convert(played.square)));
        Some(Turn {
            color,
            moves: moves.collect(),
        })
    }

    /// Has the engine move, and goes on following the game while it thinks.
    async fn take_turn(&mut self, engine: &mut Engine, turn: Turn) -> Result<ControlFlow<()>> {
        let time = self.session.room().and_then(|room| {
            let per_move = matches!(room.settings.clock, Clock::PerMove { .. });
            Some((room.time_left(turn.color)?, u8::from(per_move)))
        });
        let mut thinking = pin!(async {
            engine.follow(&turn.moves).await?;
            if let Some((ms, moves)) = time {
                engine.set_time_left(turn.color, ms, moves).await?;
            }
            engine.choose(turn.color).await
        });
        let choice = loop {
            tokio::select! {
                choice = &mut thinking => break choice?,
                flow = self.follow() => if flow?.is_break() {
                    return Ok(Break(()));
                },
            }
        };

        // After a takeback or the end, the answer is to a question that no longer stands.
        if let Some(room) = self.session.room()
            && self.turn().as_ref() == Some(&turn)
        {
            let request = self.judge(choice, room)?.request(room)?;
            self.session.send(request);
        }
        Ok(Continue(()))
    }

    fn judge(&self, choice: Choice, room: &Room) -> Result<Action> {
        let legal = room.state.legal;
        let wrong = match choice {
            Choice::Resign => return Ok(Action::Resign),
            Choice::Move(square) if legal.contains(self.numbering.convert(square)) => {
                return Ok(Action::Move(self.numbering.convert(square)));
            }
            Choice::Move(square) => square.to_string(),
            Choice::Other(answer) => format!("{answer:?}"),
        };
        let legal = legal.iter().map(|square| self.numbering.convert(square));
        let legal = words::squares(legal.collect());
        bail!("the engine played {wrong}, which is illegal; on its board the moves are {legal}")
    }

    /// Takes in one update. Cancelling this loses nothing.
    async fn follow(&mut self) -> Result<ControlFlow<()>> {
        let update = self.session.next().await?;
        let flow = self.reporter.report(&self.session, &update)?;
        match (update.change, self.session.room()) {
            (Change::Refused { refusal, .. }, None) => bail!(refusal),
            (Change::Refused { request, refusal }, Some(_)) => {
                use ErrorCode::{NotPlaying, StalePosition};
                let overtaken = matches!(refusal.code, NotPlaying | StalePosition);
                if matches!(request.basic(), Some(Request::Move { .. })) && !overtaken {
                    bail!(refusal);
                }
                text::warn(refusal);
            }
            (Change::Reconnected, _) => self.answered = None,
            _ => {}
        }
        if flow.is_continue() {
            self.answer_offer()?;
        }
        Ok(flow)
    }

    /// Like the server's own computer, the bot grants takebacks and rematches, and nothing else.
    fn answer_offer(&mut self) -> Result<()> {
        let room = self.session.room().filter(|_| self.session.is_settled());
        let Some((room, offer)) = room.zip(room.and_then(Room::offer_to_me)) else {
            return Ok(());
        };
        let answer = match offer.kind {
            OfferKind::Takeback | OfferKind::Rematch => Action::Accept,
            _ => Action::Decline,
        };
        let answer = answer.request(room)?;
        if self.answered.as_ref() != Some(&answer) {
            self.answered = Some(answer.clone());
            self.session.send(answer);
        }
        Ok(())
    }
}
