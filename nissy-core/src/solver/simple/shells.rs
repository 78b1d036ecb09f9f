//! The arrangements of the edges that lie a few moves from solved, as Bloom filters.
//!
//! Shell `n` holds what `n` turns can do to solved edges. A search with `n` turns left can drop any
//! cube whose edges are not in it. Each member sets two bits of one word, both picked by its hash, so
//! a few others pass for members, which costs time but loses no solution.

use super::edges::Edges;
use crate::Turn;
use crate::moves::MoveSet;

type Word = [u8; 4];

/// The number of canonical sequences of each length.
const SEQUENCES: [usize; 6] = [1, 18, 243, 3240, 43_254, 577_368];

/// Where each shell starts. At 24 bits a sequence, about one stranger in a hundred passes.
const STARTS: [usize; SEQUENCES.len() + 1] = {
    let (mut starts, mut radius) = ([0; SEQUENCES.len() + 1], 0);
    while radius < SEQUENCES.len() {
        starts[radius + 1] = starts[radius] + (3 * SEQUENCES[radius]).div_ceil(size_of::<Word>());
        radius += 1;
    }
    starts
};

/// The bytes that hold every shell.
pub(super) const FULL_LEN: usize = STARTS[SEQUENCES.len()] * size_of::<Word>();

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
    count: usize,
}

impl<'a> Shells<'a> {
    pub fn new(workspace: &'a mut [u8]) -> Self {
        Self { words: workspace.as_chunks_mut().0, count: 0 }
    }

    pub fn get(&self, radius: usize) -> Option<Shell<'_>> {
        (radius < self.count).then(|| Shell(&self.words[STARTS[radius]..STARTS[radius + 1]]))
    }

    /// Makes the shells up to `radius`, or as many as there is room for.
    pub fn grow(&mut self, radius: usize) {
        while self.count <= radius
            && let Some(&end) = STARTS.get(self.count + 1)
            && let Some(shell) = self.words.get_mut(STARTS[self.count]..end)
        {
            shell.fill([0; 4]);
            mark(shell, Edges::SOLVED, None, self.count);
            self.count += 1;
        }
    }
}

/// Adds what every sequence of `left` more turns leads to.
#[inline]
fn mark(shell: &mut [Word], edges: Edges, last: Option<Turn>, left: usize) {
    if left == 0 {
        let (index, bits) = locate(edges, shell.len());
        shell[index] = (u32::from_ne_bytes(shell[index]) | bits).to_ne_bytes();
    } else {
        mark_children(shell, edges, last, left - 1);
    }
}

fn mark_children(shell: &mut [Word], edges: Edges, last: Option<Turn>, left: usize) {
    let children = edges.children();
    for turn in MoveSet::turns_after(last.map(Into::into)).turns() {
        mark(shell, children[turn.index()], Some(turn), left);
    }
}
