//! The day on which a game was played.

use super::text;

/// A day in the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// The year, in full.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to 31.
    pub day: u8,
}

impl Date {
    /// Reads a year, month and day, in that order. Anything less, or more doubtful, is no date.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text::narrowed(text);
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        let year = numbers.next().filter(|year| year.len() == 4)?;
        let mut up_to = |last| {
            let number = numbers.next()?.parse().ok()?;
            (1..=last).contains(&number).then_some(number)
        };
        Some(Self {
            year: year.parse().ok()?,
            month: up_to(12)?,
            day: up_to(31)?,
        })
    }

    pub(super) fn write(self, separator: char) -> String {
        let Self { year, month, day } = self;
        format!("{year:04}{separator}{month:02}{separator}{day:02}")
    }
}
