//! Several arguments as one text.

use nissy_core::Move;
use nissy_core::format::Format;

use crate::exit::say;

/// Joins `words` with spaces. A comment ends with its argument: `"R U // first" F` has three moves.
///
/// But a shell splits an unquoted `// first try`, and that comment takes the rest.
pub fn join(words: &[String]) -> String {
    let spaced = words.join(" ");
    // Five of these on one line stand between six faces.
    if spaced.matches("//").count() >= 5 && Format::detect(&spaced) == Format::Facelets {
        return spaced;
    }
    let is_move = |word: &str| word.parse::<Move>().is_ok();
    let (mut text, mut rest) = (String::new(), words);
    while let [word, after @ ..] = rest {
        text.push_str(word);
        rest = after;
        let Some(next) = after.first() else { break };
        let is_split = word.ends_with("//")
            || !word.contains(char::is_whitespace) && !next.split_whitespace().all(is_move);
        if word.contains("//") && is_split {
            let comment = after.join(" ");
            if comment.split_whitespace().next_back().is_some_and(is_move) {
                say(
                    "note: every argument after // is part of the comment; to end it sooner, quote it",
                );
            }
            return format!("{text} {comment}");
        }
        text.push(if word.contains("//") { '\n' } else { ' ' });
    }
    text
}
