//! The stages that ask the table which turns of the queued nodes can lead to a solution.

use bytemuck::Zeroable;

use super::{FaceProbes, Pipeline, Queue, Workspace, retain};
use crate::Turn;
use crate::arch::{LANES, Simd};
use crate::solver::h48::iteration::Turns;
use crate::solver::h48::node::Node;
use crate::solver::h48::probe::{Probe, ProbeList, checked};
use crate::table::h48::{Encoding, LookupBatch};

impl<S: Simd, E: Encoding> Pipeline<'_, S, E> {
    /// Drops each node whose inverse, after `turn`, has a bound over `left + 1`. That neighbour is only
    /// one move from the node, so the node needs more than `left`. Deep in the tree most nodes fail so,
    /// and one look-up then spares one for each face.
    pub(super) fn prune_by_neighbour(&mut self, left: u8, count: usize, turn: Turn) -> usize {
        let (simd, Workspace { queues, batch, .. }) = (self.reader.simd, &mut *self.memory);
        let nodes = &mut queues[usize::from(left)].nodes[..count];
        self.stats.lookups += count as u64;
        let bounds = self.reader.bounds_of(
            batch,
            nodes,
            #[inline(always)]
            |node| node.inverse_after(simd, turn as u8),
        );
        retain(nodes, |place, _| bounds.as_flattened()[place] <= u32::from(left + 1))
    }

    /// Lists the quarter turns and the half turns that the bound of the inverse lets pass, with one
    /// look-up a face.
    ///
    /// To the inverse a turn is a premove, and a half turn as a premove leaves its coset of H as it is.
    /// So R and R' lead to the same coset, and R2 keeps the parent's, whose bound is known.
    pub(super) fn probe_inverses(&mut self, left: u8, count: usize) -> [usize; 2] {
        let Workspace { queues, faces, children, batch, .. } = self.memory;
        let (simd, nodes) = (self.reader.simd, &queues[usize::from(left)].nodes[..count]);
        let (after_quarter, after_half) = (left - 1, left - self.iteration.cost(Turns::Halves));
        let quarter = move |face: Probe, bound: i32| {
            face.with_inverse_bound(bound).only_if(bound <= after_quarter.into())
        };
        // R2 is one move from R, so it also fails if R fails by more than one.
        let half = move |face: Probe, bound: i32| {
            let passes = face.inverse_bound() <= after_half.into();
            face.plus_turns(1).only_if(passes & (bound - 1 <= after_half.into()))
        };
        let (mut lists, mut done) = (children.each_mut().map(ProbeList::new), 0);
        while done < count {
            let (probes, cubes, listed);
            (probes, cubes) = (&mut *faces, &mut *batch);
            (done, listed) = simd.run(
                #[inline(always)]
                move || list_faces(simd, nodes, done, probes, cubes),
            );
            self.stats.lookups += listed as u64;
            let vectors = faces.as_chunks().0.iter().zip(self.reader.bounds(batch, listed));
            lists = simd.run(
                #[inline(always)]
                move || {
                    let [mut quarters, mut halves] = lists;
                    for (faces, bounds) in vectors {
                        quarters.push_vector(simd, &checked(faces, bounds, quarter));
                        halves.push_vector(simd, &checked(faces, bounds, half));
                    }
                    [quarters, halves]
                },
            );
        }
        lists[Turns::Quarters as usize].add_opposites();
        let [quarters, halves] = lists.map(ProbeList::finish);
        // A half turn that leaves no moves has been tried as a last turn.
        [quarters, if after_half == 0 { 0 } else { halves }]
    }

    /// The same for a guess, which knows nothing of the inverse yet. R2 and R' are near R, so they fail
    /// if the cube after R fails by much.
    pub(super) fn probe_faces(&mut self, left: u8, count: usize) -> [usize; 2] {
        let Workspace { queues, children: [faces, _], .. } = self.memory;
        let mut faces = ProbeList::new(faces);
        for (place, node) in queues[usize::from(left)].nodes[..count].iter().enumerate() {
            let side = node.cube_side();
            for &turn in &side.turns()[..side.face_count()] {
                faces.push(Probe::new(place as u8, turn as u8, 0));
            }
        }
        let (faces, half) = (faces.finish(), self.iteration.cost(Turns::Halves));
        let (after_quarter, after_half) = (left - self.gap(left) - 1, left - self.gap(left) - half);
        let faces = self.probe_cubes(left, Turns::Quarters, faces, after_quarter + half);

        let Workspace { queues, children, .. } = self.memory;
        let [mut quarters, mut halves] = children.each_mut().map(ProbeList::new);
        for face in &queues[usize::from(left)].survivors[Turns::Quarters as usize][..faces] {
            let (turn, bound) = (Probe::new(face.node() as u8, face.turn(), 0), face.cube_bound());
            quarters.push(turn.only_if(bound <= after_quarter.into()));
            quarters.push(turn.plus_turns(2));
            halves.push(turn.plus_turns(1).only_if(bound - 1 <= after_half.into()));
        }
        [quarters.finish(), halves.finish()]
    }

    /// Keeps those of the listed `turns` after which the bound of the cube is within `limit`.
    pub(super) fn probe_cubes(
        &mut self,
        left: u8,
        turns: Turns,
        mut count: usize,
        limit: u8,
    ) -> usize {
        let Workspace { queues, children, batch, .. } = self.memory;
        let Queue { nodes, survivors } = &mut queues[usize::from(left)];
        let (simd, nodes, children) = (self.reader.simd, &*nodes, &mut children[turns as usize]);
        let mut survivors = ProbeList::new(&mut survivors[turns as usize]);
        if limit >= self.reader.encoding.top() && self.iteration.guess.is_none() {
            let no_halves = self.iteration.no_halves(limit);
            count = simd.run(
                #[inline(always)]
                || pass_unseen(simd, (children, count), no_halves, &mut survivors),
            );
        }
        let check = move |child: Probe, bound: i32| {
            child.with_cube_bound(bound).only_if(bound <= limit.into())
        };
        self.stats.lookups += count as u64;
        for start in (0..count).step_by(LookupBatch::LEN) {
            let bounds = self.reader.bounds_of(
                batch,
                &children[start..count.min(start + LookupBatch::LEN)],
                #[inline(always)]
                move |child| nodes[child.node()].cube_after(simd, child.turn()),
            );
            let vectors = children[start..].as_chunks().0.iter().zip(bounds);
            survivors = simd.run(
                #[inline(always)]
                move || {
                    let mut survivors = survivors;
                    for (children, bounds) in vectors {
                        survivors.push_vector(simd, &checked(children, bounds, check));
                    }
                    survivors
                },
            );
        }
        survivors.finish()
    }
}

/// Fills `batch` with the inverses of the children of `nodes`, from `first` on, by one turn of each
/// face. Returns the next node, and how many `probes` there are.
#[inline(always)]
fn list_faces(
    simd: impl Simd,
    nodes: &[Node],
    first: usize,
    probes: &mut FaceProbes,
    batch: &mut LookupBatch,
) -> (usize, usize) {
    let (mut place, mut count) = (first, 0);
    // A copy of the node stays in registers, whatever is stored meanwhile.
    while count <= LookupBatch::LEN - 6
        && let Some(&node) = nodes.get(place)
    {
        let side = node.cube_side();
        let probe = Probe::new(place as u8, 0, node.inverse_side().bound());
        probes[count..][..8].copy_from_slice(&probe.for_turns(side.turns()));
        // Whether there are four or five cannot be predicted, so the fifth may be written in vain.
        for nth in 0..5 {
            batch.put(count + nth, &node.inverse_after_nth(simd, nth));
        }
        if side.face_count() == 6 {
            batch.put(count + 5, &node.inverse_after_nth(simd, 5));
        }
        (place, count) = (place + 1, count + side.face_count());
    }
    probes[count..][..LANES].fill(Probe::zeroed());
    (place, count)
}

/// Above the table's top no bound can fail. That of the cube can only be a reason to switch sides, and
/// there is none if the inverse's already rules out the half turns. So this moves such `children` to
/// `survivors`, and counts the others, which stay.
#[inline(always)]
fn pass_unseen<const N: usize>(
    simd: impl Simd,
    (children, count): (&mut [Probe; N], usize),
    no_halves: u8,
    survivors: &mut ProbeList<'_, N>,
) -> usize {
    let passes = |child: Probe| child.inverse_bound() >= no_halves.into();
    let mut others = ProbeList::new(children);
    for vector in 0..count.div_ceil(LANES) {
        let children = others.unreached(vector);
        survivors.push_vector(simd, &children.map(|child| child.only_if(passes(child))));
        others.push_vector(simd, &children.map(|child| child.only_if(!passes(child))));
    }
    others.finish()
}
