//! [Facelets](super::facelets) written as the initials of their colours, with white for U and
//! green for F.
//!
//! They are read as any other facelets: by their centres, so the way the cube is held is not kept.
//!
//! ```
//! use nissy_core::format::colors;
//!
//! let text = colors::display("U".parse()?).to_string();
//! assert_eq!(text, "WWWWWWWWWBBBRRRRRRRRRGGGGGGYYYYYYYYYGGGOOOOOOOOOBBBBBB");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt::{self, Write};

use super::facelets;
use crate::{Cube, Face};

pub(super) const fn initial(face: Face) -> char {
    b"WYROGB"[face.index()] as char
}

/// Writes the letters `WRGYOB`.
pub fn display(cube: Cube) -> impl fmt::Display {
    let faces = facelets::faces(cube);
    fmt::from_fn(move |f| faces.iter().try_for_each(|&face| f.write_char(initial(face))))
}
