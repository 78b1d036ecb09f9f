//! The one or two stickers that were probably misread.

use core::fmt;

use super::Stickers;
use super::slots::{ORDER, Slot};
use super::stickers::MAX_SYMBOLS;
use crate::alg::characters::quoted;
use crate::{Cube, Face};

/// One sticker given another colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    place: u8,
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

    /// The repair that turns `before` into `after`, if that is a solvable cube.
    fn between(before: &Stickers, after: &Stickers) -> Option<Self> {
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

    fn with(mut self, place: usize, colour: usize) -> Self {
        self.colours[place] = colour as u8;
        self
    }

    /// Each change of one sticker from `first_place` on that leaves nine of every colour.
    fn balancing(self, first_place: usize) -> impl Iterator<Item = Self> {
        let counts = self.counts();
        let short = counts.iter().position(|&count| count == 8);
        let is_spare = move |&place: &usize| counts[usize::from(self.colours[place])] % 9 == 1;
        (first_place..54).filter(is_spare).filter_map(move |place| Some(self.with(place, short?)))
    }
}

pub(super) fn all(stickers: Stickers) -> impl Iterator<Item = Repair> {
    let repair = move |after| Repair::between(&stickers, &after);
    let singles = move || stickers.balancing(0).filter_map(repair);
    let counts = stickers.counts();
    let pairs = (0..54).flat_map(move |place| {
        let is_other = move |&c: &usize| counts[c] > 0 && c != usize::from(stickers.colours[place]);
        let colours = (0..MAX_SYMBOLS).filter(is_other);
        colours.flat_map(move |colour| stickers.with(place, colour).balancing(place + 1))
    });
    let pairs = singles().next().is_none().then_some(pairs);
    singles().chain(pairs.into_iter().flatten().filter_map(repair))
}
