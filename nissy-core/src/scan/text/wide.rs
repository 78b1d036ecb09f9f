//! The columns of a table in which a row is a whole scan.

use super::label::Label;
use super::list::is_any;

/// The names of each channel.
pub(super) const CHANNEL_NAMES: [[&str; 2]; 3] = [["r", "red"], ["g", "green"], ["b", "blue"]];

#[derive(Clone, Copy, Debug)]
pub(super) struct Wide {
    /// Whether all of one channel comes before the next.
    pub is_planar: bool,
    /// What the header calls each reading, if it names them all as stickers.
    pub labels: Option<[Label; 54]>,
}

impl Wide {
    /// How 54 or 162 columns with these `names` are laid out, unless they are out of order.
    pub fn of<'a>(names: impl Iterator<Item = &'a str> + Clone, count: usize) -> Option<Self> {
        let channels = names.clone().map(channel);
        let repeats = |run: usize| {
            let wanted = [0, run, 2 * run].map(|column| channels.clone().nth(column).flatten());
            let mut columns = channels.clone().enumerate();
            (0..3).all(|channel| wanted.contains(&Some(channel)))
                && columns.all(|(column, channel)| channel == wanted[column / run % 3])
        };
        let has_channels = count == 162 && channels.clone().all(|channel| channel.is_some());
        let is_planar = has_channels && repeats(54);
        if has_channels && !is_planar && !repeats(1) {
            return None;
        }
        let firsts = names.step_by(if is_planar { 1 } else { count / 54 }).take(54);
        let labels: Option<heapless::Vec<_, 54>> = firsts.clone().map(sticker).collect();
        let labels = labels.and_then(|labels| labels.into_array().ok());
        // Names that were sorted as text have 10 before 2. Numbers may start again with each face.
        let digits = |name: &str| {
            let digits = name.chars().filter_map(|mark| mark.to_digit(10));
            digits.fold(0_u32, |number, digit| number.saturating_mul(10).saturating_add(digit))
        };
        let mut steps = (1..).zip(firsts.clone().map(digits).zip(firsts.skip(1).map(digits)));
        let is_in_order = steps.all(|(index, (last, next))| last <= next || index % 3 == 0);
        (labels.is_some() || is_in_order).then_some(Self { is_planar, labels })
    }
}

/// The sticker that a column's name starts or ends with, as do `U1_red` and `red_U1`.
fn sticker(name: &str) -> Option<Label> {
    let ends = [
        name.get(..2).filter(|_| !name[2..].starts_with(|mark: char| mark.is_ascii_digit())),
        name.get(name.len().saturating_sub(2)..),
    ];
    ends.into_iter().flatten().find_map(Label::of)
}

/// The channel in a column's name. In `R1_g` it is the last.
fn channel(name: &str) -> Option<usize> {
    let named = |word| CHANNEL_NAMES.iter().position(|names| is_any(word, names));
    let mut channels = name.split(|mark: char| !mark.is_ascii_alphabetic()).filter_map(named);
    let ends_with_sticker =
        name.len() > 2 && name.get(name.len() - 2..).and_then(Label::of).is_some();
    if ends_with_sticker { channels.next() } else { channels.next_back() }
}
