//! The Reversi server.

fn main() -> std::process::ExitCode {
    reversi_server::main()
}
