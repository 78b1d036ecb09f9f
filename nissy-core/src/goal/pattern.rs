//! A goal in the form that searches use: what each slot may hold, and what the centres mean.

use super::{Definition, Goal, Kind, Masks, Position, Requirement, Rotations};
use crate::cube::Pieces;
use crate::format::Slot;
use crate::format::slots::centre;
use crate::{Face, Orientation, Symmetry};

/// How a pattern's masks relate to the centres, which slices and wide turns move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    /// The slots stay where they are in the room, and pieces are named by the centres beside them.
    AsHeld,
    /// Pieces keep their colours, and the slots go with the centres.
    Centres,
    /// Pieces keep their colours, and the slots stay. At most one axis of centres matters.
    Room(Option<Centre>),
}

/// A centre that must be in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Centre {
    pub place: Face,
    pub colour: Face,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub masks: Masks,
    pub frame: Frame,
}

impl Pattern {
    /// `goal`, for a cube that was held as `held` and has been recoloured to be upright. Only in
    /// [`Frame::Centres`] does that matter.
    pub fn new(goal: &Goal, held: Orientation) -> Self {
        let stickers = match &goal.0 {
            Definition::Pieces(pieces) => return Self::of_pieces(pieces),
            Definition::Stickers(stickers) => stickers,
        };
        let sticker = |place: usize| {
            Face::ALL.get(usize::from(stickers[place / 2] >> (place % 2 * 4) & 15)).copied()
        };
        let masks = Masks::from_fn(|kind, slot| {
            let slot = Slot::ALL[slot];
            let fits = |&(piece, turns): &(Slot, usize)| {
                slot.filled(piece, turns).all(|(at, face)| sticker(at).is_none_or(|it| it == face))
            };
            slot.fillings().filter(fits).fold(0, |mask, (piece, turns)| {
                mask | 1 << kind.twisted((piece.index() - kind.slots().start) as u8, turns as u8)
            })
        });
        let mut centres = Face::ALL
            .into_iter()
            .filter_map(|place| Some(Centre { place, colour: sticker(centre(place))? }));
        let ways = Rotations::ALL.filter(|&way| centres.clone().all(|it| it.is_shown_by(way)));
        match (ways.iter().next(), ways.len()) {
            (None, _) => Self { masks: Masks([0; 20]), frame: Frame::Centres },
            (Some(way), 1) => {
                let held = Symmetry::rotation(held);
                let upright = masks.then(Pieces::of_rotation(way.inverse()));
                Self { masks: conjugate(&upright, held), frame: Frame::Centres }
            }
            _ => Self { masks, frame: Frame::Room(centres.next()) },
        }
    }

    fn of_pieces(requirements: &[Requirement; 20]) -> Self {
        let misoriented = Kind::BOTH.map(|kind| {
            let pieces = requirements[kind.slots()].iter().enumerate();
            let oriented: u32 =
                pieces.map(|(piece, &it)| u32::from(it == Requirement::Oriented) << piece).sum();
            kind.any_way(oriented) & !oriented
        });
        let masks = Masks::from_fn(|kind, slot| {
            let own = 1 << (slot - kind.slots().start);
            match requirements[slot] {
                Requirement::Solved => own,
                Requirement::InPlace => kind.any_way(own),
                _ => kind.anything() & !misoriented[kind as usize],
            }
        });
        Self { masks, frame: Frame::AsHeld }
    }

    pub fn holds(&self, Position { pieces, centres }: &Position) -> bool {
        let back = Pieces::of_rotation(centres.inverse());
        match self.frame {
            Frame::Room(centre) => {
                centre.is_none_or(|it| it.is_shown_by(*centres)) && self.masks.admit(pieces)
            }
            _ if *centres == Symmetry::IDENTITY => self.masks.admit(pieces),
            Frame::AsHeld => self.masks.admit(&back.compose(pieces)),
            Frame::Centres => self.masks.admit(&pieces.compose(back)),
        }
    }

    /// The goal as masks for the slots of the room, with the ways for the centres to be, if the moves can
    /// turn them by `turned`. [`Frame::AsHeld`] gives only the one with the centres at home, since its
    /// others are that one recoloured.
    pub fn endings(&self, turned: Rotations) -> impl Iterator<Item = (Masks, Rotations)> {
        let ways = if self.frame == Frame::Centres { turned } else { Rotations::IDENTITY };
        ways.iter().map(|way| match self.frame {
            Frame::Room(centre) => (self.masks, Centre::ways(centre)),
            _ => (self.masks.then(Pieces::of_rotation(way)), Rotations::from_iter([way])),
        })
    }

    /// Whether the goal looks the same after `rotation`, as a cross does after y.
    pub fn is_kept_by(&self, rotation: Symmetry) -> bool {
        let keeps =
            |Centre { place, colour }| [place, colour].iter().all(|&f| rotation.face(f) == f);
        rotation == Symmetry::IDENTITY
            || conjugate(&self.masks, rotation) == self.masks
                && !matches!(self.frame, Frame::Room(Some(centre)) if !keeps(centre))
    }

    /// The one cube that meets it, if it has a piece for every slot and leaves no twist open.
    pub fn only_cube(&self) -> Option<Pieces> {
        let (masks, mut pieces) = (self.masks.tightened(), Pieces::SOLVED);
        for kind in Kind::BOTH {
            let (masks, values) = (masks.of_kind(kind), pieces.of_kind(kind));
            for (value, &mask) in values.iter_mut().zip(masks) {
                *value = kind.pieces_in(mask).is_power_of_two().then(|| mask.ilog2() as u8)?;
            }
            let mut open = (0..masks.len()).filter(|&slot| masks[slot].count_ones() > 1);
            // The twists add up to nothing, which settles one of them.
            if let Some(slot) = open.next() {
                let excess = values.iter().map(|&value| kind.twist(value)).sum::<u8>();
                values[slot] = kind.twisted(values[slot], kind.ways() - excess % kind.ways());
            }
            if open.next().is_some() {
                return None;
            }
        }
        let has_centres = !matches!(self.frame, Frame::Room(_));
        (has_centres && masks.admit(&pieces) && pieces.check().is_ok()).then_some(pieces)
    }
}

impl Centre {
    fn is_shown_by(self, centres: Symmetry) -> bool {
        centres.face(self.place) == self.colour
    }

    /// The ways for the centres to be, if `required` is where it should be.
    pub fn ways(required: Option<Self>) -> Rotations {
        Rotations::ALL.filter(|&way| required.is_none_or(|centre| centre.is_shown_by(way)))
    }
}

/// What `masks` become when the cube is rotated, and then recoloured to be upright.
fn conjugate(masks: &Masks, rotation: Symmetry) -> Masks {
    masks.then(Pieces::of_rotation(rotation)).after(Pieces::of_rotation(rotation.inverse()))
}
