//! What keyboards, word processors and web pages make of the characters that people mean.

use core::fmt;

/// The ASCII character that `typed` stands for, or else `typed`.
pub(crate) fn plain(typed: char) -> char {
    match typed {
        '`' | '´' | '‘' | '’' | '‚' | '‛' | '′' | '‵' | '❛' | '❜' | '｀' => '\'',
        // Modifier letters, a combining accent, and the apostrophes of other scripts.
        '\u{2B9}' | '\u{2BB}'..='\u{2BF}' | '\u{2C8}' | '\u{2CA}' | '\u{2CB}' => '\'',
        '\u{301}' | '\u{374}' | '\u{384}' | '\u{55A}' | '\u{5F3}' | '\u{A78B}' | '\u{A78C}' => '\'',
        '\u{1FBD}' | '\u{1FBF}' | '\u{1FEF}' | '\u{1FFD}' | '\u{1FFE}' => '\'',
        '²' => '2',
        '³' => '3',
        '×' => '*',
        '、' => ',',
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\u{B}' | '\u{C}' | '\u{A0}' | '\u{1680}' | '\u{3000}' => ' ',
        // Spaces of every width down to none, direction marks, and the byte-order mark.
        '\u{2000}'..='\u{200F}' | '\u{202A}'..='\u{202F}' | '\u{205F}' | '\u{2060}' => ' ',
        '\u{FEFF}' => ' ',
        // The full-width forms.
        '！'..='～' => char::from((typed as u32 - 0xFEE0) as u8),
        _ => typed,
    }
}

pub(crate) fn is_space(typed: char) -> bool {
    matches!(plain(typed), ' ' | '\n')
}

/// The offset past a leading list number such as `12.`, or 0 if there is none.
pub(crate) fn list_number_len(text: &str) -> usize {
    let number = text.trim_start_matches(is_space);
    let digits = number.bytes().take_while(u8::is_ascii_digit).count();
    match number.as_bytes()[digits..] {
        [b'.' | b')' | b':', ..] if digits > 0 => text.len() - number.len() + digits + 1,
        _ => 0,
    }
}

/// A character in quotes, escaped if a terminal would act on it or hide it.
pub(crate) fn quoted(character: char) -> impl fmt::Display {
    fmt::from_fn(move |f| match character {
        '\'' => f.write_str("\"'\""),
        '"' | '\\' => write!(f, "'{character}'"),
        _ => write!(f, "'{}'", character.escape_debug()),
    })
}
