//! The arrangements of the edges that lie a few moves from solved, as Bloom filters.
//!
//! Shell `n` holds what `n` moves can do to solved edges. A search with `n` moves left can drop any
//! cube whose edges are not in it. Each member sets two bits of one word, both picked by its hash, so
//! a few others pass for members, which costs time but loses no solution.

use super::edges::Edges;
use crate::moves::{AxialMove, MoveSet};
use crate::{Metric, Turn};

type Word = [u8; 4];

/// The bytes that hold every shell.
pub(super) const FULL_LEN: usize =
    starts(HALF_TURN_SEQUENCES)[HALF_TURN_SEQUENCES.len()] * size_of::<Word>();

/// The number of canonical sequences of each length.
const HALF_TURN_SEQUENCES: &[usize] = &[1, 18, 243, 3240, 43_254, 577_368];
const QUARTER_TURN_SEQUENCES: &[usize] = &[1, 12, 114, 1068, 10_011, 93_840, 879_624];

/// Where each shell starts, and the last ends; then zeros. At 24 bits a sequence, about one stranger
/// in a hundred passes.
const fn starts(sequences: &[usize]) -> [usize; 8] {
    let (mut starts, mut radius) = ([0; 8], 0);
    while radius < sequences.len() {
        starts[radius + 1] = starts[radius] + (3 * sequences[radius]).div_ceil(size_of::<Word>());
        radius += 1;
    }
    starts
}

/// The same for `metric`. The last shell in quarter turns makes do with the room that is left.
fn starts_in(metric: Metric) -> &'static [usize] {
    static HALF_TURN: [usize; 8] = starts(HALF_TURN_SEQUENCES);
    static QUARTER_TURN: [usize; 8] = {
        let mut starts = starts(QUARTER_TURN_SEQUENCES);
        starts[QUARTER_TURN_SEQUENCES.len()] = FULL_LEN / size_of::<Word>();
        starts
    };
    if metric.counts_quarters() { &QUARTER_TURN } else { &HALF_TURN[..=HALF_TURN_SEQUENCES.len()] }
}

/// What the canonical sequences of one length do to solved edges.
#[derive(Clone, Copy)]
pub(super) struct Shell<'a>(&'a [Word]);

impl Shell<'_> {
    /// Never false for a member.
    #[inline]
    pub fn may_hold(self, edges: Edges) -> bool {
        let (index, bits) = locate(edges, self.0.len());
        u32::from_ne_bytes(self.0[index]) & bits == bits
    }
}

/// Which of `words` words stands for `edges`, and which two bits of it.
#[inline]
fn locate(edges: Edges, words: usize) -> (usize, u32) {
    let hash = (edges.0 ^ edges.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let index = ((hash >> 32) * words as u64) >> 32;
    (index as usize, 1 << (hash >> 32 & 31) | 1 << (hash >> 37 & 31))
}

/// The shells from radius 0 up, made when they are first worth it.
pub(super) struct Shells<'a> {
    words: &'a mut [Word],
    starts: &'static [usize],
    count: usize,
    pub metric: Metric,
}

impl<'a> Shells<'a> {
    pub fn new(workspace: &'a mut [u8], metric: Metric) -> Self {
        Self { words: workspace.as_chunks_mut().0, starts: starts_in(metric), count: 0, metric }
    }

    pub fn get(&self, radius: usize) -> Option<Shell<'_>> {
        (radius < self.count)
            .then(|| Shell(&self.words[self.starts[radius]..self.starts[radius + 1]]))
    }

    /// Makes the shells up to `radius`, or as many as there is room for.
    pub fn grow(&mut self, radius: usize) {
        while self.count <= radius
            && let Some(&end) = self.starts.get(self.count + 1)
            && let Some(shell) = self.words.get_mut(self.starts[self.count]..end)
        {
            shell.fill([0; 4]);
            mark(shell, self.metric, Edges::SOLVED, None, self.count as u8);
            self.count += 1;
        }
    }
}

/// Adds what every sequence of `left` more moves leads to.
#[inline]
fn mark(shell: &mut [Word], metric: Metric, edges: Edges, last: Option<Turn>, left: u8) {
    if left == 0 {
        let (index, bits) = locate(edges, shell.len());
        shell[index] = (u32::from_ne_bytes(shell[index]) | bits).to_ne_bytes();
    } else {
        mark_children(shell, metric, edges, last, left);
    }
}

fn mark_children(shell: &mut [Word], metric: Metric, edges: Edges, last: Option<Turn>, left: u8) {
    let children = edges.children();
    for turn in affordable(metric, last.map(Into::into), left).turns() {
        mark(shell, metric, children[turn.index()], Some(turn), left - turn.cost(metric));
    }
}

/// The turns that may follow `last` with `left` moves to go, which is at least 1.
#[inline(always)]
pub(super) fn affordable(metric: Metric, last: Option<AxialMove>, left: u8) -> MoveSet {
    let too_dear = if left == 1 { MoveSet::costing_two(metric) } else { MoveSet::NONE };
    MoveSet::turns_after(last) - too_dear
}
