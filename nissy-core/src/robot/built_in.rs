//! Five common mechanisms. Their times, in milliseconds, are modelled and not measured.

use core::str::FromStr;

use super::{Action, Cost, Robot, State};
use crate::Amount::{self, Anticlockwise, Clockwise, Half};
use crate::moves::AxialMove;
use crate::{Axis, Face, Layer, Move, UnknownName};

const X: Layer = Layer::Rotation(Axis::RL);
const Y: Layer = Layer::Rotation(Axis::UD);
const Z: Layer = Layer::Rotation(Axis::FB);
const D: Layer = Layer::Face(Face::D);
const B: Layer = Layer::Face(Face::B);

type Transitions = &'static [(State, State)];

/// An action of one move.
const fn action(layer: Layer, amount: Amount, milliseconds: u32) -> Action<'static> {
    static MOVES: [Move; 54] = Move::ALL;
    let mv = &MOVES[Move::new(layer, amount).index()];
    Action::new(core::slice::from_ref(mv), Cost(milliseconds))
}

const TURNTABLE: [Action; 7] = [
    action(X, Clockwise, 600),
    action(D, Clockwise, 700),
    action(D, Anticlockwise, 700),
    action(D, Half, 900),
    action(Y, Anticlockwise, 300),
    action(Y, Clockwise, 300),
    action(Y, Half, 450),
];

const FLIPPER: [Action; 7] = {
    const MIDDLE: State = State(0);
    const LOW: State = State(1);
    const HIGH: State = State(2);
    const UP: Transitions = &[(LOW, MIDDLE), (MIDDLE, HIGH)];
    const DOWN: Transitions = &[(HIGH, MIDDLE), (MIDDLE, LOW)];
    const ACROSS: Transitions = &[(LOW, HIGH), (HIGH, LOW)];
    const_array![TURNTABLE[0]; 7; |i| match i {
        0 => TURNTABLE[0],
        _ => TURNTABLE[i].between([UP, DOWN, ACROSS][(i - 1) % 3]),
    }]
};

const TWO_GRIPPERS: [Action; 14] = {
    const LEVEL: State = State(0);
    const D_CROSSED: State = State(1);
    const B_CROSSED: State = State(2);
    const D_QUARTER: Transitions = &[(LEVEL, D_CROSSED), (D_CROSSED, LEVEL)];
    const D_HALF: Transitions = &[(LEVEL, LEVEL), (D_CROSSED, D_CROSSED)];
    const B_QUARTER: Transitions = &[(LEVEL, B_CROSSED), (B_CROSSED, LEVEL)];
    const B_HALF: Transitions = &[(LEVEL, LEVEL), (B_CROSSED, B_CROSSED)];
    [
        action(D, Clockwise, 200).between(D_QUARTER),
        action(D, Anticlockwise, 200).between(D_QUARTER),
        action(D, Half, 300).between(D_HALF),
        action(Y, Clockwise, 400).between(D_QUARTER),
        action(Y, Anticlockwise, 400).between(D_QUARTER),
        action(Y, Half, 500).between(D_HALF),
        Action::new(&[], Cost(400)).named("regrip-D").between(D_QUARTER),
        action(B, Clockwise, 200).between(B_QUARTER),
        action(B, Anticlockwise, 200).between(B_QUARTER),
        action(B, Half, 300).between(B_HALF),
        action(Z, Clockwise, 400).between(B_QUARTER),
        action(Z, Anticlockwise, 400).between(B_QUARTER),
        action(Z, Half, 500).between(B_HALF),
        Action::new(&[], Cost(400)).named("regrip-B").between(B_QUARTER),
    ]
};

/// The 27 pairs of opposite turns.
static PAIRS: [[Move; 2]; 27] = const_array![[Move::ALL[0]; 2]; 27; |i| {
    let (first, second) = AxialMove::pair(i as u8).turns();
    [Move::ALL[first.index()], Move::ALL[second.unwrap().index()]]
}];

/// The turns of U, the pairs with U, and then those without it: five motors have the last 33.
static MOTORS: [Action; 45] = {
    const fn time(mv: Move) -> u32 {
        if matches!(mv.amount(), Half) { 300 } else { 200 }
    }
    const fn alone(mv: Move) -> Action<'static> {
        action(mv.layer(), mv.amount(), time(mv))
    }
    const fn together(pair: &'static [Move; 2]) -> Action<'static> {
        let slower = if time(pair[0]) > time(pair[1]) { pair[0] } else { pair[1] };
        Action::new(pair, Cost(time(slower)))
    }
    const_array![TURNTABLE[0]; 45; |i| match i {
        0..3 => alone(Move::ALL[i]),
        3..30 => together(&PAIRS[i - 3]),
        _ => alone(Move::ALL[i - 27]),
    }]
};

impl Robot<'static> {
    /// A flipping arm, and a tray on a 180-degree servo, as in CUBOTino. Its states are the tray's
    /// positions: `0`, `-1` and `1`.
    pub const FLIPPER: Self = Self::new(&["0", "-1", "1"], &FLIPPER);

    /// The same with a tray that turns freely, as in MindCub3r.
    pub const TURNTABLE: Self = Self::new(&["ready"], &TURNTABLE);

    /// Wrists on D and B, of which one may move only while the other is level. Its states are
    /// `level`, `D-crossed` and `B-crossed`.
    pub const TWO_GRIPPERS: Self = Self::new(&["level", "D-crossed", "B-crossed"], &TWO_GRIPPERS);

    /// A motor on each face. Opposite faces can turn together.
    pub const SIX_MOTORS: Self = Self::new(&["ready"], &MOTORS);

    /// The same without a motor on U.
    pub const FIVE_MOTORS: Self = Self::new(&["ready"], MOTORS.split_at(12).1);

    /// The built-in robots and their names, from which they parse.
    pub const BUILT_IN: &[(&str, Self)] = &[
        ("flipper", Self::FLIPPER),
        ("turntable", Self::TURNTABLE),
        ("two-grippers", Self::TWO_GRIPPERS),
        ("six-motors", Self::SIX_MOTORS),
        ("five-motors", Self::FIVE_MOTORS),
    ];
}

/// Reads the name of a built-in robot, in either letter case.
impl FromStr for Robot<'static> {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let found = Self::BUILT_IN.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, robot)| robot).ok_or(UnknownName::expected(
            "flipper, turntable, two-grippers, six-motors or five-motors",
        ))
    }
}
