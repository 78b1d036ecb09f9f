//! A line that lists readings, with no header to say what is where.

use super::error::Fault;
use super::label::Label;
use crate::scan::{Reading, Rgb};

/// One thing on a line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Entry<'a> {
    /// The number that a table's row begins with.
    Row(u32),
    /// It names the next reading, or if it `trails`, the last.
    Label { label: Label, trails: bool },
    /// One channel.
    Number(f32),
    /// All three, and how they were written.
    Reading(Reading, &'a str),
    /// A line of just three `?`: one sticker or three, as the other lines have it.
    ThreeUnseen,
    /// A row that cannot be read, and how many channels it stands for.
    BadRow(Fault, usize),
    /// A word that is none of those, and how many channels it seems to stand for.
    Bad(&'a str, usize),
}

impl<'a> Entry<'a> {
    /// Six digits are a colour, unless the scan `has_large_numbers`.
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
            Self::Row(_) | Self::Label { .. } => 0,
            Self::Number(_) => 1,
            Self::Reading(..) | Self::ThreeUnseen => 3,
            Self::Bad(_, channels) | Self::BadRow(_, channels) => channels,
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

/// Whether `word` names a channel, a face or a facelet.
fn is_label(word: &str) -> bool {
    is_any(word, &["rgb", "r", "g", "b", "red", "green", "blue"]) || Label::of(word).is_some()
}

/// What the earlier lines of a scan say about the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    /// The greatest number that may be its row's.
    pub last_row: Option<u32>,
    pub has_large_numbers: bool,
}

/// Whether each `?` among `entries` is one channel, and not a sticker: they come in threes among
/// numbers, and only so do they add up to a row of a face, a face or a scan.
fn has_unseen_channels<'a>(entries: impl Iterator<Item = Entry<'a>>) -> bool {
    let (mut numbers, mut unseen) = (0_usize, 0_usize);
    for entry in entries {
        match entry {
            Entry::Number(_) if unseen.is_multiple_of(3) => numbers += 1,
            Entry::Reading(Reading::UNSEEN, _) => unseen += 1,
            _ => return false,
        }
    }
    numbers > 0 && unseen.is_multiple_of(3) && matches!(numbers + unseen, 9 | 27 | 162)
}

/// Shows `visit` each entry. A number before a line's only reading may be its row's.
pub(super) fn entries<'a>(line: &'a str, hints: Hints, visit: &mut dyn FnMut(Entry<'a>)) {
    let keeps_commas = has_decimal_commas(line);
    let words = line.split(|mark| is_separator(mark) && !(keeps_commas && mark == ','));
    let words = words.filter(|word| !word.is_empty());
    let values = words.clone().filter(|word| !is_label(word));
    let is_large = |word: &str| word.len() != 6 && number(word).is_some_and(|value| value > 255.0);
    let has_large_numbers = hints.has_large_numbers || values.clone().any(is_large);
    let entry = |word| Entry::of(word, has_large_numbers);

    let are_three_unseen = |skipped| {
        let mut rest = values.clone().skip(skipped);
        rest.clone().take(4).count() == 3 && rest.all(is_unseen)
    };
    let rest: usize = values.clone().skip(1).take(4).map(|word| entry(word).channels()).sum();
    let row = values.clone().next().filter(|word| word.len() < 6);
    let row = row.and_then(|word| word.trim_end_matches('.').parse().ok());
    let mut row =
        row.filter(|&row| Some(row) <= hints.last_row && (rest == 3 || are_three_unseen(1)));
    let is_vague = are_three_unseen(0);
    let is_by_channel =
        is_vague || row.is_some() && rest != 3 || has_unseen_channels(values.clone().map(entry));

    // R and B are channels beside a G, or before a lone number.
    let names_channels = values.clone().take(2).count() == 1
        && values.clone().map(entry).all(|each| each.channels() == 1)
        || words.clone().any(|word| is_any(word, &["g", "green"]));
    let trails = words.clone().next().is_some_and(|word| !is_label(word))
        && words.clone().next_back().is_some_and(is_label);
    let mut unseen = 0;
    for word in words {
        if is_label(word) {
            let label = Label::of(word).filter(|_| !(names_channels && matches!(word, "R" | "B")));
            label.into_iter().for_each(|label| visit(Entry::Label { label, trails }));
        } else if let Some(row) = row.take() {
            visit(Entry::Row(row));
        } else if is_by_channel && is_unseen(word) {
            unseen += 1;
            if unseen % 3 == 0 {
                visit(if is_vague { Entry::ThreeUnseen } else { entry(word) });
            }
        } else {
            visit(entry(word));
        }
    }
}
