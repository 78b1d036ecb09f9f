//! Telling the formats apart.
//!
//! Most cube states are also valid move sequences, so shape decides, and moves come last. The
//! shapes are loose, so that a state with a piece missing is an error and not a scramble.

use super::content::{Content, Word};
use super::net::Row;
use super::{Format, Layout, facelets, reid, twizzle};
use crate::alg::characters::plain;
use crate::alg::{Notation, Parentheses};
use crate::{Edge, Face};

/// From this many symbols on, a text with no turn suffix is a cube state.
const STATE_SYMBOLS: usize = 40;

impl Format {
    /// The format that `text` has the shape of, whether or not it is valid. Colours count as
    /// [`Self::Facelets`].
    pub fn detect(text: &str) -> Self {
        Self::detect_in(text, Layout::STANDARD)
    }

    pub(super) fn detect_in(text: &str, layout: Layout) -> Self {
        let content = Content::of_stickers(text);
        let symbols = content.symbols().count();
        let has = |wanted| content.into_iter().any(|(_, found)| plain(found) == wanted);
        let is_bare = !content.has_turn_suffix();
        if is_net(content, symbols) {
            Self::Net
        } else if symbols < STATE_SYMBOLS && has('=') {
            Self::Nissy
        } else if is_twizzle(content) {
            Self::Twizzle
        } else if is_reid(content, symbols, is_bare) {
            Self::Reid
        } else if symbols >= STATE_SYMBOLS
            && (is_bare || !has('\'') && has_digit_stickers(text, layout, symbols))
            && !has_letter_suffix(text, layout)
        {
            Self::Facelets
        } else {
            Self::Moves
        }
    }
}

fn is_net(content: Content<'_>, symbols: usize) -> bool {
    let mut rows = content.rows();
    if symbols < STATE_SYMBOLS {
        let short = rows.take(2).filter(|&row| matches!(Row::of_content(row), Some(Row::Short(_))));
        return short.count() == 2;
    }
    // A shell or an editor may have trimmed the first row's indent.
    rows.next().is_some_and(|first| first.symbols().count() <= 4)
        && rows.any(|row| Row::of_content(row) == Some(Row::Long))
        && (symbols == 54 || !content.has_turn_suffix())
}

/// `F2 B2 D2` is hexadecimal too, so something must be there that a scramble would not have.
fn is_twizzle(content: Content<'_>) -> bool {
    let digits = twizzle::digits(content).map(|(_, digit)| digit);
    let is_unlike_moves = |word: Word<'_>| {
        let text = word.text.as_bytes();
        text[0].is_ascii_digit()
            || text.iter().any(|digit| b"0aceAC".contains(digit))
            || text.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit))
    };
    (16..=28).contains(&digits.clone().take(29).count())
        && digits.filter(|digit| !digit.is_ascii_hexdigit()).count() <= 1
        && content.words().any(is_unlike_moves)
        && !content.into_iter().any(|(_, found)| matches!(plain(found), '(' | '\'' | '^'))
}

/// Most of the words are the names of edges and corners.
fn is_reid(content: Content<'_>, symbols: usize, is_bare: bool) -> bool {
    let lengths = content.words().map(|word| word.text.len());
    let has_all_pieces = || lengths.clone().take(20).eq(reid::SOLVED.split(' ').map(str::len));
    match symbols {
        // Facelets can be spaced in any way but this, which is a Reid string with its centres.
        54 => return has_all_pieces(),
        // Or one with a centre or more missing.
        49..=53 if has_all_pieces() => return true,
        22..=70 => {}
        _ => return false,
    }
    // One that is cut short still has nearly every edge, which no scramble would.
    let edges = content.words().filter_map(|word| word.text.parse::<Edge>().ok());
    if symbols < STATE_SYMBOLS
        && edges.fold(0_u16, |seen, edge| seen | 1 << edge.index()).count_ones() >= 11
    {
        return true;
    }
    let is_name = |word: &Word<'_>| {
        word.text.chars().all(|letter| Face::from_letter(letter.to_ascii_uppercase()).is_some())
    };
    let named = |len| content.words().filter(|word| word.text.len() == len).filter(is_name).count();
    let (edges, corners) = (named(2), named(3));
    let others = content.words().count() - edges - corners;
    (8..=14).contains(&edges)
        && (3..=10).contains(&corners)
        && others <= if is_bare { 3 } else { 1 }
}

/// Whether these are moves that only `Ri` or `Rv` tells from stickers.
fn has_letter_suffix(text: &str, layout: Layout) -> bool {
    let is_suffix = |pair: &[u8]| pair[0].is_ascii_uppercase() && matches!(pair[1], b'i' | b'v');
    let symbols = Content::new(text).words().map(|word| word.text.as_bytes());
    symbols.flat_map(|word| word.windows(2)).any(is_suffix)
        && Notation::parse(text, Parentheses::Group).is_ok()
        && facelets::stickers(text, layout).is_err()
}

/// Whether digits that look like turn suffixes are colours, or slips such as `0` for `O`.
fn has_digit_stickers(text: &str, layout: Layout, symbols: usize) -> bool {
    let is_slip = || {
        let digits = Content::new(text).symbols().filter(|(_, symbol)| symbol.is_ascii_digit());
        (50..=58).contains(&symbols)
            && digits.count() <= 2
            && Notation::parse(text, Parentheses::Group).is_err()
    };
    facelets::stickers(text, layout).is_ok_and(|stickers| stickers.cube().is_ok()) || is_slip()
}
