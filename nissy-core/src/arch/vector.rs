//! The primitives, written once for any vector of 16 or 32 bytes.

use super::{EdgeSelectors, Labels, Lanes, Packed, Portable, Selector, Simd};

/// Bytewise operations on vectors. Holding a value proves that the processor has them.
pub(crate) trait Vectors: Copy + Send + Sync {
    type Vector: bytemuck::Pod;

    /// See [`Simd::run`].
    fn enable<R>(self, stage: impl FnOnce() -> R) -> R;
    /// The same 16 bytes in each lane.
    fn repeat(self, lane: &[u8; 16]) -> Self::Vector;
    /// The same 8 bytes throughout.
    fn repeat_word(self, word: u64) -> Self::Vector;
    /// The bytes of each lane of `table` that the low halves of `indices`, all below 128, name.
    fn shuffle(self, table: Self::Vector, indices: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// A bit for each byte, set where the two are equal.
    fn equal_bits(self, a: Self::Vector, b: Self::Vector) -> u32;

    /// [`shuffle`](Self::shuffle), for indices below 16.
    #[inline(always)]
    fn pick(self, table: Self::Vector, indices: Self::Vector) -> Self::Vector {
        self.shuffle(table, indices)
    }

    /// See [`Simd::compress`].
    #[inline(always)]
    fn compress_words(self, items: &Lanes, kept: &mut Lanes) -> usize {
        Portable.compress(items, kept)
    }
}

/// The bits of a byte that hold its flip or twist.
const ORIENTATIONS: [u8; 32] = [0x30; 32];
/// The orientation that is the same as none: two flips, or three twists.
const MODULI: [u8; 32] = const_array![0; 32; |i| if i < 16 { 0x20 } else { 0x30 }];

/// Where each vector starts within 32 bytes.
#[inline(always)]
fn starts<V: Vectors>() -> impl Iterator<Item = usize> {
    (0..32 / size_of::<V::Vector>()).map(|part| part * size_of::<V::Vector>())
}

#[inline(always)]
fn load<V: Vectors>(bytes: &[u8], start: usize) -> V::Vector {
    bytemuck::pod_read_unaligned(&bytes[start..][..size_of::<V::Vector>()])
}

impl<V: Vectors> Simd for V {
    #[inline(always)]
    fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        self.enable(stage)
    }

    #[inline(always)]
    fn compose(self, first: &Packed, second: &Packed) -> Packed {
        let mut result = Packed::SOLVED;
        for start in starts::<V>() {
            let moves = load::<V>(bytemuck::bytes_of(second), start);
            let moved = self.shuffle(load::<V>(bytemuck::bytes_of(first), start), moves);
            let sum = self.add(moved, self.and(moves, load::<V>(&ORIENTATIONS, start)));
            // Below the modulus the difference wraps round, and so is the larger.
            let reduced = self.min(sum, self.sub(sum, load::<V>(&MODULI, start)));
            bytemuck::bytes_of_mut(&mut result)[start..][..size_of::<V::Vector>()]
                .copy_from_slice(bytemuck::bytes_of(&reduced));
        }
        result
    }

    #[inline(always)]
    fn relabel(self, labels: &Labels, cube: &Packed) -> Packed {
        let mut result = self.compose(&labels.values, cube);
        for start in starts::<V>() {
            let part = |packed: &Packed| load::<V>(bytemuck::bytes_of(packed), start);
            let masked = self.and(part(&result), self.shuffle(part(&labels.kept), part(cube)));
            bytemuck::bytes_of_mut(&mut result)[start..][..size_of::<V::Vector>()]
                .copy_from_slice(bytemuck::bytes_of(&masked));
        }
        result
    }

    #[inline(always)]
    fn select_edges<const N: usize>(
        self,
        edges: &[u8; 16],
        selectors: &EdgeSelectors<N>,
        which: usize,
    ) -> u32 {
        let (edges, selector) = (self.repeat(edges), &selectors.selectors[which]);
        let labels = self.xor(edges, self.shuffle(self.repeat(&selector.relabel), edges));
        let mut bits = 0;
        for start in starts::<V>() {
            let picked = self.pick(labels, load::<V>(&selector.slots, start));
            let masked = self.and(picked, load::<V>(&selectors.masks, start));
            bits |= self.equal_bits(masked, load::<V>(&selectors.expected[which], start)) << start;
        }
        bits
    }

    #[inline(always)]
    fn select(self, word: u64, selector: &Selector) -> u32 {
        let bytes = self.repeat_word(word);
        let mut bits = 0;
        for start in starts::<V>() {
            let picked = self.pick(bytes, load::<V>(&selector.sources, start));
            let masked = self.and(picked, load::<V>(&selector.masks, start));
            bits |= self.equal_bits(masked, load::<V>(&selector.expected, start)) << start;
        }
        bits
    }

    #[inline(always)]
    fn compress(self, items: &Lanes, kept: &mut Lanes) -> usize {
        self.compress_words(items, kept)
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        Portable.prefetch(address);
    }
}

/// Implements methods of [`Vectors`] as one expression of intrinsics each.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the processor has these instructions, none of which takes
            // a pointer.
            unsafe { $body }
        }
    )*};
}
pub(super) use intrinsics;
