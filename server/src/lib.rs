//! The Reversi server.
