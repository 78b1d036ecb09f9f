//! What release 0.1.0 promised to Rust programs and to table files. `nissy-cli/tests/release.txt`
//! holds what it promised on the command line.

mod exhaustive;
mod tables;
