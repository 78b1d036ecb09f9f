//! Readings that are of no sticker, but of a gripper, a shaft, a logo or a glint.

use super::FaceletSet;
use super::linear::{Vector, at_least, rough_sqrt};
use super::noise::DARK;

/// A cube has nine white stickers, so this many times its fourth brightest reading is none of them.
const GLINT: f32 = 2.0;

/// The readings that are far too bright for a sticker: glints, or faults of the sensor.
#[inline(never)]
pub(super) fn glints(channels: &dyn Fn(usize) -> Vector) -> FaceletSet {
    let level = |place| channels(place).0.into_iter().fold(0.0, at_least);
    let mut brightest = [0.0; 4];
    for mut level in (0..54).map(level) {
        for kept in &mut brightest {
            if level > *kept {
                core::mem::swap(kept, &mut level);
            }
        }
    }
    FaceletSet::of(&|place| level(place) > GLINT * brightest[3])
}

/// Whether `light` could be from black plastic: it is nearly grey, and reads as less than about a
/// third of the scan's white.
#[inline(never)]
pub(super) fn is_dark_grey(light: Vector) -> bool {
    light.sum() < 0.2 && difference(light, Vector::splat(light.sum() / 3.0)) < 0.01
}

/// About twice the square of the distance between the readings of two lights.
#[inline(never)]
pub(super) fn difference(one: Vector, other: Vector) -> f32 {
    let (gap, level) = (one - other, one + other + Vector::splat(DARK));
    (gap * gap).dot(level.reciprocal())
}

/// The probability density of `light` from no known surface. It is uniform over the readings, which
/// are the square roots of the light, but for favouring the dark of shafts, gaps and grippers.
pub(super) fn density_of_anything(light: Vector) -> f32 {
    let light = light + Vector::splat(DARK);
    let [red, green, blue] = light.0;
    (1.0 + 0.3 / (0.01 + light.sum())) / (8.0 * rough_sqrt(red * green * blue))
}
