//! One name for a table of any family.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use nissy_core::table::{GenerateError, Header, Monitor, Sink, TableError, TableSpec};
use nissy_core::table::{h48, step, twophase};

use crate::Threads;

/// Any table. It displays as the name in its header, which is also that of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableName {
    /// A table of the H48 optimal solver.
    H48(h48::Spec),
    /// A table of the two-phase solver.
    TwoPhase(twophase::Spec),
    /// A table of the step solvers.
    Step(step::Spec),
}

/// Evaluates `$body` with the family's own spec. `TableSpec` is generic, so it cannot be `dyn`.
macro_rules! with_spec {
    ($name:expr, |$spec:ident| $body:expr) => {
        match $name {
            TableName::H48($spec) => $body,
            TableName::TwoPhase($spec) => $body,
            TableName::Step($spec) => $body,
        }
    };
}

impl TableName {
    /// Every table.
    pub fn all() -> impl Iterator<Item = Self> {
        let h48 = h48::Spec::all().map(Self::H48);
        h48.chain(twophase::Spec::all().map(Self::TwoPhase))
            .chain(step::Spec::all().map(Self::Step))
    }

    /// The size of its file, and of the memory that it takes, in bytes.
    pub const fn table_len(self) -> u64 {
        with_spec!(self, |spec| spec.table_len())
    }

    pub(super) fn check(self, bytes: &[u8]) -> Result<(), TableError> {
        with_spec!(self, |spec| TableSpec::check(spec, bytes).map(drop))
    }

    pub(super) fn verify(
        self,
        bytes: &[u8],
        monitor: Monitor<'_>,
    ) -> Result<ControlFlow<()>, TableError> {
        with_spec!(self, |spec| spec.verify(bytes, monitor))
    }

    pub(super) fn workspace_len(self, workers: NonZeroUsize) -> usize {
        with_spec!(self, |spec| spec.stream_workspace_len(workers))
    }

    pub(super) fn stream(
        self,
        workspace: &mut [u8],
        threads: &Threads,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<Header, GenerateError> {
        with_spec!(self, |spec| spec.stream(workspace, threads, monitor, sink))
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_spec!(self, |spec| spec.fmt(f))
    }
}

impl From<h48::Spec> for TableName {
    fn from(spec: h48::Spec) -> Self {
        Self::H48(spec)
    }
}

impl From<twophase::Spec> for TableName {
    fn from(spec: twophase::Spec) -> Self {
        Self::TwoPhase(spec)
    }
}

/// A table that a step shares with the two-phase solver goes by that solver's spec.
impl From<step::Spec> for TableName {
    fn from(spec: step::Spec) -> Self {
        let shared = || twophase::Spec::all().find(|other| other.to_string() == spec.to_string());
        let is_own = step::Spec::all().any(|own| own == spec);
        (!is_own).then(shared).flatten().map_or(Self::Step(spec), Self::TwoPhase)
    }
}
