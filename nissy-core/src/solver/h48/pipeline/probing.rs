//! The stages that ask the table which turns of the queued nodes can lead to a solution.

use bytemuck::Zeroable;

use super::{FaceProbes, Pipeline, Queue, Workspace, retain};
use crate::Turn;
use crate::arch::{LANES, Simd};
use crate::solver::h48::iteration::Cost;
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

    /// Lists the turns that the bound of the inverse lets pass, with one look-up a face, and counts
    /// those of each cost.
    ///
    /// To the inverse a turn is a premove, and a half turn as a premove leaves its coset of H as it is.
    /// So R and R' lead to the same coset, and R2 keeps the parent's, whose bound is known.
    pub(super) fn probe_inverses(&mut self, left: u8, count: usize) -> [usize; 2] {
        let Workspace { queues, faces, children, batch, .. } = self.memory;
        let (simd, nodes) = (self.reader.simd, &queues[usize::from(left)].nodes[..count]);
        let half_cost = self.iteration.half();
        let (after_quarter, after_half) = (left - 1, left - half_cost as u8);
        // R2 is one move from R, so it also fails if R fails by more than one.
        let half = move |face: Probe, bound: i32| {
            let passes = face.inverse_bound() <= after_half.into();
            face.plus_turns(1).only_if(passes & (bound - 1 <= after_half.into()))
        };
        let costing_one = move |face: Probe, bound: i32| {
            let (quarter, passes) = (face.with_inverse_bound(bound), bound <= after_quarter.into());
            let half = half(face, bound).only_if(half_cost == Cost::One);
            [quarter.only_if(passes), quarter.plus_turns(2).only_if(passes), half]
        };
        let (mut lists, mut done) = (children.lists(), 0);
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
                    let [mut ones, mut twos] = lists;
                    for (faces, bounds) in vectors {
                        ones.push_all(simd, &checked(faces, bounds, costing_one));
                        // A half turn that leaves no moves has been tried as a last turn.
                        if half_cost == Cost::Two && after_half > 0 {
                            twos.push_all(
                                simd,
                                &checked(faces, bounds, |face, bound| [half(face, bound)]),
                            );
                        }
                    }
                    [ones, twos]
                },
            );
        }
        lists.map(ProbeList::finish)
    }

    /// The same for a guess, which knows nothing of the inverse yet. R2 and R' are near R, so they fail
    /// if the cube after R fails by much.
    pub(super) fn probe_faces(&mut self, left: u8, count: usize) -> [usize; 2] {
        let Workspace { queues, children, .. } = self.memory;
        let mut faces = ProbeList::new(children.of(Cost::One));
        for (place, node) in queues[usize::from(left)].nodes[..count].iter().enumerate() {
            let side = node.cube_side();
            for &turn in &side.turns()[..side.face_count()] {
                faces.push(Probe::new(place as u8, turn as u8, 0));
            }
        }
        let (faces, half, to_h) = (faces.finish(), self.iteration.half(), left - self.gap(left));
        let (after_quarter, after_half) = (to_h - 1, to_h - half as u8);
        let faces = self.probe_cubes(left, Cost::One, faces, after_quarter + half as u8);

        let Workspace { queues, children, .. } = self.memory;
        let [mut ones, mut twos] = children.lists();
        for face in &queues[usize::from(left)].survivors.of(Cost::One)[..faces] {
            let (turn, bound) = (Probe::new(face.node() as u8, face.turn(), 0), face.cube_bound());
            ones.push(turn.only_if(bound <= after_quarter.into()));
            ones.push(turn.plus_turns(2));
            let halves = if half == Cost::One { &mut ones } else { &mut twos };
            halves.push(turn.plus_turns(1).only_if(bound - 1 <= after_half.into()));
        }
        [ones.finish(), twos.finish()]
    }

    /// Keeps those of the listed turns of one `cost` after which the bound of the cube is within `limit`.
    pub(super) fn probe_cubes(
        &mut self,
        left: u8,
        cost: Cost,
        mut count: usize,
        limit: u8,
    ) -> usize {
        let Workspace { queues, children, batch, .. } = self.memory;
        let Queue { nodes, survivors } = &mut queues[usize::from(left)];
        let (simd, nodes, children) = (self.reader.simd, &*nodes, children.of(cost));
        let mut survivors = ProbeList::new(survivors.of(cost));
        // In half turns, those bounds are worth as much to the scores as they cost.
        if limit >= self.reader.encoding.top()
            && self.iteration.half() == Cost::Two
            && self.iteration.guess.is_none()
        {
            let no_halves = self.iteration.no_halves(limit);
            count = simd.run(
                #[inline(always)]
                || pass_unseen(simd, (children, count), no_halves, &mut survivors),
            );
        }
        let check = move |child: Probe, bound: i32| {
            [child.with_cube_bound(bound).only_if(bound <= limit.into())]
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
                        survivors.push_all(simd, &checked(children, bounds, check));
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
fn pass_unseen(
    simd: impl Simd,
    (children, count): (&mut [Probe], usize),
    no_halves: u8,
    survivors: &mut ProbeList<'_>,
) -> usize {
    let passes = |child: Probe| child.inverse_bound() >= no_halves.into();
    let mut others = ProbeList::new(children);
    for vector in 0..count.div_ceil(LANES) {
        let children = others.unreached(vector);
        survivors.push_all(simd, &children.map(|child| [child.only_if(passes(child))]));
        others.push_all(simd, &children.map(|child| [child.only_if(!passes(child))]));
    }
    others.finish()
}
