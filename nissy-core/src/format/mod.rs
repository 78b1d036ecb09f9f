//! Cubes as text and as bytes.
//!
//! `str::parse` reads any format. A [`Parser`] also takes settings, and tells what it found. Each
//! format's own module has `parse` and `display`, which link only that format's code. [`lines`] finds
//! the cubes in a file.
//!
//! ```
//! use nissy_core::Cube;
//! use nissy_core::format::{Format, Parser, reid};
//!
//! let cube: Cube = "R U".parse()?;
//! let text = reid::display(cube).to_string();
//! let parsed = Parser::new().parse(&text)?;
//! assert_eq!((parsed.cube(), parsed.format()), (cube, Format::Reid));
//!
//! let misread = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLRBBBBBBBBB".parse::<Cube>();
//! assert!(misread.unwrap_err().to_string().contains("change sticker 45"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod colors;
pub mod facelets;
pub mod lines;
pub mod net;
pub mod nissy;
pub mod reid;
pub mod twizzle;

mod blame;
mod content;
mod detect;
mod diagnosis;
mod error;
mod layout;
mod parser;
mod pattern;
mod pocket;
mod rearrangement;
mod repair;
mod scheme;
pub(crate) mod slots;
mod stickers;

pub use diagnosis::{Fault, InvalidStickers};
pub use error::ParseError;
pub use layout::Layout;
pub use parser::{Parsed, Parser};
pub use pattern::PatternError;
pub use rearrangement::Rearrangement;
pub use repair::{Change, Repair};
pub use scheme::ColorMismatch;
pub use slots::Slot;
pub use stickers::Stickers;

use core::fmt;

use crate::Cube;

/// A way to write a cube as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Format {
    /// 54 stickers: see [`facelets`].
    Facelets,
    /// 54 stickers as the initials of their colours: see [`colors`].
    Colors,
    /// The unfolded cube, on nine lines: see [`net`].
    Net,
    /// The 20 pieces by name: see [`reid`].
    Reid,
    /// A digit for each piece: see [`nissy`].
    Nissy,
    /// 11 bytes in hexadecimal: see [`twizzle`].
    Twizzle,
    /// A scramble: see [`alg`](crate::alg).
    Moves,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Facelets,
        Self::Colors,
        Self::Net,
        Self::Reid,
        Self::Nissy,
        Self::Twizzle,
        Self::Moves,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        ["facelets", "colors", "net", "reid", "nissy", "twizzle", "moves"][self as usize]
    }

    /// Writes `cube` in this format. `None` for [`Self::Moves`], which takes a solver.
    pub fn display(self, cube: Cube) -> Option<impl fmt::Display> {
        use fmt::Display;
        (self != Self::Moves).then_some(fmt::from_fn(move |f| match self {
            Self::Facelets | Self::Moves => facelets::display(cube).fmt(f),
            Self::Colors => colors::display(cube).fmt(f),
            Self::Net => net::display(cube).fmt(f),
            Self::Reid => reid::display(cube).fmt(f),
            Self::Nissy => nissy::display(cube).fmt(f),
            Self::Twizzle => twizzle::display(cube).fmt(f),
        }))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

from_name!(
    Format,
    Format::ALL.iter().copied(),
    "facelets, colors, net, reid, nissy, twizzle or moves"
);

/// Writes [`facelets`].
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        facelets::display(*self).fmt(f)
    }
}
