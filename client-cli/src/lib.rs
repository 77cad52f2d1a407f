//! The terminal client for the Reversi server.
