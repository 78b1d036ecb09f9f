//! How likely each sticker is to have each colour, given that the stickers make up the pieces.
//!
//! The exact answer sums over every arrangement. Sinkhorn's scaling comes close: it weights the
//! pieces until each is used once in all. Twists, flips and parity are left out, so they remain a
//! check on the fit.

use super::assignment::MAX;
use super::fillings::{self, ORBITS};
use crate::Face;
use crate::format::slots::centre;

/// A number for each place and colour.
pub(super) type ByColour = [[f32; 6]; 54];

/// More would change little, since the fit is repeated anyway.
const SCALINGS: usize = 4;

/// The shares of stickers that make up one of each piece.
#[inline(never)]
pub(super) fn among_pieces(odds: &ByColour, shares: &mut ByColour) {
    shares.as_flattened_mut().fill(0.0);
    Face::ALL.into_iter().for_each(|face| shares[centre(face)][face.index()] = 1.0);
    for slots in ORBITS {
        let ways = slots[0].stickers().len();
        let odds_in = |slot| fillings::values(slot, odds, |one: f32, other| one * other);
        let mut table = [[0.0; MAX]; MAX];
        for (row, &slot) in table.iter_mut().zip(slots) {
            for (sum, turned) in row.iter_mut().zip(odds_in(slot).chunks(ways)) {
                *sum = turned.iter().sum();
            }
        }
        let table = &table[..slots.len()];
        let weights = piece_weights(table);
        for (row, &slot) in table.iter().zip(slots) {
            let (scale, odds) = (1.0 / dot(row, &weights), odds_in(slot));
            let pieces = odds.chunks(ways).zip(fillings::colours(slot).chunks(ways));
            for (((odds, colours), weight), sum) in pieces.zip(&weights).zip(row) {
                // Most pieces are out of the question.
                if sum * weight * scale > 0.002 {
                    for (odds, colours) in odds.iter().zip(colours) {
                        for (sticker, colour) in slot.stickers().iter().zip(colours) {
                            shares[sticker.place()][colour.index()] += odds * weight * scale;
                        }
                    }
                }
            }
        }
    }
}

#[inline(never)]
fn dot(one: &[f32; MAX], other: &[f32; MAX]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Weights under which the slots, with these odds for each piece, want each piece about once.
fn piece_weights(table: &[[f32; MAX]]) -> [f32; MAX] {
    let mut weights = [1.0; MAX];
    for _ in 0..SCALINGS {
        let mut demand = [0.0; MAX];
        for row in table {
            let scale = 1.0 / dot(row, &weights);
            demand.iter_mut().zip(row).for_each(|(demand, odds)| *demand += odds * scale);
        }
        (0..table.len()).for_each(|piece| weights[piece] = 1.0 / demand[piece]);
    }
    weights
}

/// The shares of stickers that need not make up any pieces.
#[inline(never)]
pub(super) fn alone(odds: &ByColour, shares: &mut ByColour) {
    for (shares, odds) in shares.iter_mut().zip(odds) {
        let scale = 1.0 / odds.iter().sum::<f32>();
        *shares = odds.map(|odds| odds * scale);
    }
    for face in Face::ALL {
        shares[centre(face)] = [0.0; 6];
        shares[centre(face)][face.index()] = 1.0;
    }
}
