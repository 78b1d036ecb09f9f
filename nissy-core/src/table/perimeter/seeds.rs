//! Which pieces a goal cannot tell apart, and the arrangements of them that meet it.

use core::ops::ControlFlow;

use crate::goal::{Kind, Masks};

/// The most arrangements of the corners, or of the edges, that a table starts from. The goal "these six
/// edges are oriented, anywhere" has 924.
pub(super) const MOST_SEEDS: usize = 1024;

/// How many partial arrangements are tried before they are taken to be too many.
const MOST_STEPS: u32 = 1 << 15;

/// What a goal sees of a piece.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Label {
    /// The first piece that it cannot be told from, twisted so that it sits as that one would.
    pub value: u8,
    pub shows_twist: bool,
}

/// The pieces of one kind, in classes. Two are in one class if they fit the same slots in the same
/// ways, like the four edges of U in an OLL.
#[derive(Clone, Copy, Debug)]
pub(super) struct Classes {
    kind: Kind,
    masks: Masks,
    pub labels: [Label; 12],
}

impl Classes {
    /// `masks` are [tightened](Masks::tightened).
    pub fn new(kind: Kind, masks: Masks) -> Self {
        let slots = masks.of_kind(kind);
        // A bit for each slot that a value fits.
        let fits = |value: u8| {
            slots.iter().fold(0_u16, |fits, mask| fits << 1 | (mask >> value & 1) as u16)
        };
        let mut profiles = [[0; 3]; 12];
        let mut labels = [Label::default(); 12];
        for piece in 0..slots.len() {
            let profile = [0, 1, 2].map(|twist| fits(kind.twisted(piece as u8, twist)));
            profiles[piece] = profile;
            let values = (0..=piece as u8)
                .flat_map(|it| (0..kind.ways()).map(move |by| kind.twisted(it, by)));
            let is_alike = |&value: &u8| {
                let other = &profiles[usize::from(kind.piece(value))];
                let at = |twist| other[usize::from(kind.twist(kind.twisted(value, twist)))];
                [0, 1, 2].map(at) == profile
            };
            let value = values.clone().find(is_alike).unwrap_or(piece as u8);
            labels[piece] = Label { value, shows_twist: profile != [profile[0]; 3] };
        }
        Self { kind, masks, labels }
    }

    fn class(&self, piece: usize) -> u8 {
        self.kind.piece(self.labels[piece].value)
    }

    /// At least as many as the arrangements that the goal can tell apart.
    pub fn arrangements(&self) -> u64 {
        (0..self.kind.slots().len()).fold(1, |count, piece| {
            let alike = (0..=piece).filter(|&other| self.class(other) == self.class(piece)).count();
            let ways = if self.labels[piece].shows_twist { self.kind.ways() } else { 1 };
            count * (piece as u64 + 1) / alike as u64 * u64::from(ways)
        })
    }

    /// Gives `take` one arrangement that meets the goal for each that the labels tell apart, and
    /// counts them. `None` if there are too many.
    pub fn seeds(&self, take: &mut dyn FnMut(&[u8])) -> Option<u64> {
        let masks = self.masks.of_kind(self.kind);
        let mut order: heapless::Vec<usize, 12> = (0..masks.len()).collect();
        order.sort_unstable_by_key(|&slot| (masks[slot].count_ones(), slot));
        let mut filler = Filler { classes: self, values: [0; 12], found: 0, steps: 0, take };
        filler.fill(&order, 0).continue_value().map(|()| filler.found as u64)
    }
}

struct Filler<'a> {
    classes: &'a Classes,
    values: [u8; 12],
    found: usize,
    steps: u32,
    take: &'a mut dyn FnMut(&[u8]),
}

impl Filler<'_> {
    /// Fills `slots` in every way, with the pieces whose bits are not in `used`.
    fn fill(&mut self, slots: &[usize], used: u16) -> ControlFlow<()> {
        let Classes { kind, masks, labels } = self.classes;
        let count = kind.slots().len();
        self.steps += 1;
        self.found += usize::from(slots.is_empty());
        crate::solver::break_if(self.found > MOST_SEEDS || self.steps > MOST_STEPS)?;
        let Some((&slot, rest)) = slots.split_first() else {
            (self.take)(&self.values[..count]);
            return ControlFlow::Continue(());
        };
        let mut classes_tried = 0_u16;
        for piece in (0..count).filter(|piece| used >> piece & 1 == 0) {
            let class = 1 << self.classes.class(piece);
            let is_new = classes_tried & class == 0;
            classes_tried |= class;
            let ways = if labels[piece].shows_twist { kind.ways() } else { 1 };
            for value in (0..ways * u8::from(is_new)).map(|by| kind.twisted(piece as u8, by)) {
                if masks.of_kind(*kind)[slot] >> value & 1 == 1 {
                    self.values[slot] = value;
                    self.fill(rest, used | 1 << piece)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
