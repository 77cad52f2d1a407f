//! Lists of games: the lobby, kept current for its followers, and a player's own.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reversi_protocol::http::RoomPage;
use reversi_protocol::{Event, PlayerId, Refusal};
use tokio::sync::{Mutex, Notify};

use super::audience::fan_out;
use super::visit::replay;
use super::{Frames, Hub, Outbox, SocketId};
use crate::store::{Cursor, Hint, Page, Shelf, Stage};

/// Changes that come closer together than this are sent as one.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Lobby {
    board: Mutex<Noticeboard>,
    /// The page that the followers have is no longer right.
    stale: AtomicBool,
    changed: Notify,
}

#[derive(Default)]
struct Noticeboard {
    followers: HashMap<SocketId, Arc<Outbox>>,
    page: Frames,
}

impl Lobby {
    pub fn mark_stale(&self) {
        self.stale.store(true, Ordering::SeqCst);
        self.changed.notify_one();
    }
}

impl Hub {
    pub async fn lobby_page(
        &self,
        shelves: RangeInclusive<Shelf>,
        cursor: Option<&str>,
    ) -> Result<RoomPage, Refusal> {
        Ok(summarise(self.store.lobby(shelves, parse(cursor)?).await?))
    }

    pub async fn games_of(
        &self,
        player: &PlayerId,
        finished: bool,
        cursor: Option<&str>,
    ) -> Result<RoomPage, Refusal> {
        let stage = if finished {
            Stage::Finished
        } else {
            Stage::Unfinished
        };
        Ok(summarise(
            self.store.games_of(player, stage, parse(cursor)?).await?,
        ))
    }

    pub async fn follow_lobby(&self, outbox: &Arc<Outbox>) -> Result<(), Refusal> {
        let mut board = self.lobby.board.lock().await;
        board.followers.remove(&outbox.id());
        if board.followers.is_empty() || self.lobby.stale.load(Ordering::SeqCst) {
            self.update(&mut board).await?;
        }
        outbox.send(&board.page);
        board.followers.insert(outbox.id(), Arc::clone(outbox));
        Ok(())
    }

    pub async fn unfollow_lobby(&self, socket: SocketId) {
        self.lobby.board.lock().await.followers.remove(&socket);
    }

    pub(super) fn lobby_changed(&self) {
        self.lobby.mark_stale();
        self.store.hint(|| Hint::Lobby);
    }

    pub(super) async fn keep_lobby_current(self: Arc<Self>) {
        loop {
            self.lobby.changed.notified().await;
            let mut board = self.lobby.board.lock().await;
            if !board.followers.is_empty() {
                let _ = self.update(&mut board).await;
            }
            drop(board);
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn update(&self, board: &mut Noticeboard) -> Result<(), Refusal> {
        self.lobby.stale.store(false, Ordering::SeqCst);
        let page = self.lobby_page(Shelf::ToWatch..=Shelf::Open, None).await;
        let page = Frames::of([&Event::Lobby(
            page.inspect_err(|_| self.lobby.mark_stale())?,
        )]);
        if page != board.page {
            fan_out(board.followers.values(), &page).await;
            board.page = page;
        }
        Ok(())
    }
}

fn parse(cursor: Option<&str>) -> Result<Cursor, Refusal> {
    cursor
        .filter(|text| !text.is_empty())
        .map_or(Ok(Cursor::TOP), str::parse)
}

/// A room that cannot be read is logged and left out, so that it does not hide all the others.
fn summarise(page: Page) -> RoomPage {
    let rooms = page
        .rooms
        .iter()
        .filter_map(|listed| Some(replay(&listed.id, &listed.log).ok()?.summary(&listed.names)));
    RoomPage {
        rooms: rooms.collect(),
        next: page.next.map(|cursor| cursor.to_string()),
    }
}
