//! From a fitted model to a cube, or to the reason why there is none.

use super::model::Model;
use super::search::{Costs, Matching, NAT, TooMany};
use super::{Facelet, FaceletSet, Scan, ScanError, diagnosis};
use crate::cube::Pieces;
use crate::format::facelets::paint;
use crate::{Cube, Face};

/// The most stickers that may plainly show another of the six colours than they are given.
const MAX_CONTRADICTED: usize = 2;

/// The most stickers of one colour that may be spoilt. With more, it is the colour that is wrong.
const MAX_SPOILT_A_COLOUR: usize = 3;

/// With more, whether the cube is held one way or another can rest on one red or orange reading.
const MAX_SPOILT_CENTRES: usize = 2;

/// A turned face is not the whole story if the cube then still costs this much.
const STILL_POOR: i32 = 20 * NAT;

/// Once a piece's sticker is overruled, the model has failed, and may have elsewhere. The odds of
/// other cubes then count this many times.
const WARINESS: f32 = 4.0;

/// What a cube makes of the readings.
struct Objections {
    /// Plainly not of the colour that it gives them.
    overruled: FaceletSet,
    /// Unseen, or of no colour.
    hidden: FaceletSet,
    has_lost_a_colour: bool,
}

impl Objections {
    #[inline(never)]
    fn to(pieces: &Pieces, model: &Model<'_>) -> Self {
        let colours = paint(|slot| pieces.get(slot));
        let overruled = FaceletSet::of(&|place| model.contradicts(place, colours[place]));
        let hidden = FaceletSet::of(&|place| model.is_junk(place));
        let (spoilt, mut counts) = (overruled.or(hidden), [0; Face::ALL.len()]);
        for place in (0..54).filter(|&i| spoilt.has(i) && !model.unseen().has(i)) {
            counts[colours[place].index()] += 1;
        }
        let has_lost_a_colour = counts.iter().any(|&count| count > MAX_SPOILT_A_COLOUR);
        Self { overruled, hidden, has_lost_a_colour }
    }

    fn spoilt(&self) -> FaceletSet {
        self.overruled.or(self.hidden)
    }

    /// How many plainly show another colour.
    fn contradicted(&self) -> usize {
        self.spoilt().len() - self.hidden.len()
    }
}

#[inline(never)]
pub(super) fn decide(model: &Model<'_>, sure: f32) -> Result<Scan, ScanError> {
    let mut costs: Costs = [[0; 6]; 54];
    (0..54).for_each(|place| costs[place] = model.costs(place));
    let mut matching = Matching::ZEROS;
    matching.update(&costs);
    let (pieces, cost) = matching.guess();
    let first = Objections::to(&pieces, model);
    match diagnosis::turned_face(&mut costs, &mut matching, cost) {
        Some((turned, cost)) if cost < STILL_POOR => return Err(turned),
        Some(_) => return Err(ScanError::NoCube),
        None => {}
    }

    diagnosis::distrust_covers(model, first.spoilt(), &mut costs);
    matching.update(&costs);
    let best = matching.best();
    let pieces = if let Ok(Some(best)) = &best { best.pieces } else { matching.cheapest };
    let objections = Objections::to(&pieces, model);
    let Objections { overruled, hidden, .. } = objections;
    let named = 1.0 / (1.0 + diagnosis::odds_of_other_centres(&costs));
    let centres = diagnosis::covered_centres(model, objections.spoilt());
    if centres.len() > if named < sure { 1 } else { MAX_SPOILT_CENTRES } {
        return Err(ScanError::Centres(centres));
    }
    // Red and orange may be fitted the wrong way round. Then a centre and a corner or so object.
    let shows_opposite = |at: Facelet| model.likeliest(at.index()) == Some(at.face().opposite());
    let are_exchanged = overruled.centres().iter().any(shows_opposite);
    if objections.contradicted() > MAX_CONTRADICTED - usize::from(are_exchanged) {
        return Err(ScanError::Contradicted(overruled));
    }
    if objections.has_lost_a_colour {
        return Err(ScanError::Hidden(objections.spoilt()));
    }
    let are_pieces_as_read = overruled == overruled.centres();
    let vague = |otherwise| Err(diagnosis::same_colour(model).unwrap_or(otherwise));
    match best.and_then(|best| best.map(|best| matching.weigh(&best)).transpose()) {
        Ok(Some((whole, each))) => {
            let wariness = if are_pieces_as_read { 1.0 } else { WARINESS };
            let discount = |sure: f32| named * sure / (sure + wariness * (1.0 - sure));
            let scan = Scan {
                cube: Cube::upright(pieces),
                whole: discount(whole),
                pieces: each.map(discount),
                overruled: overruled.or(model.glints()),
                unseen: FaceletSet::of(&|at| model.unseen().has(at) && !model.glints().has(at)),
            };
            if scan.whole >= sure { Ok(scan) } else { vague(ScanError::TossUp(scan)) }
        }
        Ok(None) if !are_pieces_as_read && objections.contradicted() > 0 => {
            Err(ScanError::Contradicted(overruled))
        }
        Ok(None) => Err(pieces.check().err().map_or(ScanError::NoCube, ScanError::Unsolvable)),
        Err(TooMany) if hidden.len() > 2 => Err(ScanError::Hidden(hidden)),
        Err(TooMany) => vague(ScanError::NoCube),
    }
}
