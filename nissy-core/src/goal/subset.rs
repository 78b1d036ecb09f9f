//! Random cubes that are already partly solved.

use core::fmt;
use core::str::FromStr;

use super::chain::{Chain, LEVELS, Point};
use super::{Definition, Goal, Kind, Position, Requirement};
use crate::cube::{Pieces, below};
use crate::{Cube, Generators, Turn, UnknownName};

/// A set of cubes to draw from: those at a goal, or those that some moves can make.
///
/// It parses from any [`Goal`] in text, or from a name. `corners` and `edges` are what is scrambled; `eo`
/// (on F/B), `dr` (on U/D) and `htr` are what is done; `ll` and `last-layer` are `f2l`, and `pll` is `oll`.
/// Moves in angle brackets, as in `<R U>`, give the cubes that they make.
///
/// ```
/// use nissy_core::goal::{Goal, Subset};
/// use rand_pcg::rand_core::{RngCore, SeedableRng};
///
/// let (last_layer, mut rng) = ("ll".parse::<Subset>()?, rand_pcg::Pcg64::seed_from_u64(1));
/// assert_eq!(last_layer.count(), 62_208);
/// assert!(Goal::F2L.is_met_by(&last_layer.random(|| rng.next_u64())));
/// assert_eq!(Subset::made_by("R U".parse()?).count(), 73_483_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Subset(Members);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Members {
    Meeting([Requirement; 20]),
    MadeBy(Generators),
}

impl Subset {
    /// The cubes that `moves` can make from a solved one. Slices and wide turns leave them held in
    /// different ways, which count apart.
    pub const fn made_by(moves: Generators) -> Self {
        Self(Members::MadeBy(moves))
    }

    /// The upright cubes that meet `goal`, unless it is one of stickers.
    pub const fn meeting(goal: Goal) -> Option<Self> {
        match goal.0 {
            Definition::Pieces(requirements) => Some(Self(Members::Meeting(requirements))),
            Definition::Stickers(_) => None,
        }
    }

    fn named() -> [(&'static str, Option<Self>); 8] {
        use Requirement::{Ignored, Solved};
        let dr = Generators::HALF_TURNS.with(Turn::U).with(Turn::D);
        [
            ("corners", Self::meeting(Goal::of_kinds(Ignored, Solved))),
            ("edges", Self::meeting(Goal::of_kinds(Solved, Ignored))),
            ("eo", Self::meeting(Goal::EO)),
            ("dr", Some(Self::made_by(dr))),
            ("htr", Some(Self::made_by(Generators::HALF_TURNS))),
            ("pll", Self::meeting(Goal::OLL)),
            ("ll", Self::meeting(Goal::F2L)),
            ("last-layer", Self::meeting(Goal::F2L)),
        ]
    }

    /// How many cubes it has.
    pub fn count(&self) -> u128 {
        let mut count = 1;
        self.choose(&mut |choices| {
            count *= u128::from(choices);
            0
        });
        count
    }

    /// One of its cubes, each as likely. `random_bits` is as for [`Cube::random`].
    pub fn random(&self, mut random_bits: impl FnMut() -> u64) -> Cube {
        self.choose(&mut |choices| below(choices, random_bits()))
    }

    /// The cube that a series of choices gives. `pick` is told how many there are each time, whatever
    /// came before, and each series gives another cube.
    fn choose(&self, pick: &mut dyn FnMut(u32) -> u32) -> Cube {
        match &self.0 {
            Members::Meeting(requirements) => Cube::upright(arrange(requirements, pick)),
            Members::MadeBy(moves) => {
                let chain = Chain::new(*moves, Point::all());
                let product = (0..LEVELS).fold(Position::SOLVED, |product, level| {
                    let chosen = pick(chain.choices(level).count() as u32);
                    product.then(
                        chain.choices(level).nth(chosen as usize).unwrap_or(&Position::SOLVED),
                    )
                });
                product.cube()
            }
        }
    }
}

/// Twists and shuffles the pieces that `requirements` leave free. The last twist and the last swap
/// are no choice, since the cube must be solvable.
fn arrange(requirements: &[Requirement; 20], pick: &mut dyn FnMut(u32) -> u32) -> Pieces {
    use Requirement::{Ignored, InPlace, Oriented};
    let among = |kind: Kind, allowed: [Requirement; 2]| -> heapless::Vec<usize, 12> {
        let of_kind = &requirements[kind.slots()];
        (0..of_kind.len()).filter(|&piece| allowed.contains(&of_kind[piece])).collect()
    };
    let mut pieces = Pieces::SOLVED;
    let has_loose_edges = among(Kind::Edges, [Ignored, Oriented]).len() > 1;
    for kind in Kind::BOTH {
        let (values, mut total) = (pieces.of_kind(kind), 0);
        for (later, &piece) in among(kind, [Ignored, InPlace]).iter().enumerate().rev() {
            let twist =
                if later > 0 { pick(kind.ways().into()) as u8 } else { total * (kind.ways() - 1) };
            values[piece] = kind.twisted(values[piece], twist);
            total += twist;
        }
        let loose = among(kind, [Ignored, Oriented]);
        for last in (1..loose.len()).rev() {
            let other = match last == 1 && (kind == Kind::Edges || !has_loose_edges) {
                true => usize::from(!pieces.has_parity()),
                false => pick(last as u32 + 1) as usize,
            };
            pieces.of_kind(kind).swap(loose[last], loose[other]);
        }
    }
    pieces
}

impl fmt::Debug for Subset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Subset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (Self::named().into_iter().find(|(_, subset)| *subset == Some(*self)), self.0) {
            (Some((name, _)), _) => f.pad(name),
            // Alone, that edge's name would read back as domino reduction.
            _ if "DR:solved".parse() == Ok(*self) => f.pad("DR:solved"),
            (_, Members::Meeting(pieces)) => Goal(Definition::Pieces(pieces)).fmt(f),
            (_, Members::MadeBy(moves)) => write!(f, "<{moves}>"),
        }
    }
}

impl FromStr for Subset {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if let Some(moves) = text.trim().strip_prefix('<').and_then(|it| it.strip_suffix('>')) {
            return Generators::parse_any(moves).map(Self::made_by);
        }
        let named =
            Self::named().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named.map_or_else(|| Self::meeting(text.parse().ok()?), |(_, subset)| subset).ok_or(
            UnknownName::expected(
                "corners, edges, eo, dr, htr, ll, pll, or a goal such as cross, f2l or DF DRF FR",
            ),
        )
    }
}
