//! What every kind of table can do: give its size, be generated, and be checked.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::{GenerateError, Header, TableError};
use crate::buffer;
use crate::schedule::{Progress, Scheduler};

/// Hears how far a job on a table has come, and can stop it. On a desktop the work between two calls
/// takes under a second.
pub type Monitor<'a> = &'a mut (dyn FnMut(Progress) -> ControlFlow<()> + Send);

/// Takes the next piece of a table's body, and can stop its generation.
pub type Sink<'a> = &'a mut (dyn FnMut(&[u8]) -> ControlFlow<()> + Send);

/// Turns a callback's wish to stop into the error that says so.
pub(crate) fn proceed(flow: ControlFlow<()>) -> Result<(), GenerateError> {
    flow.continue_value().ok_or(GenerateError::Stopped)
}

/// The body of `table`, after checks that take constant time.
pub(crate) fn body(
    spec: impl TableSpec,
    table: &[u8],
    alignment: usize,
) -> Result<&[u8], TableError> {
    spec.check(table)?;
    buffer::check(table, 1, alignment).map_err(|_| TableError::Misaligned { alignment })?;
    Ok(&table[Header::LEN..])
}

/// Keeps other crates from implementing [`TableSpec`].
pub trait Sealed {}

/// Names one table, and makes and checks its bytes: a [`Header`], then a body.
///
/// It displays as the table's name. The bytes are the same on every platform and any number of
/// threads. Every method checks the buffers that it is given, and the unchecked code behind them is
/// out of reach:
///
/// ```compile_fail,E0599
/// fn count(spec: impl nissy_core::table::TableSpec) {
///     spec.count(1, &[]);
/// }
/// ```
pub trait TableSpec: Sealed + Copy + fmt::Display {
    /// The size of the table in bytes, with its header.
    fn table_len(self) -> u64;

    /// The bytes of workspace that [`generate`](Self::generate) needs.
    fn generate_workspace_len(self, workers: NonZeroUsize) -> usize;

    /// Writes the table at the start of `buffer`, and returns those bytes.
    ///
    /// # Errors
    /// If either buffer is too small or misaligned, or `monitor` stops the work.
    fn generate<'a>(
        self,
        buffer: &'a mut [u8],
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<&'a [u8], GenerateError>;

    /// The bytes of workspace that [`stream`](Self::stream) needs.
    fn stream_workspace_len(self, workers: NonZeroUsize) -> usize;

    /// Gives the body to `sink` piece by piece, and returns the header to put before it. Large
    /// tables are never held whole.
    ///
    /// # Errors
    /// If the workspace is too small or misaligned, or `monitor` or `sink` stops the work.
    fn stream(
        self,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<Header, GenerateError>;

    /// Checks the header and the length of `table`, in constant time. The header must have this
    /// table's name; how the body is encoded is for the header to say.
    ///
    /// # Errors
    /// If they are not this table's.
    fn check(self, table: &[u8]) -> Result<Header, TableError>;

    /// Reads all of `table` to check its checksum and value counts too. It breaks if `monitor` does.
    ///
    /// # Errors
    /// If the bytes are not exactly this table's.
    fn verify(self, table: &[u8], monitor: Monitor<'_>) -> Result<ControlFlow<()>, TableError>;
}

/// Repeats two sizes of [`TableSpec`] as `const fn`s, which a trait cannot have, from the spec's own
/// `header_layout` and `scratch_room`.
macro_rules! const_sizes {
    ($spec:ty) => {
        impl $spec {
            /// [`TableSpec::table_len`](crate::table::TableSpec::table_len), in const contexts too.
            pub const fn table_len(self) -> u64 {
                crate::table::Header::LEN as u64 + self.header_layout().body_len
            }

            /// [`TableSpec::generate_workspace_len`](crate::table::TableSpec::generate_workspace_len),
            /// in const contexts too.
            pub const fn generate_workspace_len(self, workers: core::num::NonZeroUsize) -> usize {
                self.scratch_room(workers)
            }
        }
    };
}
pub(super) use const_sizes;
