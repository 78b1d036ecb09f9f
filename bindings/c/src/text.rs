//! Text in the caller's buffers.

use core::fmt::{self, Display, Write};

use crate::error::{Failure, Result};
use crate::pointer::Out;

/// Keeps the whole characters that fit before a NUL, and counts all.
struct Cursor<'a> {
    buffer: &'a mut [u8],
    kept: usize,
    wanted: usize,
}

impl Write for Cursor<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            let starts_character = byte & 0xc0 != 0x80;
            if let Some(slot) = self.buffer.get_mut(self.wanted) {
                *slot = byte;
                if starts_character {
                    self.kept = self.wanted;
                }
            }
            self.wanted += 1;
        }
        Ok(())
    }
}

/// Writes as much of `text` as fits, with a NUL, and gives the size that all of it would take.
#[inline(never)]
pub fn write(buffer: &mut [u8], text: &dyn Display) -> usize {
    let mut cursor = Cursor { buffer, kept: 0, wanted: 0 };
    // A cursor never fails. The last character to start in the buffer gives its place to the NUL.
    let _ = write!(cursor, "{text}\0");
    if let Some(end) = cursor.buffer.get_mut(cursor.kept) {
        *end = 0;
    }
    cursor.wanted
}

/// Writes all of `text`, or else leaves the buffer empty: a robot must not get half of its moves.
pub fn give(buffer: Out<'_, u8>, size: usize, name: &'static str, text: &dyn Display) -> Result {
    let buffer = buffer.slice(size, name)?;
    let needed = write(buffer, text);
    if needed > size {
        write(buffer, &"");
        return Err(Failure::Short { needed });
    }
    Ok(())
}

/// A line for each item, without a last newline.
pub fn lines<I: Iterator<Item: Display>>(items: impl Fn() -> I) -> impl Display {
    fmt::from_fn(move |f| {
        let mut lead = "";
        items().try_for_each(|item| write!(f, "{}{item}", core::mem::replace(&mut lead, "\n")))
    })
}

#[cfg(test)]
mod tests {
    use core::ffi::CStr;

    #[test]
    fn text_is_cut_between_characters() {
        for (size, kept) in [(1, c""), (2, c"a"), (4, c"a"), (5, c"a’"), (6, c"a’b"), (9, c"a’b")]
        {
            let buffer = &mut [1; 9][..size];
            assert_eq!(super::write(buffer, &"a’b"), 6);
            assert_eq!(CStr::from_bytes_until_nul(buffer), Ok(kept));
        }
    }
}
