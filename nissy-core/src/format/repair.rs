//! The one or two stickers that were probably misread.
//!
//! A repair is a change after which the cube can be solved. All single changes are tried, and pairs
//! only if none of those works. The last change must leave nine of each colour, which prunes nearly
//! all of them.

use core::fmt;

use super::Stickers;
use super::slots::{ORDER, Slot};
use super::stickers::MAX_SYMBOLS;
use crate::alg::characters::quoted;
use crate::{Cube, Face};

/// One sticker given another colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub(super) place: u8,
    /// Its number in the text, if that listed stickers.
    number: Option<u8>,
    from: char,
    to: char,
}

impl Change {
    /// The face that the sticker is on.
    pub const fn face(&self) -> Face {
        ORDER[self.place as usize / 9]
    }

    /// The slot that it is in, unless it is a centre.
    pub fn slot(&self) -> Option<Slot> {
        Slot::holding(self.place.into())
    }

    /// The symbol that it should have.
    pub const fn symbol(&self) -> char {
        self.to
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = fmt::from_fn(|f| match self.slot() {
            Some(slot) => write!(f, "the {} side of the {slot}", self.face()),
            None => write!(f, "the {} centre", self.face()),
        });
        match self.number {
            Some(number) => write!(f, "sticker {number} ({name})"),
            None => write!(f, "{name}"),
        }?;
        write!(f, " from {} to {}", quoted(self.from), quoted(self.to))
    }
}

/// One or two changes that give a solvable cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repair {
    changes: [Option<Change>; 2],
    cube: Cube,
}

impl Repair {
    /// The stickers to change.
    pub fn changes(&self) -> impl Iterator<Item = Change> + use<> {
        self.changes.into_iter().flatten()
    }

    /// The cube that results.
    pub const fn cube(&self) -> Cube {
        self.cube
    }

    /// The repair that `edits` are, if they give a solvable cube.
    #[inline(never)]
    fn of(before: &Stickers, edits: [Option<Edit>; 2]) -> Option<Self> {
        let mut after = *before;
        edits.iter().flatten().for_each(|&(place, colour)| after.colours[place] = colour as u8);
        let cube = after.cube().ok().filter(|cube| cube.check().is_ok())?;
        let layout = before.layout.unwrap_or_default();
        let mut changes = (0..54).filter_map(|index| {
            let place = layout.place(index);
            let (from, to) = (before.symbol(place), after.symbol(place));
            let number = before.layout.map(|_| index as u8 + 1);
            (from != to).then_some(Change { place: place as u8, number, from, to })
        });
        Some(Self { changes: [changes.next(), changes.next()], cube })
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut changes = ["change", " and"].into_iter().zip(self.changes());
        changes.try_for_each(|(lead, change)| write!(f, "{lead} {change}"))
    }
}

impl Stickers {
    /// The number of stickers of each colour.
    pub(super) fn counts(&self) -> [u8; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        self.colours.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        counts
    }
}

/// A place, and the colour to give it.
type Edit = (usize, usize);

/// The repairs that make the `first` edit, if any, and one more at a later place. That one must
/// leave nine of every colour, so there are few to try.
fn completing(stickers: &Stickers, first: Option<Edit>) -> impl Iterator<Item = Repair> {
    let colour_at = |place: usize| usize::from(stickers.colours[place]);
    let mut counts = stickers.counts();
    if let Some((place, colour)) = first {
        counts[colour_at(place)] -= 1;
        counts[colour] += 1;
    }
    let short = counts.iter().position(|&count| count == 8);
    let later = first.map_or(0, |(place, _)| place + 1)..54;
    let spare = later.filter(move |&place| matches!(counts[colour_at(place)], 1 | 10));
    spare.filter_map(move |place| Repair::of(stickers, [first, Some((place, short?))]))
}

/// Every repair of one sticker or, if there is none, of two.
pub(super) fn all(stickers: &Stickers) -> impl Iterator<Item = Repair> {
    let counts = stickers.counts();
    let places = if completing(stickers, None).next().is_some() { 0 } else { 54 };
    let firsts = (0..places * MAX_SYMBOLS).map(|edit| (edit / MAX_SYMBOLS, edit % MAX_SYMBOLS));
    let firsts = firsts.filter(move |&(place, colour)| {
        counts[colour] > 0 && colour != usize::from(stickers.colours[place])
    });
    core::iter::once(None).chain(firsts.map(Some)).flat_map(|first| completing(stickers, first))
}
