//! Statements and rows in a form that suits both databases, so that each query is written once.
//!
//! Queries are in SQLite's spelling, with `?1` for the first parameter.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use reversi_engine::ByColor;
use reversi_protocol::{Invite, PlayerId, RoomId, TournamentId};

use super::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
    Blob(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub sql: Cow<'static, str>,
    pub parameters: Vec<Value>,
    /// The write that this is part of fails with a conflict unless this changes a row.
    pub must_change: bool,
}

impl Statement {
    /// Makes the whole write depend on this statement finding a row to change.
    pub fn or_conflict(self) -> Self {
        Self {
            must_change: true,
            ..self
        }
    }

    /// What it means for the write that this statement changed so many rows.
    pub(super) fn judge(&self, changed: u64) -> Result<()> {
        if self.must_change && changed == 0 {
            return Err(Error::Conflict);
        }
        Ok(())
    }
}

/// A [`Statement`] from its text and its parameters.
macro_rules! sql {
    ($sql:expr $(, $parameter:expr)* $(,)?) => {
        $crate::db::Statement {
            sql: $sql.into(),
            parameters: vec![$($crate::db::Value::from($parameter)),*],
            must_change: false,
        }
    };
}
pub(crate) use sql;

/// `?1, ?2, …` for the parameters with these numbers.
pub fn placeholders(numbers: RangeInclusive<usize>) -> String {
    let each: Vec<_> = numbers.map(|number| format!("?{number}")).collect();
    each.join(", ")
}

/// The columns of one result, to be taken from left to right.
#[derive(Debug)]
pub struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub fn new(values: Vec<Value>) -> Self {
        Self(values.into_iter())
    }

    pub fn take<T: Column>(&mut self) -> Result<T> {
        self.0.next().and_then(T::read).ok_or(Error::WrongType)
    }

    /// Two columns: Black's, and then White's.
    pub fn take_by_color<T: Column>(&mut self) -> Result<ByColor<T>> {
        Ok(ByColor {
            black: self.take()?,
            white: self.take()?,
        })
    }

    pub fn values(&self) -> &[Value] {
        self.0.as_slice()
    }
}

/// A type that a column can be read as.
pub trait Column: Sized {
    fn read(value: Value) -> Option<Self>;
}

macro_rules! columns {
    ($($type:ty: $variant:ident($value:ident) => $read:expr, $write:expr;)*) => {$(
        impl Column for $type {
            fn read(value: Value) -> Option<Self> {
                match value {
                    Value::$variant($value) => $read,
                    _ => None,
                }
            }
        }

        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self::$variant($write)
            }
        }
    )*};
}

columns! {
    i64: Integer(number) => Some(number), number;
    u64: Integer(number) => number.try_into().ok(), number.try_into().unwrap_or(i64::MAX);
    i32: Integer(number) => number.try_into().ok(), number.into();
    u32: Integer(number) => number.try_into().ok(), number.into();
    bool: Integer(flag) => Some(flag != 0), flag.into();
    String: Text(text) => Some(text), text;
    RoomId: Text(id) => Some(id.into()), id.to_string();
    PlayerId: Text(id) => Some(id.into()), id.to_string();
    TournamentId: Text(id) => Some(id.into()), id.to_string();
    Invite: Text(invite) => Some(invite.into()), invite.to_string();
    Vec<u8>: Blob(bytes) => Some(bytes), bytes;
}

impl<T: Column> Column for Option<T> {
    fn read(value: Value) -> Option<Self> {
        match value {
            Value::Null => Some(None),
            value => T::read(value).map(Some),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Clone + Into<Self>> From<&T> for Value {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
