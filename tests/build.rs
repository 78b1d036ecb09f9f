//! Lets the README's firmware compile as a doctest, by standing in for the files that
//! `include_twophase!` reads. Real ones would cost a second build of the libraries, and
//! `firmware/` tests those.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(folder.join("nissy-twophase.table"), "")?;
    fs::write(folder.join("nissy-twophase.rs"), "(Metric::HalfTurn, &Face::ALL)")
}
