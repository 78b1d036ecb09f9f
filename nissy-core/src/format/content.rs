//! The part of a text that spells a cube state, without what people put around it.

use crate::alg::characters::{list_number_len, plain};

/// A text, less its list number, comments and terminal colours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Content<'a> {
    text: &'a str,
    position: usize,
    has_comments: bool,
    /// Punctuation that serves as stickers.
    marks: [u8; 6],
}

/// Symbols with no separator between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub position: usize,
    pub text: &'a str,
}

impl<'a> Word<'a> {
    pub fn symbols(self) -> impl Iterator<Item = (usize, char)> + Clone + 'a {
        self.text.char_indices().map(move |(offset, symbol)| (self.position + offset, symbol))
    }
}

impl<'a> Content<'a> {
    pub fn new(text: &'a str) -> Self {
        // `5.` is a list number, unless its mark follows another digit too: `5. 3. 5.` is stickers.
        let (number, rest) = text.as_bytes().split_at(list_number_len(text));
        let again = |pair: &[u8]| pair[0].is_ascii_digit() && Some(&pair[1]) == number.last();
        let position = if rest.windows(2).any(again) { 0 } else { number.len() };
        // `//` starts a comment, unless it comes five times on one line, between six faces.
        let line = text.as_bytes().trim_ascii();
        let slashes = line.windows(3).filter(|w| w[0] != b'/' && w[1] == b'/' && w[2] == b'/');
        let has_comments = slashes.count() < 5 || line.contains(&b'\n');
        Self { text, position, has_comments, marks: [b'a'; 6] }
    }

    /// Also takes punctuation for stickers, if that is what makes 54 of them.
    pub fn of_stickers(text: &'a str) -> Self {
        let bare = Self::new(text);
        if !matches!(bare.symbols().count(), 0 | 9 | 18 | 27 | 36 | 45) {
            return bare;
        }
        let nine_times = |mark: &u8| bare.filter(|&(_, c)| c == char::from(*mark)).count() == 9;
        let marks = (b'!'..=b'~').filter(u8::is_ascii_punctuation).filter(nine_times);
        let mut marked = bare;
        marked.marks.iter_mut().zip(marks).for_each(|(slot, mark)| *slot = mark);
        if marked.symbols().count() == 54 { marked } else { bare }
    }

    fn is_symbol(&self, character: char) -> bool {
        match plain(character) {
            // It stands for a sticker that could not be read.
            '?' => true,
            ascii @ ..='\x7F' => {
                ascii.is_ascii_alphanumeric() || self.marks.contains(&(ascii as u8))
            }
            // Punctuation, arrows, box drawing and the selectors that follow emoji.
            ..='¿' | '\u{2000}'..='\u{206F}' | '←'..='⇿' | '─'..='╿' => false,
            '\u{3000}'..='\u{303F}' | '\u{FE00}'..='\u{FE0F}' => false,
            _ => true,
        }
    }

    /// The characters that are not separators, with their positions.
    pub fn symbols(self) -> impl Iterator<Item = (usize, char)> + Clone + 'a {
        self.filter(move |&(_, character)| self.is_symbol(character))
    }

    pub fn words(mut self) -> impl Iterator<Item = Word<'a>> + Clone {
        core::iter::from_fn(move || {
            let (position, _) = self.symbols().next()?;
            let rest = &self.text[position..];
            let len = rest.find(|character| !self.is_symbol(character)).unwrap_or(rest.len());
            self.position = position + len;
            Some(Word { position, text: &rest[..len] })
        })
    }

    /// Each line that has symbols.
    pub fn rows(mut self) -> impl Iterator<Item = Self> + Clone {
        core::iter::from_fn(move || {
            let start = self.position;
            let (first, _) = self.symbols().next()?;
            let is_break = |character| plain(character) == '\n';
            let before = self.text[start..first].char_indices().rfind(|&(_, c)| is_break(c));
            let position = before.map_or(start, |(offset, c)| start + offset + c.len_utf8());
            let rest = &self.text[first..];
            self.position = first + rest.find(is_break).unwrap_or(rest.len());
            Some(Self { text: &self.text[..self.position], position, ..self })
        })
    }

    /// Whether a prime, a count or a caret follows a letter or a closing bracket.
    pub fn has_turn_suffix(self) -> bool {
        let characters = self.map(|(_, character)| plain(character));
        let first = characters.clone().find(|next| !matches!(next, ' ' | '\n' | '[' | '('));
        let is_suffix = |(before, next): (char, char)| {
            (before.is_ascii_alphabetic() || matches!(before, ')' | ']'))
                && matches!(next, '\'' | '^' | '0'..='9')
        };
        // After an opening quote, the other apostrophes are quotes too.
        first != Some('\'') && characters.clone().zip(characters.skip(1)).any(is_suffix)
    }
}

/// The characters, with their positions. A comment comes as one space, and a colour as one escape.
impl Iterator for Content<'_> {
    type Item = (usize, char);

    fn next(&mut self) -> Option<(usize, char)> {
        let (position, rest) = (self.position, &self.text[self.position..]);
        let (character, len) = match rest.as_bytes() {
            [b'/', b'/', ..] if self.has_comments => {
                (' ', rest.find(|next| plain(next) == '\n').unwrap_or(rest.len()))
            }
            [b'\x1B', b'[', tail @ ..] => {
                let parameters = tail.iter().take_while(|byte| matches!(byte, b'0'..=b';')).count();
                ('\x1B', if tail.get(parameters) == Some(&b'm') { parameters + 3 } else { 1 })
            }
            _ => rest.chars().next().map(|next| (next, next.len_utf8()))?,
        };
        self.position += len;
        Some((position, character))
    }
}
