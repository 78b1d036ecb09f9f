//! Any text gives sound entries. In a list of plain cubes, none is read otherwise without a note.

#![no_main]

use nissy_fuzz::files::entries;
use nissy_std::files::{Column, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for column in [Column::All, "2".parse().unwrap(), "alg".parse().unwrap()] {
        entries(text, Settings::new().with_column(column));
    }
    let (found, plain) =
        (entries(text, Settings::new()), entries(text, Settings::new().with_plain_lines()));
    let has_moves = |text: &str| text.contains(|letter: char| "UDRLFB".contains(letter));
    let is_list = plain.iter().all(|entry| entry.parsed().is_ok()) && text.lines().all(has_moves);
    if is_list && !text.contains(['#', '/', '"', '{']) {
        assert_eq!(found.len(), plain.len());
        for (found, plain) in found.iter().zip(plain) {
            assert!(found.parsed() == plain.parsed() || !found.notes().is_empty());
        }
    }
});
