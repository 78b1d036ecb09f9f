//! One property suite for every back end, against the plain cube model.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use super::{Backend, EdgeBit, Frame, Packed, Selector, Simd, WithSimd};
use crate::cube::Pieces;
use crate::{Symmetry, Turn};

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

property!(reads_the_edges_of_each_image, |simd, rng| {
    let cube = scrambled(rng);
    let edges = Packed::new(&cube).edges;
    for symmetry in Symmetry::ALL {
        let image = cube.transform(symmetry);
        let is_set = |bit: EdgeBit| {
            let edge = image.edges[usize::from(bit.slot)];
            match bit.mask {
                EdgeBit::IN_S => (4..8).contains(&(edge & 15)),
                EdgeBit::IN_E => (8..12).contains(&(edge & 15)),
                _ => edge >= 16,
            }
        };
        let frame = Frame::new(symmetry);
        let bits = simd.edge_bits(&edges, &frame);
        assert_eq!(core::array::from_fn(|i| bits >> i & 1 == 1), EdgeBit::ALL.map(is_set));
        assert_eq!(frame.last_flip(&edges), is_set(EdgeBit::LAST_FLIP));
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
