//! What players have played: their pages, their past opponents, and their games by filter.
//!
//! Totals are kept as games end (`totals.rs`), so a page costs the same however many there are.

mod filter;
mod totals;

use std::sync::Arc;

use reversi_engine::Color;
use reversi_protocol::PlayerId;
use reversi_protocol::profiles::{OpeningTally, PastOpponent, Person, Profile, Tally};
use tokio::sync::Mutex;

use crate::cards::person_columns;
use crate::cluster::Cluster;
use crate::db::{self, Row, sql};
use crate::ids;
use crate::live::{Rooms, player_not_found};
use crate::ratings::Ratings;
use crate::refusal::Refusal;
use crate::results;

const RECENT_OPPONENTS: u32 = 20;

pub struct History {
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    ratings: Arc<Ratings>,
    /// Requests catch up one at a time, so that many cannot queue for the database ahead of moves.
    catching_up: Mutex<()>,
}

impl History {
    pub fn new(cluster: &Arc<Cluster>, rooms: &Arc<Rooms>, ratings: &Arc<Ratings>) -> Self {
        Self {
            cluster: Arc::clone(cluster),
            rooms: Arc::clone(rooms),
            ratings: Arc::clone(ratings),
            catching_up: Mutex::default(),
        }
    }

    pub async fn keep_counting(self: Arc<Self>) {
        results::keep_reading(&self.cluster, &*self).await;
    }

    /// Counts the games that have ended only this moment. A database that cannot write can still
    /// show the others, so a failure is left to the background.
    async fn catch_up(&self) {
        let _turn = self.catching_up.lock().await;
        let _ = self.ratings.count_some().await;
        let _ = results::read_some(&self.cluster.db, self).await;
    }

    /// A player's page.
    pub async fn profile(&self, id: &PlayerId) -> Result<Profile, Refusal> {
        self.catch_up().await;
        let mut profile = Profile::new(self.person(id).await?);
        profile.graph = self.ratings.graph(&profile.person).await?;

        let query = "SELECT as_black, opening, won, drawn, lost FROM tallies WHERE player = ?1
                     ORDER BY won + drawn + lost DESC, opening, as_black DESC";
        for mut row in self.cluster.db.read_slowly(sql!(query, id)).await? {
            let color = if row.take()? {
                Color::Black
            } else {
                Color::White
            };
            let (opening, tally) = (row.take::<String>()?, take_tally(&mut row)?);
            let total = &mut profile.record[color];
            total.won += tally.won;
            total.drawn += tally.drawn;
            total.lost += tally.lost;
            if !opening.is_empty() {
                profile
                    .openings
                    .push(OpeningTally::new(opening, color, tally));
            }
        }
        Ok(profile)
    }

    async fn person(&self, id: &PlayerId) -> Result<Person, Refusal> {
        if !ids::is_plausible_player(id) {
            return Err(player_not_found());
        }
        let query = concat!(
            "SELECT ",
            person_columns!(),
            " FROM players LEFT JOIN ratings ON ratings.player = players.id WHERE players.id = ?1"
        );
        let row = self.cluster.db.read(sql!(query, id)).await?.pop();
        Ok(self
            .ratings
            .take_person(&mut row.ok_or_else(player_not_found)?)?)
    }

    /// The people whom a player has played last, or `only` that one, with the running scores.
    pub async fn opponents(
        &self,
        player: &PlayerId,
        only: Option<&PlayerId>,
    ) -> Result<Vec<PastOpponent>, Refusal> {
        let all = concat!(
            "SELECT ",
            person_columns!(),
            ", won, drawn, lost FROM scores JOIN players ON players.id = scores.opponent
             LEFT JOIN ratings ON ratings.player = players.id WHERE scores.player = ?1"
        );
        let query = match only {
            Some(only) if !ids::is_plausible_player(only) => return Ok(Vec::new()),
            Some(only) => sql!(format!("{all} AND opponent = ?2"), player, only),
            None => sql!(
                format!("{all} ORDER BY scores.last_at DESC LIMIT ?2"),
                player,
                RECENT_OPPONENTS
            ),
        };
        self.catch_up().await;
        let mut opponents = Vec::new();
        for mut row in self.cluster.db.read_slowly(query).await? {
            let (person, score) = (self.ratings.take_person(&mut row)?, take_tally(&mut row)?);
            opponents.push(PastOpponent::new(person, score));
        }
        Ok(opponents)
    }
}

fn take_tally(row: &mut Row) -> db::Result<Tally> {
    let mut tally = Tally::default();
    (tally.won, tally.drawn, tally.lost) = (row.take()?, row.take()?, row.take()?);
    Ok(tally)
}
