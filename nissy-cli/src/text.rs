//! Numbers, columns and JSON, as the commands print them.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use bytesize::ByteSize;
use serde::Serialize;

/// A size in decimal units, such as `3.9 GB`.
pub fn bytes(count: u64) -> impl Display {
    ByteSize(count).display().si()
}

/// Prints `rows` in columns under `headings`.
pub fn print_columns<const N: usize>(headings: [&str; N], rows: &[[String; N]]) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].len()).fold(headings[column].len(), usize::max)
    });
    let line = |cells: [&str; N]| {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        padded.collect::<String>().trim_end().to_owned()
    };
    let (mut out, bold) = (anstream::stdout().lock(), Style::new().bold());
    writeln!(out, "{bold}{}{bold:#}", line(headings))?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row.each_ref().map(String::as_str))))
}

/// Prints `value` as one line of JSON, in one write.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    io::stdout().write_all(&line)
}
