//! A digit for each corner, each edge and the orientation.
//!
//! A digit is `A` to `Z`, then `a` to `f`. Slots are in the order of
//! [`Corner::ALL`](crate::Corner::ALL) and [`Edge::ALL`](crate::Edge::ALL); a corner adds 8 for each
//! clockwise twist, and an edge 16 if it is flipped. The last digit is a place in
//! [`Orientation::ALL`].
//!
//! ```
//! use nissy_core::{Cube, format::nissy};
//!
//! assert_eq!(nissy::parse("ABCDEFGH=ABCDEFGHIJKL=A")?, Cube::SOLVED);
//! assert_eq!(nissy::display("U y".parse()?).to_string(), "FECDABGH=EFCDBAGHIJKL=B");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt::{self, Write};

use super::content::{Content, Word};
use super::{Format, ParseError, Stickers, facelets};
use crate::cube::Pieces;
use crate::{Cube, Orientation};

const DIGITS: &[u8; 32] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

/// Reads three groups of digits.
///
/// # Errors
/// If a group has the wrong length, a digit is out of range, or a piece is given twice.
pub fn parse(text: &str) -> Result<Cube, ParseError> {
    let mut words = Content::new(text).words();
    let groups = words.clone().count();
    let [corners, edges, held] = core::array::from_fn(|_| words.next());
    let found = [corners, edges, held].map(|word| word.map_or(0, |word| word.symbols().count()));
    if groups != 3 || found != [8, 12, 1] {
        return Err(ParseError::DigitCount { groups, found });
    }
    let corners = digits(corners, |value| value < 24)?;
    let edges = digits(edges, |value| value & 15 < 12)?;
    let [held] = digits(held, |value| value < 24)?;

    let pieces = Pieces { corners, edges };
    let upright = Stickers::unlisted(facelets::paint(|slot| pieces.get(slot))).cube()?;
    Ok(Cube { orientation: Orientation::ALL[usize::from(held)], ..upright })
}

fn digits<const N: usize>(
    word: Option<Word<'_>>,
    in_range: fn(u8) -> bool,
) -> Result<[u8; N], ParseError> {
    let mut values = [0; N];
    for (value, (position, found)) in
        values.iter_mut().zip(word.into_iter().flat_map(Word::symbols))
    {
        let digit = (0..32).find(|&value| char::from(DIGITS[usize::from(value)]) == found);
        let unknown = ParseError::Character { format: Format::Nissy, position, found };
        *value = digit.filter(|&value| in_range(value)).ok_or(unknown)?;
    }
    Ok(values)
}

/// Writes the 23 characters.
pub fn display(cube: Cube) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let held = [cube.orientation().index() as u8];
        let groups = [("", &cube.pieces.corners[..]), ("=", &cube.pieces.edges), ("=", &held)];
        groups.into_iter().try_for_each(|(lead, values)| {
            f.write_str(lead)?;
            values.iter().try_for_each(|&value| f.write_char(DIGITS[usize::from(value)].into()))
        })
    })
}
