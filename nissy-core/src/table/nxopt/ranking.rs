//! From the bytes of a cube to small numbers: one bit of each is collected, and the word is ranked.

/// Bit number `bit` of each of the eight bytes of `word`.
#[inline(always)]
pub(super) fn bit_of_each(word: u64, bit: u32) -> usize {
    // The product collects the low bit of each byte in its top byte.
    ((word >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize
}

/// The sum of four small bytes, each times its weight. No partial sum may reach 256.
#[inline(always)]
pub(super) fn weighted_sum(bytes: u32, weights: [u8; 4]) -> usize {
    (bytes.wrapping_mul(u32::from_be_bytes(weights)) >> 24) as usize
}

/// Numbers `MEMBERS` of the words below `WORDS`, in increasing order.
pub(super) struct Ranking<const WORDS: usize, const MEMBERS: usize> {
    pub ranks: [u16; WORDS],
    pub members: [u16; MEMBERS],
}

/// The [`Ranking`] of the words that meet a condition.
macro_rules! ranking {
    (|$word:ident| $is_member:expr) => {{
        let mut ranking = Ranking { ranks: [0; _], members: [0; _] };
        let (mut $word, mut rank) = (0_usize, 0);
        while rank < ranking.members.len() {
            if $is_member {
                (ranking.ranks[$word], ranking.members[rank]) = (rank as u16, $word as u16);
                rank += 1;
            }
            $word += 1;
        }
        ranking
    }};
}

/// Four slots of twelve.
pub(super) static FOUR_OF_TWELVE: Ranking<4096, 495> = ranking!(|word| word.count_ones() == 4);

/// Four slots of eight.
pub(super) static FOUR_OF_EIGHT: Ranking<256, 70> = ranking!(|word| word.count_ones() == 4);

/// The orders of four pieces, as digits in base 4.
pub(super) static ORDERS: Ranking<256, 24> = ranking!(|word| {
    1 << (word & 3) | 1 << (word >> 2 & 3) | 1 << (word >> 4 & 3) | 1 << (word >> 6) == 15
});
