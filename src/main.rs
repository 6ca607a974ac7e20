//! The `tempter` command.

fn main() -> std::process::ExitCode {
    tempter_cli::main()
}
