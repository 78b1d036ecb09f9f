//! A table as a [device](crate::solver::h48::device) reads it: the same bytes, some constants, and
//! the code of a look-up in WGSL.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use super::coordinate::{CLASSES, ClassTable, TWISTS, corner_states, index_of};
use super::encoding::{Filter, Line};
use super::key::half_ranks;
use super::{Size, SmallTables, Spec, Table, small};
use crate::Symmetry;
use crate::coord::{Coordinate, CornerOrder, Symmetric, Twists, UdSymmetry};
use crate::cube::Pieces;

/// The `Cube` of `cube.wgsl`.
///
/// After F, slot 0 has the edge FL (9) flipped, so the first three words end in the bits 10, 01 and
/// 01. It has the corner UFL (4) twisted clockwise, so the other two end in 0100 and 1001.
pub(crate) type CubeWords = [u32; 5];

pub(crate) fn cube_words(cube: &Pieces) -> CubeWords {
    [
        pack(2, cube.edges.map(|edge| edge >> 2 & 3)),
        pack(2, cube.edges.map(|edge| edge & 3)),
        pack(2, cube.edges.map(|edge| edge >> 4)),
        pack(4, cube.corners.map(|corner| corner & 7)),
        pack(4, cube.corners.map(|corner| corner >> 3 | (corner & 4) << 1)),
    ]
}

/// `fields` side by side, the first one lowest.
fn pack<const N: usize>(width: u32, fields: [u8; N]) -> u32 {
    fields.iter().rfold(0, |word, &field| word << width | u32::from(field))
}

/// The `TableConstants` of `bound.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Constants {
    symmetries: [[u32; 4]; 48],
    /// What six slots add to the rank of a slice pattern if they come first, and in the high half
    /// if they come last.
    ranks: [u32; 4096],
    /// For each order of the corners, as in a dictionary: 16 x the entry of the corner table at
    /// which its class starts, plus its symmetry.
    corner_classes: [u32; CornerOrder::COUNT],
    /// For the twists and such a symmetry: the entry within that class.
    twist_images: [[u32; 16]; TWISTS],
}

impl Constants {
    pub fn fill(&mut self, table: &Table<'_>) {
        self.symmetries = Symmetry::ALL.map(symmetry_words);
        for (half, ranks) in self.ranks.iter_mut().enumerate() {
            let [first, last] = half_ranks(half).map(u32::from);
            *ranks = first | last << 16;
        }
        for (rank, entry) in self.corner_classes.iter_mut().enumerate() {
            let (start, symmetry) = table.small.corner_row(CornerOrder::of(&nth_order(rank)));
            *entry = (start << 4 | symmetry.index()) as u32;
        }
        for cube in corner_states().take(TWISTS) {
            let image = |symmetry| Twists::of(&cube).transform(symmetry).index() as u32;
            self.twist_images[index_of(&cube) % TWISTS] = UdSymmetry::ALL.map(image);
        }
    }
}

/// For `key_of`: the sources of the even and the odd slots, the flips that moving brings, and for
/// each slice its new name + 4 x the flip that renaming brings.
fn symmetry_words(symmetry: Symmetry) -> [u32; 4] {
    let images = Pieces::of_symmetry(symmetry).edges;
    let origins = Pieces::of_symmetry(symmetry.inverse()).edges;
    let sources = |parity: usize| pack(4, [0, 2, 4, 6, 8, 10].map(|i| origins[i + parity] & 15));
    // The symmetries preserve H, so they treat the edges of one slice alike.
    let names = [0, 4, 8].map(|edge| images[edge] >> 2);
    [sources(0), sources(1), pack(1, origins.map(|origin| origin >> 4)), pack(4, names)]
}

/// The cube whose corners are in the order that a dictionary has at `rank`.
fn nth_order(mut rank: usize) -> Pieces {
    let (mut cube, mut orders_of_the_rest) = (Pieces::SOLVED, CornerOrder::COUNT);
    for slot in 0..8 {
        orders_of_the_rest /= 8 - slot;
        cube.corners[slot..=slot + rank / orders_of_the_rest].rotate_right(1);
        rank %= orders_of_the_rest;
    }
    cube
}

pub(crate) const SLABS: usize = CLASSES;
pub(crate) const PREFACE_LEN: usize = Spec::PREFACE_LEN;

pub(crate) const fn slab_len(spec: Spec) -> usize {
    spec.slab_lines() * size_of::<Line>()
}

/// Writes the WGSL of `bound_of` and `may_solve_in`, for tables of `spec`.
pub(crate) fn write_source(spec: Spec, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (layout, flips, metric) = (spec.header_layout(), spec.size().flips(), spec.metric());
    let is_filter = spec.is_filter();
    let small_tables = size_of::<ClassTable>();
    let constants = [
        ("SLABS", SLABS as u32),
        ("ENCODING", layout.encoding.into()),
        ("TOP", spec.top().into()),
        ("FLIPS", flips.into()),
        ("USES_LAST_FLIP", (spec.size() == Size::H11).into()),
        ("FILTER_SCALE", if is_filter { Filter::new(flips, spec.base()).scale() } else { 0 }),
        ("EDGE_TABLE", small_tables as u32),
        ("CORNER_TABLE", (small_tables + SmallTables::CORNERS_START) as u32),
        ("EDGE_REACH", small::edge_depth(metric).into()),
        ("CORNER_REACH", small::reach(metric).into()),
    ];
    for (name, value) in constants {
        writeln!(f, "const {name} = {value}u;")?;
    }
    f.write_str(concat!(
        include_str!("cube.wgsl"),
        include_str!("bound.wgsl"),
        include_str!("small.wgsl")
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Turn;

    #[test]
    fn the_example_is_true() {
        let [slices, places, flips, corners, twists] = cube_words(Pieces::of_turn(Turn::F));
        assert_eq!([slices & 3, places & 3, flips & 3], [0b10, 0b01, 0b01]);
        assert_eq!([corners & 15, twists & 15], [0b0100, 0b1001]);
    }
}
