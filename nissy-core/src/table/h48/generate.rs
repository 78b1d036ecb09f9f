//! Generation, one slab at a time. Slabs share nothing, so a table is the same on any number of
//! threads, and can be written out without being held.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::coordinate::{CLASSES, ClassTable};
use super::encoding::{Encoding, Line, WithEncoding};
use super::lists::Lists;
use super::{Parts, Spec, far};
use crate::arch::{Backend, Job, Simd};
use crate::buffer::{Arena, room_for};
use crate::schedule::{Progress, Scheduler};
use crate::table::header::Layout;
use crate::table::recipe::{Recipe, stream_whole};
use crate::table::spec::{const_sizes, proceed};
use crate::table::{GenerateError, Header, Monitor, Sink, ValueCounts};

const_sizes!(Spec);

impl Spec {
    const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        Lists::room(Lists::depth_for(self.base()), workers).saturating_add(Parts::ROOM + far::ROOM)
    }

    /// The lines in each of the two windows that take turns at being filled and written out.
    fn window_lines(self, workers: NonZeroUsize) -> usize {
        const ROOMY: usize = (64 << 20) / size_of::<Line>();
        let workers = workers.get();
        let slabs = (ROOMY / self.slab_lines())
            .clamp(workers.saturating_mul(2), workers.saturating_mul(64));
        slabs.min(CLASSES / 8) * self.slab_lines()
    }

    /// Fills `preface`, and lists the near cosets that the slabs are filled from.
    fn prepare<'a>(
        self,
        preface: &mut [u8],
        arena: &mut Arena<'a>,
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<Lists<'a>, GenerateError> {
        let poll = &mut || monitor(Progress::new(0, CLASSES as u64));
        let (classes, parts) = preface.split_at_mut(size_of::<ClassTable>());
        Parts::fill(parts, arena, scheduler, &mut |_| poll())?;
        let lists = Lists::new(Lists::depth_for(self.base()), arena, scheduler, poll)?;
        classes.copy_from_slice(bytemuck::bytes_of(lists.classes));
        Ok(lists)
    }

    pub(super) fn fill_slab(self, lists: &Lists<'_>, class: usize, slab: &mut [Line]) {
        struct Fill<'a, E>(&'a Lists<'a>, usize, &'a mut [Line], E);
        impl WithEncoding for Fill<'_, ()> {
            type Output = ();
            fn with(self, encoding: impl Encoding) {
                Backend::best().run(Fill(self.0, self.1, self.2, encoding));
            }
        }
        impl<E: Encoding> Job for Fill<'_, E> {
            type Output = ();
            fn with(self, simd: impl Simd) {
                let Self(lists, class, slab, encoding) = self;
                slab.fill(encoding.blank());
                for distance in (0..encoding.top()).rev() {
                    lists.mark(simd, encoding, class, distance, slab);
                }
            }
        }
        self.with_encoding(Fill(lists, class, slab, ()));
    }

    /// Fills `slabs`, which start with that of class `first`, while one worker does `errand`.
    fn fill_slabs(
        self,
        lists: &Lists<'_>,
        (first, slabs): (usize, &mut [Line]),
        errand: &mut (dyn FnMut() -> ControlFlow<()> + Send),
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let slabs = (first..).zip(slabs.chunks_exact_mut(self.slab_lines()));
        let mut state = (Some(errand), slabs, monitor, false);
        scheduler.run(&mut state, &|shared| {
            let errand = shared.with(|(errand, ..)| errand.take());
            if errand.is_some_and(|errand| errand().is_break()) {
                shared.with(|(.., stopped)| *stopped = true);
            }
            while let Some((class, slab)) = shared.with(|(_, slabs, monitor, stopped)| {
                let (class, slab) = slabs.next()?;
                *stopped =
                    *stopped || monitor(Progress::new(class as u64, CLASSES as u64)).is_break();
                (!*stopped).then_some((class, slab))
            }) {
                self.fill_slab(lists, class, slab);
            }
        });
        if state.3 { Err(GenerateError::Stopped) } else { Ok(()) }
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
        let no_errand = &mut || ControlFlow::Continue(());
        self.fill_slabs(&lists, (0, slabs.as_chunks_mut().0), no_errand, scheduler, monitor)?;
        if self.is_exact() {
            far::complete(body, lists.representatives, arena.take(far::PATTERNS), monitor)?;
        }
        Ok(())
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        struct Count<'a, E>(usize, &'a [Line], E);
        impl WithEncoding for Count<'_, ()> {
            type Output = ValueCounts;
            fn with(self, encoding: impl Encoding) -> ValueCounts {
                Backend::best().run(Count(self.0, self.1, encoding))
            }
        }
        impl<E: Encoding> Job for Count<'_, E> {
            type Output = ValueCounts;
            fn with(self, simd: impl Simd) -> ValueCounts {
                simd.run(
                    #[inline(always)]
                    || self.2.count(self.0, self.1),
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
            counts += self.with_encoding(Count(first, of_one_slab, ()));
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
