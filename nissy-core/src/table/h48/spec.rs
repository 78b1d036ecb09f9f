//! The names and sizes of the H48 tables.

use core::{fmt, str::FromStr};

use super::coordinate::{CLASSES, ClassTable, FLIP_BITS, SLICE_PATTERNS};
use super::encoding::{self, Exact, Filter, Line, TwoBit, WithEncoding};
use super::parts::Parts;
use crate::UnknownName;
use crate::table::header::Layout;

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

/// The numbers are those of the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Packing {
    TwoBit = 1,
    Exact = 2,
    Filter = 3,
}

/// Names one H48 table.
///
/// `h48hX` is the encoding that solves fastest at that size, `h48hXk2` has two bits an entry, and
/// `h48h0k4` holds exact distances. Where two names mean one table, it displays as the shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    packing: Packing,
}

impl Spec {
    /// `h48h0k4`: the exact distance of each coset, leaving out flips, in 65 MB.
    pub const EXACT: Self = Self { size: Size::H0, packing: Packing::Exact };

    /// `h48hX`: the table of this size that solves fastest.
    pub const fn recommended(size: Size) -> Self {
        match size.0 {
            3..=9 => Self { size, packing: Packing::Filter },
            _ => Self::two_bit(size),
        }
    }

    /// `h48hXk2`: two bits an entry.
    pub const fn two_bit(size: Size) -> Self {
        Self { size, packing: Packing::TwoBit }
    }

    /// Every table, each once. Larger sizes come later, and within a size the recommended one is last.
    pub fn all() -> impl Iterator<Item = Self> {
        let others =
            |size| Some(Self::two_bit(size)).filter(|&spec| spec != Self::recommended(size));
        let sized = Size::ALL
            .into_iter()
            .flat_map(move |size| others(size).into_iter().chain([Self::recommended(size)]));
        [Self::EXACT].into_iter().chain(sized)
    }

    /// The `X` of its name.
    pub const fn size(self) -> Size {
        self.size
    }

    pub(super) const fn base(self) -> u8 {
        match (self.packing, self.size.0) {
            (Packing::Exact, _) => Exact::BASE,
            (Packing::TwoBit, 0..=3) | (Packing::Filter, 0..=5) => 8,
            (Packing::TwoBit, 4..=7) | (Packing::Filter, _) => 9,
            (Packing::TwoBit, _) => 10,
        }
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
    pub(super) const PREFACE_LEN: usize = size_of::<ClassTable>() + Parts::LEN;

    pub(super) const fn header_layout(self) -> Layout {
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

    pub(crate) fn with_encoding<J: WithEncoding>(self, job: J) -> J::Output {
        const _: () = assert!(Size::H11.0 == FLIP_BITS);
        match self.packing {
            Packing::TwoBit => job.with(TwoBit { flips: self.size.0, base: self.base() }),
            Packing::Exact => job.with(Exact),
            Packing::Filter => job.with(Filter::new(self.size.0, self.base())),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match self.packing {
            _ if *self == Self::recommended(self.size) => "",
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
            None => size(rest).map(Self::recommended),
            Some((number, "2")) => size(number).map(Self::two_bit),
            Some(("0", "4")) => Some(Self::EXACT),
            Some(_) => None,
        });
        spec.ok_or(UnknownName::expected("h48h0 to h48h11, one of those with k2, or h48h0k4"))
    }
}
