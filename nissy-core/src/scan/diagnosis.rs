//! Other explanations of a scan than a cube that was read as it should be.

use super::linear::Vector;
use super::model::Model;
use super::search::{Costs, Matching, NAT, costs_in, odds};
use super::{Facelet, FaceletSet, ScanError};
use crate::format::Slot;
use crate::format::slots::{LAYINGS, ORDER, centre};
use crate::{Amount, Face, Orientation};

/// A turned face is believed if it fits better by this much. A tie must not count: some cubes, such
/// as the superflip, are other cubes with a face turned.
const TURNED: i32 = 4 * NAT;

/// A mirrored one must fit better by this much more. It is rarer, and exchanges fewer stickers, as
/// misreading does.
const MIRRORED: i32 = 4 * NAT;

/// How many of the 42 turned or mirrored faces are matched in full, the most promising first.
const TURNS_TRIED: usize = 6;

/// What rules out a fit from the start: readings that are all the same, or centres that are, as
/// when the robot's shafts hide them.
#[inline(never)]
pub(super) fn hopeless(model: &Model<'_>) -> Option<ScanError> {
    let variance = |places: FaceletSet| {
        let (mut sum, mut squares) = (Vector::ZERO, 0.0);
        for (_, &light) in model.light().iter().enumerate().filter(|&(at, _)| places.has(at)) {
            (sum, squares) = (sum + light, squares + light.dot(light));
        }
        let count = places.len() as f32;
        (squares - sum.dot(sum) / count) / count
    };
    let seen = FaceletSet::of(&|place| !model.unseen().has(place));
    let whole = variance(seen);
    if seen.centres().len() < 2 {
        Some(ScanError::Centres(model.unseen().centres()))
    } else if whole < 1e-4 {
        Some(ScanError::NoCube)
    } else {
        let are_alike = 30.0 * variance(seen.centres()) < whole;
        are_alike.then_some(ScanError::Centres(seen.or(model.unseen()).centres()))
    }
}

/// The odds that the colours belong to other faces. The pieces fit as well however the cube is
/// held, so only the centres can tell.
#[inline(never)]
pub(super) fn odds_of_other_centres(costs: &Costs) -> f32 {
    let cost = |held: Orientation| -> i32 {
        Face::ALL.iter().map(|&at| i32::from(costs[centre(at)][held.centre_at(at).index()])).sum()
    };
    let as_given = cost(Orientation::STANDARD);
    Orientation::ALL[1..].iter().map(|&held| odds(cost(held) - as_given)).sum()
}

/// The centres that are `spoilt` or were set aside, and those that look like one of them.
#[inline(never)]
pub(super) fn covered_centres(model: &Model<'_>, spoilt: FaceletSet) -> FaceletSet {
    let covers = spoilt.or(model.set_aside()).centres();
    let is_like = |place, cover: Facelet| model.look_alike(place, cover.index());
    FaceletSet::of(&|at| at % 9 == 4 && covers.iter().any(|cover| is_like(at, cover)))
}

/// What covers one sticker may cover others, and there pass for a colour. So a reading that looks
/// like a `spoilt` one is made no dearer to overrule.
#[inline(never)]
pub(super) fn distrust_covers(model: &Model<'_>, spoilt: FaceletSet, costs: &mut Costs) {
    for cover in spoilt.iter().map(Facelet::index).filter(|&place| !model.unseen().has(place)) {
        let cap = model.costs(cover).into_iter().fold(0, u8::max);
        for (place, costs) in costs.iter_mut().enumerate() {
            if model.look_alike(place, cover) {
                costs.iter_mut().for_each(|cost| *cost = cap.min(*cost));
            }
        }
    }
}

/// The turn or the mirroring of one face's readings that makes a solvable cube for plainly less than
/// `cost`, and what that cube costs.
#[inline(never)]
pub(super) fn turned_face(
    costs: &mut Costs,
    matching: &mut Matching,
    cost: i32,
) -> Option<(ScanError, i32)> {
    let (mut limit, mut found) = (cost - TURNED, None);
    if limit <= 0 {
        return None;
    }
    let amount = |laying: usize| Amount::ALL.get(laying - 1);
    let handicap = |laying| if amount(laying).is_some() { 0 } else { MIRRORED };
    // Only the slots on a face feel how it is laid.
    let (whole, mut bounds) = (least_cost(costs, None), [i32::MAX; 6 * LAYINGS.len()]);
    for side in 0..6 {
        let rest = whole - least_cost(costs, Some(side));
        for laying in 1..LAYINGS.len() {
            relaid(costs, side, laying, &mut |costs| {
                bounds[6 * laying + side] = rest + handicap(laying) + least_cost(costs, Some(side));
            });
        }
    }
    for tried in 0..TURNS_TRIED {
        let next = (0..bounds.len()).min_by_key(|&next| bounds[next])?;
        if core::mem::replace(&mut bounds[next], i32::MAX) >= limit
            || tried > 0 && matching.is_spent()
        {
            break;
        }
        let (side, laying) = (next % 6, next / 6);
        relaid(costs, side, laying, &mut |costs| matching.update(costs));
        let cost = matching.cost + handicap(laying);
        if cost < limit
            && let Ok(Some(best)) = matching.best()
            && cost + best.excess() < limit
        {
            limit = cost + best.excess();
            let error = match amount(laying) {
                Some(&amount) => ScanError::TurnedFace(ORDER[side], amount),
                None => ScanError::MirroredFace(ORDER[side]),
            };
            found = Some((error, limit));
        }
    }
    found
}

/// Shows `visit` the costs with one face laid down in another of the [`LAYINGS`].
#[inline(never)]
fn relaid(costs: &mut Costs, side: usize, laying: usize, visit: &mut dyn FnMut(&Costs)) {
    let given = costs.as_chunks::<9>().0[side];
    for (costs, &from) in costs[9 * side..].iter_mut().zip(&LAYINGS[laying]) {
        *costs = given[usize::from(from)];
    }
    visit(costs);
    costs.as_chunks_mut().0[side] = given;
}

/// What the pieces on one `side`, or all, cost if each slot may have any that it likes.
#[inline(never)]
fn least_cost(costs: &Costs, side: Option<usize>) -> i32 {
    let is_on = |slot: &&Slot| {
        side.is_none_or(|side| slot.stickers().iter().any(|at| at.place() / 9 == side))
    };
    let least = |&slot| costs_in(slot, costs).iter().fold(u16::MAX, |least, &cost| cost.min(least));
    Slot::ALL.iter().filter(is_on).map(least).map(i32::from).sum()
}

/// Two colours that most of their 18 readings fit alike.
#[inline(never)]
pub(super) fn same_colour(model: &Model<'_>) -> Option<ScanError> {
    for (index, one) in ORDER.into_iter().enumerate() {
        for &other in &ORDER[index + 1..] {
            let fits_both = |odds: &&[f32; 6]| odds[one.index()].min(odds[other.index()]) > 0.2;
            let is_seen = |&(place, _): &(usize, _)| !model.is_junk(place);
            let seen = model.odds().iter().enumerate().filter(is_seen).map(|(_, odds)| odds);
            if seen.filter(fits_both).count() >= 14 {
                return Some(ScanError::SameColour(one, other));
            }
        }
    }
    None
}
