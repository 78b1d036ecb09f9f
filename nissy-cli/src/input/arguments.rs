//! Several arguments as one text.

use nissy_core::Move;
use nissy_core::format::Format;

use crate::exit::say;

/// Joins `words` with spaces. A comment ends with its argument: `"R U // first" F` has three moves.
///
/// But a shell splits an unquoted `// first try`, so a comment that is a word of its own takes the rest.
pub fn join(words: &[String]) -> String {
    let spaced = words.join(" ");
    // Five of these on one line stand between six faces.
    if spaced.matches("//").count() >= 5 && Format::detect(&spaced) == Format::Facelets {
        return spaced;
    }
    let is_opening = |word: &String| word.starts_with("//") && !word.contains(char::is_whitespace);
    let opening = words.iter().position(is_opening).unwrap_or(words.len());
    let taken = words.get(opening + 1..).unwrap_or_default();
    let last = taken.last().and_then(|word| word.split_whitespace().next_back());
    if last.is_some_and(|word| word.parse::<Move>().is_ok()) {
        say("note: every argument after // is part of the comment; to end it sooner, quote it");
    }
    let mut text = String::new();
    for (index, word) in words.iter().enumerate() {
        let ends_comment = index <= opening && index > 0 && words[index - 1].contains("//");
        text.extend((index > 0).then_some(if ends_comment { '\n' } else { ' ' }));
        text.push_str(word);
    }
    text
}
