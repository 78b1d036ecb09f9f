//! Everything that is wrong with stickers that make no cube.

use core::fmt;

use super::slots::{ORDER, Slot, centre};
use super::stickers::MAX_SYMBOLS;
use super::{Layout, Repair, Stickers, repair};
use crate::alg::characters::quoted;
use crate::cube::Pieces;
use crate::{Axis, Corner, Face, Unsolvable};

/// One thing that is wrong with the stickers. Slots are named as the cube is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// A symbol is not on nine stickers.
    ColorCount {
        /// The symbol.
        symbol: char,
        /// The stickers that it is on.
        count: u8,
    },
    /// The centres of these faces have one colour.
    SharedCentre(Face, Face),
    /// No piece has the colours in this slot.
    Impossible(Slot),
    /// This slot has the colours of a corner, but the other way round.
    Mirrored(Corner),
    /// These slots hold the same piece.
    Repeated(Slot, Slot),
    /// No slot holds the piece that belongs here.
    Missing(Slot),
    /// The corners or the edges are all there, but one of them is twisted or flipped.
    Unsolvable(Unsolvable),
}

/// 54 stickers that make no cube.
///
/// Its message gives every [fault](Self::faults), and the [repairs](Self::repairs) or the
/// [layout](Self::likely_layout) that would mend them. They are worked out on demand, so code that
/// never asks does not link them. A front-end with room should ask for a
/// [rearrangement](Self::rearrangement) first, which the message leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InvalidStickers(pub(super) Stickers);

impl InvalidStickers {
    /// Every fault: colour counts, then centres, then pieces. There is at least one.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        // Each step looks at the stickers afresh, which keeps the iterator small for firmware.
        let counts = (0..MAX_SYMBOLS).filter_map(|colour| self.miscount(colour));
        let centres = ORDER.into_iter().filter_map(|face| self.shared_centre(face));
        // Pieces are named by the centres, so without six of those there is no more to say.
        let has_centres = centres.clone().next().is_none();
        let slots = if has_centres { &Slot::ALL[..] } else { &[] };
        let wrong = slots.iter().filter_map(|&slot| self.wrong_piece(slot));
        let missing =
            slots.iter().filter(|&&piece| self.is_missing(piece)).map(|&p| Fault::Missing(p));
        let unsolvable = self.misorientation().filter(|_| has_centres).map(Fault::Unsolvable);
        counts.chain(centres).chain(wrong).chain(missing).chain(unsolvable)
    }

    fn miscount(&self, colour: usize) -> Option<Fault> {
        let (symbol, count) = (self.0.symbols[colour], self.0.counts()[colour]);
        (count != 0 && count != 9).then_some(Fault::ColorCount { symbol, count })
    }

    fn shared_centre(&self, face: Face) -> Option<Fault> {
        let colour = |face| self.0.colours[centre(face)];
        let first = ORDER.into_iter().find(|&other| colour(other) == colour(face))?;
        (first != face).then_some(Fault::SharedCentre(first, face))
    }

    /// The first slot that holds `piece`.
    fn holder(&self, piece: Slot) -> Option<Slot> {
        piece
            .orbit()
            .iter()
            .copied()
            .find(|&slot| self.0.piece(slot).is_some_and(|at| at.0 == piece))
    }

    fn wrong_piece(&self, slot: Slot) -> Option<Fault> {
        let Some((piece, _)) = self.0.piece(slot) else { return Some(self.unknown_piece(slot)) };
        self.holder(piece).filter(|&first| first != slot).map(|first| Fault::Repeated(first, slot))
    }

    /// With an unknown piece about, it would be a guess that another is missing.
    fn is_missing(&self, piece: Slot) -> bool {
        self.holder(piece).is_none()
            && piece.orbit().iter().all(|&slot| self.0.piece(slot).is_some())
    }

    /// The twist of the corners or the flip of the edges, if all of them are there.
    fn misorientation(&self) -> Option<Unsolvable> {
        let mut pieces = Pieces::SOLVED;
        let (corners, edges) = Slot::ALL.split_at(Corner::ALL.len());
        for orbit in [corners, edges] {
            if orbit.iter().all(|&piece| self.holder(piece).is_some()) {
                for &slot in orbit {
                    pieces.set(slot, self.0.piece(slot)?);
                }
            }
        }
        pieces.check().err()?.without_parity()
    }

    fn unknown_piece(&self, slot: Slot) -> Fault {
        let mut mirrored = self.0;
        mirrored.colours.swap(slot.stickers()[0].place(), slot.stickers()[1].place());
        match slot {
            Slot::Corner(corner) if mirrored.piece(slot).is_some() => Fault::Mirrored(corner),
            _ => Fault::Impossible(slot),
        }
    }

    /// Each change of one sticker that gives a solvable cube or, if there is none, of two.
    pub fn repairs(&self) -> impl Iterator<Item = Repair> {
        repair::all(&self.0)
    }

    /// Another order of the stickers in which the text would be a solvable cube.
    #[inline(never)]
    pub fn likely_layout(&self) -> Option<Layout> {
        self.layout_where(Stickers::is_solvable)
    }

    /// The likeliest order of the stickers in which they would be `wanted`.
    #[inline(always)]
    pub(super) fn layout_where(&self, wanted: impl Fn(&Stickers) -> bool) -> Option<Layout> {
        let (stickers, given) = (&self.0, self.0.layout?);
        let as_written = core::array::from_fn(|index| stickers.colours[given.place(index)]);
        let in_layout =
            |layout: Layout| Stickers { colours: layout.to_standard(&as_written), ..*stickers };
        // Face letters on the centres spell their own order.
        let letter = |i: usize| stickers.symbol(given.place(9 * i + 4)).to_ascii_uppercase();
        let spelt = core::array::from_fn(|i| Face::from_letter(letter(i)).unwrap_or(Face::U));
        let mut layouts = Layout::by_faces(spelt).into_iter().chain(Layout::all());
        layouts.find(|&layout| wanted(&in_layout(layout)))
    }

    /// The symbols in `slot`, in the order of the letters of its name.
    fn colours(&self, slot: Slot) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let on = |axis| slot.stickers().iter().find(|s| ORDER[s.place() / 9].axis() == axis);
            let mut stickers = [Axis::UD, Axis::FB, Axis::RL].into_iter().filter_map(on);
            stickers.try_for_each(|s| write!(f, "{}", self.0.symbol(s.place()).escape_debug()))
        })
    }

    pub(super) fn describe(&self, f: &mut fmt::Formatter<'_>, fault: Fault) -> fmt::Result {
        match fault {
            Fault::ColorCount { symbol, count } => {
                let plural = if count == 1 { "" } else { "s" };
                write!(f, "{} is on {count} sticker{plural}, not 9", quoted(symbol))
            }
            Fault::SharedCentre(first, second) => {
                let symbol = quoted(self.0.symbol(centre(first)));
                write!(f, "the {first} and {second} centres are both {symbol}")
            }
            Fault::Impossible(slot) => {
                write!(f, "the {slot} reads {}, an impossible piece", self.colours(slot))
            }
            Fault::Mirrored(corner) => {
                let slot = Slot::Corner(corner);
                write!(f, "the {slot} reads {}, a mirrored piece", self.colours(slot))
            }
            Fault::Repeated(first, second) => {
                write!(f, "the {first} and the {second} are one piece, repeated")
            }
            Fault::Missing(slot) => write!(f, "the piece that belongs in the {slot} is missing"),
            Fault::Unsolvable(unsolvable) => unsolvable.write_faults(f),
        }
    }
}

/// The most repairs that a message lists.
const REPAIRS_SHOWN: usize = 3;

impl fmt::Display for InvalidStickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the stickers make no cube")?;
        let mut repairs = self.repairs().peekable();
        if let (Some(given), Some(likely)) = (self.0.layout, self.likely_layout()) {
            write!(f, " in the layout {given}, but do in the layout {likely}")?;
            if repairs.peek().is_none() {
                return Ok(());
            }
        }
        for (index, fault) in self.faults().enumerate() {
            f.write_str(if index == 0 { ": " } else { "; " })?;
            self.describe(f, fault)?;
        }
        for (index, repair) in repairs.by_ref().take(REPAIRS_SHOWN).enumerate() {
            write!(f, "{} {repair}", if index == 0 { ". For a valid cube," } else { "; or" })?;
        }
        match repairs.count() {
            0 => Ok(()),
            more => write!(f, "; or one of {more} more"),
        }
    }
}

impl core::error::Error for InvalidStickers {}
