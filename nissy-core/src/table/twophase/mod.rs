//! The tables of the [two-phase solver](crate::solver::twophase).
//!
//! There is one table for each [`Size`] and [`Metric`](crate::Metric), and it serves any set of
//! faces. Firmware has its build script generate one, and includes it with
//! [`include_twophase!`](crate::include_twophase), or reads it from [`External`] storage.
//! [`Table::generate`] makes a small one in a line, and this is how to make any:
//!
//! ```
//! use core::{num::NonZeroUsize, ops::ControlFlow};
//! use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
//! use nissy_core::table::twophase::{Size, Spec, Table};
//! use nissy_core::{Metric, schedule::Serial, table::TableSpec};
//!
//! let spec = Spec::new(Size::Tiny, Metric::HalfTurn);
//! let blocks = |bytes| vec![Block::ZERO; blocks_for(bytes)];
//! let mut buffer = blocks(spec.table_len() as usize);
//! let mut workspace = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
//! let (buffer, workspace) = (as_bytes_mut(&mut buffer), as_bytes_mut(&mut workspace));
//! let bytes = spec.generate(buffer, workspace, &Serial, &mut |_| ControlFlow::Continue(()))?;
//! assert_eq!(Table::new(bytes)?.spec(), spec);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod candidates;
mod coarse;
mod external;
mod generate;
mod heuristic;
mod layered;
mod layout;
mod memory;
mod perimeter;
mod spec;
mod view;

pub use external::{External, LEAST_CACHE_LEN, ReadFailed, Storage, StorageError};
#[cfg(test)]
pub(crate) use generate::generated;
pub(crate) use heuristic::{Phase1, Phase2};
pub use spec::{Size, Spec};
pub use view::Table;

/// The table that the build script made with `nissy_std::flash::twophase`, and the options that
/// name its metric and faces: a `(&'static [u8], Options)`.
///
/// The bytes are aligned, and stay in flash.
#[macro_export]
macro_rules! include_twophase {
    () => {{
        use $crate::{Face, FaceSet, Metric, solver::Options};

        #[repr(C, align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);
        static TABLE: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/nissy-twophase.table")));
        let (metric, faces): (Metric, &[Face]) =
            include!(concat!(env!("OUT_DIR"), "/nissy-twophase.rs"));
        let faces = faces.iter().copied().collect::<FaceSet>();
        (&TABLE.0, Options::new().with_metric(metric).with_faces(faces))
    }};
}
