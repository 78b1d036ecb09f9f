//! Running the finder of cubes in files.

use std::iter;

use nissy_core::alg::Alg;
use nissy_core::{Cube, Move};
use nissy_std::files::{Entry, Error, Finder, Item, Settings};

use crate::check_error;

/// The entries of `text`. They come in order, and each is what its parser makes of its text.
pub fn entries(text: &str, settings: Settings) -> Vec<Entry> {
    let mut finder = Finder::new(settings);
    text.lines().for_each(|line| finder.push(line));
    finder.finish();
    let entries: Vec<_> = iter::from_fn(|| finder.pop()).filter_map(Item::into_entry).collect();
    assert!(entries.is_sorted_by_key(Entry::line));
    for entry in &entries {
        assert!((1..=text.lines().count() as u64).contains(&entry.line()));
        match entry.parsed() {
            Ok(parsed) => assert_eq!(entry.parser().parse(entry.text()), Ok(parsed)),
            Err(Error::Parse(error)) => check_error(entry.text(), &error),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
    entries
}

/// The cube of each entry, if it has one.
pub fn cubes(text: &str, settings: Settings) -> Vec<Option<Cube>> {
    let cube = |entry: &Entry| Some(entry.parsed().ok()?.cube());
    entries(text, settings).iter().map(cube).collect()
}

/// The text and the cube of `moves`, after two turns that keep it from being empty or a state.
pub fn scramble(moves: &[Move]) -> (String, Cube) {
    let start = ["R'", "U2"].map(|name| name.parse::<Move>().unwrap());
    let mut moves = [&start, moves].concat();
    let alg = Alg::new(&mut moves);
    (alg.to_string(), alg.cube())
}
