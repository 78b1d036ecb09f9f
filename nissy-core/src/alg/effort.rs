//! How hard moves are for a speedcuber's hands. `docs/ease.md` describes the model.

use core::{array, fmt};

use crate::{Amount, Axis, Face, Layer, Move};

/// How hard a sequence is for a right-handed speedcuber to turn. Lower is easier.
///
/// It is the cost of the cheapest way through the grips of the two hands, where a plain `R` or `U`
/// costs 10. Efforts compare by score, then by regrips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort {
    score: u32,
    regrips: u32,
}

/// Where a thumb is, in quarter turns of the wrist: back, bottom, front, top, and back again.
const GRIPS: usize = 5;
const HOME: usize = 2;
const RIGHT: usize = 0;
const LEFT: usize = 1;

// The costs. Those of the fingers are in `finger`.
const WRIST_TURN: u32 = 10;
const LEFT_WRIST: u32 = 4;
const WIDE_WRIST: u32 = 2;
const THUMB_TO_BACK: u32 = 4;
const OTHER_HAND_AWAY: u32 = 8;
const WIDE_FINGER: u32 = 6;
const HALF_TURN: u32 = 6;
const START_AWAY: u32 = 4;
const REGRIP: Effort = Effort { score: 15, regrips: 1 };
const ROTATION: Effort = Effort { score: 25, regrips: 1 };
const IMPOSSIBLE: Effort = Effort { score: u32::MAX, regrips: u32::MAX };

/// The least effort that leaves the hands in each pair of grips, the right hand's first.
type Paths = [[Effort; GRIPS]; GRIPS];

impl Effort {
    /// The effort of turning `moves` as they are written. The counts stop at `u32::MAX`.
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let start = take_hold(Self { score: 0, regrips: 0 });
        least(moves.into_iter().fold(start, advance).into_iter().flatten())
    }

    /// The score.
    pub const fn get(self) -> u32 {
        self.score
    }

    /// How often a hand lets go in the cheapest way to turn the moves. A rotation counts once.
    pub const fn regrips(self) -> u32 {
        self.regrips
    }

    fn plus(self, score: u32) -> Self {
        self.then(Self { score, regrips: 0 })
    }

    fn then(self, next: Self) -> Self {
        Self {
            score: self.score.saturating_add(next.score),
            regrips: self.regrips.saturating_add(next.regrips),
        }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.fmt(f)
    }
}

fn least(efforts: impl IntoIterator<Item = Effort>) -> Effort {
    efforts.into_iter().min().unwrap_or(IMPOSSIBLE)
}

fn paths(effort: impl Fn([usize; 2]) -> Effort) -> Paths {
    array::from_fn(|right| array::from_fn(|left| effort([right, left])))
}

/// Both hands choose their grips, at the start or after a rotation.
fn take_hold(so_far: Effort) -> Paths {
    let cost = |grip| START_AWAY * u32::from(grip != HOME);
    paths(|[right, left]| so_far.plus(cost(right) + cost(left)))
}

fn advance(before: Paths, next: Move) -> Paths {
    let half = HALF_TURN * u32::from(next.amount() == Amount::Half);
    // A half turn may go either way round. `true` is clockwise.
    let ways: &[bool] = match next.amount() {
        Amount::Clockwise => &[true],
        Amount::Half => &[true, false],
        Amount::Anticlockwise => &[false],
    };
    let layer = next.layer();
    let wide = u32::from(matches!(layer, Layer::Wide(_)));
    let best = least(before.into_iter().flatten());
    let by_right = before.map(least);
    let by_left: [_; GRIPS] = array::from_fn(|left| least(before.map(|row| row[left])));
    let regripped = |[right, left]: [usize; 2]| {
        let one_hand = by_right[right].min(by_left[left]).min(best.then(REGRIP));
        before[right][left].min(one_hand.then(REGRIP))
    };
    match layer {
        Layer::Rotation(_) => take_hold(best.then(ROTATION).plus(half)),
        Layer::Face(face) | Layer::Wide(face) if face.axis() == Axis::RL => paths(|grips| {
            let hand = if face == Face::R { RIGHT } else { LEFT };
            let cost = WRIST_TURN
                + LEFT_WRIST * u32::from(hand == LEFT)
                + THUMB_TO_BACK * u32::from(grips[hand].abs_diff(HOME) == 2)
                + OTHER_HAND_AWAY * u32::from(grips[1 - hand] != HOME);
            let quarters = if next.amount() == Amount::Half { 2 } else { 1 };
            let arrivals = ways.iter().filter_map(|&clockwise| {
                // R and L' take a thumb from the front to the top.
                let step = if clockwise == (hand == RIGHT) { quarters } else { -quarters };
                let mut from = grips;
                from[hand] = grips[hand].checked_sub_signed(step).filter(|&grip| grip < GRIPS)?;
                Some(regripped(from))
            });
            least(arrivals).plus(cost + half + WIDE_WRIST * wide)
        }),
        _ => paths(|grips| {
            let costs = ways.iter().flat_map(|&clockwise| {
                // A mirror reverses every layer but M.
                let mirrored = clockwise == (layer.axis() == Axis::RL);
                [finger(layer, clockwise, grips[RIGHT]), finger(layer, mirrored, grips[LEFT])]
            });
            let cost = costs.flatten().min();
            cost.map_or(IMPOSSIBLE, |cost| regripped(grips).plus(cost + half + WIDE_FINGER * wide))
        }),
    }
}

/// What a quarter turn costs a finger of the right hand, if one can reach from `grip`.
fn finger(layer: Layer, clockwise: bool, grip: usize) -> Option<u32> {
    const NO: u32 = 0;
    // With the thumb on the bottom, front and top: clockwise, then anticlockwise.
    let [forwards, backwards] = match (layer, layer.guide()) {
        (Layer::Slice(Axis::RL), _) => [[NO, 20, NO], [NO, 16, NO]],
        (Layer::Slice(Axis::FB), _) => [[NO, 20, NO]; 2],
        (Layer::Slice(Axis::UD), _) => [[NO, 24, NO]; 2],
        (_, Face::U) => [[12, 10, 10], [NO, 16, NO]],
        (_, Face::D) => [[NO, 20, NO], [16, 16, 16]],
        (_, Face::F) => [[12, 18, NO], [18, 16, 18]],
        (_, Face::B) => [[NO, 34, 24], [28, 34, 28]],
        (_, Face::R | Face::L) => return None,
    };
    let costs = if clockwise { forwards } else { backwards };
    costs.get(grip.checked_sub(1)?).copied().filter(|&cost| cost != NO)
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    fn of(text: &str) -> Effort {
        let named = |name| Move::ALL.into_iter().find(|m| m.to_string() == name).unwrap();
        Effort::of(text.split_whitespace().map(named))
    }

    #[test]
    fn scores_are_sums_of_the_documented_costs() {
        for (text, score, regrips) in [
            ("", 0, 0),
            ("R U R' U'", 4 * 10, 0),
            ("L' U' L U", 4 * 10 + 2 * 4, 0),
            ("Rw Uw2", (10 + 2) + (10 + 6 + 6), 0),
            ("R' L' R L", 4 * 10 + 2 * 4 + 2 * 8, 0),
            ("R' F R", 10 + 12 + 10, 0),
            ("M' M", 16 + 20, 0),
            ("B", 4 + 24, 0),
            ("R R R R", 4 + 4 * 10 + 4, 0),
            ("R R R R R", 4 + 5 * 10 + 15, 1),
            ("R y2 R", 10 + (25 + 6) + 10, 1),
        ] {
            assert_eq!((of(text).get(), of(text).regrips()), (score, regrips), "{text}");
        }
    }

    #[test]
    fn a_sune_is_easiest_on_the_right_and_hardest_at_the_back() {
        let sunes = ["R", "L", "F", "B"].map(|f| of(&"R U R' U R U2 R'".replace('R', f)));
        assert!(sunes.is_sorted_by(|a, b| a < b), "{sunes:?}");
    }

    #[test]
    fn any_move_can_follow_any_other_and_adds_to_the_score() {
        for (first, second) in Move::ALL.into_iter().flat_map(|a| Move::ALL.map(|b| (a, b))) {
            let added = Effort::of([first, second]).get() - Effort::of([first]).get();
            assert!((10..=60).contains(&added), "{first} {second}: {added}");
        }
    }

    #[test]
    fn the_score_stops_at_its_limit() {
        let almost = take_hold(Effort { score: u32::MAX - 1, regrips: 0 });
        let end = Move::ALL.into_iter().fold(almost, advance);
        assert_eq!(least(end.into_iter().flatten()).to_string(), u32::MAX.to_string());
    }
}
