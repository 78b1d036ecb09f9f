//! Tables for firmware, made by a build script.
//!
//! In the firmware's `build.rs`:
//!
//! ```no_run
//! use nissy_core::{FaceSet, Metric, table::twophase::Size};
//!
//! nissy_std::flash::twophase(Size::Mib1, Metric::HalfTurn, FaceSet::ALL)?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! The firmware then takes the table with [`nissy_core::include_twophase!`].

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::{env, fs, io};

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::schedule::Serial;
use nissy_core::table::TableSpec;
use nissy_core::table::twophase::{Size, Spec};
use nissy_core::{FaceSet, Metric};

/// Writes a two-phase table into `OUT_DIR`, for a robot that counts its moves in `metric` and can
/// turn `faces`.
///
/// # Errors
/// If there are fewer than five faces, this is not a build script, or the files cannot be written.
pub fn twophase(size: Size, metric: Metric, faces: FaceSet) -> io::Result<()> {
    if faces.iter().count() < 5 {
        let why = format!("a robot needs five or six faces to solve every cube, not `{faces}`");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    }
    let Some(folder) = env::var_os("OUT_DIR").map(PathBuf::from) else {
        let why = "OUT_DIR is not set: tables for flash are made by a build script";
        return Err(io::Error::new(io::ErrorKind::NotFound, why));
    };

    let spec = Spec::new(size, metric);
    let blocks = |bytes| vec![Block::ZERO; blocks_for(bytes)];
    let mut buffer = blocks(spec.table_len() as usize);
    let mut workspace = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
    let (buffer, workspace) = (as_bytes_mut(&mut buffer), as_bytes_mut(&mut workspace));
    let table = spec.generate(buffer, workspace, &Serial, &mut |_| ControlFlow::Continue(()));
    fs::write(folder.join("nissy-twophase.table"), table.map_err(io::Error::other)?)?;

    let faces: Vec<String> = faces.iter().map(|face| format!("Face::{face:?}")).collect();
    let robot = format!("(Metric::{metric:?}, &[{}])\n", faces.join(", "));
    fs::write(folder.join("nissy-twophase.rs"), robot)
}
