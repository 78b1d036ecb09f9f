//! Generates the solver's table, and tells the linker how much memory there is.

use std::{env, error::Error, fs};

use nissy_core::table::twophase::Size;
use nissy_core::{Face, FaceSet, Metric};

fn main() -> Result<(), Box<dyn Error>> {
    let (size, flash_kib) = cfg_select! {
        feature = "2m" => (Size::Mib2, 2048),
        feature = "1m" => (Size::Mib1, 1024),
        feature = "small" => (Size::Small, 1024),
        feature = "tiny" => (Size::Tiny, 256),
        _ => (Size::Kib256, 256),
    };
    let metric = match (cfg!(feature = "axial"), cfg!(feature = "quarter-turn")) {
        (false, false) => Metric::HalfTurn,
        (false, true) => Metric::QuarterTurn,
        (true, false) => Metric::Axial,
        (true, true) => Metric::AxialQuarterTurn,
    };
    let faces =
        if cfg!(feature = "five-faces") { FaceSet::ALL.without(Face::U) } else { FaceSet::ALL };

    nissy_std::flash::twophase(size, metric, faces)?;

    let out_dir = env::var("OUT_DIR")?;
    // The partition is the flash after the program's.
    let program_kib = if cfg!(feature = "partition") { 160 } else { flash_kib };
    let table_kib = flash_kib - program_kib;
    let memory = format!(
        "MEMORY {{
            FLASH : ORIGIN = 0x00000000, LENGTH = {program_kib}K
            TABLE : ORIGIN = {program_kib}K, LENGTH = {table_kib}K
            RAM : ORIGIN = 0x20000000, LENGTH = 32K
        }}
        _table = ORIGIN(TABLE);"
    );
    fs::write(format!("{out_dir}/memory.x"), memory)?;
    println!("cargo::rustc-link-search={out_dir}");
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
