//! Stickers that were all read well, but listed in the wrong places.
//!
//! Someone who types a cube in, or a robot that shows its faces to a camera, easily takes the faces in
//! another order, or holds one of them another way up. Few pieces survive that, so naming the
//! impossible ones is no help. But few arrangements make a cube, so trying them all finds the cause.

use core::fmt;

use super::slots::{LAYINGS, ORDER, centre};
use super::{InvalidStickers, Layout, Stickers};
use crate::{Amount, Face};

/// Another layout, or turns of whole faces, with which stickers make a cube.
///
/// ```
/// use nissy_core::format::ParseError;
/// use nissy_core::{Amount, Cube, Face};
///
/// // The cube after R, with its U face typed upside down.
/// let typed = "FUUFUUFUU RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB";
/// let Err(ParseError::Stickers(invalid)) = typed.parse::<Cube>() else { panic!() };
/// assert!(invalid.rearrangement().unwrap().turns().eq([(Face::U, Amount::Half)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rearrangement {
    layout: Option<Layout>,
    /// Clockwise quarter turns, in the order URFDLB.
    quarters: [u8; 6],
    is_solvable: bool,
    is_only: bool,
}

impl Rearrangement {
    /// The layout to read the text in, if it is another.
    pub const fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// The faces whose nine stickers should be turned, and how far.
    pub fn turns(&self) -> impl Iterator<Item = (Face, Amount)> + use<> {
        let faces = ORDER.into_iter().zip(self.quarters);
        faces.filter_map(|(face, quarters)| Some((face, Amount::from_quarters(quarters)?)))
    }

    /// Whether the cube that results can be solved.
    pub const fn is_solvable(&self) -> bool {
        self.is_solvable
    }
}

impl InvalidStickers {
    /// The simplest rearrangement that gives a solvable cube, or else any cube.
    pub fn rearrangement(&self) -> Option<Rearrangement> {
        let is_cube: fn(&Stickers) -> bool = |stickers| stickers.pieces().is_some();
        // No rearrangement changes the counts.
        self.0.counts().iter().all(|&count| count == 0 || count == 9).then_some(())?;
        let tests = [(true, Stickers::is_solvable as fn(&Stickers) -> bool), (false, is_cube)];
        tests.into_iter().find_map(|(is_solvable, wanted)| {
            let plain =
                Rearrangement { layout: None, quarters: [0; 6], is_solvable, is_only: true };
            if let layout @ Some(_) = self.layout_where(wanted) {
                return Some(Rearrangement { layout, ..plain });
            }
            let (quarters, is_only) = self.fewest_turns(wanted)?;
            Some(Rearrangement { quarters, is_only, ..plain })
        })
    }

    /// The turns of the fewest faces that make the stickers `wanted`, and whether all other turns
    /// of as few give the same stickers.
    fn fewest_turns(&self, wanted: fn(&Stickers) -> bool) -> Option<([u8; 6], bool)> {
        let all = (0..1_u16 << 12).map(|digits| {
            core::array::from_fn::<u8, 6, _>(|face| (digits >> (2 * face) & 3) as u8)
        });
        (1..=6).find_map(|faces| {
            let turns =
                all.clone().filter(|turns| turns.iter().filter(|&&q| q > 0).count() == faces);
            let mut fitting = turns.filter(|&turns| wanted(&turned(self.0, turns)));
            let first = fitting.next()?;
            Some((first, fitting.all(|other| turned(self.0, other) == turned(self.0, first))))
        })
    }
}

fn turned(mut stickers: Stickers, quarters: [u8; 6]) -> Stickers {
    for (face, quarters) in ORDER.into_iter().zip(quarters) {
        let colours = &mut stickers.colours[centre(face) - 4..][..9];
        let after = LAYINGS[usize::from(quarters)].map(|source| colours[usize::from(source)]);
        colours.copy_from_slice(&after);
    }
    stickers
}

impl fmt::Display for Rearrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the stickers make no cube as they are, but do")?;
        if let Some(layout) = self.layout {
            write!(f, " in the layout {layout}")?;
        }
        for (index, (face, amount)) in self.turns().enumerate() {
            let lead = if index == 0 { "if you turn the stickers of" } else { "and of" };
            let way = ["a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"];
            write!(f, " {lead} the {face} face {}", way[usize::from(amount.quarters()) - 1])?;
        }
        if !self.is_only {
            f.write_str(" (other turns give another cube, so look at the faces again)")?;
        }
        if !self.is_solvable {
            f.write_str(", though that cube cannot be solved")?;
        }
        Ok(())
    }
}
