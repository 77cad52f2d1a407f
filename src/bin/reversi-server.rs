//! The Reversi server.

fn main() {}
