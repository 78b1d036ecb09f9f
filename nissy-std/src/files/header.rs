//! The row that names a table's columns.

use std::collections::HashSet;

use super::Column;
use super::split::Delimiter;

/// What the cubes' column is called, from the surest to the least sure.
pub const NAMES: [&str; 11] = [
    "scramble",
    "scrambles",
    "facelets",
    "alg",
    "algs",
    "algorithm",
    "commutator",
    "cube",
    "state",
    "sequence",
    "moves",
];

/// How many of [`NAMES`] cannot be anything else, such as a brand or a count.
pub const SURE_NAMES: usize = 7;

pub const PUZZLE_NAMES: [&str; 4] = ["puzzle", "event", "eventid", "event_id"];

/// The fewest targets that head a grid.
const LEAST_TARGETS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub delimiter: Delimiter,
    pub width: usize,
    /// The index of the cubes' column, if its name tells.
    pub cubes: Option<usize>,
    /// Whether that column is the cubes' even in a row where it holds none.
    pub is_sure: bool,
    /// Whether it starts with `#`, and so may be only a comment.
    pub is_comment: bool,
    pub puzzles: Option<usize>,
    /// In a blindfold solver's grid, every cell of these columns but the first is an algorithm.
    pub grid_width: Option<usize>,
}

impl Header {
    /// What `line` says of the rows below it, if it is their header.
    pub fn of(line: &str, column: Option<&Column>) -> Self {
        let splits = [
            Delimiter::Tab,
            Delimiter::Semicolon,
            Delimiter::Bar,
            Delimiter::Comma,
            Delimiter::Gap,
        ];
        let splits = splits.into_iter().filter_map(|sign| Some((sign, sign.split(line)?)));
        let headers = splits.chain([(Delimiter::Comma, vec![line.to_owned()])]);
        let headers = headers.map(|(delimiter, names)| Self::new(delimiter, &names, column));
        let best = headers.rev().max_by_key(|header| (header.cubes.is_some(), header.width));
        best.expect("the whole line is always one")
    }

    fn new(delimiter: Delimiter, names: &[String], column: Option<&Column>) -> Self {
        let clean = |name: &str| name.trim_matches([' ', '\u{A0}', '"', '#', '*']).to_lowercase();
        let cleaned: Vec<String> = names.iter().map(|name| clean(name)).collect();
        let find = |wanted: &str| cleaned.iter().position(|name| name == wanted);
        let by_names = |names: &[&str]| names.iter().find_map(|name| find(name));
        let sure = match column {
            Some(Column::Name(name)) => find(&clean(name)),
            _ => by_names(&NAMES[..SURE_NAMES]),
        };
        // Such as `Scramble (3x3)`.
        let qualified =
            || cleaned.iter().position(|name| name.starts_with("scramble ") && names.len() > 1);
        let (cubes, is_sure) = match (sure, column) {
            (Some(_), _) | (_, Some(Column::Name(_))) => (sure, true),
            _ => (qualified().or_else(|| by_names(&NAMES[SURE_NAMES..])), false),
        };
        let puzzles = by_names(&PUZZLE_NAMES);
        let grid_width = grid_width(&cleaned);
        Self {
            delimiter,
            width: names.len(),
            cubes,
            is_sure,
            is_comment: false,
            puzzles,
            grid_width,
        }
    }

    /// Whether it says where the cubes are.
    pub fn is_telling(self) -> bool {
        self.cubes.is_some() || self.grid_width.is_some()
    }
}

/// The columns up to the last target, if these are a corner cell and then different pieces or letters,
/// such as `UB`, `UR`, `UL`. The pieces of a Reid string differ too, but have two lengths.
fn grid_width(names: &[String]) -> Option<usize> {
    let is_target = |name: &str| match name.len() {
        1 => name.starts_with(char::is_alphabetic),
        2 | 3 => name.chars().all(|letter| "udrlfb".contains(letter)),
        _ => false,
    };
    let (corner, names) = names.split_first()?;
    let targets: Vec<&String> = names.iter().take_while(|name| is_target(name)).collect();
    let is_grid = targets.len() >= LEAST_TARGETS
        && targets.iter().all(|name| name.len() == targets[0].len())
        && targets.iter().collect::<HashSet<_>>().len() == targets.len()
        // Letters go in order, unlike moves with commas between them.
        && (targets[0].len() > 1 || targets.is_sorted())
        && !is_target(corner)
        && !corner.contains(['\'', '’']);
    is_grid.then_some(1 + targets.len())
}
