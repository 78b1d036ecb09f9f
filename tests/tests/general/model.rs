//! Goals and moves on the sticker model, as `docs/goals.md` defines them.

use std::sync::LazyLock;

use nissy_core::goal::{Goal, Requirement};
use nissy_core::{Face, Metric};
use nissy_tests::stickers::{Stickers, slot};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

/// Each starts with the face that tells how it is oriented.
pub const PIECES: [&str; 20] = [
    "UFR", "UFL", "UBR", "UBL", "DFR", "DFL", "DBR", "DBL", "UF", "UB", "UR", "UL", "DF", "DB",
    "DR", "DL", "FR", "FL", "BR", "BL",
];

static SLOTS: LazyLock<[Vec<usize>; 20]> = LazyLock::new(|| PIECES.map(slot));

/// In the order that solutions are listed in, an axis a row.
const LAYERS: [[&str; 5]; 3] =
    [["U", "D", "E", "Uw", "Dw"], ["R", "L", "M", "Rw", "Lw"], ["F", "B", "S", "Fw", "Bw"]];

pub static ROTATIONS: LazyLock<Vec<Stickers>> = LazyLock::new(|| {
    let spun = |tilt| ["", "y", "y2", "y'"].map(|spin| Stickers::scrambled(tilt).after(spin));
    ["", "x", "x2", "x'", "z", "z'"].into_iter().flat_map(spun).collect()
});

pub static AUFS: LazyLock<[(&str, Stickers); 4]> =
    LazyLock::new(|| ["", "U", "U2", "U'"].map(|auf| (auf, Stickers::scrambled(auf))));

#[derive(Clone, Debug)]
pub enum Model {
    Pieces([Requirement; 20]),
    /// Facelets, with `?`.
    Pattern(String),
}

impl Model {
    pub fn named(name: &str) -> Self {
        const F2L: &str = "DF DR DB DL FR FL BR BL DFR DFL DBR DBL";
        let (solved, oriented) = match name {
            "solved" => return Self::Pieces([Requirement::Solved; 20]),
            "cross" => ("DF DR DB DL", 0..0),
            "xcross" => ("DF DR DB DL FR DRF", 0..0),
            "222" => ("DB DL BL DLB", 0..0),
            "223" => ("DB DL BL DLB DF FL DFL", 0..0),
            "eoline" => ("DF DB", 8..20),
            "f2l" => (F2L, 0..0),
            "oll" => (F2L, 0..20),
            pieces => (pieces, 0..0),
        };
        Self::Pieces(std::array::from_fn(|piece| match solved.split(' ') {
            names if names.clone().any(|it| is_anagram(it, PIECES[piece])) => Requirement::Solved,
            _ if oriented.contains(&piece) => Requirement::Oriented,
            _ => Requirement::Ignored,
        }))
    }

    /// A goal that `cube` is likely to be at, if it is a pattern.
    pub fn random(rng: &mut Pcg64, cube: &Stickers) -> Self {
        let share = *[0.1, 0.3, 0.6, 0.9].choose(rng).unwrap();
        match rng.random_range(0..4) {
            0 => Self::named(Goal::NAMED.choose(rng).unwrap().0),
            1 => {
                let rest = *Requirement::ALL[..3].choose(rng).unwrap();
                Self::Pieces(std::array::from_fn(|_| match rng.random_bool(share) {
                    true => *Requirement::ALL.choose(rng).unwrap(),
                    false => rest,
                }))
            }
            kind => Self::Pattern(
                (0..54)
                    .map(|place| match rng.random_bool(share) || kind == 2 && place % 9 == 4 {
                        true => cube.colour(place),
                        false => '?',
                    })
                    .collect(),
            ),
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Pieces(needs) => {
                PIECES.iter().zip(needs).fold(Goal::ANYTHING, |goal, (name, &need)| {
                    match name.len() {
                        3 => goal.with_corner(name.parse().unwrap(), need),
                        _ => goal.with_edge(name.parse().unwrap(), need),
                    }
                })
            }
            Self::Pattern(text) => Goal::of_stickers(std::array::from_fn(|i| {
                Face::from_letter(text.as_bytes()[i].into())
            })),
        }
    }

    pub fn holds(&self, cube: &Stickers) -> bool {
        match self {
            Self::Pieces(needs) => pieces_hold(needs, cube),
            Self::Pattern(text) => {
                let shows = |rotation: &Stickers| {
                    let held = cube.then(*rotation);
                    text.chars().enumerate().all(|(at, it)| it == '?' || it == held.colour(at))
                };
                let has_axis =
                    |face: usize| [4, 31].iter().any(|at| text.as_bytes()[at + 9 * face] != b'?');
                let ways = if (0..3).filter(|&axis| has_axis(axis)).count() > 1 { 24 } else { 1 };
                ROTATIONS[..ways].iter().any(shows)
            }
        }
    }
}

fn is_anagram(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.chars().all(|letter| b.contains(letter))
}

fn pieces_hold(needs: &[Requirement; 20], cube: &Stickers) -> bool {
    let centres: [char; 6] = std::array::from_fn(|face| cube.colour(9 * face + 4));
    let face = |place| b"URFDLB"[centres.iter().position(|&it| it == cube.colour(place)).unwrap()];
    (0..20).all(|at| {
        let mut letters = [0; 3];
        letters.iter_mut().zip(&SLOTS[at]).for_each(|(letter, &place)| *letter = face(place));
        let here = str::from_utf8(&letters[..SLOTS[at].len()]).unwrap();
        let piece = PIECES.iter().position(|name| is_anagram(name, here)).unwrap();
        let (is_home, is_oriented) = (piece == at, PIECES[piece].as_bytes()[0] == letters[0]);
        match needs[piece] {
            Requirement::Ignored => true,
            Requirement::Oriented => is_oriented,
            Requirement::InPlace => is_home,
            Requirement::Solved => is_home && is_oriented,
        }
    })
}

#[derive(Clone, Debug)]
pub struct Move {
    pub name: String,
    pub effect: Stickers,
    pub axis: usize,
    pub layer: usize,
    pub cost: u8,
}

/// The moves of a spaced list such as `R U F2`.
pub fn moves(list: &str, metric: Metric) -> Vec<Move> {
    let mut moves = Vec::new();
    for (axis, layer) in (0..3).flat_map(|axis| (0..5).map(move |layer| (axis, layer))) {
        for suffix in ["", "2", "'"] {
            let name = format!("{}{suffix}", LAYERS[axis][layer]);
            if list.split(' ').any(|word| word == LAYERS[axis][layer] || word == name) {
                let turns = if layer == 2 && metric != Metric::SliceTurn { 2 } else { 1 };
                let cost = turns << u8::from(suffix == "2" && metric == Metric::QuarterTurn);
                moves.push(Move { effect: Stickers::scrambled(&name), name, axis, layer, cost });
            }
        }
    }
    moves
}

pub fn random_list(rng: &mut Pcg64, layers: usize) -> String {
    let (faces, all) = (["U", "D", "R", "L", "F", "B"], LAYERS.as_flattened());
    let pool = if rng.random() { &faces[..] } else { all };
    let mut chosen = pool.to_vec();
    chosen.shuffle(rng);
    chosen.truncate(layers);
    let words =
        chosen.iter().map(|it| format!("{it}{}", if rng.random_bool(0.3) { "2" } else { "" }));
    words.collect::<Vec<_>>().join(" ")
}

pub fn scramble(rng: &mut Pcg64, moves: &[Move], length: usize) -> String {
    (0..length).map(|_| &*moves.choose(rng).unwrap().name).collect::<Vec<_>>().join(" ")
}

/// Every canonical sequence that costs at most `cost`, with its effect.
pub fn sequences(moves: &[Move], cost: u8) -> Vec<(Vec<&Move>, Stickers)> {
    let (mut all, mut next) = (vec![(Vec::<&Move>::new(), Stickers::solved())], 0);
    while let Some((path, effect)) = all.get(next).cloned() {
        let left = cost - path.iter().map(|mv| mv.cost).sum::<u8>();
        let may_follow =
            |mv: &Move| path.last().is_none_or(|it| it.axis != mv.axis || it.layer < mv.layer);
        for mv in moves.iter().filter(|mv| mv.cost <= left && may_follow(mv)) {
            all.push(([&path[..], &[mv]].concat(), effect.then(mv.effect)));
        }
        next += 1;
    }
    all
}
