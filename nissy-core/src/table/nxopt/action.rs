//! What turns and symmetries do to the edges' keys, as tables for the generator.
//!
//! Given the slice's places, each acts on the order and on the flips apart, and on the flips it moves
//! bits and toggles some. So their image is the XOR of two entries, for the low six and for the rest.

use bytemuck::{Pod, Zeroable};

use super::edges::{Edges, Key, PLACES};
use crate::arch::{Packed, Portable};
use crate::cube::Pieces;

/// What one turn or symmetry does to every key.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Action([AtPlaces; PLACES]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct AtPlaces {
    places: u16,
    low_flips: [u16; 64],
    high_flips: [u16; 32],
    orders: [u8; 24],
}

impl Action {
    /// Tabulates `act`.
    pub fn fill(&mut self, edges: Edges, act: impl Fn(&Pieces) -> Pieces) {
        for (places, table) in self.0.iter_mut().enumerate() {
            let image = |order, flips| {
                edges
                    .key(Portable, &Packed::new(&act(&edges.example(Key { places, order, flips }))))
            };
            let origin = image(0, 0);
            table.places = origin.places as u16;
            for (entry, order) in table.orders.iter_mut().zip(0..edges.orders()) {
                *entry = image(order, 0).order as u8;
            }
            for (entry, flips) in table.low_flips.iter_mut().zip(0..edges.flips()) {
                *entry = image(0, flips).flips as u16;
            }
            for (entry, flips) in table.high_flips.iter_mut().zip((0..edges.flips()).step_by(64)) {
                *entry = (image(0, flips).flips ^ origin.flips) as u16;
            }
        }
    }

    /// The image of the keys that have the places and the order of `key`: any one of them, and the
    /// map of their flips.
    #[inline(always)]
    pub fn at(&self, key: Key) -> (Key, impl Fn(usize) -> usize) {
        let table = &self.0[key.places];
        let image =
            Key { places: table.places.into(), order: table.orders[key.order].into(), flips: 0 };
        (image, |flips| {
            usize::from(table.low_flips[flips % 64] ^ table.high_flips[flips / 64 % 32])
        })
    }
}
