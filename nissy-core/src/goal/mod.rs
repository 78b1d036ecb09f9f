//! What to solve to, short of a solved cube: a cross, some pieces, or some stickers.
//!
//! ```
//! use nissy_core::goal::{Goal, Requirement};
//! use nissy_core::{Corner, Edge};
//!
//! let cross: Goal = "DF DR DB DL".parse()?;
//! assert_eq!(cross, Goal::CROSS);
//! assert!(cross.is_met_by(&"R U R'".parse()?));
//!
//! let keyhole = cross.with_edge(Edge::FR, Requirement::Solved);
//! assert!(!keyhole.with_corner(Corner::DFR, Requirement::InPlace).is_met_by(&"R U R'".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod masks;
mod names;
mod pattern;
mod position;
mod reach;
mod subset;

pub(crate) use masks::{Kind, Masks};
pub use names::GoalError;
pub(crate) use pattern::{Centre, Frame, Pattern};
pub(crate) use position::{Position, Rotations};
pub(crate) use reach::Reach;
pub use reach::Unreachable;
pub use subset::Subset;

use crate::format::Slot;
use crate::{Corner, Cube, Edge, Face};

indexed_enum! {
    /// What a [`Goal`] asks of one piece. Corners are oriented on U/D, and edges on F/B.
    #[derive(Default)]
    pub enum Requirement {
        /// Nothing.
        #[default]
        Ignored,
        /// To be oriented, in any slot.
        Oriented,
        /// To be in its slot, however it is twisted or flipped.
        InPlace,
        /// Both.
        Solved,
    }
}

words!(Requirement, "ignored, oriented, in-place or solved", {
    Ignored => "ignored",
    Oriented => "oriented",
    InPlace => "in-place",
    Solved => "solved",
});

/// A set of cubes to solve to.
///
/// A goal of pieces is judged against the centres, as the cube is held once the moves are made. So
/// after slices and wide turns a cross may be of another colour. A goal of
/// [stickers](Self::of_stickers) asks for those very colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal(Definition);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Definition {
    /// In the order of [`Slot::ALL`].
    Pieces([Requirement; 20]),
    /// Two stickers a byte, the first in the low half: a face's index, or 6 for any.
    Stickers([u8; 27]),
}

impl Goal {
    /// Every cube meets it. Other goals of pieces are built from it.
    pub const ANYTHING: Self = Self(Definition::Pieces([Requirement::Ignored; 20]));
    /// The solved cube.
    pub const SOLVED: Self = Self(Definition::Pieces([Requirement::Solved; 20]));
    /// The four edges of D.
    pub const CROSS: Self = Self::ANYTHING.solving(&[], &[Edge::DF, Edge::DR, Edge::DB, Edge::DL]);
    /// The cross, and the pair at FR.
    pub const XCROSS: Self = Self::CROSS.solving(&[Corner::DFR], &[Edge::FR]);
    /// The 2x2x2 block at DBL.
    pub const BLOCK_222: Self =
        Self::ANYTHING.solving(&[Corner::DBL], &[Edge::DB, Edge::DL, Edge::BL]);
    /// The 2x2x3 block at DL.
    pub const BLOCK_223: Self = Self::BLOCK_222.solving(&[Corner::DFL], &[Edge::DF, Edge::FL]);
    /// Every edge oriented on F/B, with DF and DB solved.
    pub const EOLINE: Self = Self::EO.solving(&[], &[Edge::DF, Edge::DB]);
    /// The first two layers.
    pub const F2L: Self = Self::ANYTHING.with_f2l();
    /// The first two layers, and U in one colour.
    pub const OLL: Self = Self::of_kinds(Requirement::Oriented, Requirement::Oriented).with_f2l();

    const EO: Self = Self::of_kinds(Requirement::Ignored, Requirement::Oriented);

    /// The goal that these stickers have these colours, in the order of
    /// [`facelets::faces`](crate::format::facelets::faces). `None` is a sticker that does not matter.
    ///
    /// If two neighbouring centres are given, the cube may be held in any way. Otherwise the stickers
    /// are where they are as the cube is held, wherever the other centres end up.
    pub fn of_stickers(stickers: [Option<Face>; 54]) -> Self {
        let code = |sticker: Option<Face>| sticker.map_or(Face::ALL.len(), Face::index) as u8;
        Self(Definition::Stickers(core::array::from_fn(|pair| {
            code(stickers[2 * pair]) | code(stickers[2 * pair + 1]) << 4
        })))
    }

    /// This goal, with `requirement` for one corner. A goal of stickers starts afresh.
    #[must_use]
    pub const fn with_corner(self, corner: Corner, requirement: Requirement) -> Self {
        self.with(Slot::Corner(corner), requirement)
    }

    /// The same for an edge.
    #[must_use]
    pub const fn with_edge(self, edge: Edge, requirement: Requirement) -> Self {
        self.with(Slot::Edge(edge), requirement)
    }

    /// Whether `cube` is at this goal.
    pub fn is_met_by(&self, cube: &Cube) -> bool {
        Pattern::new(self, Default::default()).holds(&Position::of(cube))
    }

    pub(crate) const fn is_of_stickers(&self) -> bool {
        matches!(self.0, Definition::Stickers(_))
    }

    /// A tag, and then the definition.
    pub(crate) fn to_bytes(self) -> [u8; 28] {
        let mut bytes = [u8::from(self.is_of_stickers()); 28];
        match self.0 {
            Definition::Pieces(pieces) => {
                bytes[1..21].copy_from_slice(&pieces.map(|it| it.index() as u8))
            }
            Definition::Stickers(stickers) => bytes[1..].copy_from_slice(&stickers),
        }
        bytes
    }

    /// The reverse of `to_bytes`. Any bytes give some goal.
    pub(crate) fn from_bytes([tag, rest @ ..]: [u8; 28]) -> Self {
        let requirement = |slot: usize| Requirement::ALL[usize::from(rest[slot] % 4)];
        Self(match tag {
            0 => Definition::Pieces(core::array::from_fn(requirement)),
            _ => Definition::Stickers(rest),
        })
    }

    const fn with(self, slot: Slot, requirement: Requirement) -> Self {
        let mut pieces = match self.0 {
            Definition::Pieces(pieces) => pieces,
            Definition::Stickers(_) => [Requirement::Ignored; 20],
        };
        pieces[slot.index()] = requirement;
        Self(Definition::Pieces(pieces))
    }

    const fn of_kinds(corners: Requirement, edges: Requirement) -> Self {
        Self(Definition::Pieces(const_array![edges; 20; |i| if i < 8 { corners } else { edges }]))
    }

    const fn solving(self, corners: &[Corner], edges: &[Edge]) -> Self {
        match (corners, edges) {
            ([first, rest @ ..], _) => {
                self.with_corner(*first, Requirement::Solved).solving(rest, edges)
            }
            (_, [first, rest @ ..]) => {
                self.with_edge(*first, Requirement::Solved).solving(&[], rest)
            }
            _ => self,
        }
    }

    const fn with_f2l(self) -> Self {
        use {Corner::*, Edge::*};
        self.solving(&[DFR, DFL, DBR, DBL], &[DF, DR, DB, DL, FR, FL, BR, BL])
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self::SOLVED
    }
}
