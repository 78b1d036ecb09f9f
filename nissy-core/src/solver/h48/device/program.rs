//! The code and the constants of a device's kernels.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use super::{GENERATIONS, MOST_UNITS, most_paths};
use crate::cube::Pieces;
use crate::solver::h48::order::Weights;
use crate::table::Header;
use crate::table::h48::device::{self, Constants, CubeWords, cube_words};
use crate::table::h48::{Spec, Table};
use crate::{Cube, Turn};

/// The invocations in a workgroup.
pub const WORKGROUP: u32 = 128;

/// The slabs of any table.
pub const SLABS: usize = device::SLABS;

/// Where a table's file has its preface, which its slabs follow.
pub const PREFACE: core::ops::Range<usize> = Header::LEN..Header::LEN + device::PREFACE_LEN;

/// The bytes of each slab of `spec`.
pub const fn slab_len(spec: Spec) -> usize {
    device::slab_len(spec)
}

/// `cube` as the kernels hold it.
pub fn words_of(cube: &Cube) -> [u32; 5] {
    cube_words(&cube.pieces)
}

/// The kernels `seed` and `expand`, in WGSL, for a queue of so many nodes.
///
/// The host adds bind group 1, which has the slabs, and `fn slab_word(slab: u32, word: u32) -> u32`.
pub fn source(spec: Spec, queue_len: u32) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let constants = [
            ("WORKGROUP", WORKGROUP),
            ("MOST_UNITS", MOST_UNITS as u32),
            ("GENERATIONS", GENERATIONS as u32),
            ("QUEUE_LEN", queue_len),
            ("MOST_PATHS", most_paths(queue_len)),
            ("HALF_COST", Turn::U2.cost(spec.metric()).into()),
        ];
        for (name, value) in constants {
            writeln!(f, "const {name} = {value}u;")?;
        }
        device::write_source(spec, f)?;
        f.write_str(concat!(
            include_str!("round.wgsl"),
            include_str!("node.wgsl"),
            include_str!("search.wgsl")
        ))
    })
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct SearchConstants {
    turns: [[CubeWords; 18]; 2],
    weights: [[f32; 16]; GENERATIONS],
}

/// The words that [`constants`] needs.
pub const CONSTANT_WORDS: usize = (size_of::<Constants>() + size_of::<SearchConstants>()) / 4;

/// The contents of bindings 1 and 2 of group 0, made in `words`. Binding 0 is the [`PREFACE`].
pub fn constants<'w>(table: &Table<'_>, words: &'w mut [u32; CONSTANT_WORDS]) -> [&'w [u32]; 2] {
    let (of_table, of_search) = words.split_at_mut(size_of::<Constants>() / 4);
    bytemuck::cast_slice_mut::<_, Constants>(of_table)[0].fill(table);
    let (top, metric) = (table.spec().top(), table.spec().metric());
    bytemuck::cast_slice_mut(of_search)[0] = SearchConstants {
        turns: [Turn::ALL, Turn::ALL.map(Turn::inverse)]
            .map(|turns| turns.map(|turn| cube_words(Pieces::of_turn(turn)))),
        weights: core::array::from_fn(|left| Weights::new(top, left as u8, metric).by_bound()),
    };
    [of_table, of_search]
}
