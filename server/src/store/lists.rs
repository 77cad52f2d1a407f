//! Lists of rooms: the lobby, and a player's own games. Each is read from an index, a page at a time.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use reversi_engine::ByColor;
use reversi_protocol::{ErrorCode, PlayerId, Refusal, RoomId};

use super::rooms::named_rooms;
use super::sql::{Statement, sql};
use super::{Result, Shelf, Stage, Store};

const PAGE: usize = 50;

/// The last room of a page. The next page begins below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    shelf: i64,
    key: i64,
}

impl Cursor {
    pub const TOP: Self = Self {
        shelf: i64::MAX,
        key: i64::MAX,
    };
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.shelf, self.key)
    }
}

impl FromStr for Cursor {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        text.split_once('-')
            .and_then(|(shelf, key)| {
                Some(Self {
                    shelf: shelf.parse().ok()?,
                    key: key.parse().ok()?,
                })
            })
            .ok_or_else(|| {
                ErrorCode::BadRequest.because("A cursor must be the `next` of an earlier page.")
            })
    }
}

#[derive(Debug)]
pub struct Listed {
    pub id: RoomId,
    pub log: Vec<u8>,
    pub names: ByColor<Option<String>>,
}

#[derive(Debug)]
pub struct Page {
    pub rooms: Vec<Listed>,
    pub next: Option<Cursor>,
}

/// One more than a page is read, to learn whether another follows.
macro_rules! page_where {
    ($condition:literal) => {
        concat!(
            "SELECT lobby, key, rooms.id, log, b.name, w.name FROM ",
            named_rooms!(),
            " WHERE ",
            $condition,
            " LIMIT ?4"
        )
    };
}
const ROWS: u64 = PAGE as u64 + 1;

impl Store {
    pub async fn lobby(&self, shelves: RangeInclusive<Shelf>, after: Cursor) -> Result<Page> {
        let after = after.min(Cursor {
            shelf: *shelves.end() as i64,
            ..Cursor::TOP
        });
        // `lobby > 0` lets the planner use the partial index.
        let query = page_where!(
            "lobby > 0 AND lobby >= ?1 AND (lobby, key) < (?2, ?3) ORDER BY lobby DESC, key DESC"
        );
        self.page(sql!(
            query,
            *shelves.start() as i64,
            after.shelf,
            after.key,
            ROWS
        ))
        .await
    }

    pub async fn games_of(&self, player: &PlayerId, stage: Stage, after: Cursor) -> Result<Page> {
        let query = page_where!(
            "key IN (
                SELECT key FROM (SELECT key FROM rooms WHERE black = ?1 AND stage = ?2 AND key < ?3
                                 ORDER BY key DESC LIMIT ?4) AS as_black
                UNION
                SELECT key FROM (SELECT key FROM rooms WHERE white = ?1 AND stage = ?2 AND key < ?3
                                 ORDER BY key DESC LIMIT ?4) AS as_white
             ) ORDER BY key DESC"
        );
        self.page(sql!(query, player, stage as i64, after.key, ROWS))
            .await
    }

    /// Every room in which the player has a seat, up to this stage.
    pub async fn rooms_of(&self, player: &PlayerId, up_to: Stage) -> Result<Vec<RoomId>> {
        let query = "SELECT id FROM rooms WHERE black = ?1 AND stage <= ?2
                     UNION SELECT id FROM rooms WHERE white = ?1 AND stage <= ?2";
        self.read_column(sql!(query, player, up_to as i64)).await
    }

    async fn page(&self, query: Statement) -> Result<Page> {
        let mut rows = self.read(query).await?;
        let more = rows.len() > PAGE;
        let mut page = Page {
            rooms: Vec::new(),
            next: None,
        };
        for row in rows.iter_mut().take(PAGE) {
            page.next = more.then_some(Cursor {
                shelf: row.take()?,
                key: row.take()?,
            });
            page.rooms.push(Listed {
                id: row.take()?,
                log: row.take()?,
                names: ByColor {
                    black: row.take()?,
                    white: row.take()?,
                },
            });
        }
        Ok(page)
    }
}
