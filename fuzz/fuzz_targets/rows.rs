//! A sheet gives the scrambles under its header, whatever the cells beside them hold.

#![no_main]

use nissy_core::Move;
use nissy_fuzz::files::{cubes, scramble};
use nissy_std::files::Settings;

type Row<'a> = (&'a str, Vec<Move>, &'a str);

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Row<'_>>)| {
    let (choice, rows) = input;
    let delimiter = [",", ";", "\t"][usize::from(choice) % 3];
    let quoted =
        |cell: &str| format!("\"{}\"", cell.replace(['\r', '\n'], " ").replace('"', "\"\""));
    let (mut sheet, mut expected) = (["Name", "Scramble", "Remark"].join(delimiter), Vec::new());
    for (name, moves, remark) in &rows {
        let (text, cube) = scramble(moves);
        sheet.extend(["\n", &[quoted(name), text, quoted(remark)].join(delimiter)]);
        expected.push(Some(cube));
    }
    if !rows.is_empty() {
        assert_eq!(cubes(&sheet, Settings::new()), expected, "{sheet}");
    }
});
