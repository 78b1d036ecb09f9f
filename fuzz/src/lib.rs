//! The properties that several targets assert.

pub mod files;
#[path = "../../tests/src/stickers.rs"]
pub mod model;
pub mod solvers;

use std::error::Error;
use std::fmt::Debug;

use nissy_core::format::{Format, ParseError, Parser};
use nissy_core::{Cube, Face};
use serde::{Serialize, de::DeserializeOwned};

/// Asserts that `error` says something, and can be shown safely.
pub fn check_message(error: &impl Error) {
    let message = error.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// Asserts that `value` reads back from JSON and from a binary format.
pub fn read_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    let bytes = postcard::to_extend(value, Vec::new()).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// Asserts that `error` can be shown safely, points into `text`, and gives sound advice.
pub fn check_error(text: &str, error: &ParseError) {
    check_message(error);
    assert!(error.position().is_none_or(|position| text.is_char_boundary(position)));
    if let ParseError::Stickers(invalid) = error {
        assert!(invalid.faults().next().is_some(), "no fault is named");
        for repair in invalid.repairs() {
            assert!(repair.cube().check().is_ok() && repair.changes().next().is_some());
        }
        if let Some(found) = invalid.rearrangement() {
            assert!(found.layout().is_some() != found.turns().next().is_some(), "{found}");
            assert!(found.is_solvable() || invalid.likely_layout().is_none());
        }
    }
}

/// Reads `text` as `format`. A refusal must pass [`check_error`], and a cube must have nine
/// stickers of each colour and read back from the same format.
pub fn read(text: &str, format: Format) -> Option<Cube> {
    let parser = Parser::new().with_format(format);
    let cube = parser.parse(text).inspect_err(|error| check_error(text, error)).ok()?.cube();
    let facelets = cube.to_string();
    assert!(Face::ALL.iter().all(|face| facelets.matches(face.letter()).count() == 9));
    if let Some(written) = format.display(cube) {
        assert_eq!(parser.parse(&written.to_string()).map(|parsed| parsed.cube()), Ok(cube));
    }
    Some(cube)
}

/// The letters and digits of `text`, if it has nothing that a parser may skip or take for more:
/// a comment, a list number, a terminal's colour, or characters beyond ASCII.
pub fn bare_symbols(text: &str) -> Option<String> {
    let is_plain = text.is_ascii() && !text.contains(['/', '.', ')', ':', '\x1B']);
    is_plain.then(|| text.chars().filter(char::is_ascii_alphanumeric).collect())
}

/// Asserts that two lists of 54 stickers differ only in the names of the colours.
pub fn assert_same_pattern(typed: &str, written: &str) {
    let pattern = |text: &str| -> Vec<_> {
        let text = text.to_ascii_uppercase();
        text.chars().map(|symbol| text.find(symbol)).collect()
    };
    let (typed_pattern, written_pattern) = (pattern(typed), pattern(written));
    // Where letter case tells two colours apart, folding it leaves fewer than six.
    if typed_pattern.iter().enumerate().filter(|&(i, first)| *first == Some(i)).count() == 6 {
        assert_eq!(typed_pattern, written_pattern);
    }
}
