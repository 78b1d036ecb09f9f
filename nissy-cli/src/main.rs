//! The `nissy` command.

fn main() -> std::process::ExitCode {
    nissy_cli::run(std::env::args_os()).into()
}
