//! A line that lists readings, with no header to say what is where.

use crate::scan::{Reading, Rgb};

/// One thing on a line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Entry<'a> {
    /// The number that a table's row begins with.
    Row(u32),
    /// One channel.
    Number(f32),
    /// All three, and how they were written.
    Reading(Reading, &'a str),
    /// A word that is none of those, and how many channels it seems to stand for.
    Bad(&'a str, usize),
}

impl<'a> Entry<'a> {
    /// Six digits are a colour, unless the line `has_large_numbers`.
    fn of(word: &'a str, has_large_numbers: bool) -> Self {
        match (word.parse::<Rgb>(), number(word)) {
            (Ok(_), Some(number)) if has_large_numbers => Self::Number(number),
            (Ok(colour), _) => Self::Reading(colour.into(), word),
            (_, Some(number)) => Self::Number(number),
            _ if is_unseen(word) => Self::Reading(Reading::UNSEEN, word),
            _ => Self::Bad(word, if word.len() >= 5 { 3 } else { 1 }),
        }
    }

    pub const fn channels(self) -> usize {
        match self {
            Self::Row(_) => 0,
            Self::Number(_) => 1,
            Self::Reading(..) => 3,
            Self::Bad(_, channels) => channels,
        }
    }
}

pub(super) fn is_any(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

pub(super) fn is_unseen(word: &str) -> bool {
    is_any(word, &["?", "null", "none"])
}

/// A finite number, with a decimal point or a decimal comma.
pub(super) fn number(word: &str) -> Option<f32> {
    let mut plain = heapless::String::<64>::new();
    word.chars().try_for_each(|mark| plain.push(if mark == ',' { '.' } else { mark })).ok()?;
    plain.parse().ok().filter(|number: &f32| number.is_finite())
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || ",;:=|()[]{}\"'\u{FEFF}".contains(mark)
}

pub(super) fn without_comment(line: &str) -> &str {
    // A `#` starts a comment only if it does not start a colour.
    let first = line.trim_start().split(is_separator).next().unwrap_or_default();
    let is_like_colour = first.len() > 4 && first.contains(|mark: char| mark.is_ascii_digit());
    if first.starts_with('#') && first.parse::<Rgb>().is_err() && !is_like_colour {
        return "";
    }
    line.split("//").next().unwrap_or_default()
}

/// Whether the line is like `12,5;30,25;7`, in which a comma cannot separate the channels.
fn has_decimal_commas(line: &str) -> bool {
    let fields = line.split([';', '\t']).map(|field| field.trim().trim_matches('"'));
    let is_number =
        |field: &str| !field.starts_with(',') && !field.ends_with(',') && number(field).is_some();
    fields.clone().count() >= 3 && fields.filter(|field| field.contains(',')).all(is_number)
}

/// Whether `word` names what follows: a channel, a face or a facelet.
fn is_label(word: &str) -> bool {
    is_any(word, &["rgb", "r", "g", "b", "red", "green", "blue"])
        || matches!(word.as_bytes(), [face] | [face, b'1'..=b'9'] if b"URFDLB".contains(face))
}

/// Shows `visit` each entry. A number before a line's only reading is its row's, if `is_row` agrees.
pub(super) fn entries<'a>(
    line: &'a str,
    is_row: &dyn Fn(u32) -> bool,
    visit: &mut dyn FnMut(Entry<'a>),
) {
    let keeps_commas = has_decimal_commas(line);
    let words = line.split(|mark| is_separator(mark) && !(keeps_commas && mark == ','));
    let words = words.filter(|word| !word.is_empty() && !is_label(word));
    let is_large = |word: &str| word.len() != 6 && number(word).is_some_and(|value| value > 255.0);
    let has_large_numbers = words.clone().any(is_large);
    let mut entries = words.clone().map(|word| Entry::of(word, has_large_numbers));

    let row = words.clone().next().filter(|word| word.len() < 6);
    if let Some(row) = row.and_then(|word| word.trim_end_matches('.').parse().ok())
        && is_row(row)
        && entries.clone().skip(1).take(4).map(Entry::channels).sum::<usize>() == 3
    {
        visit(Entry::Row(row));
        entries.next();
    }
    entries.for_each(visit);
}
