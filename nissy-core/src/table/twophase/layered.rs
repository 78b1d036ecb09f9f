//! The distances of phase 2, over the order of eight pieces and one other coordinate.
//!
//! Symmetry makes such a table 16 times smaller, but to look up the class of each of the 40,320
//! orders would itself take 80 KB. So an order is cut in two. Which four slots hold the U pieces (70
//! ways) is joined to the other coordinate, and the class of that pair is the row. The order within
//! the two layers (24 × 24 ways), after the symmetry that leads to that class, is the column.
//!
//! With the slice's order as the other coordinate, 70 × 24 pairs fall into 180 classes. A cube in
//! class 7 whose layers are then in the orders 2 and 5 is at row 7, column 2 × 24 + 5.

use super::coarse::Coarse;
use crate::buffer::{Arena, room_for};
use crate::coord::{Classes, Layers, Order, Symmetric, UdSymmetry};
use crate::table::GenerateError;
use crate::table::pruning::{self, Distances};

const ORDER_CLASSES: usize = 2768;

const COLUMNS: usize = Order::<false>::WITHIN_LAYERS;

/// The entries of a tiny table.
pub(super) type CoarseRows<'a> = Coarse<'a, COLUMNS, 3>;

/// Finds entries, which are [`Distances`] or [`CoarseRows`].
#[derive(Clone, Copy)]
pub(super) struct Layered<'a, const EDGES: bool, C>(Classes<'a, (Layers<EDGES>, C)>);

impl<'a, const EDGES: bool, C: Symmetric> Layered<'a, EDGES, C> {
    pub const CLASSES_LEN: usize = Classes::<(Layers<EDGES>, C)>::LEN;

    /// The scratch that [`fill`](Self::fill) needs.
    pub const SCRATCH_LEN: usize = room_for::<u8>(Classes::<Order<EDGES>>::LEN)
        + room_for::<u8>(Distances::<C>::len(ORDER_CLASSES))
        + pruning::scratch_len::<C>(ORDER_CLASSES);

    /// The bytes of distances, where there are that many classes.
    pub const fn len(classes: usize) -> usize {
        classes * COLUMNS / 2
    }

    #[inline(always)]
    pub fn new(classes: &'a [u8]) -> Self {
        Self(Classes::new(classes))
    }

    #[inline(always)]
    fn locate(&self, order: Order<EDGES>, other: C) -> (usize, usize) {
        let class = self.0.get((order.layers(), other));
        (class.number, order.transform(class.symmetry).index_within_layers())
    }

    /// Where the entry is, among [`Distances`].
    #[inline(always)]
    pub fn position(&self, order: Order<EDGES>, other: C) -> usize {
        let (row, column) = self.locate(order, other);
        row * COLUMNS + column
    }

    #[inline(always)]
    pub fn exact(&self, distances: &[u8], order: Order<EDGES>, other: C) -> u8 {
        Distances::<()>::new(distances).at(self.position(order, other))
    }

    #[inline(always)]
    pub fn coarse(&self, distances: &CoarseRows<'_>, order: Order<EDGES>, other: C) -> u8 {
        let (row, column) = self.locate(order, other);
        distances.get(row, column)
    }

    /// Has `search` fill a table whose rows are the classes of whole orders, given the classes, the
    /// table and scratch, and rearranges that.
    pub fn fill(
        (classes, distances): (&mut [u8], &mut [u8]),
        scratch: &mut [u8],
        search: impl FnOnce(
            Classes<'_, Order<EDGES>>,
            &mut [u8],
            &mut [u8],
        ) -> Result<(), GenerateError>,
    ) -> Result<(), GenerateError> {
        let mut arena = Arena::new(scratch, Self::SCRATCH_LEN)?;
        let orders = Classes::fill(arena.take(Classes::<Order<EDGES>>::LEN), &UdSymmetry::ALL);
        let table = arena.take(Distances::<C>::len(ORDER_CLASSES));
        search(orders, table, arena.take(pruning::scratch_len::<C>(ORDER_CLASSES)))?;

        let table = Distances::new(table);
        let rows = Classes::<(Layers<EDGES>, C)>::fill(classes, &UdSymmetry::ALL);
        assert_eq!(distances.len(), Self::len(rows.representatives().count()));
        for ((layers, other), row) in rows.representatives().zip(distances.chunks_mut(Self::len(1)))
        {
            let distance = |column| {
                let class = orders.get(layers.order(column));
                table.get(class.number, other.transform(class.symmetry))
            };
            for (index, byte) in row.iter_mut().enumerate() {
                *byte = distance(2 * index) | distance(2 * index + 1) << 4;
            }
        }
        Ok(())
    }
}
