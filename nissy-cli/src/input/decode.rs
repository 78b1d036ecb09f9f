//! Bytes as text, for all that the command reads.
//!
//! The decoding is `encoding_rs`'s. It is told the encoding only because release 0.1.0 read two kinds
//! of file that do not declare theirs, and they must keep working: UTF-16 with no byte-order mark, and
//! Windows-1252.

use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub type Bytes = Box<dyn BufRead + Send>;

/// The stream that begins with the two bytes of `start`, with line breaks as in ASCII.
pub fn stream(start: Vec<u8>, rest: Bytes) -> Bytes {
    let encoding = match start[..] {
        [0xFF, 0xFE] | [1..=0x7F, 0] => UTF_16LE,
        [0xFE, 0xFF] | [0, 1..=0x7F] => UTF_16BE,
        // The decoder would wait for a third byte, which never follows `R\n` in a conversation.
        _ => return Box::new(Cursor::new(start).chain(rest)),
    };
    let bytes = Cursor::new(start).chain(rest);
    Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes)))
}

/// One line of that stream.
pub fn line(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into())
}
