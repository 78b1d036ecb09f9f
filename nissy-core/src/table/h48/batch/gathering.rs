//! The two steps that miss the cache, for WebAssembly, which cannot prefetch.

use super::{LookupBatch, Table, padded};
use crate::arch::gather;

/// The words in a line.
const WORDS: u32 = 16;

impl LookupBatch {
    #[inline(never)]
    pub(super) fn find_classes(&mut self, table: &Table<'_>, count: usize) {
        let classes = bytemuck::must_cast_slice_mut(&mut self.classes[..padded(count)]);
        let table = bytemuck::must_cast_slice(table.classes);
        gather(table, classes, &self.corner_indices, |_, index| index);
    }

    /// Only the first of the three gathers waits for memory.
    #[inline(never)]
    pub(super) fn read(&mut self, table: &Table<'_>, count: usize) {
        let (words, count) = (bytemuck::cast_slice(table.lines()), padded(count));
        let in_line = |word: u32, line: u32| WORDS * line + word % WORDS;
        gather(words, &mut self.first[..count], &self.lines, |_, line| in_line(0, line));
        gather(words, &mut self.own[..count], &self.lines, in_line);
        gather(words, &mut self.companions[..count], &self.lines, in_line);
    }
}
