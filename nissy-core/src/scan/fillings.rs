//! The colours that a slot can show: each piece that fits, each way round.

use crate::format::Slot;
use crate::{Corner, Edge, Face};

/// The corners, and the edges.
pub(super) const ORBITS: [&[Slot]; 2] = [Slot::ALL.split_at(8).0, Slot::ALL.split_at(8).1];

/// For each of [`Slot::fillings`], the colours of [`Slot::stickers`]. An edge's third means nothing.
pub(super) fn colours(slot: Slot) -> &'static [[Face; 3]; 24] {
    const fn turned<const N: usize>(faces: [Face; N], turns: usize) -> [Face; 3] {
        const_array![Face::U; 3; |sticker| faces[(sticker + N - turns) % N]]
    }
    static CORNERS: [[Face; 3]; 24] =
        const_array![[Face::U; 3]; 24; |i| turned(Corner::ALL[i / 3].faces(), i % 3)];
    static EDGES: [[Face; 3]; 24] =
        const_array![[Face::U; 3]; 24; |i| turned(Edge::ALL[i / 2].faces(), i % 2)];
    if let Slot::Corner(_) = slot { &CORNERS } else { &EDGES }
}

/// For each filling of `slot`, its stickers' values in `table`, joined.
#[inline(never)]
pub(super) fn values<T: Copy, V: Copy + Default + From<T>>(
    slot: Slot,
    table: &[[T; 6]; 54],
    join: impl Fn(V, V) -> V,
) -> [V; 24] {
    let [first, second, third @ ..] = slot.stickers() else { return [V::default(); 24] };
    let (first, second) = (&table[first.place()], &table[second.place()]);
    let third = third.first().map(|third| &table[third.place()]);
    let mut values = [V::default(); 24];
    for (value, [a, b, c]) in values.iter_mut().zip(colours(slot)) {
        let two = join(first[a.index()].into(), second[b.index()].into());
        *value = third.map_or(two, |third| join(two, third[c.index()].into()));
    }
    values
}
