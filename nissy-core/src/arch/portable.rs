//! The primitives in plain integer code.

use super::{EdgeSelector, EdgeSelectors, LANES, Labels, Lanes, MARK, Packed, Selector, Simd};

/// The back end that runs anywhere.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

/// The lowest bit of each byte.
const ONES: u64 = 0x0101_0101_0101_0101;

/// An [`EdgeSelector`] as tables. The edge in a slot inverts the bits that are in both of their
/// entries, so a selection takes 12 steps rather than 32.
#[derive(Clone, Copy)]
pub(super) struct EdgeTables {
    /// The bits whose test this edge would pass.
    of_edge: [u32; 32],
    /// The bits that look at this slot.
    of_slot: [u32; 12],
    inverted: u32,
}

/// The bits, of 32, for which a condition holds.
macro_rules! bits_where {
    (|$bit:ident| $holds:expr) => {{
        let (mut bits, mut $bit) = (0, 0);
        while $bit < 32 {
            bits |= ($holds as u32) << $bit;
            $bit += 1;
        }
        bits
    }};
}

impl EdgeTables {
    pub const ZERO: Self = Self { of_edge: [0; 32], of_slot: [0; 12], inverted: 0 };

    pub const fn new(masks: &[u8; 32], selector: &EdgeSelector) -> Self {
        let EdgeSelector { slots, relabel, inverted } = *selector;
        assert!(bits_where!(|bit| masks[bit].is_power_of_two() && slots[bit] < 12) == u32::MAX);
        Self {
            of_edge: const_array![0; 32; |edge| {
                let label = edge as u8 ^ relabel[edge & 15];
                bits_where!(|bit| label & masks[bit] != 0)
            }],
            of_slot: const_array![0; 12; |slot| bits_where!(|bit| slots[bit] as usize == slot)],
            inverted,
        }
    }
}

/// The bytes of `from` that `indices` name, as a little-endian word.
#[inline(always)]
fn gather(from: &[u8; 16], indices: &[u8]) -> u64 {
    let mut word = 0;
    for (place, &index) in indices.iter().enumerate() {
        word |= u64::from(from[usize::from(index & 15)]) << (8 * place);
    }
    word
}

#[inline(always)]
fn words(lane: &[u8; 16]) -> [u64; 2] {
    bytemuck::cast::<_, [[u8; 8]; 2]>(*lane).map(u64::from_le_bytes)
}

#[inline(always)]
fn lane(low: u64, high: u64) -> [u8; 16] {
    bytemuck::cast([low.to_le_bytes(), high.to_le_bytes()])
}

impl Simd for Portable {
    #[inline(never)]
    fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        stage()
    }

    #[inline(always)]
    fn compose(self, first: &Packed, second: &Packed) -> Packed {
        let [low, high] = words(&second.edges);
        let low = gather(&first.edges, &second.edges[..8]) ^ low & (ONES << 4);
        let high = gather(&first.edges, &second.edges[8..12]) ^ high & (ONES << 4);
        let sum = gather(&first.corners, &second.corners[..8])
            + (words(&second.corners)[0] & (0x30 * ONES));
        // Adding one twist carries into bit 6 just where the twist has reached 3.
        let overflows = (sum + (ONES << 4)) >> 6 & ONES;
        Packed {
            edges: lane(low, high | words(&Packed::SOLVED.edges)[1] >> 32 << 32),
            corners: lane(sum - overflows * 0x30, words(&Packed::SOLVED.corners)[1]),
        }
    }

    #[inline(always)]
    fn relabel(self, Labels { values, kept }: &Labels, cube: &Packed) -> Packed {
        let Packed { edges, corners } = self.compose(values, cube);
        let ([low, high], spare) = (words(&edges), words(&values.edges)[1] >> 32 << 32);
        Packed {
            edges: lane(
                low & gather(&kept.edges, &cube.edges[..8]),
                high & gather(&kept.edges, &cube.edges[8..12]) | spare,
            ),
            corners: lane(
                words(&corners)[0] & gather(&kept.corners, &cube.corners[..8]),
                words(&corners)[1],
            ),
        }
    }

    #[inline(always)]
    fn select_edges<const N: usize>(
        self,
        edges: &[u8; 16],
        selectors: &EdgeSelectors<N>,
        which: usize,
    ) -> u32 {
        let tables = &selectors.portable[which];
        let mut bits = tables.inverted;
        for (&edge, of_slot) in edges.iter().zip(tables.of_slot) {
            bits ^= tables.of_edge[usize::from(edge & 31)] & of_slot;
        }
        bits
    }

    #[inline(always)]
    fn select(self, word: u64, selector: &Selector) -> u32 {
        let bytes = lane(word, word);
        let eight_tests = |part: usize| {
            let eight = |of: &[u8; 32]| u64::from_le_bytes(of.as_chunks().0[part]);
            let picked = gather(&bytes, &selector.sources[8 * part..][..8]);
            let wrong = picked & eight(&selector.masks) ^ eight(&selector.expected);
            let failed = (((wrong & (0x7f * ONES)) + 0x7f * ONES) | wrong) >> 7;
            // The product collects the low bit of each byte in its top byte.
            ((!failed & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        u32::from_le_bytes(core::array::from_fn(eight_tests))
    }

    #[inline(always)]
    fn compress(self, items: &Lanes, kept: &mut Lanes) -> usize {
        let mut count = 0;
        for &item in items {
            kept[count % LANES] = item;
            count += (item / MARK) as usize;
        }
        count
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // Stable Rust has no portable prefetch, so use the one that every such processor has.
        cfg_select! {
            all(target_arch = "x86_64", target_feature = "sse2") => super::x86::prefetch(address),
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
                super::neon::prefetch(address)
            }
            _ => {
                let _ = address;
            }
        }
    }
}
