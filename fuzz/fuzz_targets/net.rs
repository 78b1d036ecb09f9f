//! A net that is accepted is the same cube as its stickers in the layout `net`.

#![no_main]

use nissy_core::format::{Format, Layout, Parser};
use nissy_fuzz::read;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(cube) = read(text, Format::Net) {
        let parser = Parser::new().with_format(Format::Facelets).with_layout(Layout::NET);
        assert_eq!(parser.parse(text).map(|parsed| parsed.cube()), Ok(cube));
    }
});
