//! Cubes in the files that people have: lists, spreadsheets, timers' exports and links.
//!
//! A [`Finder`] takes a file a line at a time, and gives the cubes in it. It does no input itself,
//! and gives each cube as soon as it has the line that ends it, so it can serve one end of a pipe.
//!
//! ```
//! use nissy_std::files::{Finder, Item, Settings};
//!
//! let file = "Weekly round\nName;Scramble;Time\nAda;R U F;DNF(25.11)\nBen;[F: R, U];19.50";
//! let mut finder = Finder::new(Settings::new());
//! file.lines().for_each(|line| finder.push(line));
//! finder.finish();
//! let cubes: Vec<_> = std::iter::from_fn(|| finder.pop()).filter_map(Item::into_entry).collect();
//! assert_eq!((cubes[0].line(), cubes[0].text()), (3, "R U F"));
//! assert_eq!(cubes[1].parsed()?.cube(), "F R U R' U' F'".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A line that reads as a cube is that cube, unless the lines above it make it a row of a table.
//! Only a line that does not is taken apart. Whatever looks like a cube with a typo is an [`Error`],
//! and whatever could mean something else carries a [`Note`].

mod cell;
mod entry;
mod finder;
mod header;
mod json;
mod labels;
mod link;
mod looks;
mod puzzles;
mod row;
mod settings;
mod split;
mod table;

pub use entry::{Entry, Error, Item, Note, Skip};
pub use finder::Finder;
pub use settings::{Column, LinkPart, Settings};

/// The most bytes in one JSON text.
pub const MAX_JSON_LEN: usize = 32 << 20;

/// The most cubes in one JSON text.
pub const MAX_CUBES: usize = 1_000_000;

/// The most cells that a line is split into.
pub const MAX_CELLS: usize = 4096;

/// The most lines in one quoted cell, and the most titles above the first cube.
pub const MAX_HELD_LINES: usize = 200;

/// The most bytes in each of those lines, so that together they are no longer than one cube may be.
const MAX_SHORT_LINE: usize = nissy_core::alg::MAX_TEXT_LEN / MAX_HELD_LINES;

/// As much of a name from the file as is worth keeping for a message.
fn short_name(name: &str) -> String {
    name.chars().take(40).collect()
}
