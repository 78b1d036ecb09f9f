//! What lists and timers write beside a cube: bullets, numbers, times, dates and remarks.
//!
//! ```text
//! 2. (DNF(25.11)[pop])   R U F   @2026-01-02 10:11:12
//! ```

use nissy_core::Move;

use super::looks;

/// The words that go with a time or a date.
const WORDS: [&str; 9] = ["DNF", "DNS", "(DNF)", "(DNS)", "AM", "PM", "UTC", "@", "@N/A"];

const BULLETS: [&str; 12] = ["-", "*", "+", ">", "•", "◦", "▪", "‣", "·", "–", "—", "●"];

pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}')
}

/// Whether `word` is a number, a time or a date, with any marks of penalties and lists.
pub fn is_figure(word: &str) -> bool {
    let is_mark = |mark: char| mark.is_ascii_digit() || ".,:()/+-=#@*%".contains(mark);
    let inner = word.trim_start_matches('(');
    let inner = ["DNF", "DNS"].iter().find_map(|name| inner.strip_prefix(name)).unwrap_or(inner);
    // The letters of `12.34s` and of `2026-01-02T03:04:05Z`.
    let parts = inner.trim_end_matches(['s', 'Z']).splitn(2, 'T');
    let has_letters = inner.contains(['s', 'Z', 'T']);
    WORDS.contains(&word)
        || word.contains(|digit: char| digit.is_ascii_digit())
            && parts.flat_map(str::chars).all(is_mark)
            && (!has_letters || has_two_parts(word))
}

/// Whether `word` is a time or a date, and so could not be a count that strayed from its move.
pub fn is_time(word: &str) -> bool {
    is_figure(word) && (has_two_parts(word) || WORDS.contains(&word))
}

fn has_two_parts(word: &str) -> bool {
    word.as_bytes().windows(3).any(|three| {
        three[0].is_ascii_digit() && b".:-/".contains(&three[1]) && three[2].is_ascii_digit()
    })
}

/// `text` without what comes before and after its cube. It is empty if there is nothing else.
pub fn strip(text: &str) -> &str {
    strip_start(strip_end(text.trim_matches(is_space)))
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(is_space).unwrap_or((text, ""));
    (word, rest.trim_start_matches(is_space))
}

/// Whether `word` is an item's name such as `[1]`, `E1.` or `Ub)`. `R.` may be a move and a pause.
fn is_numbering(word: &str) -> bool {
    let number = word.strip_prefix('[').and_then(|word| word.strip_suffix(']'));
    let is_name = |name: &str| {
        (1..=4).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && (name.parse::<Move>().is_err() || name.starts_with('E') && name.len() > 1)
    };
    number.is_some_and(is_figure) || word.strip_suffix(['.', ')']).is_some_and(is_name)
}

fn strip_start(text: &str) -> &str {
    // Only at the very start: the star of `3 * (R U)` is no bullet.
    let (first, rest) = first_word(text);
    let ticked = ["[x] ", "[X] ", "[ ] "].iter().find_map(|tick| rest.strip_prefix(tick));
    let mut text = match BULLETS.contains(&first) {
        true => ticked.unwrap_or(rest).trim_start_matches(is_space),
        false if is_numbering(first) => rest,
        false => text,
    };
    loop {
        let (word, rest) = first_word(text);
        if is_figure(word) {
            text = rest;
        } else if let Some((time, _)) = word.split_once('[')
            && is_time(time)
        {
            return after_remark(text).unwrap_or(text);
        } else {
            return text;
        }
    }
}

/// What follows csTimer's `12.34[a remark]`. The remark may hold brackets, but three spaces end it.
fn after_remark(text: &str) -> Option<&str> {
    let ends = || text.match_indices(']').map(|(at, _)| text[at + 1..].trim_start_matches(')'));
    let rest = ends().rfind(|rest| rest.starts_with("   ")).or_else(|| ends().next())?;
    Some(rest.trim_start_matches(is_space))
}

fn strip_end(mut text: &str) -> &str {
    // Fewest-moves solvers also write `#` where an insertion goes, with more moves after it.
    if let Some((before, remark)) = text.split_once(" # ")
        && !looks::has_move(remark)
    {
        text = before.trim_end_matches(is_space);
    }
    while let Some((before, word)) = text.rsplit_once(is_space)
        && is_time(word)
    {
        text = before.trim_end_matches(is_space);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::strip;

    #[test]
    fn labels_go_and_typos_stay() {
        for (text, cube) in [
            ("3. DNF(25.11)   R U", "R U"),
            ("(12) (1:02.33+=20.1+42.23[a ]   [R, U] b])   R U   @2026-01-02 10:11:12", "R U"),
            ("• 12.5s R U 2026-01-02T03:04:05.000+00:00", "R U"),
            ("R U   # 0D-0132", "R U"),
            ("1. 12.34 @N/A", ""),
            ("- [x] R U", "R U"),
            ("[12] R U", "R U"),
            ("E1. R U", "R U"),
            ("Ub) R U", "R U"),
            ("R. U", "R. U"),
            ("R U # F D", "R U # F D"),
            ("R U 2", "R U 2"),
            ("2R U", "2R U"),
            ("3 * (R U)", "* (R U)"),
            ("1.[R, Q]", "1.[R, Q]"),
        ] {
            assert_eq!(strip(text), cube);
        }
    }
}
