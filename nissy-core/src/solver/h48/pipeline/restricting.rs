//! The stages that only a search with fewer than the 18 turns has.
//!
//! The table counts all the turns, so its bounds hold for any set of them. These stages stand apart
//! so that the usual search pays nothing for them in its loops.

use super::Pipeline;
use crate::arch::Simd;
use crate::solver::h48::iteration::Cost;
use crate::solver::h48::probe::ProbeList;
use crate::table::h48::Encoding;

impl<S: Simd, E: Encoding> Pipeline<'_, S, E> {
    /// Spares the queued nodes the look-ups for faces that may not turn at all.
    #[inline(never)]
    pub(super) fn keep_allowed_faces(&mut self, left: u8, count: usize) {
        let faces =
            self.iteration.moves.turns().fold(0, |set, turn| set | 1 << turn.face().index());
        let nodes = &mut self.memory.queues[usize::from(left)].nodes[..count];
        nodes.iter_mut().for_each(|node| node.keep_to_faces(faces));
    }

    /// Drops the `listed` turns, so many of each cost, that are not allowed, and counts the rest.
    #[inline(never)]
    pub(super) fn keep_allowed_turns(&mut self, [ones, twos]: [usize; 2]) -> [usize; 2] {
        let (allowed, _) = self.iteration.moves.to_words();
        [(Cost::One, ones), (Cost::Two, twos)].map(|(cost, listed)| {
            let mut kept = ProbeList::new(self.memory.children.of(cost));
            for place in 0..listed {
                let probe = kept.unreached_probe(place);
                kept.push(probe.only_if(allowed >> probe.turn() & 1 == 1));
            }
            kept.finish()
        })
    }
}
