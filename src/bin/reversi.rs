//! The terminal client.

use std::process::ExitCode;

fn main() -> ExitCode {
    reversi_cli::main()
}
