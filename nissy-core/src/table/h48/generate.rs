//! Generation, one slab at a time.
//!
//! A breadth-first search over the table itself would read and write all over gigabytes. But the
//! cosets closest to H are few enough to keep as plain [lists](super::lists), and from those each
//! slab can work out its own entries, which are at most three moves further out. Slabs share
//! nothing, so a table is the same on any number of threads, and can be written out without being
//! held.
//!
//! ```text
//! fill the class table and the small tables
//! list the cosets up to the base, or as far as fits 750 MB
//! for each class, on any worker:
//!     start from a slab that says "the top" for every key
//!     for distance from top - 1 down to 0:
//!         mark each key of the class that is within that distance
//! ```
//!
//! Lesser distances come later, so they overwrite greater ones. To stream a table, the workers fill a
//! **window** of slabs while one of them first writes out the window before.

use core::iter::Zip;
use core::num::NonZeroUsize;
use core::ops::{ControlFlow, RangeFrom};
use core::slice::ChunksExactMut;

use super::coordinate::{CLASSES, ClassTable};
use super::encoding::{Encoding, Line};
use super::lists::CosetLists;
use super::{Kernel, SmallTables, Spec, backward, dispatch};
use crate::arch::{Backend, Simd};
use crate::buffer::{Arena, room_for};
use crate::schedule::{Progress, Scheduler};
use crate::table::header::Layout;
use crate::table::recipe::{Recipe, stream_whole};
use crate::table::spec::{const_sizes, proceed};
use crate::table::{GenerateError, Header, Monitor, Sink, ValueCounts};

const_sizes!(Spec);

/// What the workers that fill some slabs share.
struct Window<'a, 'w, 'm> {
    /// The slabs that nobody has taken, each with its class.
    slabs: Zip<RangeFrom<usize>, ChunksExactMut<'a, Line>>,
    write_out: Option<&'w mut (dyn FnMut() -> ControlFlow<()> + Send)>,
    monitor: Monitor<'m>,
    stopped: bool,
}

impl<'a> Window<'a, '_, '_> {
    fn next_slab(&mut self) -> Option<(usize, &'a mut [Line])> {
        let (class, slab) = self.slabs.next()?;
        let progress = Progress::new(class as u64, CLASSES as u64);
        self.stopped = self.stopped || (self.monitor)(progress).is_break();
        (!self.stopped).then_some((class, slab))
    }
}

impl Spec {
    pub(crate) const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        CosetLists::room(self.metric(), self.base(), workers)
            .saturating_add(SmallTables::ROOM + backward::ROOM)
    }

    /// The lines in each of the two windows that take turns at being filled and written out.
    fn window_lines(self, workers: NonZeroUsize) -> usize {
        const ROOMY: usize = (64 << 20) / size_of::<Line>();
        let workers = workers.get();
        let slabs = (ROOMY / self.slab_lines())
            .clamp(workers.saturating_mul(2), workers.saturating_mul(64));
        slabs.min(CLASSES / 8) * self.slab_lines()
    }

    /// Fills `preface`, and lists the cosets that the slabs are filled from.
    fn prepare<'a>(
        self,
        preface: &mut [u8],
        arena: &mut Arena<'a>,
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<CosetLists<'a>, GenerateError> {
        let poll = &mut || monitor(Progress::new(0, CLASSES as u64));
        let (classes, small) = preface.split_at_mut(size_of::<ClassTable>());
        SmallTables::fill(small, self.metric(), arena, scheduler, &mut |_| poll())?;
        let lists = CosetLists::new(self.metric(), self.base(), arena, scheduler, poll)?;
        classes.copy_from_slice(bytemuck::bytes_of(lists.classes));
        Ok(lists)
    }

    pub(super) fn fill_slab(self, lists: &CosetLists<'_>, class: usize, slab: &mut [Line]) {
        struct Fill<'a>(&'a CosetLists<'a>, usize, &'a mut [Line]);
        impl Kernel for Fill<'_> {
            type Output = ();
            fn run(self, simd: impl Simd, encoding: impl Encoding) {
                let Self(lists, class, slab) = self;
                slab.fill(encoding.blank());
                for distance in (0..encoding.top()).rev() {
                    lists.mark(simd, encoding, class, distance, slab);
                }
            }
        }
        dispatch(self, Backend::best(), Fill(lists, class, slab));
    }

    /// Fills `slabs`, which start with that of class `first`. One worker calls `write_out` before it
    /// joins in.
    fn fill_slabs(
        self,
        lists: &CosetLists<'_>,
        (first, slabs): (usize, &mut [Line]),
        write_out: &mut (dyn FnMut() -> ControlFlow<()> + Send),
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let slabs = (first..).zip(slabs.chunks_exact_mut(self.slab_lines()));
        let mut window = Window { slabs, write_out: Some(write_out), monitor, stopped: false };
        scheduler.run(&mut window, &|shared| {
            let write_out = shared.with(|window| window.write_out.take());
            if write_out.is_some_and(|write_out| write_out().is_break()) {
                shared.with(|window| window.stopped = true);
            }
            while let Some((class, slab)) = shared.with(Window::next_slab) {
                self.fill_slab(lists, class, slab);
            }
        });
        if window.stopped { Err(GenerateError::Stopped) } else { Ok(()) }
    }
}

impl Recipe for Spec {
    fn layout(self) -> Layout {
        self.header_layout()
    }

    fn as_stored(self, header: &Header) -> Self {
        self.with_encoding_of(header).unwrap_or(self)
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
        let mut arena = Arena::new(scratch, self.scratch_len(scheduler.workers()))?;
        let (preface, slabs) = body.split_at_mut(Self::PREFACE_LEN);
        let lists = self.prepare(preface, &mut arena, scheduler, monitor)?;
        let nothing_to_write = &mut || ControlFlow::Continue(());
        self.fill_slabs(
            &lists,
            (0, slabs.as_chunks_mut().0),
            nothing_to_write,
            scheduler,
            monitor,
        )?;
        if self.is_exact() {
            backward::complete(
                body,
                lists.representatives,
                arena.take(backward::PATTERNS),
                monitor,
            )?;
        }
        Ok(())
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        struct Count<'a>(usize, &'a [Line]);
        impl Kernel for Count<'_> {
            type Output = ValueCounts;
            fn run(self, simd: impl Simd, encoding: impl Encoding) -> ValueCounts {
                simd.run(
                    #[inline(always)]
                    || encoding.count(self.0, self.1),
                )
            }
        }
        let preface = Self::PREFACE_LEN as u64;
        let mut lines =
            piece.get(preface.saturating_sub(offset) as usize..).unwrap_or(&[]).as_chunks().0;
        let line = offset.saturating_sub(preface) / size_of::<Line>() as u64;
        let mut first = (line % self.slab_lines() as u64) as usize;
        let mut counts = ValueCounts::default();
        while !lines.is_empty() {
            let (of_one_slab, rest) = lines.split_at(lines.len().min(self.slab_lines() - first));
            counts += dispatch(self, Backend::best(), Count(first, of_one_slab));
            (lines, first) = (rest, 0);
        }
        counts
    }

    fn stream_scratch_len(self, workers: NonZeroUsize) -> usize {
        let held = if self.is_exact() {
            room_for::<u8>(self.layout().body_len as usize)
        } else {
            room_for::<[Line; 2]>(self.window_lines(workers)).saturating_add(Self::PREFACE_LEN)
        };
        self.scratch_len(workers).saturating_add(held)
    }

    fn stream_body(
        self,
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<ValueCounts, GenerateError> {
        if self.is_exact() {
            return stream_whole(self, scratch, scheduler, monitor, sink);
        }
        let mut arena = Arena::new(scratch, self.stream_scratch_len(scheduler.workers()))?;
        let window = self.window_lines(scheduler.workers());
        let (mut filling, mut full) = (arena.take::<Line>(window), arena.take::<Line>(window));
        let preface = arena.take(Self::PREFACE_LEN);
        let lists = self.prepare(preface, &mut arena, scheduler, monitor)?;
        proceed(sink(preface))?;
        let mut counts = ValueCounts::default();
        let (mut class, mut full_lines) = (0, 0);
        while class < CLASSES || full_lines > 0 {
            let write_out = &mut || {
                let slabs = full[..full_lines].as_flattened();
                counts += self.count(Self::PREFACE_LEN as u64, slabs);
                sink(slabs)
            };
            let lines = window.min((CLASSES - class).saturating_mul(self.slab_lines()));
            self.fill_slabs(&lists, (class, &mut filling[..lines]), write_out, scheduler, monitor)?;
            core::mem::swap(&mut filling, &mut full);
            (class, full_lines) = (class + lines / self.slab_lines(), lines);
        }
        Ok(counts)
    }
}
