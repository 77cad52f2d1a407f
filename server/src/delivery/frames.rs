//! What the server sends, as bytes for the wire.

use serde::Serialize;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::frame::{Frame, FrameHeader};

const USUAL_EVENT_BYTES: usize = 768;
const USUAL_HEADER_BYTES: usize = 4;
const LONGEST_HEADER_BYTES: usize = 10;

/// WebSocket frames, encoded once for any number of receivers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frames(Vec<u8>);

impl Frames {
    pub fn of(events: impl IntoIterator<Item = impl Serialize>) -> Self {
        let mut bytes = Vec::with_capacity(USUAL_EVENT_BYTES);
        for event in events {
            // The JSON is written in place, after a gap that fits most frames' headers.
            let gap = bytes.len()..bytes.len() + USUAL_HEADER_BYTES;
            bytes.resize(gap.end, 0);
            serde_json::to_writer(&mut bytes, &event).expect("every key in an event is a string");
            let length = (bytes.len() - gap.end) as u64;
            let header = FrameHeader {
                opcode: OpCode::Data(Data::Text),
                ..FrameHeader::default()
            };
            let mut written = [0; LONGEST_HEADER_BYTES];
            header
                .format(length, &mut &mut written[..])
                .expect("any header fits");
            bytes.splice(gap, written[..header.len(length)].iter().copied());
        }
        Self(bytes)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl From<Frame> for Frames {
    fn from(frame: Frame) -> Self {
        let mut bytes = Vec::with_capacity(frame.len());
        frame.format(&mut bytes).expect("a vector takes any write");
        Self(bytes)
    }
}

/// Why the server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    Restarting,
    TooSlow,
    Silent,
    Full,
    Reload,
    Stranded,
    SignedOut,
    NotAdmitted,
    Banned,
    NotUtf8,
    NoHello,
    ForeignOrigin,
    BrokenFrame,
    Flood,
    TooLarge,
}

impl Close {
    /// For metrics and logs.
    pub fn label(self) -> &'static str {
        match self {
            Self::Restarting => "restarting",
            Self::TooSlow => "too_slow",
            Self::Silent => "silent",
            Self::Full => "full",
            Self::Reload => "reload",
            Self::Stranded => "stranded",
            Self::SignedOut => "signed_out",
            Self::NotAdmitted => "not_admitted",
            Self::Banned => "banned",
            Self::NotUtf8 => "not_utf8",
            Self::NoHello => "no_hello",
            Self::ForeignOrigin => "foreign_origin",
            Self::BrokenFrame => "broken_frame",
            Self::Flood => "flood",
            Self::TooLarge => "too_large",
        }
    }

    pub(super) fn frame(self) -> Frame {
        let (code, reason) = match self {
            Self::Restarting => (CloseCode::Restart, "The server is restarting."),
            Self::TooSlow => (CloseCode::Again, "You fell too far behind."),
            Self::Silent => (CloseCode::Again, "Pings went unanswered."),
            Self::Full => (CloseCode::Again, "There are too many connections."),
            Self::Reload => (CloseCode::Again, "A room must be loaded again."),
            Self::Stranded => (CloseCode::Again, "This node cannot reach its database."),
            Self::SignedOut => (CloseCode::Again, "This device has been signed out."),
            Self::NotAdmitted => (CloseCode::Policy, "You must be let in again."),
            Self::Banned => (CloseCode::Policy, "The host has banned you."),
            Self::NotUtf8 => (CloseCode::Invalid, "Text must be UTF-8."),
            Self::NoHello => (CloseCode::Policy, "No hello came in time."),
            Self::ForeignOrigin => (CloseCode::Policy, "This page's origin is not allowed."),
            Self::BrokenFrame => (CloseCode::Policy, "A frame was malformed."),
            Self::Flood => (CloseCode::Policy, "Too many messages."),
            Self::TooLarge => (CloseCode::Size, "A message was too large."),
        };
        let reason = reason.into();
        Frame::close(Some(CloseFrame { code, reason }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_of_any_length_are_framed_as_the_library_frames_them() {
        let texts = [0, 123, 124, 65_533, 65_534, 1].map(|length| "x".repeat(length));
        let by_library = texts.iter().flat_map(|text| {
            let json = serde_json::to_vec(text).unwrap();
            Frames::from(Frame::message(json, OpCode::Data(Data::Text), true)).0
        });
        assert!(Frames::of(&texts).0 == by_library.collect::<Vec<_>>());
    }
}
