//! The coordinates and moves behind each table, for U/D as the axis of DR and F/B as that of EO.

use super::coords::{SliceOrders, SliceSplit, Tetrads};
use super::pair::Part;
use crate::Turn::{B2, D, D2, D3, F2, L, L2, L3, R, R2, R3, U, U2, U3};
use crate::coord::{
    CornerOrder, EdgeOrder, Flips, Slice, SliceOrder, Symmetric, Twists, UdSymmetry,
};
use crate::moves::TurnSet;

pub(crate) const KEEPING_EO: TurnSet =
    TurnSet::of(&[U, U2, U3, D, D2, D3, R, R2, R3, L, L2, L3, F2, B2]);
pub(crate) const KEEPING_DR: TurnSet = TurnSet::of(&[U, U2, U3, D, D2, D3, R2, L2, F2, B2]);
pub(crate) const HALF_TURNS: TurnSet = TurnSet::of(&[U2, D2, R2, L2, F2, B2]);

/// Declares a part as `Name: Row / symmetries = classes, Column, moves[, free moves]`, or without
/// symmetry as `Name: Column, moves`.
macro_rules! part {
    ($name:ident: $row:ident / $group:path = $classes:literal, $column:ty, $($moves:expr),+) => {
        part!(@ $name, $row, $group, $classes, $column, Symmetric::transform, $($moves),+);
    };
    ($name:ident: $column:ty, $moves:expr) => {
        part!(@ $name, (), UdSymmetry::TRIVIAL, 1, $column, |column, _| column, $moves);
    };
    (@ $name:ident, $row:ty, $group:expr, $classes:expr, $column:ty, $transform:expr,
        $moves:expr $(, $free:expr)?
    ) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl Part for $name {
            type Row = $row;
            type Column = $column;
            const SYMMETRIES: &[UdSymmetry] = $group;
            const CLASSES: usize = $classes;
            const MOVES: TurnSet = $moves;
            $(const FREE_MOVES: TurnSet = $free;)?

            #[inline(always)]
            fn transform(column: $column, symmetry: UdSymmetry) -> $column {
                ($transform)(column, symmetry)
            }
        }
    };
}

const EIGHT: &[UdSymmetry] = UdSymmetry::AXIS_KEEPING;
const SIXTEEN: &[UdSymmetry] = &UdSymmetry::ALL;

part!(Eo: Flips, TurnSet::ALL);
part!(Co: Twists, TurnSet::ALL);
part!(DrFromEo: Slice / EIGHT = 81, Twists, KEEPING_EO);
part!(Htr: CornerOrder / SIXTEEN = 2768, SliceSplit, KEEPING_DR, HALF_TURNS);
part!(Layers: CornerOrder / SIXTEEN = 2768, EdgeOrder, KEEPING_DR);
part!(Middle: CornerOrder / SIXTEEN = 2768, SliceOrder, KEEPING_DR);
part!(HtrFinish: (Tetrads, SliceOrders), HALF_TURNS);
part!(Corners: CornerOrder / SIXTEEN = 2768, Twists, TurnSet::ALL);
