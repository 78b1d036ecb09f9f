//! One property suite for every back end, against the plain cube model.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use super::{Backend, EdgeSelector, EdgeSelectors, Lanes, MARK, Packed, Selector, Simd, WithSimd};
use crate::Turn;
use crate::cube::Pieces;

fn scrambled(rng: &mut Pcg64) -> Pieces {
    Pieces::of_turns((0..40).map(|_| Turn::ALL[rng.next_u32() as usize % 18]))
}

macro_rules! property {
    ($name:ident, |$simd:ident, $rng:ident| $body:block) => {
        #[test]
        fn $name() {
            struct Property;
            impl WithSimd for Property {
                type Output = ();
                fn with(self, $simd: impl Simd) {
                    let $rng = &mut Pcg64::seed_from_u64(48);
                    (0..500).for_each(|_| $simd.run(|| $body));
                }
            }
            for backend in Backend::available() {
                std::println!("{backend}");
                backend.run(Property);
            }
        }
    };
}

property!(composes_like_the_model, |simd, rng| {
    let (first, second) = (scrambled(rng), scrambled(rng));
    let product = simd.compose(&Packed::new(&first), &Packed::new(&second));
    assert_eq!(product, Packed::new(&first.compose(&second)));
});

property!(relabels_like_a_product_and_a_mask, |simd, rng| {
    let (first, second) = (scrambled(rng), scrambled(rng));
    let (mut values, cube) = (Packed::new(&first), Packed::new(&second));
    let mut expected = Packed::new(&first.compose(&second));
    values.edges[12] = rng.next_u32() as u8 % 32;
    expected.edges[12] = values.edges[12];
    let mut lane =
        |pieces| core::array::from_fn(|i| if i < pieces { rng.next_u32() as u8 } else { 0xFF });
    let kept = Packed { edges: lane(12), corners: lane(8) };
    for slot in 0..16 {
        expected.edges[slot] &= kept.edges[usize::from(cube.edges[slot] & 15)];
        expected.corners[slot] &= kept.corners[usize::from(cube.corners[slot] & 15)];
    }
    assert_eq!(simd.relabel(&super::Labels { values, kept }, &cube), expected);
});

property!(selects_edges_like_single_tests, |simd, rng| {
    let edges = Packed::new(&scrambled(rng)).edges;
    let masks = core::array::from_fn(|_| 1 << (rng.next_u32() % 8));
    let each: [_; 3] = core::array::from_fn(|_| EdgeSelector {
        slots: core::array::from_fn(|_| (rng.next_u32() % 12) as u8),
        relabel: core::array::from_fn(|_| rng.next_u32() as u8),
        inverted: rng.next_u32(),
    });
    let selectors = EdgeSelectors::new(masks, each);
    for (which, EdgeSelector { slots, relabel, inverted }) in each.into_iter().enumerate() {
        let bits = simd.select_edges(&edges, &selectors, which) ^ inverted;
        for i in 0..32 {
            let edge = edges[usize::from(slots[i])];
            let label = edge ^ relabel[usize::from(edge & 15)];
            assert_eq!(bits >> i & 1 == 1, label & masks[i] != 0);
        }
    }
});

property!(selects_like_single_tests, |simd, rng| {
    let word = rng.next_u64();
    let mut bytes = |mask: u8| core::array::from_fn(|_| rng.next_u32() as u8 & mask);
    let selector = Selector { sources: bytes(7), masks: bytes(0x83), expected: bytes(0x81) };
    let bits = simd.select(word, &selector);
    for i in 0..32 {
        let masked = word.to_le_bytes()[usize::from(selector.sources[i])] & selector.masks[i];
        assert_eq!(bits >> i & 1 == 1, masked == selector.expected[i]);
    }
});

property!(compresses_like_a_filter, |simd, rng| {
    let marked = [rng.next_u32(), 0, u32::MAX][(rng.next_u32() % 20).saturating_sub(17) as usize];
    let items: Lanes = core::array::from_fn(|i| rng.next_u32() % MARK + MARK * (marked >> i & 1));
    let mut kept = Lanes::default();
    let count = simd.compress(&items, &mut kept);
    assert!(kept[..count].iter().eq(items.iter().filter(|&&item| item >= MARK)));
});

#[test]
fn bits_are_those_of_shifts() {
    for n in 0..32 {
        assert_eq!(super::bit(n), 1 << n);
        assert_eq!([1 << n, !(1 << n)].map(|word| super::bit_of(word, n)), [1, 0]);
    }
}

#[test]
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
fn gathers_like_indexing_and_stays_within_the_table() {
    let rng = &mut Pcg64::seed_from_u64(48);
    let table: [u32; 100] = core::array::from_fn(|_| rng.next_u32());
    let indices: [u32; 64] = core::array::from_fn(|i| rng.next_u32() >> [0, 26][i % 2]);
    let mut column = [7; 48];
    super::gather(&table, &mut column, &indices, u32::saturating_add);
    let word = |index: u32| *table.get(index.saturating_add(7) as usize).unwrap_or(&table[99]);
    assert_eq!(column, indices.map(word)[..48]);
}

#[test]
fn the_example_of_a_packed_cube_is_true() {
    let cube = Packed::new(Pieces::of_turn(Turn::F));
    assert_eq!((cube.edges[0], cube.corners[0]), (0x19, 0x14));
}
