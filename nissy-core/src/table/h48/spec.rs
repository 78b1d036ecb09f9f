//! The names and sizes of the H48 tables.

use core::{fmt, str::FromStr};

use super::coordinate::{CLASSES, ClassTable, FLIP_BITS, SLICE_PATTERNS};
use super::encoding::{self, Exact, Filter, Line, TwoBit, WithEncoding};
use super::small::SmallTables;
use crate::table::header::{Header, Layout};
use crate::{Metric, UnknownName};

/// How much memory a table takes: 30 MB for `H0` and twice as much with each step, plus 6 MB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

macro_rules! sizes {
    ($($name:ident = $flips:literal, $memory:literal;)*) => {
        impl Size {
            $(#[doc = $memory] pub const $name: Self = Self($flips);)*

            /// Every size, from the smallest.
            pub const ALL: [Self; 12] = [$(Self::$name),*];
        }
    };
}

sizes! {
    H0 = 0, "37 MB.";
    H1 = 1, "67 MB.";
    H2 = 2, "128 MB.";
    H3 = 3, "250 MB.";
    H4 = 4, "493 MB.";
    H5 = 5, "979 MB.";
    H6 = 6, "2.0 GB.";
    H7 = 7, "3.9 GB.";
    H8 = 8, "7.8 GB.";
    H9 = 9, "16 GB.";
    H10 = 10, "31 GB.";
    H11 = 11, "62 GB.";
}

impl Size {
    /// The `X` of `h48hX`.
    pub(super) const fn flips(self) -> u8 {
        self.0
    }
}

/// Writes `h0` to `h11`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "h{}", self.0)
    }
}

from_name!(Size, Size::ALL, "h0 to h11");

/// The numbers are those of the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Packing {
    TwoBit = 1,
    Exact = 2,
    Filter = 3,
}

impl Packing {
    const ALL: [Self; 3] = [Self::TwoBit, Self::Exact, Self::Filter];

    /// Whether tables of that size and base can be made and read.
    const fn allows(self, size: Size, base: u8, metric: Metric) -> bool {
        let is_usual =
            if metric.counts_quarters() { matches!(base, 8..=11) } else { matches!(base, 8..=10) };
        match self {
            Self::TwoBit => is_usual,
            Self::Exact => size.0 == 0 && base == Exact::BASE && !metric.counts_quarters(),
            // Beyond that it would have more cells than there are keys.
            Self::Filter => size.0 <= 9 && is_usual,
        }
    }

    /// The base that solves fastest.
    const fn best_base(self, size: Size) -> u8 {
        match (self, size.0) {
            (Self::Exact, _) => Exact::BASE,
            (Self::TwoBit, 0..=3) | (Self::Filter, 0..=5) => 8,
            (Self::TwoBit, 4..=7) | (Self::Filter, _) => 9,
            (Self::TwoBit, _) => 10,
        }
    }

    /// The encoding that solves fastest.
    const fn best(size: Size) -> Self {
        if matches!(size.0, 3..=9) { Self::Filter } else { Self::TwoBit }
    }

    /// The encoding and the base that solve fastest in quarter turns.
    const fn best_in_quarters(size: Size) -> (Self, u8) {
        match size.0 {
            0 => (Self::Filter, 8),
            1..=4 => (Self::Filter, 9),
            5..=7 => (Self::Filter, 10),
            8..=9 => (Self::Filter, 11),
            _ => (Self::TwoBit, 11),
        }
    }
}

/// Names one H48 table.
///
/// `h48hX` is the encoding that solves fastest at that size, `h48hXk2` has two bits an entry, and
/// `h48h0k4` holds exact distances. Where two names mean one table, it displays as the shorter.
/// Those count half turns, and `h48hX-qtm` counts quarter turns.
///
/// The encoding and the base behind a name are a matter of tuning. They decide how a table is
/// generated; one that exists is read as its header says, whichever release made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    packing: Packing,
    base: u8,
    metric: Metric,
    /// Whether its name has a `k2` or `k4`, which fixes the encoding.
    names_packing: bool,
}

impl Spec {
    /// `h48h0k4`: the exact distance of each coset, leaving out flips, in 65 MB.
    pub const EXACT: Self = Self::new(Size::H0, Packing::Exact);

    const fn new(size: Size, packing: Packing) -> Self {
        let names_packing = packing as u8 != Packing::best(size) as u8;
        Self {
            size,
            packing,
            base: packing.best_base(size),
            metric: Metric::HalfTurn,
            names_packing,
        }
    }

    /// `h48hX`: the table of this size that solves fastest.
    pub const fn recommended(size: Size) -> Self {
        Self::new(size, Packing::best(size))
    }

    /// `h48hXk2`: two bits an entry.
    pub const fn two_bit(size: Size) -> Self {
        Self::new(size, Packing::TwoBit)
    }

    /// `h48hX-qtm`: the table of this size for quarter turns.
    pub const fn quarter_turn(size: Size) -> Self {
        let (packing, base) = Packing::best_in_quarters(size);
        Self { size, packing, base, metric: Metric::QuarterTurn, names_packing: false }
    }

    /// Every table for half turns, each once. Larger sizes come later, and within a size the
    /// recommended one is last.
    pub fn all() -> impl Iterator<Item = Self> {
        let others =
            |size| Some(Self::two_bit(size)).filter(|&spec| spec != Self::recommended(size));
        let sized = Size::ALL
            .into_iter()
            .flat_map(move |size| others(size).into_iter().chain([Self::recommended(size)]));
        [Self::EXACT].into_iter().chain(sized)
    }

    /// The table that stands for this one in `metric`, if there is one.
    pub(crate) fn for_metric(self, metric: Metric) -> Option<Self> {
        match metric {
            _ if metric == self.metric => Some(self),
            _ if self.names_packing => None,
            Metric::HalfTurn => Some(Self::recommended(self.size)),
            Metric::QuarterTurn => Some(Self::quarter_turn(self.size)),
            _ => None,
        }
    }

    /// What its distances count.
    pub const fn metric(self) -> Metric {
        self.metric
    }

    /// The `X` of its name.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The table that `header` describes, if it has one of this table's names and can be read.
    pub(super) fn with_encoding_of(self, header: &Header) -> Option<Self> {
        let Layout { encoding, base, .. } = header.layout;
        let packing = Packing::ALL.into_iter().find(|&packing| packing as u16 == encoding)?;
        let (base, names_packing) = (base.try_into().ok()?, header.name().contains('k'));
        let is_readable = packing.allows(self.size, base, self.metric)
            && (!names_packing || packing == self.packing);
        (header.name().parse() == Ok(self) && is_readable).then_some(Self {
            packing,
            base,
            names_packing,
            ..self
        })
    }

    pub(super) const fn is_exact(self) -> bool {
        matches!(self.packing, Packing::Exact)
    }

    pub(super) const fn is_filter(self) -> bool {
        matches!(self.packing, Packing::Filter)
    }

    pub(super) const fn base(self) -> u8 {
        self.base
    }

    /// The bound of the cosets that the table knows least about.
    pub(crate) const fn top(self) -> u8 {
        self.base() + 3
    }

    pub(super) const fn slab_lines(self) -> usize {
        match self.packing {
            Packing::Exact => Exact::LINES,
            _ => encoding::lines_of_size(self.size.0),
        }
    }

    /// The bytes before the first slab.
    pub(super) const PREFACE_LEN: usize = size_of::<ClassTable>() + SmallTables::LEN;

    pub(crate) const fn header_layout(self) -> Layout {
        let lines = CLASSES as u64 * self.slab_lines() as u64;
        Layout {
            encoding: self.packing as u16,
            base: self.base() as u16,
            entries: match self.packing {
                Packing::Filter => lines * encoding::CELLS as u64,
                _ => (CLASSES as u64 * SLICE_PATTERNS as u64) << self.size.0,
            },
            body_len: Self::PREFACE_LEN as u64 + lines * size_of::<Line>() as u64,
        }
    }

    pub(crate) fn with_encoding<J: WithEncoding>(self, work: J) -> J::Output {
        const _: () = assert!(Size::H11.0 == FLIP_BITS);
        match self.packing {
            Packing::TwoBit => work.with(TwoBit { flips: self.size.0, base: self.base() }),
            Packing::Exact => work.with(Exact),
            Packing::Filter => work.with(Filter::new(self.size.0, self.base())),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.packing {
            _ if self.metric == Metric::QuarterTurn => "-qtm",
            _ if !self.names_packing => "",
            Packing::Exact => "k4",
            _ => "k2",
        };
        write!(f, "h48h{}{suffix}", self.size.0)
    }
}

impl FromStr for Spec {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        const NUMBERS: [&str; 12] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"];
        let size = |text| NUMBERS.iter().position(|&n| n == text).map(|i| Size::ALL[i]);
        let spec = name.strip_prefix("h48h").and_then(|rest| match rest.split_once('k') {
            None => match rest.strip_suffix("-qtm") {
                Some(number) => size(number).map(Self::quarter_turn),
                None => size(rest).map(Self::recommended),
            },
            Some((number, "2")) => size(number).map(Self::two_bit),
            Some(("0", "4")) => Some(Self::EXACT),
            Some(_) => None,
        });
        spec.ok_or(UnknownName::expected(
            "h48h0 to h48h11, one of those with k2 or -qtm, or h48h0k4",
        ))
    }
}
