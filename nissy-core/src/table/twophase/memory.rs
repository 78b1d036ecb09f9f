//! A table in one call, for a program that has a megabyte to spare.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::{Size, Spec, Table};
use crate::Metric;
use crate::buffer::{self, ALIGNMENT, BufferError};
use crate::schedule::Serial;
use crate::table::TableSpec;

const SPEC: Spec = Spec::new(Size::Small, Metric::HalfTurn);
const TABLE_LEN: usize = (SPEC.table_len() as usize).next_multiple_of(ALIGNMENT);

impl<'a> Table<'a> {
    /// The bytes that [`generate`](Self::generate) needs: about 1.2 MB.
    pub const MEMORY_LEN: usize =
        ALIGNMENT + TABLE_LEN + SPEC.generate_workspace_len(NonZeroUsize::MIN);

    /// Makes the table `twophase-small-htm` in `memory`, which may start at any address and hold
    /// anything. That takes a moment on a desktop, so keep it for the next cube.
    ///
    /// # Errors
    /// If `memory` is shorter than [`MEMORY_LEN`](Self::MEMORY_LEN).
    pub fn generate(memory: &'a mut [u8]) -> Result<Self, BufferError> {
        buffer::check(memory, Self::MEMORY_LEN as u64, 1)?;
        let start = memory.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        let (table, workspace) = memory[start..].split_at_mut(TABLE_LEN);
        let bytes = SPEC.generate(table, workspace, &Serial, &mut |_| ControlFlow::Continue(()));
        Ok(Self::new(bytes.expect("both buffers serve")).expect("it has just been generated"))
    }
}
