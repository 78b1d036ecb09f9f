//! Cubes as text.

pub mod facelets;
mod stickers;

pub use stickers::Stickers;

use core::{fmt, str::FromStr};

use crate::{Amount, Cube, Move};

/// Text that is not a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    position: usize,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown move at byte {}", self.position)
    }
}

impl core::error::Error for ParseError {}

/// Reads moves that are separated by spaces.
impl FromStr for Cube {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |word: &str| {
            let name = word.trim_end_matches(['1', '2', '3', '\'']);
            let amount = match &word[name.len()..] {
                "" | "1" => Some(Amount::Clockwise),
                "2" => Some(Amount::Half),
                "3" | "'" => Some(Amount::Anticlockwise),
                _ => None,
            };
            let named = |m: &Move| heapless::format!(2; "{}", m.layer()).is_ok_and(|n| n == name);
            let found = Move::ALL.into_iter().filter(|m| Some(m.amount()) == amount).find(named);
            found.ok_or(ParseError { position: word.as_ptr().addr() - text.as_ptr().addr() })
        };
        text.split_whitespace().map(read).collect()
    }
}
