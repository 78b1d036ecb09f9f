//! The tables of all the steps, found from the list of steps.

use core::num::NonZeroUsize;

use super::Definition;
use super::steps::for_each_step;
use crate::schedule::Scheduler;
use crate::table::header::Layout;
use crate::table::recipe::Recipe;
use crate::table::step::{AnyTable, Spec};
use crate::table::{GenerateError, Monitor, ValueCounts};

type TableOf<D> = <D as Definition>::Table;

/// The table of each step. Steps that share one repeat it.
pub(super) static TABLES: &[Spec] = &for_each_step!(|D| TableOf::<D>::SPEC);

impl Spec {
    /// Every table that only steps use.
    pub fn all() -> impl Iterator<Item = Self> {
        let first_uses = (0..TABLES.len()).filter(|&step| TABLES[step].first_user() == step);
        first_uses.map(|step| TABLES[step]).filter(|spec| !spec.is_shared())
    }

    /// The place in the list of the first step that uses this table.
    fn first_user(self) -> usize {
        TABLES.iter().position(|&spec| spec == self).expect("a spec comes from a step")
    }
}

impl Recipe for Spec {
    fn layout(self) -> Layout {
        self.header_layout()
    }

    fn scratch_len(self, workers: NonZeroUsize) -> usize {
        self.scratch_room(workers)
    }

    fn fill(
        self,
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        type Fill<S> = fn(&mut [u8], &mut [u8], &S, Monitor<'_>) -> Result<(), GenerateError>;
        let fills = for_each_step!(|D| TableOf::<D>::fill as Fill<_>);
        fills[self.first_user()](body, scratch, scheduler, monitor)
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        let counts = for_each_step!(|D| TableOf::<D>::count as fn(u64, &[u8]) -> ValueCounts);
        counts[self.first_user()](offset, piece)
    }
}
