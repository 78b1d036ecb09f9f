//! The 11-byte binary format of Twizzle and cubing.js, as bytes or in hexadecimal.
//!
//! The format can also hold how each centre is twisted. A [`Cube`] has plain centres, so that field
//! is skipped on reading, and marked as absent on writing.
//!
//! ```
//! use nissy_core::format::twizzle;
//!
//! let cube = twizzle::parse("14 ef ec 00 00 0b 7c 00 00 00 00")?;
//! assert_eq!(cube, "U".parse()?);
//! assert_eq!(twizzle::from_bytes(twizzle::to_bytes(cube))?, cube);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt;

use super::content::{Content, Word};
use super::{Format, ParseError, Slot};
use crate::cube::{Pieces, permutation, rank};
use crate::{Corner, Cube, Edge, Face, Orientation};

/// The number of bytes in a cube.
pub const LEN: usize = 11;

const EDGES: [Slot; 12] = {
    use Edge::{BL, BR, DB, DF, DL, DR, FL, FR, UB, UF, UL, UR};
    let edges = [UF, UR, UB, UL, DF, DR, DB, DL, FR, FL, BR, BL];
    const_array![Slot::ALL[0]; 12; |i| Slot::Edge(edges[i])]
};

const CORNERS: [Slot; 8] = {
    use Corner::{DBL, DBR, DFL, DFR, UBL, UBR, UFL, UFR};
    let corners = [UFR, UBR, UBL, UFL, DFR, DFL, DBL, DBR];
    const_array![Slot::ALL[0]; 8; |i| Slot::Corner(corners[i])]
};

const CENTRES: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

/// The bits of each field, from the first byte's highest: the edges' order and flips, the corners'
/// order and twists, the centres on top and on the left, and the centres' twists.
///
/// After U the bytes are `14 ef ec 00 00 0b 7c 00 00 00 00`. Their first 29 bits are 43,908,480, or
/// 11! + 10! + 9!, the rank of the order 1, 2, 3, 0, 4 and so on. The corners' 16 bits are 5880, or
/// 7! + 6! + 5!, and every other field is 0.
const WIDTHS: [u32; 7] = [29, 12, 16, 13, 3, 2, 13];

/// The top centre when the format does not say how the cube is held.
const ANY_CENTRE: u32 = 7;

/// The centres that can be on the left when `top` is on top.
fn around(top: Face) -> impl Iterator<Item = Face> {
    CENTRES.into_iter().filter(move |face| face.axis() != top.axis())
}

fn index_in<T: PartialEq>(all: impl IntoIterator<Item = T>, wanted: T) -> u32 {
    all.into_iter().take_while(|item| *item != wanted).count() as u32
}

/// The order and the orientations of the pieces in `slots`.
fn encode<const N: usize>(pieces: &Pieces, slots: [Slot; N]) -> [u32; 2] {
    let base = slots[0].stickers().len() as u32;
    let contents = slots.map(|slot| pieces.get(slot));
    let order = contents.map(|(piece, _)| index_in(slots, piece) as u8);
    [rank(&order), contents.iter().fold(0, |digits, &(_, turns)| digits * base + turns as u32)]
}

/// The reverse of [`encode`], unless a number is too large.
fn decode<const N: usize>(
    pieces: &mut Pieces,
    slots: [Slot; N],
    [order, mut digits]: [u32; 2],
) -> Option<()> {
    let base = slots[0].stickers().len() as u32;
    for (slot, piece) in slots.into_iter().zip(permutation::<N>(order)).rev() {
        pieces.set(slot, (slots[usize::from(piece)], (digits % base) as usize));
        digits /= base;
    }
    (digits == 0 && order < (1..=N as u32).product()).then_some(())
}

/// The bytes of `cube`.
pub fn to_bytes(cube: Cube) -> [u8; LEN] {
    let [edges, flips] = encode(&cube.pieces, EDGES);
    let [corners, twists] = encode(&cube.pieces, CORNERS);
    let [top, left] = [Face::U, Face::L].map(|face| cube.orientation().centre_at(face));
    let held = [index_in(CENTRES, top), index_in(around(top), left)];
    let fields = [edges, flips, corners, twists, held[0], held[1], 0];
    let bits = fields.into_iter().zip(WIDTHS);
    let bits = bits.fold(0, |bits, (field, width)| bits << width | u128::from(field));
    core::array::from_fn(|i| bits.to_le_bytes()[LEN - 1 - i])
}

/// The cube in `bytes`.
///
/// # Errors
/// If a field is out of range.
pub fn from_bytes(bytes: [u8; LEN]) -> Result<Cube, ParseError> {
    let bits = bytes.iter().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
    let mut unread = 8 * LEN as u32;
    let [edges, flips, corners, twists, top, left, _] = WIDTHS.map(|width| {
        unread -= width;
        (bits >> unread) as u32 & ((1 << width) - 1)
    });
    let mut pieces = Pieces::SOLVED;
    decode(&mut pieces, EDGES, [edges, flips]).ok_or(ParseError::EdgesOutOfRange)?;
    decode(&mut pieces, CORNERS, [corners, twists]).ok_or(ParseError::CornersOutOfRange)?;
    let held = || {
        let top = *CENTRES.get(top as usize)?;
        Orientation::new(top, top.cross(around(top).nth(left as usize)?))
    };
    let orientation = if top == ANY_CENTRE { Some(Orientation::STANDARD) } else { held() };
    Ok(Cube { pieces, orientation: orientation.ok_or(ParseError::CentresOutOfRange)? })
}

/// The characters that should be hexadecimal digits.
pub(super) fn digits(content: Content<'_>) -> impl Iterator<Item = (usize, char)> + Clone {
    let prefix_len = |word: Word<'_>| if word.text.starts_with("0x") { 2 } else { 0 };
    content.words().flat_map(move |word| word.symbols().skip(prefix_len(word)))
}

/// Reads 22 hexadecimal digits, with or without separators and `0x`.
///
/// # Errors
/// If there are more or fewer, or a field is out of range.
pub fn parse(text: &str) -> Result<Cube, ParseError> {
    let mut bytes = [0; LEN];
    let mut count = 0;
    for (position, found) in digits(Content::new(text)) {
        let unknown = ParseError::Character { format: Format::Twizzle, position, found };
        let digit = found.to_digit(16).ok_or(unknown)?;
        if let Some(byte) = bytes.get_mut(count / 2) {
            *byte = *byte << 4 | digit as u8;
        }
        count += 1;
    }
    if count == 2 * LEN { from_bytes(bytes) } else { Err(ParseError::HexCount { found: count }) }
}

/// Writes the bytes in hexadecimal, with spaces between them.
pub fn display(cube: Cube) -> impl fmt::Display {
    let [first, rest @ ..] = to_bytes(cube);
    fmt::from_fn(move |f| {
        write!(f, "{first:02x}")?;
        rest.iter().try_for_each(|byte| write!(f, " {byte:02x}"))
    })
}
