//! Finding the layout of readings that came in another order than was said.

use super::model::Model;
use super::{FaceletSet, Reading, ScanError, Scanner, diagnosis, shares};
use crate::Face;
use crate::format::slots::{ORDER, centre};
use crate::format::{Layout, Slot};

/// A rough fit is enough to tell a layout.
const ROUNDS: usize = 2;

impl Scanner<'_> {
    /// For readings that make no cube: another layout in which they plainly make one.
    ///
    /// It is apart from [`scan`](Self::scan) so that firmware, whose layout is fixed, need not link it.
    pub fn likely_layout<R: Copy + Into<Reading>>(&self, readings: &[R; 54]) -> Option<Layout> {
        let mut model = Model::new(None);
        [Layout::STANDARD, Layout::NET].into_iter().find_map(|fitted| {
            model.read(&|place| readings[fitted.index(place)].into());
            if diagnosis::hopeless(&model).is_some() {
                return None;
            }
            model.fit(shares::alone, ROUNDS);
            let layout = better_layout(&model, fitted, self.layout)?;
            let reading = |index: usize| readings[index].into();
            self.is_explained_by(layout, &reading).then_some(layout)
        })
    }

    /// Whether the readings show a cube only in `layout`, and there with at most one sticker spoilt. A regular pattern
    /// with a few covered stickers is often near some cube in another order.
    fn is_explained_by(&self, layout: Layout, reading: &dyn Fn(usize) -> Reading) -> bool {
        let mut model = Model::new(self.calibration);
        if let Ok(_) | Err(ScanError::TossUp(_)) = self.run(&mut model, reading) {
            return false;
        }
        match self.with_layout(layout).run(&mut model, reading) {
            Ok(scan) | Err(ScanError::TossUp(scan)) => {
                let is_junk = |place| {
                    (model.is_junk(place) || model.set_aside().has(place))
                        && !scan.unseen.has(place)
                };
                scan.overruled.or(FaceletSet::of(&is_junk)).len() <= 1
            }
            Err(_) => false,
        }
    }
}

/// How many slots have colours that no piece has, up to `most`.
#[inline(never)]
fn impossible_pieces(colour: &dyn Fn(usize) -> Option<Face>, most: usize) -> usize {
    let is_impossible = |slot: Slot| {
        let [first, second, third @ ..] = slot.stickers() else { return None };
        let (first, second) = (colour(first.place())?, colour(second.place())?);
        Some(
            first.axis() == second.axis() || colour(third.first()?.place())? != second.cross(first),
        )
    };
    Slot::ALL.iter().filter(|&&slot| is_impossible(slot) == Some(true)).take(most).count()
}

/// A layout in which the stickers' likeliest colours make far more pieces than in the one `given`.
///
/// The colours are named by the centres, so `fitted`, the layout in which `model` has the readings,
/// settles whether the net is tried or every order of the faces.
#[inline(never)]
fn better_layout(model: &Model<'_>, fitted: Layout, given: Layout) -> Option<Layout> {
    let colours: [Option<Face>; 54] = core::array::from_fn(|place| model.likeliest(place));
    // A fit that leaves many readings without a colour would find pieces in any order.
    if colours.iter().flatten().count() < 48 {
        return None;
    }
    let mut names = Face::ALL;
    let as_given = |place| colours[fitted.place(given.index(place))];
    for face in Face::ALL {
        names[as_given(centre(face)).unwrap_or(face).index()] = face;
    }
    // Up to two misread pieces are allowed for, if the given layout has three times as many.
    let mut fewest = impossible_pieces(&|place| Some(names[as_given(place)?.index()]), 9) / 3;
    if fitted == Layout::NET {
        return (impossible_pieces(&|place| colours[place], fewest) < fewest).then_some(fitted);
    }
    let mut found = None;
    for layout in Layout::all() {
        let Some(order) = layout.faces() else { continue };
        if fewest == 0 {
            break;
        }
        let mut starts = [0; 6];
        for (side, face) in order.into_iter().enumerate() {
            (starts[face.index()], names[ORDER[side].index()]) = (9 * side, face);
        }
        let index = |place: usize| starts[ORDER[place / 9].index()] + place % 9;
        let count = impossible_pieces(&|at| Some(names[colours[index(at)]?.index()]), fewest);
        if count < fewest {
            (fewest, found) = (count, Some(layout));
        }
    }
    found
}
