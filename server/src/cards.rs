//! Reads a player's card: the public marks that go with their name in rooms, lists and pages.

use reversi_protocol::profiles::{Card, Person};
use reversi_protocol::ratings::Rating;
use reversi_protocol::{Player, PlayerId};

use crate::db::{Db, Result, Row, sql};

/// A rating is provisional while its deviation is above this.
pub const ESTABLISHED_DEVIATION: u32 = 110;

/// The columns that [`take_rating`] reads, from a row of `ratings` or `rating_changes`.
macro_rules! rating_columns {
    ($row:literal) => {
        concat!($row, ".value, ", $row, ".deviation, ", $row, ".games")
    };
}
pub(crate) use rating_columns;

/// The columns of a name and then of [`take_card`], from rows of `players` and `ratings`.
macro_rules! name_and_card {
    ($player:literal, $rating:literal) => {
        concat!(
            $player,
            ".name, ",
            $player,
            ".bot, ",
            $crate::cards::rating_columns!($rating)
        )
    };
}
pub(crate) use name_and_card;

/// The columns that [`take_person`] reads, in a query that joins `players` and `ratings`.
macro_rules! person_columns {
    () => {
        concat!(
            "players.id, ",
            $crate::cards::name_and_card!("players", "ratings")
        )
    };
}
pub(crate) use person_columns;

/// `None` where the join found no row.
pub fn take_rating(row: &mut Row) -> Result<Option<Rating>> {
    let (Some(value), Some(deviation), Some(games)) = (row.take()?, row.take()?, row.take()?)
    else {
        return Ok(None);
    };
    let mut rating = Rating::default();
    (rating.value, rating.deviation, rating.games) = (value, deviation, games);
    rating.provisional = deviation > ESTABLISHED_DEVIATION;
    Ok(Some(rating))
}

pub fn take_card(row: &mut Row) -> Result<Card> {
    let mut card = Card::default();
    card.bot = row.take::<Option<bool>>()?.unwrap_or(false);
    card.rating = take_rating(row)?;
    Ok(card)
}

pub async fn is_bot(db: &Db, player: &PlayerId) -> Result<bool> {
    let query = sql!("SELECT bot FROM players WHERE id = ?1", player);
    Ok(db.read_value(query).await? == Some(true))
}

pub fn take_person(row: &mut Row) -> Result<Person> {
    let player = Player {
        id: row.take()?,
        name: row.take()?,
    };
    Ok(Person::new(player, take_card(row)?))
}
