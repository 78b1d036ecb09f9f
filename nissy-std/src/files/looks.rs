//! Telling a cube with a typo from words, among texts that are no cube.
//!
//! The first must be an error and the second may be a title, so in doubt it is a cube.

use nissy_core::Move;
use nissy_core::alg::{Notation, Parentheses};
use nissy_core::format::Format;

use super::labels::{is_figure, is_space, is_time};

/// The words that are looked at. More would change no verdict.
const SAMPLE: usize = 256;

/// The symbols in one cube's state, give or take some.
const LEAST_SYMBOLS: usize = 20;
const MOST_SYMBOLS: usize = 70;

/// Headings that are within a letter of being moves.
const JARGON: [&str; 24] = [
    "2x2", "2x2x2", "3x3", "3x3x3", "3bld", "cll", "cmll", "eo", "eolr", "fmc", "id", "mbld", "no",
    "nr", "oh", "oll", "olls", "perm", "perms", "pll", "plls", "set", "sum", "zblls",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Moves,
    /// Moves but for one letter, or with a mark out of place.
    Slip,
    Jargon,
    Prose,
}

fn words(text: &str) -> impl Iterator<Item = Word> {
    let words = text.split(|mark| is_space(mark) || ",;:|\"[]{}=_".contains(mark));
    words.take(SAMPLE * 8).filter(|word| !is_figure(word)).filter_map(kind).take(SAMPLE)
}

fn kind(word: &str) -> Option<Word> {
    let word = word.trim_matches(|mark| "().*#-!?".contains(mark));
    let letters = || word.chars().filter(|letter| letter.is_alphabetic());
    let count = letters().count();
    let strange = letters().filter(|&letter| !"UDRLFBMESXYZudrlfbxyzw".contains(letter)).count();
    let primes = word.matches(['\'', '’']).count();
    let is_word = count > 1 && primes == 0 && letters().skip(1).all(char::is_lowercase);
    Some(match strange {
        _ if count == 0 || word == "a" => return None,
        _ if JARGON.iter().any(|known| word.eq_ignore_ascii_case(known)) => Word::Jargon,
        // `Fri` and `by` spell moves too.
        _ if is_word && count > 2 => Word::Prose,
        _ if is_word && word.starts_with(char::is_lowercase) && !word.ends_with('w') => Word::Prose,
        _ if Notation::parse(word, Parentheses::Group).is_ok() => Word::Moves,
        // Capitals such as `RESULTS`. Unspaced moves have amounts, and hardly any slices.
        _ if word.chars().all(char::is_alphabetic) && count > 3 && word.contains(['E', 'S']) => {
            Word::Prose
        }
        _ if strange <= 1 || 4 * strange <= count || primes > 1 => Word::Slip,
        _ => Word::Prose,
    })
}

pub fn has_move(text: &str) -> bool {
    words(text).any(|word| word == Word::Moves)
}

/// How many of the words are moves, or nearly.
pub fn move_count(text: &str) -> usize {
    words(text).filter(|word| matches!(word, Word::Moves | Word::Slip)).count()
}

/// Whether `text` was meant as moves: most of its words are, or several in a row.
pub fn like_moves(text: &str) -> bool {
    let words: Vec<Word> = words(text).collect();
    let count = |kind| words.iter().filter(|&&word| word == kind).count();
    let (moves, prose) = (count(Word::Moves) + count(Word::Slip), count(Word::Prose));
    let starts_with_move =
        text.split(is_space).next().is_some_and(|word| word.parse::<Move>().is_ok());
    moves > prose + count(Word::Jargon)
        || moves >= prose && starts_with_move && count(Word::Jargon) == 0
        || words.windows(4).any(|run| run == [Word::Moves; 4])
}

/// Whether `text` has the shape of one cube's state, and not of several.
pub fn like_one_state(text: &str) -> bool {
    like_state(text).is_some_and(|symbols| symbols <= MOST_SYMBOLS)
}

/// Whether `text` has the shape of at least one cube's state, and not of a face or so.
pub fn like_whole_state(text: &str) -> bool {
    like_state(text).is_some_and(|symbols| symbols >= LEAST_SYMBOLS)
}

/// How many stickers or digits `text` has, if it was meant as a cube's state.
pub fn like_state(text: &str) -> Option<usize> {
    let is_symbol = |symbol: &char| symbol.is_alphanumeric() || *symbol >= '\u{2500}';
    let symbols = || text.chars().filter(is_symbol);
    let words = || text.split(|mark| !is_symbol(&mark)).filter_map(|word| word.chars().next());
    let is_timed = || text.split(|mark| is_space(mark) || ",;|\"".contains(mark)).any(is_time);
    let count = symbols().count();
    match Format::detect(text) {
        Format::Nissy => (text.matches('=').count() > 1 || !text.trim().contains(is_space))
            .then_some(count)
            .filter(|&count| count >= 12),
        Format::Twizzle => (!is_timed()).then_some(count),
        // One face, in colours.
        Format::Moves => symbols()
            .all(|symbol| "WRGYOB".contains(symbol.to_ascii_uppercase()))
            .then_some(count)
            .filter(|&count| count >= 6),
        Format::Facelets if words().count() >= 40 && has_few_kinds(words()) => {
            Some(words().count())
        }
        Format::Facelets => (has_few_kinds(symbols()) && !is_timed()).then_some(count),
        _ => Some(count),
    }
}

/// Whether there are about six different symbols, as stickers have and words do not.
fn has_few_kinds(symbols: impl Iterator<Item = char>) -> bool {
    const MOST: usize = 10;
    let mut seen = Vec::new();
    for symbol in symbols.map(|symbol| symbol.to_ascii_uppercase()) {
        if !seen.contains(&symbol) {
            seen.push(symbol);
        }
        if seen.len() > MOST {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typos_are_cubes_and_titles_are_not() {
        let is_cube = |text| like_moves(text) || like_state(text).is_some();
        let stickers = "WRGYOB".repeat(9);
        let typos =
            ["Q", "R Q", "R foo", "R''", "RUQF", "R'U'QQ", "Try R U F D now or never again"];
        let states =
            [&stickers[1..], "WWWWWWWWW", "ABCDEFG=ABCDEFGHIJKL=A", "14 ef ec 00 00 0b 7c 00"];
        for text in typos.into_iter().chain(states) {
            assert!(is_cube(text), "{text}");
        }
        for text in [
            "PLL",
            "SCRAMBLES",
            "U Perm (a)",
            "F2L cases",
            "Group B",
            "3x3 OH",
            "sep=;",
            "avg of 5: 10.15 (σ = 3.50)",
            "详细时间：",
            "Generated By csTimer on 2026-01-02 (solving from 2026-01-01 10:11:12 to 2026-01-02)",
        ] {
            assert!(!is_cube(text), "{text}");
        }
    }
}
