//! Sixteen bytes of a slab: 62 entries of two bits, and the least of their distances.
//!
//! An entry is how far its distance exceeds the table's base, up to 3. Few are 0, and those are
//! seldom in one block, so the block's least distance is a good bound for them.

use bytemuck::{Pod, Zeroable};

/// Two little-endian words, with the low and the high bit of each entry. Their top two bits are the
/// low and the high half of the least distance.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Block([[u8; 8]; 2]);

const ENTRY_BITS: u64 = (1 << Block::ENTRIES) - 1;

impl Block {
    pub const ENTRIES: usize = 62;

    /// The greatest entry. It stands for that distance or more.
    pub const FAR: u8 = 3;

    /// Every entry is far, and the least distance is 15.
    pub const BLANK: Self = Self([[u8::MAX; 8]; 2]);

    #[inline(always)]
    fn words(self) -> [u64; 2] {
        self.0.map(u64::from_le_bytes)
    }

    #[inline(always)]
    fn least(self) -> u8 {
        let [low, high] = self.words().map(|word| (word >> Self::ENTRIES) as u8);
        low | high << 2
    }

    /// A lower bound on the distance of an entry.
    #[inline(always)]
    pub fn bound(self, entry: u32, base: u8) -> u8 {
        let [low, high] = self.words().map(|word| (word.wrapping_shr(entry) & 1) as u8);
        let excess = low + 2 * high;
        core::hint::select_unpredictable(excess == 0, self.least(), base + excess)
    }

    /// A bit for each entry that is not far.
    pub fn reached(self) -> u64 {
        let [low, high] = self.words();
        !(low & high) & ENTRY_BITS
    }

    /// Gives `distance` to those of `entries` that are still far. Distances come in increasing order.
    pub fn reach(&mut self, entries: u64, distance: u8, base: u8) {
        let new = entries & ENTRY_BITS & !self.reached();
        let least = if new == 0 { self.least() } else { self.least().min(distance) };
        let (excess, words) = (distance.saturating_sub(base), self.words());
        self.0 = [0, 1].map(|half| {
            let cleared = if excess >> half & 1 == 0 { new } else { 0 };
            let top = u64::from(least >> (2 * half) & 3) << Self::ENTRIES;
            (words[half] & ENTRY_BITS & !cleared | top).to_le_bytes()
        });
    }

    /// How many entries hold each value.
    pub fn counts(self) -> [u32; 4] {
        let [low, high] = self.words();
        [!low & !high, low & !high, !low & high, low & high]
            .map(|is| (is & ENTRY_BITS).count_ones())
    }
}
