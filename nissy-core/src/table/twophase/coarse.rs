//! Distances at three to five to a byte, for the smallest flash.
//!
//! Few entries are near the goal, and few searches ask about far ones. So an entry tells apart only
//! the distances just above a base: digit 0 means at most the base, digit `n` means base + `n`, and
//! the greatest digit also means anything more.
//!
//! # Packing
//!
//! At three entries to a byte there are six digits, as 6³ = 216 fits in one. The digits 4, 1, 5 make
//! the number 155 in base 6, but to take that apart needs division, which small processors lack. So
//! the byte holds 155/216 of 256, rounded up: 184. As a fraction, 184/256 is 0.415... in base 6, and
//! each multiplication by 6 pushes one digit out of the top of the byte:
//!
//! ```text
//! 184 * 6 = 4 * 256 + 80
//!  80 * 6 = 1 * 256 + 224
//! 224 * 6 = 5 * 256 + 64
//! ```

use crate::table::pruning::{self, Distances, FAR};

/// Rows of `COLUMNS` digits, `PER_BYTE` to a byte, after a byte that holds the base.
#[derive(Clone, Copy)]
pub(super) struct Coarse<'a, const COLUMNS: usize, const PER_BYTE: usize> {
    base: u8,
    rows: &'a [u8],
}

impl<'a, const COLUMNS: usize, const PER_BYTE: usize> Coarse<'a, COLUMNS, PER_BYTE> {
    const RADIX: u8 = const_find!(|radix| (radix + 1_usize).pow(PER_BYTE as u32) > 256) as u8;
    const ROW_LEN: usize = COLUMNS.div_ceil(PER_BYTE);

    /// The bytes that `rows` rows take.
    pub const fn len(rows: usize) -> usize {
        1 + rows * Self::ROW_LEN
    }

    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { base: bytes[0] & FAR, rows: &bytes[1..] }
    }

    /// A lower bound on the distance. One multiplication drops the digits before the entry's, and
    /// another [pushes it out](self#packing).
    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> u8 {
        // This is `column / PER_BYTE`.
        let offset = (column * (1_usize << 16).div_ceil(PER_BYTE)) >> 16;
        let Some(&byte) = self.rows.get(row * Self::ROW_LEN + offset) else { return FAR };
        let powers = const { const_array![0; 8; |place| Self::RADIX.wrapping_pow(place as u32)] };
        let fraction = byte.wrapping_mul(powers[(column - offset * PER_BYTE) & 7]);
        match ((u16::from(fraction) * u16::from(Self::RADIX)) >> 8) as u8 {
            0 => 0,
            digit => self.base + digit,
        }
    }

    /// Fills `bytes` from the same rows at four bits an entry.
    pub fn pack(bytes: &mut [u8], exact: &[u8]) {
        // The greatest digit stands for about the median: the last distance that over four entries
        // in seven are at, or beyond.
        let (counts, mut nearer) = (pruning::count(exact), 0);
        let is_rare = |&&count: &&u64| {
            nearer += count;
            7 * nearer < 3 * 2 * exact.len() as u64
        };
        let top = counts.as_slice().iter().take_while(is_rare).count() as u8;
        let (base, radix) = (top.saturating_sub(Self::RADIX - 1), u32::from(Self::RADIX));
        bytes[0] = base;
        for (row, exact) in
            bytes[1..].chunks_mut(Self::ROW_LEN).zip(exact.chunks(COLUMNS.div_ceil(2)))
        {
            let exact = Distances::<()>::new(exact);
            let digit = |column| exact.at(column).saturating_sub(base).min(Self::RADIX - 1);
            for (byte, first) in row.iter_mut().zip((0..).step_by(PER_BYTE)) {
                let value = (first..first + PER_BYTE)
                    .fold(0, |value, column| value * radix + u32::from(digit(column)));
                *byte = (value * 256).div_ceil(radix.pow(PER_BYTE as u32)) as u8;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{vec, vec::Vec};

    fn keeps_the_middle_distances<const COLUMNS: usize, const PER_BYTE: usize>(
        kept: core::ops::RangeInclusive<u8>,
    ) {
        let exact: Vec<u8> = (0..9 * COLUMNS.div_ceil(2)).map(|i| (i * 101) as u8).collect();
        let mut bytes = vec![0; Coarse::<COLUMNS, PER_BYTE>::len(9)];
        Coarse::<COLUMNS, PER_BYTE>::pack(&mut bytes, &exact);
        let coarse = Coarse::<COLUMNS, PER_BYTE>::new(&bytes);
        for (row, column) in (0..9).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
            let distance =
                Distances::<()>::new(&exact).at(row * COLUMNS.next_multiple_of(2) + column);
            let expected = if distance < *kept.start() { 0 } else { distance.min(*kept.end()) };
            assert_eq!(coarse.get(row, column), expected);
        }
    }

    #[test]
    fn packing_keeps_the_middle_distances() {
        keeps_the_middle_distances::<576, 3>(2..=6);
        keeps_the_middle_distances::<2048, 4>(4..=6);
        keeps_the_middle_distances::<2187, 5>(5..=6);
    }
}
