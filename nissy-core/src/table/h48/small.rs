//! Two small tables, of the corners alone and of the edges alone.
//!
//! The main table cannot see inside H, so it says little of cubes that stay near H as they are
//! solved, such as those of the half-turn and domino groups. These two can.

use super::lists::for_each_sequence;
use crate::Metric;
use crate::arch::Packed;
use crate::buffer::{ALIGNMENT, Arena};
use crate::coord::{Classes, Coordinate, CornerOrder, Symmetric, Twists, UdSymmetry};
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::Scheduler;
use crate::table::pruning::{self, Distances, Generator};
use crate::table::{GenerateError, Monitor};

const CORNER_CLASSES: usize = 2768;
const CLASSES_LEN: usize = Classes::<CornerOrder>::LEN;
const CORNERS_LEN: usize = Distances::<Twists>::len(CORNER_CLASSES);

/// All edges within this many moves of solved are hashed: under a million.
pub(super) const fn edge_depth(metric: Metric) -> u8 {
    if metric.counts_quarters() { 6 } else { 5 }
}

/// The greatest distance of the corners that is held. With more moves left, it would rule out too
/// little to be worth asking.
pub(super) const fn reach(metric: Metric) -> u8 {
    if metric.counts_quarters() { 10 } else { 8 }
}

const EDGE_HASH_BITS: u32 = 22;
const EDGES_LEN: usize = 1 << (EDGE_HASH_BITS - 1);

/// Lower bounds from the corners and from the edges.
#[derive(Clone, Copy)]
pub(crate) struct SmallTables<'a> {
    classes: Classes<'a, CornerOrder>,
    /// The distance of all corners, where it is within the [`reach`].
    corners: Distances<'a, Twists>,
    /// Four bits for each hash: the least distance of any edges that have it, or one more than
    /// the [`edge_depth`].
    edges: &'a [u8; EDGES_LEN],
    metric: Metric,
}

/// The byte and the shift of the entry for `edges`.
fn edge_entry(edges: &[u8; 16]) -> (usize, u8) {
    let [first, second] = [0, 1].map(|half| u64::from_le_bytes(edges.as_chunks().0[half]));
    let mixed = first.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ second;
    let hash = mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - EDGE_HASH_BITS);
    (hash as usize / 2, hash as u8 % 2 * 4)
}

impl<'a> SmallTables<'a> {
    pub(super) const LEN: usize =
        (EDGES_LEN + CLASSES_LEN + CORNERS_LEN).next_multiple_of(ALIGNMENT);
    /// Where the corners' distances start. The edges' come first.
    pub(super) const CORNERS_START: usize = EDGES_LEN + CLASSES_LEN;
    pub(super) const ROOM: usize =
        pruning::scratch_len::<Twists>(CORNER_CLASSES).next_multiple_of(ALIGNMENT);

    pub(super) fn new(bytes: &'a [u8], metric: Metric) -> Self {
        let (edges, rest) = bytes.split_first_chunk().expect("the bytes are a table's");
        let corners = Distances::new(&rest[CLASSES_LEN..][..CORNERS_LEN]);
        Self { classes: Classes::new(rest), corners, edges, metric }
    }

    pub(super) fn fill(
        bytes: &mut [u8],
        metric: Metric,
        arena: &mut Arena<'_>,
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let (edges, rest) = bytes.split_at_mut(EDGES_LEN);
        edges.fill(0x11 * (edge_depth(metric) + 1));
        for distance in (0..=edge_depth(metric)).rev() {
            for_each_sequence(metric, distance, &mut |cube, _| {
                let (byte, shift) = edge_entry(&Packed::new(cube).edges);
                edges[byte] = edges[byte] & !(15 << shift) | distance << shift;
            });
        }
        let (classes, rest) = rest.split_at_mut(CLASSES_LEN);
        let (corners, padding) = rest.split_at_mut(CORNERS_LEN);
        padding.fill(0);
        let generator = Generator {
            classes: Classes::fill(classes, &UdSymmetry::ALL),
            symmetries: &UdSymmetry::ALL,
            transform: |_, twists: Twists, symmetry| twists.transform(symmetry),
            goals: &[(CornerOrder::solved(), Twists::solved())],
            moves: MoveSet::TURNS,
            metric,
            halved: false,
            reach: reach(metric),
        };
        generator.fill(corners, arena.take(Self::ROOM), scheduler, monitor)
    }

    /// The most moves that they can be asked about.
    pub fn reach(&self) -> u8 {
        reach(self.metric)
    }

    /// Whether `cube` may be within `moves` moves of solved.
    pub fn may_solve_in(&self, cube: &Packed, moves: u8) -> bool {
        (moves > edge_depth(self.metric) || self.edge_bound(cube) <= moves)
            && self.corner_bound(cube) <= moves
    }

    /// The entry at which the class of `order` starts, and the symmetry that its twists then need.
    pub(super) fn corner_row(&self, order: CornerOrder) -> (usize, UdSymmetry) {
        let class = self.classes.get(order);
        (Distances::position(class.number, Twists::solved()), class.symmetry)
    }

    fn edge_bound(&self, cube: &Packed) -> u8 {
        let (byte, shift) = edge_entry(&cube.edges);
        self.edges[byte] >> shift & 15
    }

    fn corner_bound(&self, cube: &Packed) -> u8 {
        let corners =
            core::array::from_fn(|slot| cube.corners[slot] & 7 | cube.corners[slot] >> 4 << 3);
        let cube = Pieces { corners, ..Pieces::SOLVED };
        let class = self.classes.get(CornerOrder::of(&cube));
        self.corners.get(class.number, Twists::of(&cube).transform(class.symmetry))
    }
}
