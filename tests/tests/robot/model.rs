//! The mechanisms as `docs/robots.md` tells of them, and their cheapest plans by Dijkstra's algorithm
//! on the sticker model. None of it uses the core.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use nissy_tests::stickers::Stickers;

pub const AXES: [[&str; 2]; 3] = [["U", "D"], ["R", "L"], ["F", "B"]];
pub const SUFFIXES: [&str; 3] = ["", "2", "'"];

/// One thing that a mechanism can do in one state.
#[derive(Clone, Debug)]
pub struct Motion {
    pub from: String,
    pub moves: String,
    pub cost: u32,
    pub to: String,
}

#[derive(Clone, Debug, Default)]
pub struct Model(pub Vec<Motion>);

impl Model {
    pub fn add(&mut self, from: impl ToString, moves: &str, cost: u32, to: impl ToString) {
        self.0.push(Motion {
            from: from.to_string(),
            moves: moves.into(),
            cost,
            to: to.to_string(),
        });
    }

    pub fn named(name: &str) -> Self {
        let mut model = Self::default();
        match name {
            "flipper" | "turntable" => model.add_tray(name == "flipper"),
            "two-grippers" => model.add_grippers(),
            "six-motors" | "five-motors" => model.add_motors(name == "six-motors"),
            _ => panic!("there is no model of {name}"),
        }
        model
    }

    fn add_tray(&mut self, has_stops: bool) {
        let travels = [
            ("x", 600, 0),
            ("D", 700, 1),
            ("D'", 700, -1),
            ("D2", 900, 2),
            ("D2", 900, -2),
            ("y'", 300, 1),
            ("y", 300, -1),
            ("y2", 450, 2),
            ("y2", 450, -2),
        ];
        for (moves, cost, travel) in travels {
            if !has_stops {
                self.add("ready", moves, cost, "ready");
            }
            for tray in (-1..=1_i8).filter(|tray| has_stops && (tray + travel).abs() <= 1) {
                self.add(tray, moves, cost, tray + travel);
            }
        }
    }

    fn add_grippers(&mut self) {
        for (face, rotation) in [("D", "y"), ("B", "z")] {
            let name = |crossed| if crossed { format!("{face}-crossed") } else { "level".into() };
            for crossed in [false, true] {
                self.add(name(crossed), "", 400, name(!crossed));
                for suffix in SUFFIXES {
                    let (cost, after) =
                        if suffix == "2" { (300, crossed) } else { (200, !crossed) };
                    self.add(name(crossed), &format!("{face}{suffix}"), cost, name(after));
                    self.add(
                        name(crossed),
                        &format!("{rotation}{suffix}"),
                        cost + 200,
                        name(after),
                    );
                }
            }
        }
    }

    fn add_motors(&mut self, has_top: bool) {
        for moves in AXES.into_iter().flat_map(turns_about) {
            if !moves.is_empty() && (has_top || !moves.contains('U')) {
                self.add("ready", &moves, if moves.contains('2') { 300 } else { 200 }, "ready");
            }
        }
    }

    /// Makes `actions`, each as its moves and cost, and returns the last state. It panics at one
    /// that the mechanism cannot make.
    pub fn replay<'a>(&'a self, mut state: &'a str, actions: &[(String, u32, String)]) -> &'a str {
        for (moves, cost, to) in actions {
            let is_it = |motion: &&Motion| {
                (&*motion.from, &motion.moves, motion.cost, &motion.to) == (state, moves, *cost, to)
            };
            let motion = self.0.iter().find(is_it);
            state = &motion.unwrap_or_else(|| panic!("no `{moves}` from {state} to {to}")).to;
        }
        state
    }

    /// The least cost of making each of `stages` in turn, on a cube that has been rotated by `held`.
    /// A stage is an axis and turns about it, during which no other axis may be turned.
    pub fn least_cost(
        &self,
        state: &str,
        held: Stickers,
        stages: &[(usize, String)],
    ) -> Option<u32> {
        let motions: Vec<_> = self.0.iter().map(|m| (m, Stickers::scrambled(&m.moves))).collect();
        let rotations = rotations();
        let any_way_up =
            |cube: Stickers| rotations.iter().map(move |&(_, turned)| cube.then(turned));
        let (mut cube, mut costs) = (Stickers::solved(), HashMap::from([((held, state), 0)]));
        for (axis, turns) in stages {
            let turned = turns_about(AXES[*axis]).map(|turns| cube.after(&turns));
            let allowed: Vec<_> = turned.flat_map(any_way_up).collect();
            let places: HashMap<_, _> = allowed.iter().copied().zip(0_usize..).collect();
            let starts =
                costs.drain().map(|((at, state), cost)| Reverse((cost, places[&at], state)));
            let mut queue: BinaryHeap<_> = starts.collect();
            while let Some(Reverse((cost, place, state))) = queue.pop() {
                if costs.contains_key(&(allowed[place], state)) {
                    continue;
                }
                costs.insert((allowed[place], state), cost);
                for (motion, effect) in motions.iter().filter(|(motion, _)| motion.from == state) {
                    let next = places.get(&allowed[place].then(*effect));
                    queue
                        .extend(next.map(|&next| Reverse((cost + motion.cost, next, &*motion.to))));
                }
            }
            cube = cube.after(turns);
            let goals: HashSet<_> = any_way_up(cube).collect();
            costs.retain(|(at, _), _| goals.contains(at));
        }
        costs.into_values().min()
    }
}

/// The 16 ways to turn two opposite faces, from none.
pub fn turns_about(faces: [&str; 2]) -> impl Iterator<Item = String> {
    let turn =
        |face, quarters: usize| (quarters > 0).then(|| format!("{face}{}", SUFFIXES[quarters - 1]));
    (0..16).map(move |both| {
        let turns = [turn(faces[0], both % 4), turn(faces[1], both / 4)];
        turns.into_iter().flatten().collect::<Vec<_>>().join(" ")
    })
}

/// The 24 rotations, each with the faces that it brings to the top and the front.
pub fn rotations() -> Vec<(String, Stickers)> {
    let tips = ["", "x", "x2", "x'", "z", "z'"].map(Stickers::scrambled);
    let all = tips.into_iter().flat_map(|tip| ["", "y", "y2", "y'"].map(|spin| tip.after(spin)));
    all.map(|cube| (cube.piece("U") + &cube.piece("F"), cube)).collect()
}
