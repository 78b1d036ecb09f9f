//! The places that a diagnosis is about, for front-ends that mark them on a picture.

use core::fmt;

use super::slots::centre;
use super::{Change, Fault, InvalidStickers, Slot, Stickers};
use crate::scan::Facelet;

impl Fault {
    /// The stickers of the pieces or the centres that it blames, as the cube is held. A colour's count
    /// and a missing piece blame none.
    ///
    /// ```
    /// use nissy_core::Cube;
    /// use nissy_core::format::{Fault, facelets};
    ///
    /// let flipped: Cube = facelets::parse("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB")?;
    /// let fault = Fault::Unsolvable(flipped.check().unwrap_err());
    /// assert!(fault.facelets().map(|it| it.to_string()).eq(["U8", "F2"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn facelets(self) -> impl Iterator<Item = Facelet> {
        Facelet::ALL.into_iter().filter(move |facelet| match (self, facelet.slot()) {
            (Self::SharedCentre(first, second), _) => {
                [centre(first), centre(second)].contains(&facelet.index())
            }
            (Self::Impossible(blamed), Some(slot)) => slot == blamed,
            (Self::Mirrored(blamed), Some(slot)) => slot == Slot::Corner(blamed),
            (Self::Repeated(first, second), Some(slot)) => slot == first || slot == second,
            (Self::Unsolvable(why), Some(Slot::Corner(corner))) => why.blames_corner(corner),
            (Self::Unsolvable(why), Some(Slot::Edge(edge))) => why.blames_edge(edge),
            _ => false,
        })
    }
}

impl InvalidStickers {
    /// One of its [faults](Self::faults), in the words of its message.
    pub fn explain(&self, fault: Fault) -> impl fmt::Display {
        fmt::from_fn(move |f| self.describe(f, fault))
    }
}

impl Change {
    /// The sticker to change.
    pub const fn facelet(&self) -> Facelet {
        Facelet::ALL[self.place as usize]
    }
}

impl Stickers {
    /// The symbol on each sticker, in the order of [`Facelet::ALL`].
    pub fn symbols(&self) -> [char; 54] {
        core::array::from_fn(|place| self.symbol(place))
    }
}
